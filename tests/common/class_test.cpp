// `grade --class`, called as a coach calls it.
#include "tests/common/grading.h"

namespace tests {
namespace {

using common::concat;

const std::string kMixedClass = R"(mkdir -p c/Пётр/src c/nobody c/two; cd c
    echo 'echo 1' | tee '=1+1.sh' Пётр/src/gridlock.sh ._junk.sh x.lost two/a.sh > two/b.sh
    echo 'echo 3 1 1 1 -1' | tee 'Анна, 9"Б".sh' > Пётр/src/tetris3d.sh; echo 'if' > broken.sh; : > broken.exe; cd ..
    export COLUMNS=100)";

TEST_F(Grading, PrintsTheSameTableOfMarksOnAnyNumberOfJobs) {
  for (const char* jobs : {"--jobs 1", "--jobs 8"}) {
    const Result result = gradeClass(jobs, kMixedClass);
    EXPECT_EQ(result.out, R"(name        language  passed  first failure                      points  file
=1+1        Shell     1/1                                        100     =1+1.sh
broken      Shell             not graded                                 broken.sh
nobody                        not graded
two         Shell     1/1                                        100     a.sh
x           Lost              not graded                                 x.lost
Анна, 9"Б"  Shell     0/1     WA on a: 3 moves, but 1 is enough  0       Анна, 9"Б".sh
Пётр        Shell     1/1                                        100     src/gridlock.sh
3 of 7 passed every test
)");
    EXPECT_EQ(result.status, 1);
  }
}

TEST_F(Grading, ListsWorkWithNoMarkAndEndsWithTheWayToZero) {
  EXPECT_TRUE(matches(gradeClass("--jobs 1", kMixedClass).err, R"((.|\n)*graded 7 of 7: Пётр, 100 points
needs your attention:
  broken: FAIL, not graded: broken.sh: it does not compile: broken.sh: [^
]*[Ss]yntax error[^
]*
  nobody: FAIL, not graded: there is no file
  x: FAIL, not graded: x.lost: no-such-compiler: cannot start: no such file or directory
  [^
]* --strict gives 0 to the rest
)"));
}

TEST_F(Grading, WritesVerdictsWithAndWithoutStrict) {
  EXPECT_EQ(
      gradeClass("--csv -", kMixedClass).out,
      "\xEF\xBB\xBFname,language,passed,total,a\r\n'=1+1,Shell,1,1,OK\r\nbroken,Shell,,1,FAIL\r\nnobody,,,1,FAIL\r\n"
      "two,Shell,1,1,OK\r\nx,Lost,,1,FAIL\r\n\"Анна, 9\"\"Б\"\"\",Shell,0,1,WA\r\nПётр,Shell,1,1,OK\r\n");
  EXPECT_TRUE(has(gradeClass("--csv - --strict").out, "\nbroken,Shell,0,1,CE\r\nnobody,,0,1,FAIL\r\n"));
}

TEST_F(Grading, WritesReportsAndLeavesNothingElse) {
  gradeClass("--report c/back", kMixedClass);
  EXPECT_EQ(shell.run("(ls; ls $TMPDIR; ls c/back/Анна*) | xargs").out,
            "c languages t failed.ans failed.got failed.in failed.svg report.txt\n");
  EXPECT_TRUE(has(shell.read("c/back/broken/report.txt"), "computer:\n  broken.sh: it does not compile: "));
  EXPECT_TRUE(matches(shell.read("c/back/two/report.txt"), "(.|\n)*\nPeak memory: [0-9]+ MB\n(.|\n)*"));
}

TEST_F(Grading, RefusesAnOutputThatWouldOverwriteSomethingElse) {
  ASSERT_EQ(gradeClass("--csv marks.csv", "mkdir c/two; echo 'echo 1' | tee c/a.sh > c/two/a.sh").status, 0);
  shell.write("other.csv", "name,phone\nAnna,5\n");
  for (const std::string mistake : {"--csv c/a.sh", "--csv languages", "--csv t/a.in", "--csv no/marks.csv",
                                    "--report c/two", "--scores marks.csv", "--scores t/a.in", "--csv other.csv"}) {
    const Result refused = gradeClass(mistake);
    EXPECT_EQ(refused.status, 2) << mistake;
    EXPECT_EQ(refused.out, "") << mistake;
  }
}

TEST_F(Grading, TakesNoReportForATest) {
  for (int run = 0; run < 2; ++run)
    EXPECT_TRUE(has(gradeClass("--report t/back", "echo 'echo 7' > c/anna.sh").out, " 0/1 "));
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

TEST_F(Grading, FindsTheSolutionByTrying) {
  gradeClass("--scores sheet.csv", R"sh(mkdir -p c/{best,helper}; cd c
    echo 'echo 0' > best/gridlock.sh; printf 'echo 4 5 -3 3 3 4 3' > best/main.sh; echo gridlock > best/try3.sh
    echo '. ./solution.sh; go' > helper/main.sh; echo 'go() { gridlock; }' > helper/solution.sh; cd ..)sh");
  EXPECT_TRUE(has(sheetIn("sheet.csv"), "\nbest,100,try3.sh,,100\nhelper,100,main.sh,,100\n"));
}

TEST_F(Grading, GivesNoMarkForWorkThatItCannotTry) {
  gradeClass("--scores sheet.csv",
             "mkdir c/{mixed,zipped}; echo 'echo 0' > c/mixed/a.sh; touch c/mixed/Rush.cs c/zipped/hw.zip");
  EXPECT_TRUE(has(sheetIn("sheet.csv"), "\nmixed,,a.sh,\"FAIL: Rush.cs is in a language that we lack"));
  EXPECT_TRUE(has(sheetIn("sheet.csv"), "\nzipped,,,\"FAIL: hw.zip is an archive; unpack it\",\n"));
}

TEST_F(Grading, AToolThatFailsInAnyWordsGivesNoMarkAndShowsThem) {
  shell.write(
      "rows",
      "Built | .built | sh -c \"echo 编译器 坏了; exit 3\" | true\nRun | .run | | sh -c \"echo kaputt >&2; exit 9\"\n");
  const Result result =
      grade("--class c --languages rows --report back --scores sheet.csv", "mkdir c; touch c/{a.built,b.run}");
  for (const auto& [name, words] : {std::pair("a", "a.built: it does not compile: 编译器 坏了"),
                                    {"b", "b.run: it crashed on every test: kaputt"}}) {
    EXPECT_TRUE(has(result.err, concat(name, ": FAIL, not graded: ", words)));
    EXPECT_TRUE(has(sheetIn("sheet.csv"), concat(",FAIL: ", words, ",\n")));
    EXPECT_TRUE(has(shell.read(concat("back/", name, "/report.txt")), words));
  }
  grade("--class c --languages rows --scores sheet.csv --strict");
  EXPECT_TRUE(matches(sheetIn("sheet.csv"), ".*\na,0,a.built,CE: .*,0\nb,0,b.run,RE on .*,0\n"));
}

// The second test is in a group that the first has failed, so no point depends on it.
TEST_F(Grading, OneTestThatEndsNormallyIsEvidenceForAZero) {
  shell.write("t/b.in", "2\nH 3 1 2\nV 2 3 2\n");
  shell.write("t/manifest.txt", "group | all | 100\ntest | a\ntest | b\n");
  shell.write("c/anna/a.sh", "echo 7");
  shell.write("c/anna/b.sh", "read count; test $count = 2");
  shell.write("c/boris/a.sh", "echo 7");
  shell.write("c/boris/b.sh", "false");
  const std::string sheet = withoutRecord(gradeClass("--scores -").out);
  EXPECT_TRUE(has(sheet, "\nanna,0,"));
  EXPECT_TRUE(has(sheet, "\nboris,,a.sh,FAIL: b.sh: it crashed on every test: exit status 1,"));
}

TEST_F(Grading, ASourceThatDidNotRunCostsNoPointsAndIsListedBelowFullMarks) {
  shell.write("t/b.in", "2\nH 3 1 2\nV 2 3 2\n");
  shell.write("c/full/b.sh", "gridlock");
  shell.write("c/half/b.sh", "echo 1");
  const Result result = gradeClass("--scores -", "echo if | tee c/full/a.sh > c/half/a.sh");
  EXPECT_TRUE(has(withoutRecord(result.out), "\nfull,100,b.sh,,100\nhalf,50,b.sh,"));
  EXPECT_TRUE(has(result.err, "  half: a.sh: it does not compile"));
  EXPECT_FALSE(has(result.err, "  full: "));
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
  shell.write("t/b.in", "2\nH 3 1 2\nV 2 3 2\n");
  shell.write("c/anna/a.sh", "echo Hello");
  shell.write("c/anna/b.sh", "echo Enter:; gridlock -");
  EXPECT_TRUE(has(gradeClass("--scores - --report back").out,
                  "\nanna,0,b.sh,\"nearly right: its output holds a right answer beside other text"));
  EXPECT_TRUE(matches(shell.read("back/anna/report.txt"),
                      "(.|\n)*Nearly right: (.|\n)*  a.sh: PE.*\n  b.sh: .*this one counts(.|\n)*"));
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
  EXPECT_TRUE(has(withoutRecord(result.out), "\nfull,100,a.sh,,100\nhalf,50,a.sh,"));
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
    EXPECT_TRUE(has(sheetIn("sheet.csv"), "\na,100,a.sh,,100\nb,7,b.sh,slow,7\n"));
    EXPECT_TRUE(has(shell.read("marks.csv"), "\na,Shell,1,1,OK\r\nb,Shell,0,1,TL\r\n"));
    EXPECT_EQ(shell.run("ls back $TMPDIR | grep -v : | xargs").out, "a\n");
  }
}

TEST_F(Grading, SaysWhenItLeavesSourcesOut) {
  const Result result = gradeClass("--scores -", "mkdir c/a; for i in $(seq 101); do echo true > c/a/$i.sh; done");
  EXPECT_TRUE(has(result.out, "\na,,1.sh,FAIL: only 100 of the sources were tried,,"));
}

TEST_F(Grading, GivesNoMarkWhenTheDiskIsFull) {
  shell.write("languages", kLanguages);
  shell.write("c/a.sh", "cat /dev/zero > large; exit 1");
  const std::string onSmallDisk = "unshare -rm sh -c 'mount -t tmpfs -o size=4m none $TMPDIR && ";
  if (shell.run(onSmallDisk + "true'").status != 0) GTEST_SKIP() << "this system lets no user mount a small disk";
  grade("-- true");
  const Result result = shell.run(onSmallDisk + "gridlock grade t --class c --languages languages --trust --scores -'");
  EXPECT_TRUE(has(result.out, "\na,,a.sh,FAIL: a.sh: the disk of the temporary files is full,,"));
}

TEST_F(Grading, ABadTestCostsNoPoints) {
  const Result result = gradeClass("--scores -", "echo 'echo 1' > c/a.sh; echo damaged > t/b.in");
  EXPECT_TRUE(has(result.out, "\na,100,a.sh,,100,"));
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
  const std::string numbered = "mkdir -p d/c; echo 'echo 1' | tee d/c/1.sh > d/c/2.sh";
  EXPECT_EQ(grade("--class d/c --languages languages", numbered).status, 0);
  EXPECT_EQ(grade("--class e --languages languages", "mkdir e; echo 'echo 1' | tee e/Anna.sh > e/Taskin.sh").status, 0);
  shell.write("sheet.csv", "name\nc\ngridlock_ivanov\n");
  EXPECT_EQ(gradeClass("--scores sheet.csv").status, 0);
}

TEST_F(Grading, EachTestGetsAFreshFolderWithTheStudentsSmallFiles) {
  shell.write("t/b.in", "1\nH 3 2 2\n");
  shell.write("c/anna/a.sh",
              R"sh(test "$(LC_ALL=C ls "${0%/*}" | xargs)" = "GRIDLOCK.IN gridlock.in notes.txt solution.sh" &&
    : > left-over && echo 1 > "${0%/*}/gridlock.out")sh");
  shell.write("c/anna/notes.txt", "");
  shell.write("c/anna/film.mp4", std::string(9 << 20, '\0'));
  shell.write("c/anna/gridlock.out", "7");
  const Result result = gradeClass("");
  EXPECT_EQ(result.status, 0) << result.out;
}

TEST_F(Grading, AnOldOutputFileAndAVirtualEnvironmentAreNotTheStudentsWork) {
  shell.write("c/anna/a.sh", "true");
  shell.write("c/anna/gridlock.out", "1");
  shell.write("c/anna/env/pyvenv.cfg", "");
  shell.write("c/anna/env/lib/right.sh", "echo 1");
  EXPECT_TRUE(has(gradeClass("--scores -").out, "\nanna,0,a.sh,"));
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
