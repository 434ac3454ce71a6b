// Lists in CSV and JSON, and `batch --json`.
#include "gridlock/formats/puzzle_list.h"
#include "tests/support.h"

namespace tests {
namespace {

using common::concat;

// In `input` and in the output, @ stands for the board.
Result batch(const std::string& input, const std::string& options) {
  const Shell shell;
  shell.write("f", common::replaced(input, "@", kBoard));
  Result result = shell.run("gridlock batch f " + options);
  result.out = common::replaced(result.out, kBoard, "@");
  return result;
}

std::string firstWords(const std::string& text) {
  std::string words;
  for (const std::string& line : linesOf(text)) words += line.substr(0, line.find(' ') + 1);
  return words;
}

TEST(Csv, FollowsItsGrammar) {
  const common::CsvRecord record = common::parseCsvRecord("a, \"b \"\"c\"\",\nd\" ,,5\" x\nnext", ',');
  EXPECT_EQ(record.fields, (common::Row{"a", "b \"c\",\nd", "", "5\" x"}));
  EXPECT_EQ(record.size, 22U);
  EXPECT_EQ(record.fault, "");
  EXPECT_TRUE(has(common::parseCsvRecord("a;\"b\n", ';').fault, "never closed"));
  EXPECT_TRUE(has(common::parseCsvRecord("\"a\"b\n", ';').fault, "after its closing quote"));
}

TEST(Json, GivesEachPartAsAField) {
  const gridlock::JsonRecord record = gridlock::parseJsonRecord(
      R"({"a": {"b": "x\u002B\ud83d\ude00\n"}, "c": ["1", 2], "d": null, "e": [{"f": -1.5e3}]} rest)");
  std::string fields;
  for (const gridlock::Field& field : record.fields)
    fields += concat(field.name, '=', field.isNested ? "{}" : field.text, '|');
  EXPECT_EQ(fields, "={}|a={}|a.b=x+\U0001F600\n|c=1\n2|d=|e={}|e.1={}|e.1.f=-1.5e3|");
  EXPECT_TRUE(record.isStandard);
  for (const char* python : {"{'a': 1}", "[NaN]", "[None]", "[1,]", "[01]"}) {
    EXPECT_EQ(gridlock::parseJsonRecord(python).fault, "") << python;
    EXPECT_FALSE(gridlock::parseJsonRecord(python).isStandard) << python;
  }
  for (const char* broken : {"{\"a\" 1}", "[1 2]", "{a: 1}", "[oops]", "[\"a\n\"]", "[,]"})
    EXPECT_NE(gridlock::parseJsonRecord(broken).fault, "") << broken;
  const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
  EXPECT_EQ(gridlock::parseJsonRecord(nested(64)).fault, "");
  EXPECT_TRUE(has(gridlock::parseJsonRecord(nested(65)).fault, "64 levels"));
}

TEST(Records, EachKindOfAnswerGetsItsVerdict) {
  const std::vector<std::tuple<const char*, const char*, int, const char*>> calls{
      {"two-fields.jsonl --answer reply", "unfinished illegal ok ok ", 1, ""},
      {"two-fields.jsonl", "ok ok ok ", 2, R"(4: both field "reference" and field "reply" hold)"},
      {"two-fields.jsonl", "ok ok ok ", 2, R"(and the answer from field "reference")"},
      {"quoted-line-break.csv --answer reply", "ok unfinished ", 1, ""},
      {"quoted-line-break.csv --board 2 --answer 4", "ok unfinished ", 1, ""},
      {"dropped-words.jsonl --answer reply", "illegal illegal ", 2, "3: field \"reply\" is no answer"},
      {"dropped-words.jsonl", "unfinished unfinished unfinished ", 1, "no field starts with moves"},
      {"other-columns.csv", "ok ok ", 0, ""},
      {"other-keys.jsonl --answer moves", "ok illegal ok ", 1, ""},
      {"relabelled.jsonl", "illegal ", 1, "the board is read from field \"config\""},
      {"relabelled.jsonl --board question", "ok ", 0, ""},
      {"full-stop.txt", "ok ", 0, ""}};
  for (const auto& [call, verdicts, status, message] : calls) {
    const Result result =
        Shell().run(concat("cd \"$SOURCE\"/tests/inputs/gridlock/answers; gridlock batch --verify ", call));
    EXPECT_EQ(firstWords(result.out), verdicts) << call;
    EXPECT_EQ(result.status, status) << call;
    EXPECT_TRUE(has(result.err, message)) << call;
  }
}

TEST(Records, AreReadInEachShape) {
  for (const char* list :
       {"id;board;moves;score\n7;@;B+3, A+4;0,5\n", "id\tboard\tmoves\n7\t@\tB+3 A+4.\n", "\"a;b\",@,\"B+3\nA+4\"\n",
        "[7, \"@\", \"B+3 A+4\"]\n", "{'board': '@', 'moves': ['B+3', 'A+4'], 'x': None}\n",
        "{\n  \"board\": \"@\",\n  \"moves\": [\n \"B+3\",\n \"A+4\"]\n}\n",
        R"([{"q": {"board": "@"}, "a": "B+3 A+4"}])", "[\n[\"@\", \"B+3 A+4\"]\n]\n", "@,B+3,A+4,0.5\n",
        "board,moves\n\"ooBooo\nooBooo\nAABooo\noooooo\noooooo\noooooo\",B+3 A+4\n"}) {
    const Result result = batch(list, "--verify");
    EXPECT_EQ(result.out, "ok 02 02 @\n") << list << result.err;
    EXPECT_EQ(result.status, 0) << list;
  }
  EXPECT_EQ(
      batch(R"({"q": {"board": "@"}, "r": [{"text": "B+3 A+4"}]})", "--verify --board q.board --answer r.1.text").out,
      "ok 02 02 @\n");
}

TEST(Records, NameWhatIsAmbiguousOrMissing) {
  const std::string other = "oooBoooooBooAAoBoooooooooooooooooooo";
  const std::vector<std::array<std::string, 3>> lists{
      {"start,goal\n@," + other, "", R"(f:2: both field "start" and field "goal" hold a board; --board FIELD)"},
      {"@,B+3 A+4,\n@,,B+3 A+4", "--verify",
       R"(f:2: both field "2" and field "3" hold what may be the answer; --answer)"},
      {"board,reply\n@,B+3 A+4", "--verify --answer replay", "f:2: there is no field \"replay\""},
      {"id,board\n1,\n2,@", "--board board", "f:2: expected a board in field \"board\""},
      {"{\"board\": \"@\"}\n{\"board\": null}", "", "f:2: expected a board in field \"board\""},
      {R"({"board": "@", "moves": "B+3 A)", "--verify", "f:1: this is not valid JSON: expected a closing quote"},
      {"[\n{\"board\": \"@\"},\n", "", "the input ends inside the array that began on line 1"},
      {"@ B+3 A+4", "--verify --answer 2", "f:1: "}};
  for (const auto& [list, options, message] : lists) {
    const Result result = batch(list, options);
    EXPECT_EQ(result.status, 2) << list;
    EXPECT_TRUE(has(result.err, message)) << list;
  }
}

TEST(BatchJson, GivesOneObjectForEachBoardOrError) {
  const std::string shut = "ooooooooooooAAxooooooooooooooooooooo";
  const Result result =
      batch("{\"id\": \"\u0445\u2013\", \"board\": \"@\"}\n\n# note\n" + shut + "\nhello \x1B\n", "--json");
  EXPECT_EQ(
      result.out,
      concat(
          R"({"line": 1, "board": "@", "best": 2, "moves": ["B+3", "A+4"], "input": {"id": "\u0445\u2013", "board": "@"}})",
          '\n', R"({"line": 4, "board": ")", shut, R"(", "best": null, "moves": [], "input": ")", shut, "\"}\n",
          R"({"line": 5, "error": "found no board; if this is a title, put # before it", "input": "hello \u001b"})",
          '\n'));
  EXPECT_EQ(result.status, 2);
  EXPECT_TRUE(
      has(batch("id,board,a\n7,@,B+1 B+2 A+4", "--json --verify").out,
          R"("verdict": "long", "given": 3, "reason": "3 moves, but 2 are enough", "input": "7,@,B+1 B+2 A+4"})"));
  EXPECT_TRUE(has(batch("@", "--json --cluster").out, R"("states": 14, "input")"));
}

TEST(BatchJson, NamesAClusterAlikeFromAnyPositionAndLettering) {
  const Result result = batch("@\n................XX..q.....q.....q...\n", "--json --hardest");
  ASSERT_EQ(linesOf(result.out).size(), 2U);
  for (const std::string& line : linesOf(result.out)) EXPECT_TRUE(has(line, R"("states": 14, "cluster": "@")"));
}

TEST(BatchJson, AnswersEachLineOfAWriterThatWaits) {
  const Result result = Shell().run(concat(
      "mkfifo in out; gridlock batch --json in -o out & exec 3> in 4< out\nfor line in ", kBoard, " oops '{\"a\": ' 1,",
      kBoard, "; do echo \"$line\" >&3; read -r -t 60 got <&4; echo \"${got:0:18}\"; done; exec 3>&-; wait"));
  EXPECT_EQ(result.out, "{\"line\": 1, \"board\n{\"line\": 2, \"error\n{\"line\": 3, \"error\n{\"line\": 4, \"board\n");
}

}  // namespace
}  // namespace tests
