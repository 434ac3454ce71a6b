// Lists in CSV and JSON, and `batch --json`.
#include "common/tools/csv.h"
#include "gridlock/tools/formats/list/record.h"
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

// In `input`, @ and % stand for two boards. An empty message means that nothing is to be said.
struct Case {
  std::string input;
  std::string options;
  std::string results;  // the first word of each
  int status = 0;
  std::string message = {};
};

void expectResult(const Case& wanted, const Result& result) {
  SCOPED_TRACE(wanted.input + " with " + wanted.options);
  EXPECT_EQ(firstWords(result.out), wanted.results);
  EXPECT_EQ(result.status, wanted.status);
  EXPECT_TRUE(saysOrIsSilent(result.err, wanted.message));
}

void expectEach(const std::vector<Case>& cases) {
  for (const Case& each : cases)
    expectResult(each,
                 batchOf(common::replaced(each.input, "%", "ooooooooooooAAoooooooooooooooooooooo"), each.options));
}

TEST(Csv, FollowsItsGrammar) {
  const common::CsvRecord record = common::parseCsvRecord("a, \"b \"\"c\"\",\nd\" ,,5\" x\nnext", ',');
  EXPECT_EQ(record.fields, (common::Row{"a", "b \"c\",\nd", "", "5\" x"}));
  EXPECT_EQ(record.size, 22U);
  EXPECT_EQ(record.fault, "");
  EXPECT_TRUE(has(common::parseCsvRecord("a;\"b\n", ';').fault, "never closed"));
  EXPECT_TRUE(has(common::parseCsvRecord("\"a\"b\n", ';').fault, "after its closing quote"));
}

TEST(Json, FindsAPartByItsPath) {
  const std::string text =
      R"({"a": {"b": "x\u002B\ud83d\ude00\n"}, "c": ["1", 2], "d": null, "e": [{"f": -1.5e3}], "g.h": {"i": NaN}} rest)";
  const gridlock::Record record = gridlock::recordOf(gridlock::parseJson(text));
  std::string found;
  for (const char* path : {"A.b", "c.1", "c.-1", "c.-2", "c.3", "c.-3", "d", "d.1", "e.-1.f", "g.h.i", "1", "a.0"}) {
    const std::optional<gridlock::Field> field = record.find(path);
    found += concat(field ? field->text() : "none", '|');
  }
  EXPECT_EQ(found, "x+\U0001F600\n|1|2|1|none|none||none|-1.5e3||none|none|");
  EXPECT_TRUE(has(errorOf([&] { record.find("c.0"); }), "items count from 1"));
}

// Eight bytes are tested at once, so each kind of byte is tried at each place among them.
TEST(Json, ReadsAndWritesAnyCharacterAtAnyPlace) {
  for (char32_t code = 0; code < 0x110; ++code) {
    for (std::size_t place = 0; place < 18; ++place) {
      std::string text(place, '~');
      common::appendUtf8(text, code);
      text.append(17 - place, ' ');
      const std::string json = gridlock::jsonString(text);
      ASSERT_TRUE(std::all_of(json.begin(), json.end(), [](char c) { return c >= ' ' && c <= '~'; })) << code;
      ASSERT_EQ(gridlock::parseJson(json).size, json.size());
      ASSERT_EQ(gridlock::textOfJson(json), text);
      const std::string raw = concat('"', text, '"');
      const gridlock::JsonValue value = gridlock::parseJson(raw);
      const bool isAllowed = code >= ' ' && code != '"' && code != '\\';
      ASSERT_EQ(value.fault.empty() && value.size == raw.size(), isAllowed) << code;
      std::string copy;
      if (isAllowed) gridlock::appendJsonValue(copy, raw);
      ASSERT_EQ(copy, isAllowed ? json : "");
    }
  }
}

