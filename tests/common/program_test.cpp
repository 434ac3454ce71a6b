// The real programs: which input they choose, how they write, and what they say when they are called wrongly.
#include <unistd.h>

#include "tests/support.h"

namespace tests {
namespace {

using Program = EachProgram;
FOR_EACH_PROGRAM(Program);

testing::AssertionResult isRefusal(const Result& result, const std::string& cause, int status = 2) {
  if (result.status != status || !result.out.empty() || linesOf(result.err).size() != 1) {
    return testing::AssertionFailure() << "status " << result.status << ", printed " << result.out << result.err;
  }
  return has(result.err, cause);
}

TEST_P(Program, AnswersUpperCaseInUpperCase) {
  EXPECT_EQ(run("U=$(echo $P | tr a-z A-Z); cp $IN $U.IN; $P; cat $U.OUT").out, sample(".out"));
}

TEST_P(Program, RedirectedFileWinsOverFixedFileUnlessEmpty) {
  EXPECT_EQ(run("echo 0 > $P.in; $P < $IN").out, sample(".out"));
  EXPECT_EQ(run("cp $IN $P.in; : > empty; $P < empty && cat $P.out").out, sample(".out"));
}

TEST_P(Program, LeavesAFileThatTheShellIsReading) {
  const std::string folders = "rm -rf a b c; for d in a b c; do mkdir $d; cp $IN $d/$P.in; echo $d; done > list\n";
  const std::string answers = sample(".out") + sample(".out") + sample(".out");
  const Result loop = run(folders + "while read -r d; do (cd $d; $P) || exit; done < list; cat ?/$P.out");
  EXPECT_EQ(loop.out + loop.err, answers);
  EXPECT_EQ(run(folders + R"(printf "(cd %s; $P)\n" a b c > job; bash < job; cat ?/$P.out)").out, answers);
  // What is left may be a test, and then it is meant for us.
  EXPECT_EQ(run("echo 0 > $P.in; (echo first; cat $IN) > both; (read -r _; $P) < both").out, sample(".out"));
}

TEST_P(Program, LeavesASilentPipeAndSaysSo) {
  const Result result = run("cp $IN $P.in; mkfifo pipe; exec 3<>pipe; $P < pipe && cat $P.out");
  EXPECT_EQ(result.out, sample(".out"));
  EXPECT_TRUE(has(result.err, " -\" waits for the pipe"));
}

TEST_P(Program, LeavesAnEmptyPipe) {
  const Result result = run("cp $IN $P.in; false | $P && cat $P.out");
  EXPECT_EQ(result.out + result.err, sample(".out"));
}

// In parentheses, a shell shares the pipe.
TEST_P(Program, APipedTestWinsOverTheFixedFile) {
  for (const std::string call : {"$P", "($P; exit $?)"}) {
    const Result result = run("echo 0 > $P.in; cat $IN | " + call);
    EXPECT_EQ(result.out + result.err, sample(".out"));
    EXPECT_TRUE(isRefusal(run("cp $IN $P.in; sed '3s/$/ oops/' $IN | " + call), "stdin:3: expected"));
    EXPECT_TRUE(isRefusal(run("cp $IN $P.in; sed '1s/./?/' $IN | " + call), "stdin:1: expected"));
  }
  EXPECT_TRUE(isRefusal(run("cp $IN $P.in; echo 0 | $P"), "stdin:1: expected"));
  EXPECT_EQ(run("echo 0 > $P.in; (head -c 2 $IN; sleep 0.3; tail -c +3 $IN) | ($P; exit $?)").out, sample(".out"));
}

TEST_P(Program, LeavesAPipeThatTheShellIsReading) {
  for (const std::string count : {"3", "30", "100 105", "1000 1005", "-f %02g.in 9", "-f room%g.in 9"}) {
    const Result result = run("cp $IN $P.in; seq " + count +
                              " | while read -r i; do rm -f $P.out; $P && cmp $P.out $ANS && echo $i; done");
    EXPECT_EQ(result.out + result.err, outputOf(run("seq " + count)));
  }
}

TEST(Pipe, ABoardOfAnyFormatWinsOverTheFixedFileThoughTheShellSharesThePipe) {
  const Shell shell;
  shell.write("gridlock.in", "0");
  const auto piped = [&](const std::string& text) { return shell.run("printf '" + text + "' | (gridlock; exit $?)"); };
  EXPECT_EQ(piped("..B.\\nAAB.\\n....\\n....").out, "02 ..B.AAB......... B+2 A+2\n");
  EXPECT_TRUE(has(piped("..b.\\nrrb.\\n....\\n....").err, "stdin:1: the board has no target"));
  EXPECT_TRUE(has(piped(". . B .\\nA A ? .\\n. . . .\\n. . . .").err, "stdin:2: "));
  EXPECT_TRUE(has(piped("..b...\\n..b..\\nrr....\\n......").err, "stdin:2: expected a row of 6"));
  EXPECT_TRUE(has(piped("1\\nG 3 1 2").err, "stdin:2: expected H or V"));
}

TEST(Pipe, ASlowProgramOfThePipelineWinsOverTheFixedFile) {
  if (!std::filesystem::exists("/proc/self/fd")) GTEST_SKIP() << "only Linux tells who writes to a pipe";
  const Shell shell;
  shell.write("game", "1 1 1 1 1 1 1 1 0");
  shell.write("tetris3d.in", kTetrisSample);
  EXPECT_EQ(shell.run("(sleep 0.7; cat game) | tetris3d; ls").out, "1 1 1\ngame\ntetris3d.in\n");
  EXPECT_EQ(shell.run("sleep 0.5 | tetris3d; head -n 1 tetris3d.out").out, "2 2 2\n");
  // The pipe is the parent's, and another child has it only by chance.
  EXPECT_EQ(shell.run("mkfifo p; exec 3<>p; sleep 600 & tetris3d < p 3>&-; echo $?; kill $!").out, "0\n");
}

TEST_P(Program, WaitsForASlowPipeWithoutAFixedFile) { EXPECT_EQ(run("(sleep 0.4; cat $IN) | $P").out, sample(".out")); }

TEST_P(Program, FailedRunKeepsTheEarlierOutput) {
  EXPECT_TRUE(isRefusal(run("echo 0 > $P.in; echo old > $P.out; $P"), GetParam() + ".in:1: expected"));
  const Result tooLarge = run("cp $IN $P.in; (ulimit -f 0; $P 2>&1; echo $?) | cat; ls -A; cat $P.out");
  EXPECT_EQ(tooLarge.out, common::concat(GetParam(), ".out: cannot write: file too large\n2\n", GetParam(), ".in\n",
                                         GetParam(), ".out\nold\n"));
}

TEST_P(Program, ReplacesThroughLinksAndKeepsPermissions) {
  const Result result =
      run("mkdir d; echo old > d/real; chmod 640 d/real; ln -s real d/link; ln -s new d/dangling\n"
          "$P $IN -o d/link; $P $IN -o d/dangling; test -L d/link -a -L d/dangling && cat d/real d/new; ls -l d/real");
  EXPECT_TRUE(has(result.out, sample(".out") + sample(".out") + "-rw-r-----"));
}

// Every way to write a file that the user names.
std::vector<std::string> writersOf(const std::string& program) {
  std::vector<std::string> calls{"$P $IN -o out", "$P gen --seed 1 -o out", "$P show $IN --svg out"};
  if (program == "gridlock")
    calls.insert(calls.end(), {"echo " + kBoard + " | $P batch -o out", "$P census --part 1/10000 -o out"});
  return calls;
}

TEST_P(Program, KeepsAHardLink) {
  for (const std::string& call : writersOf(GetParam())) {
    const Result result = run("echo old > out; ln -f out twin; " + call + "; test out -ef twin && ls -A");
    EXPECT_EQ(result.out, "out\ntwin\n") << call;
    EXPECT_GT(shell.read("twin").size(), 10U) << call;
  }
}

TEST_P(Program, KeepsTheOwner) {
  if (run("echo old > out; chown 12:34 out").status != 0) GTEST_SKIP() << "only root can give a file away";
  for (const std::string& call : writersOf(GetParam())) {
    EXPECT_TRUE(has(run("echo old > out; " + call + "; ls -ln out").out, " 12 34 ")) << call;
    EXPECT_GT(shell.read("out").size(), 10U) << call;
  }
}

TEST_P(Program, KeepsALinkedFileWhenTheDiskIsFull) {
  for (const std::string& call : writersOf(GetParam())) {
    const Result result =
        run("echo old > out; ln -f out twin; (ulimit -f 0; " + call + "; echo $?) 2> /dev/null | cat; ls -A; cat out");
    EXPECT_EQ(result.out, "2\nout\ntwin\nold\n") << call;
  }
}

TEST_P(Program, SkipsTitlesInAnyLanguage) {
  for (const char* title :
       {"Sample\nPuzzle", "Sample\nPuzzle\nNumber", "\x87\xA0\xA4\xA0\xE7\xA0 1", "1. \x8F\xE0\xA8\xAC\xA5\xE0",
        "\u4F8B 1", "\uC608\uC81C", "\u5165\u529B\u4F8B\uFF11", "\xD1\xF9\xC0\xFD"}) {
    shell.write("in", common::concat(title, '\n', sample(".in")));
    const Result result = run("$P in");
    EXPECT_EQ(result.out, sample(".out")) << title;
    EXPECT_TRUE(has(result.err, "note: line"));
  }
}

TEST_P(Program, WritesStreamsInPlace) {
  EXPECT_EQ(run("echo first; $P $IN -o /dev/stdout").out, "first\n" + sample(".out"));
  EXPECT_EQ(run("echo first > log; $P $IN -o /dev/fd/3 3>> log; cat log").out, "first\n" + sample(".out"));
  EXPECT_EQ(run("mkfifo pipe; cat pipe & $P $IN -o pipe; wait").out, sample(".out"));
}

TEST_P(Program, HonoursPermissions) {
  // Root may read and write anything, unless it gives that up.
  const std::string asUser = geteuid() == 0 ? "P=\"setpriv --bounding-set=-dac_override,-dac_read_search $P\"\n" : "";
  if (run(asUser + "${P%" + GetParam() + "} true").status != 0)
    GTEST_SKIP() << "root needs setpriv to give up its rights";
  EXPECT_TRUE(
      isRefusal(run(asUser + "cp $IN secret; chmod 0 secret; $P secret"), "secret: cannot read: permission denied"));
  EXPECT_TRUE(isRefusal(run(asUser + "$P $IN -o secret"), "secret: cannot write: permission denied"));
  EXPECT_EQ(run(asUser + "mkdir d; echo old > d/out; chmod 555 d; $P $IN -o d/out; cat d/out; ls -A $TMPDIR").out,
            sample(".out"));
}

TEST_P(Program, RefusesToOverwriteItsInput) {
  for (const char* call : {"$P in -o in", "$P in -o link", "$P -o in < in", "$P in >> in", "$P < in >> link",
                           "$P show in >> in", "$P show in --svg link"}) {
    EXPECT_TRUE(isRefusal(run(common::concat("cp $IN in; ln -sf in link; ", call)), "this is the input")) << call;
    EXPECT_EQ(shell.read("in"), sample(".in"));
  }
}

TEST_P(Program, NamesTheFileThatFails) {
  EXPECT_TRUE(isRefusal(run("$P no.in"), "no.in: cannot read: no such file"));
  EXPECT_TRUE(isRefusal(run("$P $'\\e[2J\\n.in'"), "\\x1B[2J\\x0A.in: cannot read"));
  EXPECT_TRUE(isRefusal(run("$P ."), ".: cannot read: it is a folder"));
  EXPECT_TRUE(isRefusal(run("$P $IN -o ."), ".: cannot write: it is a folder"));
  EXPECT_TRUE(isRefusal(run("$P $IN -o no/out"), "no/out: cannot write"));
  EXPECT_TRUE(isRefusal(run("$P $IN > /dev/full"), "stdout: cannot write: no space left"));
  EXPECT_TRUE(isRefusal(run("mkfifo p; exec 3<>p 4>p 3>&-; $P $IN >&4"), "stdout: cannot write: broken pipe"));
  EXPECT_TRUE(isRefusal(run("$P - < /dev/zero"), "larger than the limit of 64 MiB"));
}

TEST_P(Program, SaysWhatIsAllowed) {
  EXPECT_TRUE(isRefusal(run("$P chek a b"), "show, check, grade, gen and validate"));
  EXPECT_TRUE(isRefusal(run("$P --out x"), "allowed here: -o OUT"));
  EXPECT_TRUE(isRefusal(run("$P $IN -o"), "-o is used like this: -o OUT"));
  EXPECT_TRUE(isRefusal(run("$P $IN b"), "\"b\" is one word too many"));
  EXPECT_TRUE(isRefusal(run("$P gen --seed -1"), "--seed takes a whole number"));
  EXPECT_TRUE(isRefusal(run("$P gen --seed=1 --family big"), "the families are random, max"));
  EXPECT_TRUE(isRefusal(run("$P grade . --io pipe"), "file, stdio or both"));
}

TEST_P(Program, HelpFitsAScreenAndHasAnExample) {
  for (const std::string verb :
       {"", "show", "check", "grade", "gen", "validate", "batch", "census", "levels", "convert", "play"}) {
    if (verb == "batch" && GetParam() != "gridlock") break;
    const std::string help = run("$P " + verb + " --help").out;
    EXPECT_TRUE(has(help, "example: "));
    EXPECT_LE(linesOf(help).size(), 23U);
    for (const std::string& line : linesOf(help)) EXPECT_LE(line.size(), 80U) << line;
  }
  EXPECT_TRUE(has(run("$P --version").out, GetParam() + " 3."));
}

TEST_P(Program, ReadsInputAsPeopleSaveIt) {
  const std::string expected = GetParam() == "gridlock" ? sample(".out") : "1 1 2\n1 2 2\n";
  for (const std::string& file : filesIn("tests/inputs/" + GetParam() + "/same", ".in")) {
    const Result result = run("$P '" + file + "'");
    EXPECT_EQ(result.out, expected) << file;
    EXPECT_EQ(result.err.empty(), !has(file, "/title.in")) << file;
  }
}

TEST_P(Program, RefusesWhatHasNoMeaning) {
  const std::map<std::string, std::string> causes{
      {"gridlock count-missing", ":1: expected the number of blocks (1 to 18), found \"H\""},
      {"gridlock count-overflows", ":1: expected the number of blocks (1 to 18), found \"9999"},
      {"gridlock counted-from-zero", ":2: expected the column Y of block 1 (1 to 6), found \"0\""},
      {"gridlock empty", ":1: expected the number of blocks (1 to 18), found the end"},
      {"gridlock ends-early", ":6: expected H or V for block 6, found the end"},
      {"gridlock length-four", ":3: expected the length of block 2 (2 or 3)"},
      {"gridlock no-solution", ": the board has no solution"},
      {"gridlock off-the-board", ":3: block 2 sticks out of the board"},
      {"gridlock one-block-too-many", ":7: expected the end of the input after 5 blocks"},
      {"gridlock overlap", ":4: block 3 overlaps block 2 at row 2, column 3"},
      {"gridlock target-vertical", ":2: block 1 is the target, so it must be horizontal"},
      {"tetris3d cube-twice", ":5: piece 1: cube 2 appears at (1, 1, 1), the same place as cube 1"},
      {"tetris3d empty", ":1: expected the width W (1 to 1000), found the end"},
      {"tetris3d ends-early", ":8: expected shift or rotate in operation 3 of piece 1, found the end"},
      {"tetris3d field-too-large", ":1: expected the width W (1 to 1000), found \"1001\""},
      {"tetris3d leaves-the-field", ":8: piece 1, operation 2 (shift x +): cube 2 lands at (3, 1, 2), outside"},
      {"tetris3d one-operation-too-many", ":10: expected the end of the input after the 3 operations"},
      {"tetris3d passes-through-a-piece", ":9: piece 2, operation 1 (shift x +): cube 1 lands at (2, 1, 1), where"},
      {"tetris3d unknown-operation", ":8: expected shift or rotate in operation 2 of piece 1, found \"drop\""},
  };
  for (const std::string& file : filesIn("tests/inputs/" + GetParam() + "/refused", ".in")) {
    const std::string name = std::filesystem::path(file).stem().string();
    const std::string& cause = causes.at(common::concat(GetParam(), ' ', name));
    EXPECT_TRUE(isRefusal(run("$P '" + file + "'"), file + cause, name == "no-solution" ? 1 : 2));
  }
}

}  // namespace
}  // namespace tests
