// `grade`, called on one solution.
#include "common/tools/grade/options.h"
#include "tests/common/grading.h"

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
      {"--io file --files a b --files input.txt output.txt -- $P input.txt -o output.txt", "a OK "},
      {"--io file --files a b --files input.txt output.txt -- $P a -o b", "a OK "},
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

TEST_P(Grade, KeepsOneFailureAndOverwritesNoFileOfTheUsers) {
  const std::string stem = GetParam() + "-failed";
  EXPECT_TRUE(has(run(kOneTest + "-- echo 1").err, common::concat("show ", stem, ".in ", stem, ".got")));
  EXPECT_TRUE(has(run(kOneTest + "-- echo 2").err, stem + ".in"));
  EXPECT_EQ(shell.read(stem + ".in") + shell.read(stem + ".got"), sample(".in") + "2\n");
  shell.write(stem + ".in", "edited");
  for (const char* answer : {"3", "4"}) EXPECT_TRUE(has(run(concat(kOneTest, "-- echo ", answer)).err, stem + "-2.in"));
  EXPECT_EQ(shell.read(stem + ".in") + shell.read(stem + "-2.got"), "edited4\n");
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
      run("mkdir -p t/sub t/.git; echo notes > t/2024; ln -s nowhere 't/.#a.in'\n"
          "for f in 001.dat 02 sub/a.in ._a.in .git/b.in any_name.text input1.txt; do cp $IN t/$f; done\n"
          "cp $ANS t/001.ans; echo 2 2 1 | tee t/001.out > t/02.a; $P grade t | awk '{ print $1, $2 }'");
  EXPECT_EQ(result.out, "001 OK\n02 FAIL\nany_name OK\ninput1 OK\nsub/a OK\npassed 4\n");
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
  EXPECT_EQ(result.err.substr(0, result.err.find("peak memory")),
            concat("on a, the solution said:\n  one\n  \\x1Btwo\nto see a test that it failed, run: ", GetParam(),
                   " show ", GetParam(), "-failed.in\n"));
  EXPECT_FALSE(has(result.out, "two"));
}

// The rest does not depend on the problem.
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

TEST_F(Grading, FindsJavasClassesInTheUsersFolder) {
  if (lacks("javac")) GTEST_SKIP() << "javac is missing";
  shell.write("Main.java", "class Main { public static void main(String[] a) { System.out.println(1); } }");
  ASSERT_EQ(shell.run("javac Main.java").status, 0);
  for (const std::string command : {"java Main", "java -cp lib:. Main"}) {
    EXPECT_EQ(grade("--cpu-limit 60 -- " + command).status, 0) << command;
  }
}

TEST_F(Grading, FindsAPythonFolderInTheUsersFolder) {
  if (lacks("python3")) GTEST_SKIP() << "python3 is missing";
  shell.write("app/__main__.py", "print(1)");
  EXPECT_EQ(grade("--cpu-limit 60 -- python3 app").status, 0);
}

TEST_F(Grading, TakesACoachsLanguages) {
  shell.write("languages", kLanguages);
  const std::string files = "echo 'sleep 1.2; echo 1' | tee a.sh a.lost > a.cpp";
  EXPECT_EQ(grade("a.sh --languages languages --cpu-limit 0.01,shell=9", files).status, 0);
  EXPECT_EQ(grade("a.lost --languages languages").status, 2);
  EXPECT_TRUE(has(grade("a.cpp --languages languages --compile-limit 0.1").out, "compiling it takes too long"));
  EXPECT_TRUE(has(grade("a.sh").err, "no language has the ending"));
  EXPECT_TRUE(has(grade("a.sh --languages a.sh").err, "a.sh:1: expected NAME | ENDINGS"));
}

