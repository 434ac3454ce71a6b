// `grade`, called as students and coaches call it.
#include "tests/support.h"

namespace tests {
namespace {

using common::concat;
using Grade = EachProgram;
FOR_EACH_PROGRAM(Grade);

const std::string kOneTest = "mkdir -p t; cp $IN t/a.in\n$P grade t ";

TEST_P(Grade, GivesEachKindOfCommandItsGradeAndCleansUp) {
  const std::vector<std::pair<std::string, std::string>> commands{
      {"", "a OK "},
      {"--io stdio -- sh -c 'test ! -e $0.in && $0' $P", "a OK "},
      {"--io file --files input.txt output.txt -- $P INPUT.TXT -o OUTPUT.TXT", "a OK "},
      {"--io file -- $P $P.in", " it did not write "},
      {"-- echo 2 2 1", "a WA "},
      {"-- true", " or print anything"},
      {"-- sh -c 'mkfifo $0.out' $P", "a PE "},
      {"-- sh -c 'echo oops >&2; exit 7'", "exit status 7: oops"},
      {"-- sh -c 'kill -SEGV $$'", "signal 11"},
      {"--time-limit 0.1 -- sleep 60", "a TL "},
      {"--time-limit 60 -- yes", "wrote more than the limit of 64 MiB"},
      {"--time-limit 60 -- sh -c 'yes > other'", "wrote more than the limit of 64 MiB"},
      {"--time-limit 60 -- sh -c 'for f in a b $TMPDIR/c; do head -c 25000000 /dev/zero > $f; done; $0' $P",
       "limit of 64 MiB"},
      {"-- sh -c 'echo \"  print(MemoryError)\nNameError: MemoryErrorr\" >&2; exit 1'", "a RE "},
      {"-- sh -c 'echo MemoryError >&2; exit 1'", "a ML "},
      {"-- echo '$(true)' '*'", "found \"$(true)\""},
  };
  for (const auto& [command, grade] : commands) {
    const Result result = run(kOneTest + command);
    const bool passes = grade == "a OK ";
    EXPECT_TRUE(has(result.out, grade)) << command;
    EXPECT_TRUE(has(result.out, passes ? "\npassed 1 of 1\n" : "\npassed 0 of 1\n"));
    EXPECT_EQ(result.status, passes ? 0 : 1);
    EXPECT_EQ(run("ls -A $TMPDIR").out, "") << command;
  }
}

TEST_P(Grade, LeavesNoProcessEvenWhenInterrupted) {
  shell.write("forks.sh", "setsid sleep 60 & echo $! > \"$1/pid\"; $2");
  const std::string leftovers = "\nkill -0 $(cat pid) && echo alive; ls -A $TMPDIR";
  EXPECT_EQ(run(kOneTest + "-- sh forks.sh $PWD true | tail -n 1; grep -c . pid" + leftovers).out,
            "passed 0 of 1\n1\n");
  const std::string interrupt = "until test -s pid; do sleep 0.01; done; kill -INT $!; wait $!; echo $?";
  EXPECT_EQ(run("rm pid\n" + kOneTest + "--time-limit 60 -- sh forks.sh $PWD wait & " + interrupt + leftovers).out,
            "130\n");
}

TEST_P(Grade, KeepsFailuresWithoutOverwriting) {
  const std::string stem = GetParam() + "-failed";
  EXPECT_TRUE(has(run(kOneTest + "-- echo 1").err, common::concat("show ", stem, ".in ", stem, ".got")));
  EXPECT_TRUE(has(run(kOneTest + "-- echo 1").err, stem + ".in"));
  EXPECT_TRUE(has(run(kOneTest + "-- echo 2").err, stem + "-2.in"));
  EXPECT_EQ(shell.read(stem + ".in") + shell.read(stem + ".got") + shell.read(stem + "-2.got"),
            sample(".in") + "1\n2\n");
}

TEST_P(Grade, LeavesTheUsersFixedFilesAlone) {
  EXPECT_EQ(run("echo mine | tee $P.in > $P.out\n" + kOneTest + "-- $P $P.in -o $P.out").status, 0);
  EXPECT_EQ(shell.read(GetParam() + ".out"), "mine\n");
}

TEST_P(Grade, HandsOverTheExactLayout) {
  EXPECT_EQ(
      run("$P grade \"$SOURCE\"/tests/inputs/$P/same --io stdio -- sh -c 'tee t | $0 validate && $0 t' $P").status, 0);
}

TEST_P(Grade, TellsItsOwnProblemsFromTheContestants) {
  EXPECT_EQ(run("$P grade .").status, 2);
  EXPECT_EQ(run("$P grade missing").status, 2);
  EXPECT_TRUE(has(run(kOneTest + "-- ./missing").err, "./missing: cannot start"));
  EXPECT_EQ(run("echo 'echo hi' > text; chmod +x text\n" + kOneTest + "-- text").status, 2);
  EXPECT_TRUE(has(run("echo 2 2 1 > t/a.ans\n" + kOneTest).out, "a FAIL"));
}

TEST_P(Grade, FindsTestsAsJudgesNameThem) {
  const Result result =
      run("mkdir -p t/sub t/.git; echo notes > t/2024; for f in 001.dat 02 sub/a.in ._a.in .git/b.in notes.dat; do cp "
          "$IN t/$f; done\n"
          "cp $ANS t/001.ans; echo 2 2 1 > t/02.a; $P grade t | awk '{ print $1, $2 }'");
  EXPECT_EQ(result.out, "001 OK\n02 FAIL\nsub/a OK\npassed 2\n");
}

TEST_P(Grade, NamesTheFilesThatASolutionWanted) {
  EXPECT_TRUE(
      has(run(kOneTest + "-- sh -c 'echo 1 > output.txt'").out, "it wrote \"output.txt\", but it did not write"));
  shell.write("wants.sh", "exec $1 Input.txt");
  EXPECT_TRUE(has(run(kOneTest + "-- sh wants.sh $P").err, "names Input.txt, but here the files are " + GetParam()));
}

TEST_P(Grade, ShowsLongErrorsOnceAndDrawsNoEmptyAnswer) {
  const Result result =
      run("mkdir t; cp $IN t/b.in\n" + kOneTest + R"(-- sh -c 'printf "one\n\033two\n" >&2; exit 1')");
  EXPECT_EQ(result.err, concat("on a, the solution said:\n  one\n  \\x1Btwo\nto see a test that it failed, run: ",
                               GetParam(), " show ", GetParam(), "-failed.in\n"));
  EXPECT_FALSE(has(result.out, "two"));
}

// The rest does not depend on the problem. Its one test has the answer 1.
class Grading : public testing::Test {
 protected:
  Result grade(const std::string& rest, const std::string& before = "") const {
    return shell.run(concat("mkdir -p t; printf '1\\nH 3 1 2\\n' > t/a.in\n", before, "\ngridlock grade t ", rest));
  }
  bool lacks(const std::string& tool) const { return shell.run("command -v " + tool).status != 0; }

