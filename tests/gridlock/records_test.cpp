// Lists in CSV and JSON, and `batch --json`.
#include "gridlock/formats/list/puzzle_list.h"
#include "tests/support.h"

namespace tests {
namespace {

using common::concat;

// In `input` and in the output, @ stands for the board.
Result batchOf(const std::string& input, const std::string& options) {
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
  using gridlock::parseJson;
  const gridlock::JsonValue value =
      parseJson(R"({"a": {"b": "x\u002B\ud83d\ude00\n"}, "c": ["1", 2], "d": null, "e": [{"f": -1.5e3}]} rest)");
  std::string fields;
  for (const gridlock::Field& field : gridlock::fieldsOf(value.nodes).fields)
    fields += concat(field.name, '=', field.isNested ? "{}" : field.text, '|');
  EXPECT_EQ(fields, "a={}|a.b=x+\U0001F600\n|c=1\n2|d=|e={}|e.1={}|e.1.f=-1.5e3|");
  EXPECT_TRUE(value.isStandard);
  for (const char* python : {"{'a': 1}", "[NaN]", "[None]", "[1,]", "[01]"}) {
    EXPECT_EQ(parseJson(python).fault, "") << python;
    EXPECT_FALSE(parseJson(python).isStandard) << python;
  }
  for (const char* broken : {"{\"a\" 1}", "[1 2]", "{a: 1}", "[oops]", "[\"a\n\"]", "[,]"})
    EXPECT_NE(parseJson(broken).fault, "") << broken;
  const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
  EXPECT_EQ(parseJson(nested(64)).fault, "");
  EXPECT_TRUE(has(parseJson(nested(65)).fault, "64 levels"));
}

TEST(Records, PlantedBoardsAndAnswersAreFoundOrRefused) {
  if (Shell().run("command -v python3").status != 0) GTEST_SKIP() << "this needs python3";
  const Result result = Shell().run(R"(python3 "$SOURCE"/tests/scripts/lists.py gridlock 600)");
  EXPECT_EQ(result.status, 0) << result.out << result.err;
}

TEST(Records, EachAwkwardKindIsRead) {
  const std::vector<std::tuple<const char*, const char*, int>> calls{
      {"ditto-marks.csv", "02 05 02 ", 0},
      {"stray-quotes.tsv", "02 05 02 ", 0},
      {"same-board-twice.json --verify", "ok unfinished ", 1},
      {"pandas-values.json --verify", "ok unfinished illegal ", 1},
      {"groups.json", "02 05 02 ", 0},
      {"board-as-key.json", "02 05 ", 0},
      {"two-sizes.json", "02 02 ", 0},
      {"verify-columns.csv --verify", "ok ", 0},
      {"verify-id.csv --verify", "ok ", 0},
      {"verify-list.json --verify", "ok ", 0},
      {"verify-nested.json --verify", "ok ", 0},
      {"verify-repeat.txt --verify", "long ", 1},
      {"verify-wrapper.json --verify", "ok ", 0},
      {"wrapped.json --board board", "02 05 ", 0},
      {"own-output.json", "03 ", 0},
      {"pandas-index.csv --board puzzle", "02 ", 0},
      {"hash-column.csv --verify", "ok ", 0},
      {"bad-first-row.csv", "02 ", 2},
      {"short-row.csv --verify --board board --answer reply", "ok ", 2},
      {"damaged-with-wall.txt --json", R"({"line": {"line": )", 2},
      {"arrows.jsonl --verify", "ok ", 0},
      {"small-letters.txt --verify", "ok ", 0}};
  std::string errors;
  for (const auto& [call, counts, status] : calls) {
    const Result result = Shell().run(concat("cd \"$SOURCE\"/tests/inputs/gridlock/records; gridlock batch ", call));
    EXPECT_EQ(firstWords(result.out), counts) << call;
    EXPECT_EQ(result.status, status) << call;
    errors += result.err;
  }
  for (const char* error :
       {"bad-first-row.csv:2: found no board", "short-row.csv:3: this row has 2 fields, and the header has 3",
        "short-row.csv:4: this row has 4 fields", "own-output.json:1: note: left a second board"})
    EXPECT_TRUE(has(errors, error));
}

TEST(Records, OneBoardVerbsTakeAField) {
  const Shell shell;
  shell.write("f", concat("start,goal\n", kBoard, ",ooooooooooooooooAAoooooooooooooooooo\n"));
  for (const std::string verb : {"", "show", "convert --to line", "play"}) {
    EXPECT_TRUE(has(shell.run(concat("gridlock ", verb, " f")).err, "--board FIELD")) << verb;
    EXPECT_EQ(shell.run(concat("echo solve | gridlock ", verb, " f --board start")).status, 0) << verb;
  }
  EXPECT_EQ(shell.run("gridlock f --board start").out, kLine);
}

// % stands for another board.
TEST(Records, FollowTheRulesForHardCases) {
  const std::vector<std::array<std::string, 3>> lists{
      {R"({"a": "@", "b": "%"})", "", "02 01 "},
      {R"({"a": "@", "b": "@"})", "", "02 02 "},
      {R"({"a": "@", "b": "@", "c": "B+3 A+4"})", "--verify", "ok "},
      {R"([{"a": "@", "b": "@"}])", "", "02 "},
      {R"([{"goal": "%", "board": "@"}])", "", "02 "},
      {R"({"q": "Solve @", "meta": {"cells": "@"}})", "", "02 "},
      {R"([{"start": {"cells": "@"}, "goal": {"cells": "%"}}])", "", "02 01 "},
      {R"(["@", "Solve @", "B+3 A+4"])", "--verify", "ok "},
      {R"({"@": ["B+3", "A+4"], "%": {"reply": "A+1"}})", "--verify", "ok unfinished "},
      {R"({"b": [[0,0,2,0], [1,1,2,0], [0,0,0,0], [0,0,0,0]], "c": "@"})", "--board c", "02 "},
      {R"({"b": "@"}{"b": "%"})", "", "02 01 "},
      {"{\"b\": \"@\", \"r\": \"B+3 A+4\"}\n{\"b\": \"@\", \"r\": \"no idea\"}", "--verify", "ok illegal "},
      {"board,key,reply\n@,B+3 A+4,B+1\n@,B+3 A+4,", "--verify", "unfinished unfinished "},
      {"board,reply\n@,\"I get\n%\nso A+4\"\n@,B+3 A+4", "--verify --answer reply", "illegal ok "},
      {"board,key,guess\n%,A+4,A+3", "--verify --answer guess", "unfinished "},
      {"id,board\n1,@\n2,\nTotal,one\nid,board\n3,%", "", "02 01 "},
      {"n,start\n1,@\nn,start\n2,%", "--board 2", "02 01 "},
      {R"({"id": "BD3", "board": "@", "guess": "B+3 A+4"})", "--verify", "ok "},
      {"# id,board\n1,@\n# 2,%", "", "02 "},
      {"\"id\",\"board\"\n\"1\",7,\"@\"", "--board board", "02 "}};
  for (const auto& [list, options, counts] : lists) {
    const Result result = batchOf(common::replaced(list, "%", "ooooooooooooAAoooooooooooooooooooooo"), options);
    EXPECT_EQ(firstWords(result.out), counts) << list << result.err;
    EXPECT_NE(result.status, 2) << list << result.err;
  }
}

TEST(Records, ALargeCollectionIsStreamed) {
  std::string list = R"({"title": "t", "data": {"levels": [)";
  for (int i = 0; i < 30000; ++i) list += R"({"board": "@", "reply": "B+3 A+4"}, )";
  const Result result = batchOf(list + R"({"board": "@"}]}, "count": 1})", "--verify | uniq -c");
  EXPECT_TRUE(matches(result.out, R"( *30000 ok 02 02 @\n *1 unfinished .*\n)"));
}

TEST(Guard, RefusesWhatAReaderSkippedIfItHasABoardOrAnAnswer) {
  using gridlock::Reading;
  const gridlock::ListOptions options{true};
  gridlock::Guard guard(options);
  for (const Reading::Kind kind :
       {Reading::Kind::kRow, Reading::Kind::kTitle, Reading::Kind::kHeader, Reading::Kind::kPunctuation}) {
    EXPECT_TRUE(has(guard.check({kind}, "lost: " + kBoard, 7).value().fault, "this has a board"));
    EXPECT_TRUE(has(guard.check({kind}, R"("answer": "B+3 A+4")", 7).value().fault, "found moves, but no board"));
    EXPECT_FALSE(guard.check({kind}, "only a title", 7));
  }
  EXPECT_FALSE(guard.check({Reading::Kind::kComment}, "# " + kBoard, 9));
  EXPECT_EQ(guard.notes().back().first, 9);
}

TEST(Records, EachKindOfAnswerGetsItsVerdict) {
  const std::vector<std::tuple<const char*, const char*, int, const char*>> calls{
      {"two-fields.jsonl --answer reply", "unfinished illegal ok ok ", 1, "the answer from field \"reply\""},
      {"two-fields.jsonl", "ok ok ok ", 2, R"(4: both field "reference" and field "reply" hold)"},
      {"two-fields.jsonl", "ok ok ok ", 2, R"(and the answer from field "reference")"},
      {"quoted-line-break.csv --answer reply", "ok unfinished ", 1,
       "csv:2: note: the board is read from field \"board\""},
      {"quoted-line-break.csv --board 2 --answer 4", "ok unfinished ", 1, "csv:1: note: skipped 1 line with no board"},
      {"dropped-words.jsonl --answer reply", "illegal illegal ", 2, "3: field \"reply\" is no answer"},
      {"dropped-words.jsonl", "unfinished unfinished unfinished ", 1, "no field starts with moves"},
      {"other-columns.csv", "ok ok ", 0, R"(from field "1", and the answer from field "2")"},
      {"other-keys.jsonl --answer moves", "ok illegal ok ", 1, "the answer from field \"moves\""},
      {"relabelled.jsonl", "illegal ", 1, "the board is read from field \"config\""},
      {"relabelled.jsonl --board question", "ok ", 0, "the answer from field \"reply\""},
      {"full-stop.txt", "ok ", 0, ""}};
  for (const auto& [call, verdicts, status, message] : calls) {
    const Result result =
        Shell().run(concat("cd \"$SOURCE\"/tests/inputs/gridlock/answers; gridlock batch --verify ", call));
    EXPECT_EQ(firstWords(result.out), verdicts) << call;
    EXPECT_EQ(result.status, status) << call;
    EXPECT_TRUE(saysOrIsSilent(result.err, message)) << call;
  }
}

TEST(Records, AreReadInEachShape) {
  for (const char* list :
       {"id;board;moves;score\n7;@;B+3, A+4;0,5\n", "id\tboard\tmoves\n7\t@\tB+3 A+4.\n", "\"a;b\",@,\"B+3\nA+4\"\n",
        "[7, \"@\", \"B+3 A+4\"]\n", "{'board': '@', 'moves': ['B+3', 'A+4'], 'x': None}\n",
        "{\n  \"board\": \"@\",\n  \"moves\": [\n \"B+3\",\n \"A+4\"]\n}\n",
        R"([{"q": {"board": "@"}, "a": "B+3 A+4"}])", "[\n[\"@\", \"B+3 A+4\"]\n]\n", "@,B+3,A+4,0.5\n",
        "board,moves\n\"ooBooo\nooBooo\nAABooo\noooooo\noooooo\noooooo\",B+3 A+4\n"}) {
    const Result result = batchOf(list, "--verify");
    EXPECT_EQ(result.out, "ok 02 02 @\n") << list << result.err;
    EXPECT_EQ(result.status, 0) << list;
  }
  EXPECT_EQ(
      batchOf(R"({"q": {"board": "@"}, "r": [{"text": "B+3 A+4"}]})", "--verify --board q.board --answer r.1.text").out,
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
      {R"({"board": {"0": "@", "1": "@"}, "a": {"0": "B+3 A+4", "1": ""}})", "--verify", "found moves, but no board"},
      {R"({"board": ["@", "@"], "reply": ["no idea", ""]})", "--verify", "this board has no answer with it"},
      {R"([{"a": "@", "b": ")" + other + "\"}]", "", R"(both field "a" and field "b" hold a board)"},
      {"board,solution,reply\n@,B+3 A+4,B+1", "--verify", "hold what may be the answer"},
      {"board,key,reply\n@,B+3 A+4,\n@,B+3 A+4,B+1", "--verify", R"(f:3: both field "key" and field "reply")"},
      {"n,board\n1,@,extra", "--board board", "f:2: this row has 3 fields, and the header has 2"},
      {concat(R"({"a": "@"})", '\n', R"({"a": "@", "b": ")", other, "\"}"), "", R"(f:2: both field "a" and field "b")"},
      {"board,key,guess\n@,A+4,A+3", "--verify", "hold what may be the answer"},
      {"@ B+3 A+4 " + other + " B+3 A+4", "--verify", "expected one board on the line"},
      {"@ B+3 A+4", "--verify --answer 2", "f:1: "}};
  for (const auto& [list, options, message] : lists) {
    const Result result = batchOf(list, options);
    EXPECT_EQ(result.status, 2) << list;
    EXPECT_TRUE(has(result.err, message)) << list;
  }
}