TEST_F(Grading, ALanguagesFactorMultipliesOnlyTheDefaultLimit) {
  const auto secondsFor = [&](const char* source, const common::CommandLine& words) {
    const common::Arguments arguments(words, {"--cpu-limit SECONDS", "--languages FILE"}, 0);
    const common::GradeOptions options = common::gradeOptionsOf(arguments, "gridlock");
    return options.limitsFor(common::languageOf(source, options.languages)).cpu.count();
  };
  const common::ScratchFolder folder;
  const std::string rows = folder.pathOf("rows");
  common::os::writeInPlace(rows, "Python | .py | | pypy3 {source}\nRuby | .rb | | ruby {source} | 1.5\n");
  EXPECT_EQ(secondsFor("a.cpp", {}), 2);
  EXPECT_EQ(secondsFor("a.java", {}), 4);
  EXPECT_EQ(secondsFor("a.py", {}), 10);
  EXPECT_EQ(secondsFor("a.py", {"--cpu-limit", "3"}), 3);
  EXPECT_EQ(secondsFor("a.py", {"--cpu-limit", "java=1"}), 10);
  EXPECT_EQ(secondsFor("a.py", {"--languages", rows}), 10);
  EXPECT_EQ(secondsFor("a.rb", {"--languages", rows}), 3);
}

TEST_F(Grading, JavasHeapFollowsTheLimit) {
  if (lacks("javac")) GTEST_SKIP() << "javac is missing";
  shell.write("A.java",
              "class A { public static void main(String[] a) { System.out.println(new byte[150 << 20].length / (150 << "
              "20)); } }");
  shell.write("B.java",
              "class B { public static void main(String[] a) { System.out.println(Runtime.getRuntime().maxMemory() >> "
              "27); } }");
  EXPECT_TRUE(has(grade("A.java --cpu-limit 60").out, "a OK "));
  EXPECT_TRUE(has(grade("A.java --cpu-limit 60 --memory-limit 128").out, "a ML "));
  EXPECT_TRUE(has(grade("B.java --cpu-limit 60").out, "a OK "));
}

TEST_F(Grading, TakesTheSourceBeforeTheTestAndRefusesALimitThatCannotApply) {
  shell.write("languages", kLanguages);
  const Result result =
      grade("; gridlock grade a.sh t/a.in --languages languages --cpu-limit python=10", "echo 'echo 1' > a.sh");
  EXPECT_TRUE(matches(result.out, "a OK .*\npassed 1 of 1\na OK .*\npassed 1 of 1\n"));
  EXPECT_TRUE(
      matches(result.err, "no solution is named, so this grades gridlock itself[^\n]*\n(peak memory: [0-9]+ MB\n){2}"));
  EXPECT_TRUE(has(grade("--cpu-limit python=10 -- echo 1").err, "a command has no language"));
}

TEST_F(Grading, GivesThePointsGroupByGroupAndNoneForBadTests) {
  shell.write("t/manifest.txt", "group | easy | 40 | It is easy\ntest | a\ngroup | hard | 60 | It is hard\ntest | b\n");
  const Result result = grade("-- echo 2", "echo damaged > t/b.in");
  EXPECT_TRUE(has(result.err, "points: 0\n"));
  EXPECT_TRUE(has(result.err, "easy   0 of 40  It is easy  a (PE)\nhard   0 of 60  It is hard  it has no good test\n"));
  EXPECT_TRUE(has(grade("-- echo 1").err, "easy   40 of 40"));
}

TEST_F(Grading, KeepsTheSampleOrElseTheSmallestFailure) {
  const std::string samples = "cp \"$SOURCE\"/samples/gridlock/{deep,one-blocker,random-1}.in t";
  EXPECT_TRUE(has(grade("-- echo 1; cat gridlock-failed.in", samples).out, "of 4\n2\nH 3"));
  shell.write("t/z.in", kGridlockSample);
  EXPECT_TRUE(has(grade("-- echo 1; cat gridlock-failed.in").out, kGridlockSample));
  EXPECT_TRUE(has(shell.run("gridlock grade t/z.in -- gridlock").out, "passed 1 of 1"));
}

TEST_F(Grading, DefinesNoJudgesMacroForFilesOnly) {
  if (lacks("gcc")) GTEST_SKIP() << "gcc is missing";
  shell.write("a.c", "#ifdef ONLINE_JUDGE\nint main() { __builtin_puts(\"1\"); }\n#endif");
  EXPECT_TRUE(has(grade("a.c").out, "a OK "));
  EXPECT_TRUE(has(grade("a.c --io file").out, " CE "));
}

TEST_F(Grading, NamesTheOptionThatGivesASlowLanguageMoreTime) {
  shell.write("rows", "Slow | .slow | | sh {source} | 5\n");
  EXPECT_TRUE(has(grade("a.slow --languages rows --cpu-limit 0.1", "echo 'while :; do :; done' > a.slow").out,
                  "--cpu-limit slow=SECONDS"));
}

