// The real programs, called as judges call them.
#include "tests/support.h"

namespace tests {
namespace {

using Check = EachProgram;
using Validate = EachProgram;
FOR_EACH_PROGRAM(Check);
FOR_EACH_PROGRAM(Validate);

// Well formed for both problems, and wrong.
const std::string kWrong = "echo 2 2 1 > wrong\n";

TEST_P(Check, SpeaksAsTestlibDoes) {
  const std::vector<std::tuple<std::string, int, std::string>> calls{
      {"$IN $ANS", 0, "ok "},
      {"--testset tests --group '' $IN $ANS $ANS", 0, "ok "},
      {"$IN wrong $ANS", 1, "wrong answer "},
      {"$IN missing", 2, "wrong output format missing: cannot read"},
      {"$IN /dev/null", 2, "wrong output format the output is empty"},
      {"$IN /dev/zero", 2, "wrong output format the output is larger than the limit of 64 MiB"},
      {"$IN $(command -v $P)", 2, "wrong output format "},
      {"$IN $ANS wrong", 3, "FAIL the expected answer wrong is not right"},
      {"wrong $ANS", 3, "FAIL wrong:1: "},
      {"$IN", 3, "FAIL call the checker with"},
      {"$IN $ANS $ANS report -xml", 3, "FAIL call the checker with"},
      {"$IN $ANS $ANS ./$IN", 3, "FAIL ./../sample.in: the report would overwrite"},
  };
  for (const auto& [call, status, start] : calls) {
    const Result result = run(common::concat(kWrong, "$P check ", call));
    EXPECT_EQ(result.status, status) << call;
    EXPECT_EQ(result.err.substr(0, start.size()), start);
  }
}

TEST_P(Check, ShowGivesAnEndlessAnswerTheSameVerdict) {
  const Result result = run("$P show $IN /dev/zero");
  EXPECT_EQ(result.status, 1);
  EXPECT_TRUE(has(result.out, "wrong output format: the output is larger than the limit of 64 MiB"));
}

TEST_P(Check, WritesAReportUnlessUnderEjudge) {
  const Result plain = run("$P check $IN $ANS $ANS report; cat report");
  EXPECT_EQ("ok " + outputOf(plain) + '\n', plain.err);
  const std::string xml = run("echo '<&' > bad; $P check $IN bad $ANS report -appes; cat report").out;
  EXPECT_TRUE(has(xml, R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = "presentation-error">)"));
  EXPECT_TRUE(has(xml, "&quot;&lt;&amp;&quot;</result>"));
  EXPECT_EQ(run("echo mine > info; EJUDGE=1 $P check $IN $ANS $ANS info a b && cat info").out, "mine\n");
}

TEST_P(Check, OverwritesAnOldReportButNoTestOrAnswer) {
  for (const std::string third : {"cat $ANS", "cat $IN", "tr '\\n' ' ' < $IN", "echo debug; echo 7", "echo No solution",
                                  R"(printf '\377\3764\0')"}) {
    const Result result = run("cp $ANS 1.out; cp $ANS 2.out; (" + third + ") | tee kept > 3.out; $P check $IN *.out");
    EXPECT_EQ(result.status, 3) << third;
    EXPECT_TRUE(has(result.err, "FAIL 3.out: a fourth file is the report"));
    EXPECT_EQ(shell.read("3.out"), shell.read("kept"));
  }
  EXPECT_EQ(run(kWrong + "for out in wrong $ANS $ANS; do $P check $IN $out $ANS report.out; done").status, 0);
  EXPECT_EQ(outputOf(run("$P check $IN $ANS $ANS /dev/stdout | cat")), shell.read("report.out"));
}

TEST_P(Check, SpeaksAsKattisDoes) {
  EXPECT_EQ(run("mkdir f; $P check $IN $ANS f/ some flags < $ANS").status, 42);
  EXPECT_EQ(run("$P check $IN $ANS f < /dev/null").status, 43);
  EXPECT_EQ(run(kWrong + "$P check $IN $ANS f < wrong").status, 43);
  EXPECT_TRUE(has(shell.read("f/judgemessage.txt"), "wrong answer "));
  EXPECT_EQ(run("$P check $IN wrong f < $ANS").status, 3);
}

TEST_P(Validate, IsStrictAboutLayout) {
  EXPECT_EQ(run("$P validate --testset tests --group '' --testOverviewLogFileName log < $IN").status, 0);
  EXPECT_EQ(run("$P validate --kattis < $IN").status, 42);
  EXPECT_EQ(run("echo | $P validate --kattis").status, 43);
  EXPECT_EQ(run("echo | EJUDGE=1 $P validate").status, 1);
  EXPECT_EQ(run("EJUDGE=1 $P validate $IN $ANS").status, 0);
  const std::vector<std::pair<std::string, std::string>> edits{
      {"sed '3s/$/ /' $IN", "stdin:3: a test has one item a line"},
      {"sed '1s/^/0/' $IN", "stdin:1: a test has"},
      {"sed $'2s/$/\\r/' $IN", "stdin:2: a line must end with LF"},
      {"cat $IN; echo", "expected the end of the file"},
      {"printf %s \"$(cat $IN)\"", "must end with a newline"},
      {R"(printf '\357\273\277'; cat $IN)", "plain ASCII"}};
  for (const auto& [edit, rule] : edits) {
    const Result result = run("(" + edit + ") | $P validate");
    EXPECT_EQ(result.status, 3) << edit;
    EXPECT_TRUE(has(result.err, rule));
  }
}

TEST_P(Validate, DoesNotCallAnUnreadableTestInvalid) {
  for (const char* call :
       {"$P validate --kattis missing.in", "$P validate --kattis .", "EJUDGE=1 $P validate missing.in"}) {
    EXPECT_EQ(run(call).status, 3) << call;
  }
}

TEST_P(Validate, PassesOnlyTheCleanWayToSave) {
  const std::string script = "cd \"$SOURCE\"/tests/inputs/$P; for f in */*.in; do $P validate $f && echo $f; done";
  EXPECT_EQ(run(script).out, "same/clean.in\n");
}

}  // namespace
}  // namespace tests
