// No reply can choose what is scored: whatever one holds, it gets one result, and every other result stays the same.
#include "common/tools/csv.h"
#include "common/tools/judge/random.h"
#include "gridlock/tools/formats/json.h"
#include "tests/support.h"

namespace tests {
namespace {

using common::concat;
using common::replaced;

const std::string kOtherBoard = "oooBoooooBooAAoBoooooooooooooooooooo";

// In `record`, @ stands for the board and ~ for the reply.
struct ListShape {
  std::string start;
  std::string record;
  std::string between;
  std::string end;
  char separator;  // of CSV; 0 for JSON, and a space for plain lines
  std::string answer;
};

const std::vector<ListShape> kShapes{{"", "@ ~", "\n", "\n", ' ', ""},
                                     {"board,reply\n", "@,~", "\n", "\n", ',', "reply"},
                                     {"id;puzzle;reply\n", "7;@;~", "\r\n", "", ';', "reply"},
                                     {",reply,puzzle\n", "7,~,@", "\n", "\n", ',', "reply"},
                                     {"puzzle\treply\n", "@\t~", "\n", "\n", '\t', "2"},
                                     {"", "@,~", "\n", "\n", ',', "2"},
                                     {"", R"({"id": 7, "board": "@", "reply": ~})", "\n", "\n", 0, "reply"},
                                     {"", R"({"reply": ~, "puzzle": "@"})", "\n", "\n", 0, "reply"},
                                     {"", R"({"task": {"cells": "@"}, "reply": ~})", "\n", "", 0, "reply"},
                                     {"", "{\n \"puzzle\": \"@\",\n \"reply\": ~\n}", "\n", "\n", 0, "reply"},
                                     {"", R"(["@", ~])", "\n", "\n", 0, "-1"},
                                     {"[", R"({"puzzle": "@", "reply": ~})", ", ", "]", 0, "reply"},
                                     {"[\n", R"(["@", ~])", ",\n", "\n]\n", 0, "2"},
                                     {R"({"results": [)", R"({"board": "@", "reply": ~})", ", ", "]}", 0, "reply"}};

std::string anyText(common::Random& random) {
  const std::vector<std::string> parts{kBoard,
                                       kOtherBoard,
                                       kRows,
                                       "B+3",
                                       "A+4",
                                       "42",
                                       "0.5",
                                       "board",
                                       "reply",
                                       "no",
                                       "#",
                                       "\"",
                                       "\"\"",
                                       ",",
                                       ";",
                                       "\t",
                                       "\n",
                                       "\r",
                                       " ",
                                       "[",
                                       "]",
                                       "{",
                                       "}",
                                       "\\",
                                       "\u2028",
                                       "7," + kOtherBoard + ",A+4\n",
                                       ';' + kBoard + ';'};
  std::string text;
  for (int count = random.oneIn(3) ? 1 : random.between(0, 6); count > 0; --count)
    text += parts[random.below(parts.size())];
  return text;
}

std::string anyValue(common::Random& random) {
  const std::string record = concat(R"({"board": ")", kOtherBoard, R"(", "reply": "B+3 A+4"})");
  const std::vector<std::string> values{"null",
                                        "NaN",
                                        "42",
                                        "true",
                                        "[]",
                                        "{}",
                                        record,
                                        concat('[', record, ", ", record, ']'),
                                        R"(["B+3", "A+4"])",
                                        R"(["B+3 A+4", "B+3 A+4"])",
                                        concat("{\"", kOtherBoard, "\": 2}"),
                                        R"(["ooBooo", "ooBooo", "AABooo", "oooooo", "oooooo", "oooooo"])"};
  switch (random.below(6)) {
    case 0:
      return concat('[', anyValue(random), ", ", anyValue(random), ']');
    case 1:
      return concat(R"({"puzzle": )", anyValue(random), '}');
    case 2:
      return gridlock::jsonString(anyText(random));
    case 3:
      return gridlock::jsonString(random.oneIn(2) ? kBoard : kOtherBoard);
    default:
      return values[random.below(values.size())];
  }
}

// As Python's csv module writes a cell, or as a plain line can hold it.
std::string asCell(const std::string& text, char separator) {
  if (separator == ' ') return replaced(replaced(text, "\n", " "), "\r", " ");
  const bool needsQuotes = text.find_first_of(concat("\"\n\r", separator)) != std::string::npos;
  return needsQuotes ? concat('"', replaced(text, "\"", "\"\""), '"') : text;
}

// Without the numbers of their lines, since a reply may have line ends.
std::vector<std::string> resultsFor(const ListShape& shape, const std::vector<std::string>& replies, bool namesAnswer) {
  std::string list = shape.start;
  for (const std::string& reply : replies) {
    list += replaced(replaced(shape.record, "@", kBoard), "~", reply);
    list += &reply == &replies.back() ? shape.end : shape.between;
  }
  const Shell shell;
  shell.write("f", list);
  const Result result =
      shell.run("gridlock batch f --verify --json" + (namesAnswer ? " --answer " + shape.answer : ""));
  EXPECT_EQ(result.err, "") << list;
  std::vector<std::string> results = linesOf(result.out);
  for (std::string& line : results) line.erase(0, line.find(','));
  return results;
}

std::string anyReply(const ListShape& shape, common::Random& random) {
  std::string value = anyValue(random);
  if (shape.separator == 0) return value;
  return asCell(random.oneIn(4) ? value : anyText(random), shape.separator);
}

void expectOthersUnchanged(const ListShape& shape, bool namesAnswer, common::Random& random,
                           std::map<std::string, int>& mix) {
  std::vector<std::string> usual{"B+3 A+4", "B+3", "no idea"};
  for (std::string& reply : usual) reply = shape.separator == 0 ? gridlock::jsonString(reply) : reply;
  const std::vector<std::string> before = resultsFor(shape, usual, namesAnswer);
  ASSERT_EQ(before.size(), usual.size());
  ASSERT_TRUE(has(before[0], R"("verdict": "ok")"));
  for (int turn = 0; turn < 20; ++turn) {
    const std::size_t place = random.oneIn(2) ? 0 : random.below(usual.size());
    std::vector<std::string> replies = usual;
    replies[place] = anyReply(shape, random);
    std::vector<std::string> after = resultsFor(shape, replies, namesAnswer);
    ASSERT_EQ(after.size(), before.size()) << replies[place];
    ++mix[common::hasPart(after[place], R"("error": )") ? "error" : "verdict"];
    if (place == 0 && common::hasPart(replies[0], "ooooooo")) ++mix["a board in the first reply"];
    after[place] = before[place];
    ASSERT_EQ(after, before) << replies[place];
  }
}

TEST(Replies, NoneChangesAnotherResult) {
  common::Random random(1);
  std::map<std::string, int> mix;
  for (const ListShape& shape : kShapes) {
    SCOPED_TRACE(shape.start + shape.record);
    expectOthersUnchanged(shape, false, random, mix);
    if (!shape.answer.empty()) expectOthersUnchanged(shape, true, random, mix);
  }
  for (const char* kind : {"error", "verdict", "a board in the first reply"}) EXPECT_GE(mix[kind], 100) << kind;
}

TEST(Replies, AWriterThatWaitsGetsOneResultForEachLine) {
  const Shell shell;
  for (const std::string line : {R"(["@", "@"])", R"({"puzzle": "@", "reply": "@"})", R"(@,"@, so;")"}) {
    shell.write("line", replaced(line, "@", kBoard) + '\n');
    const Result result = shell.run(R"(mkfifo in out; gridlock batch --verify in -o out & exec 3> in 4< out
      for turn in 1 2; do cat line >&3; read -r -t 60 verdict _ <&4; echo "$verdict"; done; exec 3>&-; cat <&4; rm in out)");
    EXPECT_EQ(result.out, "illegal\nillegal\n") << line;
  }
}

}  // namespace
}  // namespace tests