TEST_F(Grading, BesideOneSourceLieOnlySourcesAndHeaders) {
  shell.write("languages", kLanguages);
  shell.write("home/a.sh", R"sh(. ./lib/one.sh; test "$(find . -type f | LC_ALL=C sort | xargs)" = \
    "./GRIDLOCK.IN ./b.sh ./c.h ./gridlock.in ./lib/one.sh ./solution.sh" && echo $value)sh");
  shell.write("home/lib/one.sh", "value=1");
  for (const char* other : {"b.sh", "c.h", "a.ans", "diary.txt", "private/keys.sh"})
    shell.write(concat("home/", other), "");
  EXPECT_TRUE(has(grade("home/a.sh --languages languages").out, "a OK "));
}

TEST_F(Grading, AContestantsOldOutputIsNoJurysAnswer) {
  EXPECT_TRUE(has(grade("-- echo 1", "mv t/a.in t/gridlock.in; echo 7 > t/gridlock.out").out, "gridlock OK "));
}

TEST_F(Grading, TellsHowToRunACompiledProgram) {
  shell.run("cp \"$(command -v gridlock)\" program");
  EXPECT_TRUE(has(grade("program").err, "gridlock grade -- ./program"));
  EXPECT_TRUE(has(shell.run("gridlock grade ./program").err, "gridlock grade -- ./program"));
}

TEST_F(Grading, GivesThePeakMemory) {
  if (lacks("gcc")) GTEST_SKIP() << "gcc is missing";
  shell.write("a.c", "volatile char a[50 << 20];\nint main() { for (int i = 0; i < 50 << 20; i += 512) a[i] = 1; }");
  EXPECT_TRUE(matches(grade("a.c").err, "(.|\n)*peak memory: 5[0-9] MB\n"));
}

TEST_F(Grading, AnEmptyOutputFileCountsOnlyIfItIsRight) {
  EXPECT_TRUE(has(grade("-- sh -c ': > gridlock.out; echo 1'").out, "a OK "));
  const Result noCubes = shell.run("echo 1 1 1 0 > a.in; tetris3d grade a.in -- sh -c ': > tetris3d.out; echo done'");
  EXPECT_TRUE(has(noCubes.out, "a OK "));
}

TEST_F(Grading, EveryToolGetsOneLocale) {
  EXPECT_TRUE(
      has(grade("-- sh -c 'test $LC_ALL$LANGUAGE = C.UTF-8 && echo 1'", "export LANG=xx_YY.UTF-8 LANGUAGE=de").out,
          "a OK "));
}

// Each child is over long before the limit, and the last kind before it can be seen.
TEST_F(Grading, TimesChildrenThatNobodyWaitsFor) {
  if (lacks("gcc")) GTEST_SKIP() << "gcc is missing";
  for (const char* ticks : {"50000", "300"}) {
    shell.write("a.c", concat("#include <signal.h>\n#include <sys/wait.h>\n#include <time.h>\n#include <unistd.h>\n",
                              "int main() { signal(SIGCHLD, SIG_IGN); while (fork()) wait(0); while (clock() < ", ticks,
                              "); }"));
    EXPECT_TRUE(has(grade("a.c --cpu-limit 0.2").out, "a TL ")) << ticks;
  }
}

TEST_F(Grading, CountsFilesThatHaveNoName) {
  if (lacks("gcc")) GTEST_SKIP() << "gcc is missing";
  if (!common::exists("/proc/self/fd")) GTEST_SKIP() << "this system does not show a process's open files";
  for (const char* opened : {R"(open("x", O_RDWR | O_CREAT, 0600); unlink("x"))", R"(memfd_create("x", 0))"}) {
    shell.write("a.c", concat("#define _GNU_SOURCE\n#include <fcntl.h>\n#include <sys/mman.h>\n#include <unistd.h>\n",
                              "char a[1 << 20];\nint main() { int file = ", opened,
                              "; for (int i = 0; i < 80; ++i) write(file, a, sizeof a); sleep(50); }"));
    EXPECT_TRUE(has(grade("a.c --cpu-limit 60").out, "it wrote more than the limit of 64 MiB")) << opened;
  }
}

}  // namespace
}  // namespace tests
