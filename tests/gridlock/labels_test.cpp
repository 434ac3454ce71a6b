// What `batch` tells those who train or score a model: a label for each position, and partial credit.
#include <cstdlib>
#include <set>

#include "common/tools/cli/table.h"
#include "gridlock/tools/making/board_maker.h"
#include "tests/gridlock/naive.h"
#include "tests/support.h"

namespace tests {
namespace {

using common::concat;
using Distances = std::unordered_map<std::string, int>;

struct NaiveMove {
  std::string text;
  std::string reached;
  int cost;
};

std::vector<NaiveMove> movesFrom(const std::string& board, bool countsCells) {
  std::vector<NaiveMove> moves;
  for (const char letter : std::set<char>(board.begin(), board.end())) {
    for (int shift = -4; shift <= 4 && std::isupper(letter) != 0; ++shift) {
      std::string next = board;
      if (shift == 0 || !slide(next, letter, shift)) continue;
      moves.push_back({concat(letter, shift > 0 ? "+" : "", shift), next, countsCells ? std::abs(shift) : 1});
    }
  }
  return moves;
}

// To the exit, by plain breadth-first search over the moves that cost 1.
Distances distancesOf(const std::string& start, bool countsCells) {
  Distances distances;
  std::vector<std::string> queue;
  for (const auto& [board, fromStart] : naiveDistances({start})) {
    if (board[17] == 'A') queue.push_back(board);
  }
  for (const std::string& board : queue) distances[board] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const int distance = distances[queue[head]];
    for (const NaiveMove& move : movesFrom(queue[head], countsCells)) {
      if (move.cost == 1 && distances.emplace(move.reached, distance + 1).second) queue.push_back(move.reached);
    }
  }
  return distances;
}

// The order of the moves is not compared, since it follows the blocks of the input.
std::vector<std::set<std::string>> wordsOf(const std::vector<std::string>& lines) {
  std::vector<std::set<std::string>> words;
  for (const std::string& line : lines) {
    const common::Row fields = common::splitFields(line, ' ');
    words.emplace_back(fields.begin(), fields.end());
  }
  return words;
}

std::vector<std::string> naiveLabels(const std::string& start, bool countsCells) {
  const Distances distances = distancesOf(start, countsCells);
  std::vector<std::string> lines;
  for (const auto& [board, distance] : distances) {
    std::string line = concat(distance < 10 ? "0" : "", distance, ' ', board);
    for (const NaiveMove& move : movesFrom(board, countsCells)) {
      if (distances.at(move.reached) + move.cost == distance) line += ' ' + move.text;
    }
    lines.push_back(line);
  }
  std::sort(lines.begin(), lines.end());
  return lines;
}

TEST(Positions, AgreeWithPlainBreadthFirstSearch) {
  common::Random random(5);
  std::size_t withChoice = 0;
  for (int round = 0; round < 6; ++round) {
    const std::string board = toNotation(gridlock::BoardMaker(random).boardWithMoves(10 + round));
    const bool countsCells = round % 2 == 1;
    const Result result =
        Shell().run(concat("echo ", board, " | gridlock batch --positions", countsCells ? " --steps" : ""));
    const auto expected = wordsOf(naiveLabels(board, countsCells));
    std::vector<std::string> lines = linesOf(result.out);
    EXPECT_TRUE(std::is_sorted(lines.begin(), lines.end(),
                               [](const auto& a, const auto& b) { return std::stoi(a) < std::stoi(b); }));
    std::sort(lines.begin(), lines.end());
    ASSERT_TRUE(wordsOf(lines) == expected) << board;
    for (const std::set<std::string>& words : expected) withChoice += words.size() > 3 ? 1U : 0U;
  }
  EXPECT_GT(withChoice, 500U);
}

TEST(Positions, KeepTheLettersAndTellABoardWithNoSolution) {
  const Result result = Shell().run("printf '..z..zAA.\\n......AA#\\n' | gridlock batch --positions --json --target A");
  EXPECT_EQ(result.out, R"({"line": 1, "board": "..z..z.AA", "best": 0, "bestMoves": []}
{"line": 1, "board": "..z..zAA.", "best": 1, "bestMoves": ["A+1"]}
{"line": 1, "board": ".....zAAz", "best": 2, "bestMoves": ["z-1"]}
{"line": 2, "board": "......AA#", "best": null, "bestMoves": []}
)");
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(Shell().run("echo ......AA# | gridlock batch --positions --target A").out, "-- ......AA#\n");
  EXPECT_TRUE(has(Shell().run("echo AA" + std::string(47, '.') + " | gridlock batch --positions").err, "up to 6x6"));
}

std::string creditOf(const std::string& line, const std::string& options = "") {
  return Shell()
      .run(concat("echo '", line, "' | gridlock batch --verify --json ", options, R"( | grep -o '"legal".*, "input"')"))
      .out;
}

TEST(PartialCredit, TellsHowFarAnAnswerCame) {
  const std::string half = "ooooooooooooAAooooooBoooooBoooooBooo";
  const std::string out = "ooooooooooooooooAAooBoooooBoooooBooo";
  const std::string shut = "ooooooooooooAAoxoooooooooooooooooooo";
  const std::vector<std::array<std::string, 4>> cases{
      {kBoard, "0", kBoard, "2"},
      {kBoard + " B+3", "1", half, "1"},
      {kBoard + " B+3 A+4", "2", out, "0"},
      {kBoard + " B+1 B+2 A+6", "3", out, "0"},
      {kBoard + " B+3 oops A+4", "1", half, R"(1, "fault": "unreadable")"},
      {kBoard + " B+3 B+0", "1", half, R"(1, "fault": "unreadable")"},
      {kBoard + " B+3 Z+1", "1", half, R"(1, "fault": "no-such-block")"},
      {kBoard + " B+3 BR1", "1", half, R"(1, "fault": "wrong-direction")"},
      {kBoard + " A+1 B+3", "0", kBoard, R"(2, "fault": "blocked")"},
      {kBoard + " B+3 B+1", "1", half, R"(1, "fault": "off-board")"},
      {kBoard + " B+3 A+6 B-1", "2", out, R"(0, "fault": "off-board")"},
      {shut + " A+1 A+1", "1", "oooooooooooooAAxoooooooooooooooooooo", R"(null, "fault": "blocked")"}};
  for (const auto& [line, legal, reached, left] : cases) {
    EXPECT_EQ(creditOf(line),
              concat(R"("legal": )", legal, R"(, "reached": ")", reached, R"(", "left": )", left, ", \"input\"\n"));
  }
  EXPECT_EQ(creditOf(kBoard + " B+3", "--steps"),
            concat(R"("legal": 3, "reached": ")", half, R"(", "left": 4, "input")", '\n'));
}

}  // namespace
}  // namespace tests