  Shell shell;
};

TEST_F(Grading, CountsProcessorTimeAndNotWaiting) {
  EXPECT_TRUE(has(grade("--cpu-limit 0.3 -- sh -c 'sleep 0.5; echo 1'").out, "a OK "));
  EXPECT_TRUE(has(grade("--cpu-limit 0.1 -- sleep 60").out, "it was asleep"));
  EXPECT_TRUE(
      has(grade("--cpu-limit 0.2 -- sh -c '(setsid sh -c \"while :; do :; done\" &); sleep 60'").out, "still running"));
  EXPECT_TRUE(has(grade("--cpu-limit 9 --time-limit 0.1 -- sleep 60").out, "still running"));
  EXPECT_TRUE(has(grade("--cpu-limit 0,5").err, "takes seconds above 0"));
  EXPECT_TRUE(has(grade("--cpu-limit 1,5").err, "write a half as 0.5"));
  EXPECT_TRUE(has(grade("--cpu-limit ruby=5").err, "there is no language \"ruby\""));
}

TEST_F(Grading, LosesNoTestWhileStopped) {
  shell.write("stops.sh", "until test -s $1; do sleep 0.01; done; kill -STOP $(cat $1); echo 1");
  EXPECT_TRUE(has(grade("--time-limit 1 -- sh stops.sh $PWD/pid & echo $! > pid; sleep 1.5; kill -CONT $!; wait").out,
                  "a OK "));
}

TEST_F(Grading, CleansUpWhateverHappens) {
  shell.write("digs.sh",
              "echo 1; for i in $(seq 50); do d=$(printf %0200d 0); mkdir $d; cd -P $d; done; chmod 0 . $TMPDIR");
  EXPECT_EQ(grade("--cpu-limit 60 -- bash digs.sh | tail -n 1; ls -A $TMPDIR").out, "passed 1 of 1\n");
  const Result killed = grade(
      "--time-limit 60 -- sh -c 'echo $$ > $0; sleep 60' $PWD/pid & until test -s pid; do sleep 0.01; done\n"
      "kill -KILL $!; for i in $(seq 3000); do test \"$(ls -A $TMPDIR)\" || break; sleep 0.01; done\n"
      "grep -c . pid; kill -0 $(cat pid) && echo alive; ls -A $TMPDIR");
  EXPECT_EQ(killed.out, "1\n");
}

TEST_F(Grading, LimitsTheMemoryInUseAndLetsTheStackGrow) {
  if (lacks("gcc")) GTEST_SKIP() << "gcc is missing";
  shell.write("deep.c",
              "#include <stdio.h>\n#include <stdlib.h>\n"
              "int down(int n) { volatile char pad[1000]; pad[0] = 0; return n ? down(n - 1) + pad[0] : 1; }\n"
              "int main() { void* volatile reserved = malloc(1 << 30); printf(\"%d\", down(60000)); }");
  EXPECT_TRUE(has(grade("deep.c --cpu-limit 60").out, "a OK "));
  EXPECT_TRUE(has(grade("deep.c --cpu-limit 60 --memory-limit 40").out, "a ML "));
}

TEST_F(Grading, CompilesEachLanguage) {
  const std::vector<std::array<std::string, 3>> sources{
      {"g++", "-a b.CPP", "#include <cstdio>\nint main() { std::puts(\"1\"); }"},
      {"gcc", "a.c", "#include <stdio.h>\nint main() { int class = 1; printf(\"%d\", class); }"},
      {"fpc", "a.pas", "begin writeln(1) end."},
      {"javac", "a.java",
       "\xEF\xBB\xBFpackage a.b; /* public class No { */ class Help { String s = \"}\\\"\"; char c = '{'; }\n"
       "public final class Task { static class In {} public static void main(String[] a) { System.out.println(1); } }"},
      {"python3", "random.py", "import random\nprint(random.randint(1, 1))"}};
  std::string missing;
  for (const auto& [tool, name, text] : sources) {
    if (lacks(tool)) {
      missing += ' ' + tool;
      continue;
    }
    shell.write(name, text);
    EXPECT_EQ(grade(concat("--cpu-limit 60 './", name, '\'')).status, 0) << name;
    shell.write(name, "oops(");
    const Result broken = grade(concat("'./", name, '\''));
    EXPECT_TRUE(has(broken.out, " CE ")) << name;
    EXPECT_TRUE(has(broken.err, "the compiler said:\n  "));
    EXPECT_FALSE(has(broken.err, "/grade-"));
  }
  if (!missing.empty()) GTEST_SKIP() << "not tried, as they are missing:" << missing;
}

TEST_F(Grading, FindsClassesAndFoldersInTheUsersFolder) {
  if (lacks("javac") || lacks("python3")) GTEST_SKIP() << "javac or python3 is missing";
  shell.write("Main.java", "class Main { public static void main(String[] a) { System.out.println(1); } }");
  ASSERT_EQ(shell.run("javac Main.java; mkdir app; echo 'print(1)' > app/__main__.py").status, 0);
  for (const std::string command : {"java Main", "java -cp lib:. Main", "python3 app"}) {
    EXPECT_EQ(grade("--cpu-limit 60 -- " + command).status, 0) << command;
  }
}

const std::string kLanguages =
    "Shell | .sh | sh -n {source} | sh {source}\nLost | .lost | no-such-compiler | x\n"
    "C++ | .cpp | sleep 60 | x\n";

TEST_F(Grading, TakesACoachsLanguages) {
  shell.write("languages", kLanguages);
  const std::string files = "echo 'sleep 1.2; echo 1' | tee a.sh a.lost > a.cpp";
  EXPECT_EQ(grade("a.sh --languages languages --cpu-limit 0.01,shell=9", files).status, 0);
  EXPECT_EQ(grade("a.lost --languages languages").status, 2);
  EXPECT_TRUE(has(grade("a.cpp --languages languages --compile-limit 0.1").out, "compiling it takes too long"));
  EXPECT_TRUE(has(grade("a.sh").err, "no language has the ending"));
  EXPECT_TRUE(has(grade("a.sh --languages a.sh").err, "a.sh:1: expected NAME | ENDINGS"));
}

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
  EXPECT_EQ(result.err, R"(needs your attention:
  nobody: FAIL, not graded: there is no source file in a language that we know
  x: FAIL, not graded: no-such-compiler: cannot start: no such file or directory
  y: FAIL, not graded: no-such-compiler: cannot start: no such file or directory
)");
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

TEST_F(Grading, FindsTheSolutionByTryingAndTellsNotGradedFromZero) {
  shell.write("languages", kLanguages + "Stub | .stub | sh -c \"exit 9009\" | x\n");
  const Result result =
      grade("--class c --languages languages --scores -", R"sh(mkdir -p c/{best,helper,mixed,zipped}; cd c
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
    options='--class c --languages languages --scores sheet.csv --report back'
    gridlock grade $options > log; tetris3d grade t $options > log; gridlock grade $options > log
    cut -d ';' -f 1-3,5,6,8,9 sheet.csv; grep -rh ^Problem back/anna/report.txt back/anna/tetris3d)");
  EXPECT_EQ(common::replaced(result.out, "\r", ""),
            "\xEF\xBB\xBFname;gridlock;gridlock file;tetris3d;tetris3d file;total;remark\ngone;50;a.c;;;50;=A1\n"
            "'=b;0;'=b.sh;0;'=b.sh;0;\nanna;100;a.sh;33,33;b.sh;133,33;\nProblem: gridlock\nProblem: tetris3d\n");
}

TEST_F(Grading, KeepsTheSampleOrElseTheSmallestFailure) {
  const std::string samples = "cp \"$SOURCE\"/samples/gridlock/{deep,one-blocker,random-1}.in t";
  EXPECT_TRUE(has(grade("-- echo 1; cat gridlock-failed.in", samples).out, "of 4\n2\nH 3"));
  shell.write("t/z.in", kGridlockSample);
  EXPECT_TRUE(has(grade("-- echo 1; cat gridlock-failed-2.in").out, kGridlockSample));
  EXPECT_TRUE(has(shell.run("gridlock grade t/z.in -- gridlock").out, "passed 1 of 1"));
}

TEST_F(Grading, PassesRightSolutionsAsStudentsWriteThem) {
  using namespace std::string_literals;
  std::string utf16 = "\xFF\xFE";
  for (const char c : "int main() { __builtin_puts(\"1\"); }"s) utf16 += {c, '\0'};
  const std::vector<std::array<std::string, 3>> sources{
      {"g++", "new.cpp",
       "#include <cstdio>\ntemplate <class> concept C = true;\n#ifdef ONLINE_JUDGE\nint main() { puts(\"1\"); "
       "}\n#endif"},
      {"g++", "old.cpp", "#include <cstdio>\nint requires = 1;\nint main() { printf(\"%d\", requires); }"},
      {"g++", "wide.cpp", utf16},
      {"gcc", "forks.c",
       "#include <stdio.h>\n#include <unistd.h>\nvolatile char a[100 << 20];\nint main() { for (int i = 0; i < 100 << "
       "20; i += 4096) a[i] = 1;\n"
       "int first = fork(), second = fork(); usleep(300000); if (first && second) puts(\"1\"); }"},
      {"fpc", "a.dpr", "function F: Integer; begin Result := 40000 end; begin writeln(F - 39999) end."},
      {"python3", "old.py", "# \xE7\xE0\xE4\xE0\xF7\xE0\nprint(len('\xFF'))"},
      {"python3", "declared.py", "# coding: cp1251\nprint(len('\xC8'))"},
      {"javac", "deep.java",
       "public class Задача { static int f(int n) { return n == 0 ? 1 : f(n - 1); }\n"
       "public static void main(String[] a) { System.out.println(f(300000)); } }"}};
  std::string missing;
  for (const auto& [tool, name, text] : sources) {
    shell.write(name, text);
    if (lacks(tool)) missing += ' ' + tool;
    EXPECT_TRUE(lacks(tool) || has(grade("--cpu-limit 60 " + name, "export LC_ALL=C").out, "a OK ")) << name;
  }
  if (!missing.empty()) GTEST_SKIP() << "not tried, as they are missing:" << missing;
  EXPECT_TRUE(has(grade("new.cpp --io file").out, " CE "));
  EXPECT_TRUE(
      has(grade("slow.py --cpu-limit 0.1", "echo 'while 1: pass' > slow.py").out, "--cpu-limit python=SECONDS"));
  EXPECT_EQ(
      grade("--class c --cpu-limit 60", R"(mkdir -p c/a; echo 'package hw; class H { static int n = 1; }' > c/a/H.java
    echo 'package hw; class M { public static void main(String[] a) { System.out.println(H.n); } }' > c/a/M.java)")
          .status,
      0);
}

}  // namespace
}  // namespace tests