TEST(BatchJson, GivesOneObjectForEachBoardOrError) {
  const std::string shut = "ooooooooooooAAxooooooooooooooooooooo";
  const Result result =
      batchOf("{\"id\": \"\u0445\u2013\", \"board\": \"@\"}\n\n# note\n" + shut + "\nhello \x1B\n", "--json");
  EXPECT_EQ(
      result.out,
      concat(
          R"({"line": 1, "board": "@", "best": 2, "moves": ["B+3", "A+4"], "input": {"id": "\u0445\u2013", "board": "@"}})",
          '\n', R"({"line": 4, "board": ")", shut, R"(", "best": null, "moves": [], "input": ")", shut, "\"}\n",
          R"({"line": 5, "error": "found no board; if this is a title, put # before it", "input": "hello \u001b"})",
          '\n'));
  EXPECT_EQ(result.status, 2);
  EXPECT_TRUE(has(batchOf("id,board,a\n7,@,B+1 B+2 A+4", "--json --verify").out,
                  R"("verdict": "long", "given": 3, "reason": "3 moves, but 2 are enough", "legal": 3, )"));
  EXPECT_TRUE(matches(batchOf("..B...\n#" + kBoard.substr(2) + "/\n", "--json").out,
                      R"(\{"line": 1, "error".*\n\{"line": 2, "error".*\n)"));
  EXPECT_TRUE(has(batchOf("@", "--json --cluster").out, R"("states": 14, "input")"));
}

TEST(BatchJson, NamesAClusterAlikeFromAnyPositionAndLettering) {
  const Result result = batchOf("@\n................XX..q.....q.....q...\n", "--json --hardest");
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