TEST(Json, FollowsItsGrammar) {
  using gridlock::parseJson;
  for (const char* good : {"[0, -0.5, 1e9, 2E-3, true]", "{\"\": {}}", "[-Infinity]", R"("\/\"")"})
    EXPECT_EQ(parseJson(good).fault, "") << good;
  for (const char* broken : {"{\"a\" 1}", "[1 2]", "{a: 1}", "[oops]", "[\"a\n\"]", "[,]", "{'a': 1}", "[None]", "[1,]",
                             "[01]", "[1.]", "[+1]", "[1e]", R"(["\x"])", R"(["\u12"])", "[\"\t\"]"})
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

TEST(Records, NoVerdictRestsOnAGuess) {
  const std::vector<Case> files{
      {"reference-beside-reply.jsonl", "--verify", "", 2,
       R"(the fields are "board", "moves" and "reply"; --answer FIELD)"},
      {"gold-column.csv", "--verify", "", 2, R"(the fields are "board", "answer" and "response"; --answer FIELD)"},
      {"gold-column.csv", "--verify --answer response", "illegal illegal ", 1},
      {"two-boards-in-prompt.jsonl", "--verify", "", 2, "found no field that is a board and nothing else"},
      {"example-in-prompt.jsonl", "--verify --board prompt", "", 2, R"(:1: field "prompt" is no board)"},
      {"reply-is-a-number.csv", "--verify", "", 2, "--answer FIELD says which"},
      {"reply-is-a-number.csv", "--verify --answer reply", "illegal ", 1},
      {"reply-is-the-board.jsonl", "--verify", "", 2, "--answer FIELD says which"},
      {"reply-is-the-board.jsonl", "--verify --answer reply", "illegal ", 1},
      {"first-reply-is-a-number.jsonl", "--verify", "illegal ok ", 1},
      {"echo-in-a-pair.jsonl", "--verify", "ok illegal ok ", 1},
      {"two-samples.jsonl", "--verify", "", 2,
       "one move in each item; to score a part of it, name that, as in --answer completions.1"},
      {"two-samples.jsonl", "--verify --answer completions.-1", "ok "},
      {"two-samples.jsonl", "--verify --answer completions.0", "", 2, "items count from 1"},
      {"failed-under-a-key.json", "--verify --answer reply", "", 2, "put the records in a list"},
      {"header-only.csv", "--verify", "", 2, "found no answer"},
      {"exit-mark.jsonl", "", "02 "},
      {"board-in-reply.csv", "--verify", "illegal ok ", 1},
      {"board-in-reply.csv", "--verify --board board --answer reply", "illegal ok ", 1},
      {"board-only-in-reply.jsonl", "--verify --answer reply", "ok ", 2, R"(:1: field "board" is no board)"},
      {"empty-board.csv", "--verify", "ok ok ", 2, R"(:3: field "board" is no board)"},
      {"spaced-moves.jsonl", "--verify", "ok ok ok "},
      {"nan.jsonl", "--verify", "unfinished ", 1},
      {"nan.jsonl", "--verify --answer reply", "unfinished ", 1},
      {"capital-header.csv", "--board board", "02 "}};
  const std::string call = "cd \"$SOURCE\"/tests/inputs/gridlock/scoring; gridlock batch ";
  for (const Case& each : files) expectResult(each, Shell().run(concat(call, each.input, ' ', each.options)));
  const Result names = Shell().run(call + "hangul.jsonl --json");
  EXPECT_TRUE(has(names.out, R"("name": "\ud5c8\uc900")"));
  EXPECT_TRUE(has(names.out, R"("name": "\u041f\u04d7\u0442\u04d7\u0440")"));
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

TEST(Json, AnyValueThatHoldsBoardsIsSolved) {
  expectEach({{R"({"a": "@", "b": "%"})", "", "02 01 "},
              {R"({"a": "@", "b": "@"})", "", "02 02 "},
              {R"(["@", "@", "%"])", "", "02 02 01 "},
              {R"(["@", "@"])", "", "02 02 "},
              {R"({"version": 2, "name": "x", "easy": ["@"], "hard": ["%", "@"]})", "", "02 01 02 "},
              {R"({"board": ["@", "%"], "reply": ["", ""]})", "", "02 01 "},
              {R"({"puzzle": {"0": "@", "1": "%"}, "n": {"0": 1, "1": 2}})", "", "02 01 "},
              {R"({"@": 2, "%": 1})", "", "02 01 "},
              {R"({"first": {"id": 1, "task": {"cells": "@"}}, "remark": null, "second": {"task": {"cells": "%"}}})",
               "", "02 01 "},
              {R"([{"goal": "%", "board": "@"}])", "", "02 "},
              {R"([{"a": "@", "b": "@"}])", "", "02 "},
              {R"({"q": "Solve @", "meta": {"cells": "@"}})", "", "02 "},
              {R"([[0,0,2,0], [1,1,2,0], [0,0,0,0], [0,0,0,0]])", "--target 1", "02 "},
              {R"([["ooBooo", "ooBooo", "AABooo", "oooooo", "oooooo", "oooooo"], "%"])", "", "02 01 "},
              {"{\n\"b\": \"@\"\n}\n{\n\"b\": \"%\"\n}\n", "", "02 01 "},
              {"# easy\n{\"b\": \"@\"}\n\n# hard\n{\"b\": \"%\"}", "", "02 01 "},
              {R"({"levels": [{"Start": "@", "goal": "%"}, {"start": "%"}]})", "--board START", "02 01 "},
              {R"({"meta": {"by": "me"}, "easy": {"levels": ["@"]}, "hard": {"levels": ["%"]}})", "", "02 01 "},
              {R"({"b": ". . B .\nA A B .\n. . . .\n. . . ."})", "", "02 "},
              {R"({"@": 2})", "", "02 "},
              {R"([7, "@"])", "", "02 "},
              {R"({"b": ["AA..", "QQ.. <- exit", "....", "...."]})", "", "01 "},
              {"[]", "", ""}});
}

TEST(Json, EachRecordGetsItsOwnAnswer) {
  expectEach(
      {{R"({"id": "q", "task": {"cells": "@"}, "reply": "B+3 A+4"})", "--verify", "ok "},
       {R"({"a": "@", "b": "@", "c": "B+3 A+4"})", "--verify --answer c", "ok "},
       {R"([[1, "@", "B+3 A+4"], [2, "@", "B+1"]])", "--verify --answer 3", "ok unfinished ", 1},
       {"[7, \"@\", \"B+3 A+4\"]\n[8, \"%\", [\"A+4\"]]", "--verify --answer -1", "ok ok "},
       {R"({"results": [{"b": "@", "r": "B+3 A+4"}]})", "--verify", "ok "},
       {R"({"count": 2, "results": [{"b": "@", "r": "B+3 A+4"}, {"b": "@", "r": "no idea"}]})", "--verify --answer r",
        "ok illegal ", 1},
       {R"([null, {"b": null, "r": "A+4"}, {"b": "%", "r": "A+4"}])", "--verify", "ok ", 2, "f:1: found no field"},
       {R"({"q": {"board": "@"}, "r": [{"text": "B+3 A+4"}]})", "--verify --board q.board --answer r.1.text", "ok "},
       {R"({"board": "@", "m": [{"content": "Solve it"}, {"content": "B+3 A+4"}]})", "--verify --answer m.-1.content",
        "ok "},
       {R"({"board": "@", "r": ["B+1", "B+3 A+4"]})", "--verify --answer r.2", "ok "},
       {R"({"board": "@", "r": ["1. B +3", "2. A +4"]})", "--verify", "ok "},
       {R"({"board": "@", "r": ["B", "+3", "A+4"]})", "--verify", "illegal ", 1}});
}

TEST(Json, OnlyOneListOfRecordsIsScored) {
  for (const char* keyed : {R"({"@": ["B+3", "A+4"], "%": "A+1"})", R"({"@": "B+3 A+4"})",
                            R"({"a": {"b": "%", "r": "A+4"}, "b": {"error": "late"}, "c": {"b": "%", "r": "A+4"}})",
                            R"({"done": [{"b": "%", "r": "A+4"}], "failed": [{"error": "late"}]})",
                            R"({"shots": [{"b": "%", "r": "A+4"}], "task": {"q": "Solve @", "r": "no"}})"})
    expectEach({{keyed, "--verify --answer r", "", 2, "f:1: --verify takes one list of records"}});
  for (const char* empty : {"", "[]", "# nothing yet", "A title"})
    expectEach({{empty, "--verify", "", 2, "f: found no answer"}});
}

TEST(Json, AMemberOfAListIsNeverSplit) {
  expectEach({{R"([{"levels": ["%", "@"]}, {"levels": ["@"]}])", "", "", 2, "--board FIELD"},
              {R"([["@", "%"], ["@", "%"]])", "--board 2", "01 01 "}});
}

TEST(Json, ABrokenRecordIsAnError) {
  const std::string good = "{\"board\": \"@\"}\n";
  expectEach(
      {{good + "{\"board\": \n" + good, "", "02 02 ", 2, "f:2: this is not valid JSON: expected a value"},
       {"{\"board\": \"@\", \"a\": \n" + good + good, "", "02 02 ", 2, "f:1: this is not valid JSON"},
       {"{\"board\": \"@\n" + good, "", "02 ", 2, "f:1: this is not valid JSON: expected a closing quote"},
       {good + "@\n" + good, "", "02 02 ", 2, "f:2: this is not valid JSON"},
       {R"({"board": "@"}, {"board": "@"})", "", "", 2, "f:1: this is not valid JSON: expected the end of the line"},
       {"{'board': '@'}", "", "", 2, "write it with json.dumps"},
       {"[\n{\"board\": \"@\"},\n", "", "", 2, "f:3: this is not valid JSON: expected a value"},
       {"[{\"board\": \"@\"}\n{\"board\": \"@\"}]", "", "", 2, "f:2: this is not valid JSON: expected a comma"},
       {"[{\"board\": \"@\"},]", "", "", 2, "f:1: this is not valid JSON: expected a value"},
       {"{\n\"a\": \"@\",\n\"b\" \"%\"\n}", "", "", 2, "f:3: this is not valid JSON: expected a colon"},
       {good + "{\"board\": null}\n", "", "02 ", 2, R"(f:2: field "board" is no board)"},
       {good + "{\"example\": \"%\"}\n", "", "02 ", 2, R"(f:2: there is no field "board")"},
       {R"({"board": "@", "board": "%"})", "", "", 2, R"(two fields are named "board")"},
       {R"({"board": "@", "r": [{"car": "B"}]})", "--verify --answer r", "", 2, R"(field "r" must be a text)"},
       {R"({"q": "Solve @ now", "r": "B+3 A+4"})", "--verify --board q", "", 2, R"(field "q" is no board)"},
       {R"({"q": "@ B+3 A+4"})", "--verify --board q --answer q", "", 2, R"(field "q" is no board)"},
       {R"({"b": ["AA.. >", "QQ.. >", "....", "...."]})", "", "", 2, "two rows are marked"},
       {R"({"board": [". . . . . . . . .", "A A . . . . . # .", ". . . . . . . . .", ". . . . . . . . ."]})", "", "", 2,
        "has 4 rows of 9 cells"},
       {R"({"board": {"0": "@", "1": "%"}})", "--board board", "", 2, R"(field "board" is no board)"},
       {R"({"board": ["..B.....", "AAB.....", "........", "........"]})", "", "", 2, "has 4 rows of 8 cells"}});
}

TEST(Json, RowsOfCellsKeepTheirShape) {
  const auto boardOf = [](const std::vector<std::string>& rows) {
    std::string json;
    for (const std::string& row : rows) {
      for (const char& cell : row) json += concat(&cell == row.data() ? "], [\"" : ", \"", cell, '"');
    }
    return concat(R"({"board": [)", json.substr(3), "]]}");
  };
  expectEach({{boardOf({"..B...", "..B...", "AAB...", "......", "......", "......"}), "", "02 "},
              {boardOf({"............", "AA..........", "............"}), "", "", 2, "has 3 rows of 12 cells"},
              {boardOf({"..B.....", "AAB.....", "........", "........"}), "", "", 2, "has 4 rows of 8 cells"},
              {boardOf({".....", ".......", "AA....", "......", "......", "......"}), "", "", 2, "f:1: "}});
}

TEST(BatchJson, ItsObjectsAreReadWithTheirTarget) {
  const Shell shell;
  shell.write("f", "AA..........rr......................");
  for (const std::string target : {"A", "r"}) {
    const Result again = shell.run(concat("gridlock batch f --json --target ", target, " | gridlock batch"));
    EXPECT_EQ(again.out, concat("01 ", shell.read("f"), ' ', target, "+4\n")) << again.err;
  }
}

TEST(Csv, IsReadAsSpreadsheetsSaveIt) {
  expectEach({{"id;board;moves;score\n7;@;B+3, A+4;0,5\n", "--verify --answer moves", "ok "},
              {"sep=;\n#;Puzzle;reply\n;;\n#1;@;B+3 A+4.\n\n", "--verify", "ok "},
              {",puzzle,reply\nq1,@,B+3 A+4", "--verify", "ok "},
              {"Rush Hour,,\nMade on,2024-01-01,\n\nid,puzzle,reply\n1,@,B+3 A+4", "--verify", "ok ", 0,
               "f:1: note: skipped 2 lines"},
              {"Puzzle\nn\tpuzzle\n1\t@", "", "02 ", 0, "f:1: note: skipped 1 line"},
              {"7,@,\"B+3\nA+4\"\n# a comment\n8,%,A+4", "--verify --answer 3", "ok ok "},
              {"@,easy\n%,hard,short", "", "02 01 "},
              {"board,moves\n\"ooBooo\nooBooo\nAABooo\noooooo\noooooo\noooooo\",B+3 A+4\n", "--verify", "ok "},
              {"n,grid\n1,\"ooBooo\nooBooo\nAABooo\noooooo\noooooo\noooooo\"\n", "", "02 "},
              {"board\n@\n%\n", "", "02 01 "},
              {"id,\"Puzzle\ntext\",reply\n1,@,B+3 A+4", "--verify", "ok "},
              {"board\n\"\n@\n\"\n", "", "02 "},
              {"board,n\n\"\n@\n\",1\n", "", "02 "},
              {",0,1\n0,@,B+3 A+4", "--verify", "ok "},
              {"@,\"\nB+3 A+4\n\",5", "--verify --answer 2", "ok "},
              {"grid\n\"ooBooo\nooBooo\nAABooo\noooooo\noooooo\noooooo\"\n", "", "02 ", 0, "f:1: note: skipped 1 line"},
              {"board,key,guess\n%,A+4,A+3", "--verify --answer GUESS", "unfinished ", 1},
              {"n,start,goal\n1,@,%", "--board 3", "01 "},
              {"board,reply\n@,\"I get\n%,A+4\"\n@,B+3 A+4", "--verify", "illegal ok ", 1}});
}

TEST(Csv, EveryRowGetsAResultOrAnError) {
  const std::string swallows = "a \" here swallows a later row";
  expectEach({{"id,puzzle\nq1,oops\nq2,@", "", "02 ", 2, "f:2: found no field that is a board"},
              {"1,oops\n2,@", "", "02 ", 2, "f:1: found no field that is a board"},
              {"board\noops\n@", "", "02 ", 2, R"(f:2: field "board" is no board)"},
              {"id,puzzle,reply\n1,,\"Sorry.\nNo board.\"\n2,@,B+3 A+4", "--verify", "ok ", 2, "f:2: found no field"},
              {"id,board,note\n1,@,\"\n2,%,x\n3,,\"", "", "", 2, "f:2: " + swallows},
              {"id,board,note\n1,@,\",\n2,%,\",\n", "", "", 2, "f:2: " + swallows},
              {"id,board,note\n1,@,\"easy\n2,%,x\n3,,6\"\n4,%,", "", "01 ", 2, "f:2: " + swallows},
              {"id,board,note\n1,@,\"easy\n2,%,x\n3,,6\"", "--board board", "02 "},
              {"id,board\n1,@\nTotal,25", "", "02 ", 2, R"(f:3: field "board" is no board)"},
              {"id,puzzle,reply\n1,@,A+4\n2,,%", "--verify", "illegal ", 2, R"(f:3: field "puzzle" is no board)"},
              {"n,board,r\n1,@\n2,@,A+4,", "", "02 ", 2, "f:2: this row has 2 fields, and the header has 3"},
              {"@,B+3\n@,B+3,A+4", "--verify", "unfinished ", 2, "f:2: this row has 3 fields, and the first row has 2"},
              {"1,easy,@\n2,\",%\n3,\",@\n4,hard,%", "", "02 01 ", 2, "f:2: " + swallows},
              {"@\t\"Warm up\n%\tsecond\n@\tthe 6\"", "", "", 2, "f:1: " + swallows},
              {"board,note\n@,\"a\"b\n%,c", "", "01 ", 2, "f:2: this is not valid CSV: a field goes on"}});
}

TEST(Records, TheFirstReplyChoosesNoHeaderAndNoField) {
  expectEach(
      {{"puzzle\treply\n@\tLook at cars, board, exit\n@\tB+3 A+4\n", "--verify", "illegal ok ", 1},
       {"reply,puzzle\n{B+3 A+4},@\nB+3 A+4,@\n", "--verify", "ok ok "},
       {"board,Answer,answer\n@,B+3 A+4,no idea\n", "--verify", "", 2, "--answer FIELD"},
       {R"({"puzzle": "@", "replies": ["B+3 A+4", "%"]})", "--verify --answer replies.1", "ok "},
       {"B+3 A+4,@\n# no idea,@\n", "--verify --board 2 --answer 1", "ok ", 2, "f:2: this may be a comment"},
       {R"({"results": [null, {"b": "%", "r": "A+4"}], "errors": []})", "--verify --answer r", "ok ", 2, "null"}});
}

TEST(Records, ALaterRecordHidesNoSecondBoard) {
  expectEach({{"{\"a\": \"@\"}\n{\"a\": \"@\", \"b\": \"%\"}", "", "02 ", 2, "f:2: both"},
              {"[{\"board\": \"@\"}, {\"board\": \"%\"}]\n# the end\n", "", "02 01 "}});
}

TEST(Records, ALongReplyIsOneRecord) {
  std::string reply;
  while (reply.size() < 3 << 20) reply += "1,@,B+3 A+4\n";
  const std::string json = gridlock::jsonString(reply);
  for (const std::string& list :
       {concat("puzzle,reply\n@,\"", reply, "\"\n@,B+3 A+4"), concat("[\"@\", ", json, "]\n[\"@\", \"B+3 A+4\"]"),
        concat("[[\"@\", ", json, "], [\"@\", \"B+3 A+4\"]]")})
    EXPECT_EQ(firstWords(batchOf(list, "--verify").out), "illegal ok ") << list.substr(0, 20);
}

TEST(Records, AskWhereNamesLeaveADoubt) {
  const std::string good = R"({"board": "@", "r": "B+3 A+4"})";
  expectEach(
      {{"start,goal\n@,%", "", "", 2, R"(f:2: both "start" and "goal" hold a board; the fields are)"},
       {"{\"a\": \"@\", \"b\": \"%\"}\n{\"a\": \"@\", \"b\": \"%\"}", "", "", 2, "--board FIELD"},
       {R"([{"start": {"cells": "@"}, "goal": {"cells": "%"}}])", "", "", 2, "--board FIELD"},
       {"prompt,reply\nSolve @,B+3 A+4", "--verify", "", 2, "no field that is a board and nothing else"},
       {"board,key,reply\n@,B+3 A+4,\n", "--verify", "", 2, R"(the answer may be in "key" or in "reply")"},
       {"board,score,reply\n@,1,B+3 A+4", "--verify", "", 2, "f:2: the answer may be"},
       {"7,@,B+3 A+4", "--verify", "", 2, "--answer FIELD"},
       {"id,board\nq,@", "--verify", "", 2, "no field is left for the answer"},
       {good + "\n{\"board\": \"@\", \"r\": \"\", \"n\": 1}\n" + good, "--verify", "ok ", 2, "f:2: the answer may be"},
       {R"({"task": {"cells": "@", "key": "B+3 A+4"}, "reply": "no"})", "--verify", "", 2,
        R"("task.key" or in "reply")"},
       {R"({"shots": [{"b": "%", "r": "A+4"}, {"b": "%", "r": "A+4"}], "reply": null})", "--verify", "", 2, "--answer"},
       {"id,prompt,reply\n1,\"Example:\n@ B+3 A+4\nNow you.\",no", "--verify", "", 2, "found no field"},
       {"\"Example:\n@ B+3 A+4\nNow you.\";no", "--verify", "", 2, "found no field"},
       {"board,reply\n@,B+3 A+4", "--verify --answer replay", "", 2, R"(there is no field "replay"; the fields are)"},
       {"board,reply\n@,B+3 A+4", "--verify --answer 0", "", 2, "items count from 1"},
       {"@ B+3 A+4", "--verify --answer 2", "", 2, R"(the only field is "1")"}});
}

TEST(Records, ARefusalLeavesTheOldOutput) {
  const Shell shell;
  shell.write("f", concat("[{\"board\": \"", kBoard, "\"}, oops]"));
  EXPECT_EQ(shell.run("echo old > out; gridlock batch f -o out; ls -A; cat out").out, "f\nout\nold\n");
}

TEST(Records, OneReplyGetsOneVerdictInEveryContainer) {
  const std::vector<std::pair<std::string, std::string>> replies{{"B +3 A + 4", "ok "},
                                                                 {"1. B+3 2. A+4", "ok "},
                                                                 {"1) BD3 2) A R4.", "ok "},
                                                                 {"- B+3 - A>4", "ok "},
                                                                 {"* B v 3 * A+4", "ok "},
                                                                 {"\u2022 B+3 \u2022 A+4", "ok "},
                                                                 {"1.B+3 2.A+4", "ok "},
                                                                 {"B+3", "unfinished "},
                                                                 {"no idea", "illegal "},
                                                                 {"Move B+3 then A+4", "illegal "},
                                                                 {"2 B+3 A+4", "illegal "},
                                                                 {"-", "illegal "},
                                                                 {"<answer>B+3 A+4</answer>", "illegal "}};
  for (const auto& [reply, verdict] : replies) {
    for (const char* list :
         {"@ ~", "board,r\n@,~", R"({"b": "@", "r": "~"})", R"({"all": [{"b": "@", "r": "~"}]})", R"([["@", "~"]])"})
      EXPECT_EQ(firstWords(batchOf(common::replaced(list, "~", reply), "--verify").out), verdict) << list << reply;
  }
}

TEST(Records, ALargeCollectionIsReadWhole) {
  std::string records;
  for (int i = 0; i < 30000; ++i) records += R"(["@", "B+3 A+4"], )";
  records += R"(["@", ""])";
  for (const std::string& list : {concat('[', records, ']'), concat(R"({"levels": [)", records, "]}")})
    EXPECT_TRUE(matches(batchOf(list, "--verify | uniq -c").out, R"( *30000 ok 02 02 @\n *1 unfinished .*\n)"));
}

TEST(BatchJson, GivesOneObjectForEachBoardOrError) {
  const std::string shut = "ooooooooooooAAxooooooooooooooooooooo";
  const Result result = batchOf("\u0445\u2013 @\n\n# note\n" + shut + "\nhello \x1B\n", "--json");
  EXPECT_TRUE(has(batchOf(R"({"id": 7, "board": "@"})", "--json").out, R"("input": {"id": 7, "board": "@"}})"));
  EXPECT_TRUE(has(batchOf(R"({"id": NaN, "board": "@"})", "--json").out, R"("input": "{\"id\": NaN, )"));
  EXPECT_EQ(
      result.out,
      concat(R"({"line": 1, "board": "@", "best": 2, "moves": ["B+3", "A+4"], "input": "\u0445\u2013 @"})", '\n',
             R"({"line": 4, "board": ")", shut, R"(", "best": null, "moves": [], "input": ")", shut, "\"}\n",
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

TEST(BatchJson, TheManualsPythonGivesItsRewards) {
  if (Shell().run("command -v python3").status != 0) GTEST_SKIP() << "this needs python3";
  const Result result =
      Shell().run(R"(sed -n '/^```python/,/^```$/{/^```/!p}' "$SOURCE"/gridlock/docs/json-output.md | python3)");
  EXPECT_EQ(result.out, "[1, 0.25, 0]\n1\n0.25\n0\n") << result.err;
}

TEST(Csv, PandasNameForAnUnnamedColumnIsNoAnswer) {
  const Result result =
      Shell().run("printf 'Unnamed: 0,board,reply\\nfirst," + kBoard + ",B+3 A+4\\n' | gridlock batch --verify");
  EXPECT_EQ(result.out, "ok 02 02 " + kBoard + '\n') << result.err;
}

TEST(Records, ANumberWithLettersAfterItIsNoMove) {
  const Result result = Shell().run("echo " + kBoard + " B + 3A+4 | gridlock batch --verify");
  EXPECT_EQ(result.out.substr(0, 8), "illegal ") << result.out;
}

}  // namespace
}  // namespace tests
