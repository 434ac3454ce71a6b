#include "gridlock/tools/formats/results.h"

#include <cstdlib>

namespace gridlock {
namespace {

// Millions of lines make it worth building no string on the way.
void appendMove(std::string& text, const Puzzle& puzzle, Move move) {
  const int cells = std::abs(move.shift);
  for (const char letter : puzzle.names[move.block]) text += letter;
  text += move.shift < 0 ? '-' : '+';
  if (cells >= 10) text += static_cast<char>('0' + cells / 10);
  text += static_cast<char>('0' + cells % 10);
}

}  // namespace

void appendMoves(std::string& text, const Puzzle& puzzle, const Solution& solution) {
  for (const Move& move : solution) {
    text += ' ';
    appendMove(text, puzzle, move);
  }
}

std::string writeCount(std::size_t count) { return concat(count < 10 ? "0" : "", count); }

std::string writeBest(const Finding& found, Metric metric) {
  if (!found.isProved()) return "??";
  return found.solution ? writeCount(costOf(*found.solution, metric)) : "--";
}

std::string writeJsonCost(const Finding& found, Metric metric) {
  return found.solution ? concat(costOf(*found.solution, metric)) : "null";
}

std::string writeMoves(const Puzzle& puzzle, const Solution& solution) {
  std::string text;
  appendMoves(text, puzzle, solution);
  return text;
}

std::string writeJsonMoves(const Puzzle& puzzle, const Solution& solution) {
  std::string list = "[";
  for (const Move& move : solution) {
    list += list.size() == 1 ? "\"" : ", \"";
    appendMove(list, puzzle, move);
    list += '"';
  }
  return list + ']';
}

std::string writeResult(const Puzzle& puzzle, const Finding& found, Metric metric) {
  if (!found.solution) return concat(writeBest(found, metric), ' ', puzzle.text, '\n');
  std::string line = writeCount(costOf(*found.solution, metric));
  line.reserve(puzzle.text.size() + 4 * found.solution->size() + 8);
  line += found.isProved() ? " " : "? ";
  line += puzzle.text;
  appendMoves(line, puzzle, *found.solution);
  line += '\n';
  return line;
}

std::string writeJsonKeys(const Puzzle& puzzle, const Finding& found, Metric metric) {
  std::string keys = concat(R"("board": ")", puzzle.text, R"(", )");
  if (found.isProved()) {
    keys += R"("best": )" + writeJsonCost(found, metric);
  } else {
    keys += concat(R"("atLeast": )", found.atLeast);
  }
  return concat(keys, R"(, "moves": )", writeJsonMoves(puzzle, found.solution.value_or(Solution())));
}

std::string writeCounted(const std::string& moves, const std::string& cells, std::size_t reachable) {
  return concat(moves, ' ', cells, ' ', reachable, '\n');
}

std::string describeUnproved(std::size_t cost, std::size_t atLeast, Metric metric) {
  return concat(describeCost(cost, metric), "; not proved the shortest: at least ", atLeast,
                atLeast == 1 ? " is" : " are", " needed");
}

}  // namespace gridlock
