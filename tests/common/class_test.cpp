// `grade --class`, called as a coach calls it.
#include "tests/common/grading.h"

namespace tests {
namespace {

using common::concat;

TEST_F(Grading, MarksAClass) {
  shell.write("languages", kLanguages);
  const std::string makeClass = R"(mkdir -p c/Пётр/src c/nobody c/two; cd c
    echo 'echo 1' | tee '=1+1.sh' Пётр/src/gridlock.sh ._junk.sh x.lost y.lost two/a.sh > two/b.sh
    echo 'echo 3 1 1 1 -1' | tee 'Анна, 9"Б".sh' > Пётр/src/tetris3d.sh; echo 'if' > broken.sh; : > broken.exe; cd ..)";
  const std::string call = "--class c --languages languages --csv c/marks.csv --report c/back --jobs ";
  const Result result = grade(call + '1', makeClass + "; export COLUMNS=100");
  EXPECT_EQ(result.out, R"(name        language  passed  first failure                      points  file
=1+1        Shell     1/1                                        100     =1+1.sh
broken      Shell     0/1     CE: it does not compile            0       broken.sh
nobody                        not graded
two         Shell     1/1                                        100     a.sh
x           Lost              not graded                                 x.lost
y           Lost              not graded                                 y.lost
Анна, 9"Б"  Shell     0/1     WA on a: 3 moves, but 1 is enough  0       Анна, 9"Б".sh
Пётр        Shell     1/1                                        100     src/gridlock.sh
3 of 8 passed every test
)");
  EXPECT_TRUE(has(result.err, R"(graded 8 of 8: Пётр, 100 points
needs your attention:
  nobody: FAIL, not graded: there is no source file in a language that we know
  x: FAIL, not graded: no-such-compiler: cannot start: no such file or directory
  y: FAIL, not graded: no-such-compiler: cannot start: no such file or directory
  Анна, 9"Б": may have no solution of this problem)"));
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(grade(call + '8', "export COLUMNS=100").out, result.out);
  EXPECT_EQ(
      shell.read("c/marks.csv"),
      "\xEF\xBB\xBFname,language,passed,total,a\r\n'=1+1,Shell,1,1,OK\r\nbroken,Shell,0,1,CE\r\nnobody,,,1,FAIL\r\n"
      "two,Shell,1,1,OK\r\nx,Lost,,1,FAIL\r\ny,Lost,,1,FAIL\r\n\"Анна, "
      "9\"\"Б\"\"\",Shell,0,1,WA\r\nПётр,Shell,1,1,OK\r\n");
  EXPECT_EQ(shell.run("(ls; ls $TMPDIR; ls c/back/Анна*) | xargs").out,
            "c languages t failed.ans failed.got failed.in failed.svg report.txt\n");
  EXPECT_TRUE(has(shell.read("c/back/broken/report.txt"), "broken.sh"));
  EXPECT_EQ(grade("--class d --languages languages", "mkdir d; cp c/=1+1.sh d").status, 0);
  shell.write("d/other.csv", "name,phone\nAnna,5\n");
  for (const std::string mistake : {"--csv d/=1+1.sh", "--csv languages", "--csv t/a.in", "--csv no/marks.csv",
                                    "--report c/two", "--scores c/marks.csv", "--scores t/a.in", "--csv d/other.csv"}) {
    const Result refused = grade("--class c --languages languages " + mistake);
    EXPECT_EQ(refused.status, 2) << mistake;
    EXPECT_EQ(refused.out, "") << mistake;
  }
  const std::string amongTests = "--class c --languages languages --report t/back";
  const std::string first = grade(amongTests).out;
  EXPECT_EQ(grade(amongTests).out, first);
}

TEST_F(Grading, GoesOnPastLinksThatLeadInACircle) {
  const Result result = gradeClass("--report back", R"(mkdir back c/anna; echo 'echo 1' > c/anna/a.sh
    for folder in . t back c/anna; do ln -s loop $folder/loop; done)");
  EXPECT_EQ(result.status, 0) << result.err;
  const Result beside =
      grade("--class d/c --languages languages --trust", "mkdir -p d/a; cp -r c d; ln -s loop d/loop");
  EXPECT_EQ(beside.status, 0) << beside.err;
  EXPECT_TRUE(has(grade("a.cpp", "ln -s a.cpp a.cpp").err, "a.cpp: cannot read: too many levels"));
}

TEST_F(Grading, FindsTheSolutionByTryingAndTellsNotGradedFromZero) {
  shell.write("languages", kLanguages + "Stub | .stub | sh -c \"exit 9009\" | x\n");
  const Result result =
      grade("--class c --languages languages --trust --scores -", R"sh(mkdir -p c/{best,helper,mixed,zipped}; cd c
    echo 'echo 0' | tee best/gridlock.sh > mixed/tetris.sh; printf 'echo 4 5 -3 3 3 4 3' > best/main.sh; echo gridlock > best/try3.sh
    echo '. "$(dirname "$0")/solution.sh"; go' > helper/main.sh; echo 'go() { gridlock; }' > helper/solution.sh
    : > mixed/Rush.cs; : > zipped/hw.zip; : > stub.stub; cd ..)sh");
  const std::vector<std::string> rows = linesOf(result.out);
  ASSERT_EQ(rows.size(), 6U) << result.err;
  EXPECT_EQ(rows[1], "best,100,try3.sh,,100\r");
  EXPECT_EQ(rows[2], "helper,100,main.sh,,100\r");
  EXPECT_TRUE(has(rows[3], "mixed,,,\"FAIL: Rush.cs is in a language that we lack"));
  EXPECT_TRUE(has(rows[4], "stub,,stub.stub,\"FAIL: the compiler of Stub is only a placeholder"));
  EXPECT_EQ(rows[5], "zipped,,,\"FAIL: hw.zip is an archive; unpack it\",\r");
}

TEST_F(Grading, KeepsBothProblemsOnOneSheetAndInOneFolderOfReports) {
  shell.write("languages", kLanguages);
  shell.write("sheet.csv", "name;gridlock;gridlock file;gridlock note;total;remark\ngone;50;a.c;;50;=A1\n");
  const Result result = shell.run(
      R"(mkdir -p c/anna t; echo gridlock > c/anna/a.sh; echo 'echo 1 1 1' > c/anna/b.sh; echo 'echo 1' > c/=b.sh
    echo 1 1 1 1 1 1 1 1 0 > t/a.in; echo 1 1 2 1 2 1 1 1 1 1 2 0 | tee t/b.in > t/c.in
    options='--class c --languages languages --trust --scores sheet.csv --report back'
    gridlock grade $options > log; tetris3d grade t $options > log; gridlock grade $options > log
    cut -d ';' -f 1-3,5,6,8,9 sheet.csv; grep -rh ^Problem back/anna/report.txt back/anna/tetris3d)");
  EXPECT_EQ(common::replaced(result.out, "\r", ""),
            "\xEF\xBB\xBFname;gridlock;gridlock file;tetris3d;tetris3d file;total;remark\ngone;50;a.c;;;50;=A1\n"
            "'=b;0;'=b.sh;0;'=b.sh;0;\nanna;100;a.sh;33,33;b.sh;133,33;\nProblem: gridlock\nProblem: tetris3d\n");
}

TEST_F(Grading, ShowsTheSourceThatCameNearest) {
  const Result result = gradeClass("--scores - --report back", R"(mkdir c/prompt c/shape c/name c/none; cd c
    echo 'echo Hello' | tee prompt/a.sh shape/a.sh name/b.sh name/a_tetris.sh > none/a.sh
    echo 'echo 7' | tee prompt/b.sh > shape/b.sh
    echo 'echo Enter the blocks:; echo 1' > prompt/c.sh; cd ..
    printf '2\nH 3 1 2\nV 2 3 2\n' > t/b.in; echo 'echo Enter:; gridlock' > c/prompt/c.sh)");
  const std::vector<std::string> rows = linesOf(result.out);
  ASSERT_EQ(rows.size(), 5U) << result.err;
  EXPECT_TRUE(has(rows[1], "name,0,b.sh,"));
  EXPECT_TRUE(has(rows[3], "prompt,0,c.sh,\"nearly right: its output holds a right answer beside other text"));
  EXPECT_TRUE(has(rows[4], "shape,0,b.sh,"));
  EXPECT_TRUE(has(result.err, "  none: may have no solution"));
  EXPECT_FALSE(has(result.err, "  shape: "));
  EXPECT_TRUE(matches(shell.read("back/prompt/report.txt"),
                      "(.|\n)*Nearly right: (.|\n)*  a.sh: PE.*\n  b.sh: .*\n  c.sh: .*this one counts(.|\n)*"));
}

TEST_F(Grading, ANearMissOnOneTestIsNotForgottenOnTheNext) {
  shell.write("c/anna/a.sh", "echo 7");
  shell.write("c/anna/b.sh", "read count; test $count = 2 && echo Answer: 2 2 2");
  const Result result = gradeClass("--scores -", R"(mv t/a.in t/b.in; printf '2\nH 3 1 2\nV 2 3 2\n' > t/a.in)");
  EXPECT_TRUE(has(result.out, "\nanna,0,b.sh,"));
}

TEST_F(Grading, AFileThatCannotBeTriedCostsNoPointsAndMattersOnlyBelowFullMarks) {
  shell.write("t/b.in", "2\nH 3 1 2\nV 2 3 2\n");
  shell.write("c/full/a.sh", "gridlock");
  shell.write("c/half/a.sh", "echo 1");
  const Result result = gradeClass("--scores -", "touch c/{full,half}/old.zip");
  EXPECT_TRUE(has(result.out, "\nfull,100,a.sh,,100\r\nhalf,50,a.sh,"));
  EXPECT_TRUE(has(result.err, "  half: old.zip is an archive"));
  EXPECT_FALSE(has(result.err, "  full: "));
}

TEST_F(Grading, ListsWhatACoachShouldLookAt) {
  std::string sum;
  for (int i = 0; i < 30; ++i) sum += concat("@=", i, '\n');
  shell.write("c/anna.sh", common::replaced(sum, "@", "x") + "echo 1\n");
  shell.write("c/boris.sh", "# my own\n\n" + common::replaced(sum, "@", "  total") + "echo   1\n");
  shell.write("c/clara.sh", common::replaced(sum, "@", "x") + "echo 1; true\n");
  shell.write("sheet.csv", "name,gridlock,gridlock file,gridlock note,total\nleft,5,,,5\ndan_A,100,,,100\n");
  const Result result = gradeClass("--scores sheet.csv",
                                   R"(mkdir c/eva; cd c; echo 'echo 2' | tee dan_A.sh dan_B.sh eva.sh eva/a.sh > fred.sh
    echo 'gridlock; exit 1' > gleb.sh; : > fred.cs; cd ..; printf '2\nH 3 1 2\nV 2 3 2\n' > t/b.in)");
  for (const char* line :
       {"  anna and boris: their sources are the same", "  dan_A.sh and dan_B.sh may be one student",
        "  eva and eva.sh may be one student", "  fred: FAIL, not graded: fred.cs is in a language that we lack",
        "  gleb: nearly right: it gives a right answer, but then crashes", "  the sheet has a row for left, who",
        "  dan_A: the sheet keeps \"100\", and this run gives 0"}) {
    EXPECT_TRUE(has(result.err, line));
  }
}

TEST_F(Grading, LinksAProgramOfSeveralFilesAndNamesVisualStudio) {
  if (lacks("g++")) GTEST_SKIP() << "g++ is missing";
  shell.write("c/a/main.cpp", "#include \"say.h\"\nint main() { say(); }");
  shell.write("c/a/say.h", "void say();");
  shell.write("c/a/say.cpp", "void say() { __builtin_puts(\"1\"); }");
  shell.write("c/b/one.cpp", "void say();\nint main() { say(); }");
  shell.write("c/b/two.cpp", shell.read("c/a/say.cpp"));
  shell.write("c/c.cpp", "#include \"stdafx.h\"\nint main() {}");
  const Result result = grade("--class c --scores - --cpu-limit 60");
  EXPECT_TRUE(has(result.out, "\na,100,main.cpp,,100\r\nb,100,one.cpp,,100\r\nc,,,\"FAIL: c.cpp: it uses stdafx.h"));
  EXPECT_EQ(grade("c/b/../a/main.cpp --cpu-limit 60").status, 0);
}

TEST_F(Grading, GivesNoMarkWithoutAGoodTest) {
  const Result result = gradeClass("--scores sheet.csv", "echo 'exit 1' > c/a.sh; echo damaged > t/a.in");
  EXPECT_EQ(result.status, 2);
  EXPECT_TRUE(has(result.err, "no test is good, so nobody gets a mark"));
  EXPECT_EQ(shell.run("test -e sheet.csv").status, 1);
}

TEST_F(Grading, KeepsFinishedMarksWhenStopped) {
  for (const auto& [signal, status] : {std::pair("INT", "130\n"), std::pair("TERM", "143\n")}) {
    shell.write("sheet.csv", "name,gridlock,gridlock file,gridlock note,total\na,,,,\nb,7,b.sh,slow,7\n");
    shell.write("marks.csv", "name,language,passed,total,a\na,Shell,0,1,WA\nb,Shell,0,1,TL\n");
    const Result result =
        gradeClass(concat("--scores sheet.csv --csv marks.csv --report back --jobs 1 --time-limit 60 &\n",
                          "until test -e started; do sleep 0.01; done; kill -", signal, " $!; wait $!; echo $?"),
                   "rm -rf started back; echo 'echo 1' > c/a.sh; echo \": > $PWD/started; sleep 60\" > c/b.sh");
    EXPECT_EQ(result.out, status);
    EXPECT_TRUE(has(result.err, "graded 1 of 2: a, 100 points\nstopped after 1 of 2 students"));
    EXPECT_TRUE(has(shell.read("sheet.csv"), "\na,100,a.sh,,100\r\nb,7,b.sh,slow,7\r\n"));
    EXPECT_TRUE(has(shell.read("marks.csv"), "\na,Shell,1,1,OK\r\nb,Shell,0,1,TL\r\n"));
    EXPECT_EQ(shell.run("ls back $TMPDIR | grep -v : | xargs").out, "a\n");
  }
}

TEST_F(Grading, SaysWhenItLeavesSourcesOut) {
  const Result result = gradeClass("--scores -", "mkdir c/a; for i in $(seq 101); do echo if > c/a/$i.sh; done");
  EXPECT_TRUE(has(result.out, "\na,,,FAIL: only 100 of their sources were tried,\r\n"));
}

TEST_F(Grading, GivesNoMarkWhenTheDiskIsFull) {
  shell.write("languages", kLanguages);
  shell.write("c/a.sh", "cat /dev/zero > large; exit 1");
  const std::string onSmallDisk = "unshare -rm sh -c 'mount -t tmpfs -o size=4m none $TMPDIR && ";
  if (shell.run(onSmallDisk + "true'").status != 0) GTEST_SKIP() << "this system lets no user mount a small disk";
  grade("-- true");
  const Result result = shell.run(onSmallDisk + "gridlock grade t --class c --languages languages --trust --scores -'");
  EXPECT_TRUE(has(result.out, "\na,,a.sh,FAIL: the disk of the temporary files is full,\r\n"));
}

TEST_F(Grading, ABadTestCostsNoPoints) {
  const Result result = gradeClass("--scores -", "echo 'echo 1' > c/a.sh; echo damaged > t/b.in");
  EXPECT_TRUE(has(result.out, "\na,100,a.sh,,100\r\n"));
  EXPECT_TRUE(has(result.err, "  nobody can pass the test b: "));
}

TEST_F(Grading, RefusesAManifestThatListsOtherTests) {
  shell.write("t/manifest.txt", "group | all | 70\ntest | a\ntest | lost\n");
  const Result result = gradeClass("--scores -", "echo 'echo 1' > c/anna.sh; cp t/a.in t/new.in");
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(result.out, "");
  EXPECT_TRUE(has(result.err, "manifest.txt: no group has the test new and the folder lacks the test lost"));
  EXPECT_EQ(grade("-- echo 1").status, 0);
}

TEST_F(Grading, AsksBeforeItTakesOneStudentsFilesForAClass) {
  const Result result = gradeClass("--scores sheet.csv", "echo 'echo 1' | tee c/main.sh > c/gridlock_old.sh");
  EXPECT_TRUE(has(result.err, "c looks like one student's work"));
  EXPECT_EQ(shell.run("test -e sheet.csv").status, 1);
  shell.write("sheet.csv", "name\nc\n");
  EXPECT_EQ(gradeClass("--scores sheet.csv", "rm c/*; echo 'echo 1' | tee c/c.sh > c/first_try.sh").status, 2);
  EXPECT_EQ(gradeClass("").status, 0);
}

TEST_F(Grading, TakesAClassWhoseFilesAreNumberedOrNamedAfterTheProblem) {
  EXPECT_EQ(gradeClass("", "echo 'echo 1' | tee c/gridlock_ivanov.sh > c/tetris3d_Петров.sh").status, 0);
  const std::string numbered = "mkdir -p d/c d/back d/old; echo 'echo 1' | tee d/c/1.sh > d/c/2.sh";
  EXPECT_EQ(grade("--class d/c --languages languages --report d/back", numbered).status, 0);
  EXPECT_EQ(grade("--class d/c --languages languages").status, 2) << "it stands among other students' folders";
  shell.write("sheet.csv", "name\nc\ngridlock_ivanov\n");
  EXPECT_EQ(gradeClass("--scores sheet.csv").status, 0);
}

TEST_F(Grading, GivesASourceTheFilesThatItDoesNotPlainlyName) {
  for (const char* tool : {"python3", "fpc", "javac", "gcc"}) {
    if (lacks(tool)) GTEST_SKIP() << tool << " is missing";
  }
  const std::map<std::string, std::string> files{
      {"lines/main.py", "from game import (\n    engine,\n)\nprint(engine.ONE)"},
      {"lines/game/engine.py", "ONE = 1"},
      {"wrong/main.py", "from game import (\n    engine,\n)\nprint(engine.ONE)"},
      {"wrong/game/engine.py", "ONE = 7"},
      {"crash/main.py", "from game import (\n    engine,\n)\nprint(engine.ONE / 0)"},
      {"crash/game/engine.py", "ONE = 1"},
      {"java/Main.java", "class Main { public static void main(String[] a) { System.out.println(One.ONE); } }"},
      {"java/Numbers.java", "class One { static final int ONE = 1; }"},
      {"typo/Main.java", "package game;\nclass Main {"},
      {"typo/game", ""},
      {"windows/a.c", "#include \"one.h\"\nint main() {}"},
      {"windows/One.h", ""},
      {"data/main.py", "import os\nprint(open(os.path.dirname(__file__) + f'/n{0 + 1}.txt').read())"},
      {"data/n1.txt", "1"},
      {"pascal/a.pas", "{$I game}\nbegin writeln(One) end."},
      {"pascal/game.inc", "const One = 1;"},
      {"Cy_14_assignsubmission_file_main.py", "import engine\nprint(engine.ONE)"},
      {"Cy_14_assignsubmission_file_engine.py", "ONE = 1"}};
  for (const auto& [name, text] : files) shell.write("c/" + name, text);
  const Result result = grade("--class c --scores - --cpu-limit 60");
  for (const char* row : {"\nlines,100,", "\nwrong,0,", "\ndata,100,", "\npascal,100,", "\nCy,100,", "\ncrash,0,",
                          "\njava,100,", "\nwindows,,", "\ntypo,0,"})
    EXPECT_TRUE(has(result.out, row));
}

TEST_F(Grading, GivesNoMarkForWhatThisMachineLacks) {
  const std::vector<std::array<std::string, 4>> sources{
      {"python3", "library/a.py", "import no_such_library\nprint(1)", "the Python library \"no_such_library\""},
      {"fpc", "abc/a.pas", "begin\n  var count := ReadInteger;\n  Println(1);\nend.", "PascalABC.NET"},
      {"fpc", "unit/a.pas", "uses GraphABC;\nbegin end.", "PascalABC.NET"},
      {"fpc", "method/a.pas", "var s: string;\nbegin s := s.Trim end.", "PascalABC.NET"},
      {"g++", "void/a.cpp", "void main() { __builtin_puts(\"1\"); }", "void main, which needs Visual Studio"},
      {"g++", "conio/a.cpp", "#include <conio.h>\nint main() {}", "conio.h, which needs Visual Studio"}};
  for (const auto& [tool, name, text, cause] : sources) {
    if (lacks(tool)) GTEST_SKIP() << tool << " is missing";
    shell.write("c/" + name, text);
    shell.write("c/both/" + common::replaced(name, "/", "_"), text);
  }
  shell.write("c/both/z.py", "print(1)");
  shell.write("c/typo/a.pas", "begin writeln(1 end.");
  shell.write("c/quoted/a.cpp", "int main() { oops; /* void main must return, conio.h: error: */ }");
  const Result result = grade("--class c --trust --scores - --cpu-limit 60");
  for (const auto& [tool, name, text, cause] : sources) {
    const std::string student = name.substr(0, name.find('/'));
    EXPECT_TRUE(has(result.out, concat('\n', student, ",,")));
    EXPECT_TRUE(matches(result.err, concat("(.|\n)*  ", student, ": FAIL, not graded: [^\n]*", cause, "(.|\n)*")));
  }
  for (const char* row : {"\nboth,100,", "\ntypo,0,", "\nquoted,0,"}) EXPECT_TRUE(has(result.out, row));
}

TEST_F(Grading, GivesNoMarkWhenTheCompilerLacksTheUsualHeader) {
  if (lacks("g++")) GTEST_SKIP() << "g++ is missing";
  shell.write("bare", "C++ | .cpp | g++ -nostdinc -o {program} {source} | {program}\n");
  shell.write("c/anna.cpp", "#include <bits/stdc++.h>\nint main() {}");
  EXPECT_TRUE(has(grade("--class c --trust --languages bare").err, "not graded: anna.cpp: it includes bits/stdc++.h"));
}

TEST_F(Grading, AStrayModuleOrANestedMainCostsNoPoints) {
  if (lacks("python3") || lacks("javac")) GTEST_SKIP() << "python3 or javac is missing";
  shell.write("c/stray/a.py", "from queue import Queue\nimport helper\nprint(helper.one)");
  shell.write("c/stray/helper.py", "one = 1");
  shell.write("c/stray/queue.py", "print('an old exercise')");
  shell.write("c/own/a.py", "import queue\nprint(queue.one)");
  shell.write("c/own/queue.py", "one = 1");
  shell.write("c/nested/Work.java",
              "class Work { static class In { public static void main(String[] a) { System.out.println(1); } } }");
  const Result result = grade("--class c --trust --cpu-limit 60");
  EXPECT_EQ(result.status, 0) << result.out;
}

TEST_F(Grading, CopiesOnlyTheFilesThatASourceNames) {
  shell.write("c/anna/a.sh", R"sh(cd "${0%/*}"; . ./part.sh; test "$(find . -type f | wc -l)" = 2 && echo $one)sh");
  shell.write("c/anna/part.sh", "one=1");
  shell.write("c/anna/photo.jpg", "");
  shell.write("c/anna/env/pyvenv.cfg", "");
  const Result result = gradeClass("--report back", "mkdir c/anna/env/lib; touch c/anna/env/lib/{1..200}.sh");
  EXPECT_EQ(result.status, 0) << result.out;
  EXPECT_FALSE(has(shell.read("back/anna/report.txt"), "env/"));
}

TEST_F(Grading, CompilesTheUsualHeaderOnceForManySources) {
  shell.write("g++", "#!/bin/sh\necho \"$*\" >> \"${0%/*}/calls\"");
  shell.write("counting", "C++ | .cpp | g++ -O2 -o {program} {source} | echo 1\n");
  const std::string call = "--class c --trust --languages counting > log; grep -c 'stdc++.h.gch' calls";
  const std::string before = "chmod +x g++; PATH=$PWD:$PATH; mkdir -p c; echo '#include <bits/stdc++.h>' | tee > log ";
  EXPECT_EQ(grade(call, before + "c/pupil{10..11}.cpp").out, "0\n");
  EXPECT_EQ(grade(call, before + "c/pupil{10..19}.cpp").out, "1\n");
}

TEST_F(Grading, AReportHoldsOnlyWhatIsTrueForItsStudent) {
  shell.write("t/b.in", "2\nH 3 1 2\nV 2 3 2\n");
  shell.write("c/crashes.sh", "read count; test $count = 1 && echo 7 && exit; echo too many >&2; exit 1");
  shell.write("c/silent.sh", "true");
  gradeClass("--report back");
  const std::string report = shell.read("back/crashes/report.txt");
  EXPECT_TRUE(has(report, "A test that it failed is a."));
  EXPECT_TRUE(has(report, "On another test, b, your solution said:\n  too many"));
  EXPECT_TRUE(has(shell.read("back/silent/report.txt"), "it did not write gridlock.out or print anything\n"));
  EXPECT_FALSE(has(shell.read("back/silent/report.txt"), "--"));
}

TEST_F(Grading, ASourceThatPassesSomeTestsDoesNotEndTheSearch) {
  shell.write("t/b.in", "2\nH 3 1 2\nV 2 4 2\n");
  shell.write("c/anna/first.sh", "echo 1");
  shell.write("c/anna/second.sh", "gridlock -");
  EXPECT_TRUE(has(gradeClass("--scores -").out, "\nanna,100,second.sh,"));
}

}  // namespace
}  // namespace tests
