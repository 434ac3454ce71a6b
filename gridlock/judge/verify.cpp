#include "gridlock/judge/verify.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>

#include "gridlock/formats/line.h"
#include "gridlock/formats/statement.h"

namespace gridlock {
namespace {

using common::concat;
using Mark = Verification::Mark;

constexpr std::array<const char*, 4> kMarkNames{"ok", "long", "unfinished", "illegal"};

struct Written {
  std::string word;
  std::string name = {};
  char way = 0;  // + or -, U, D, L or R; 0 if the word is no move
  int cells = 0;
};

// Skips the keys of JSON and the header of a table, and joins a table's "B,-3". The word is empty at the end.
Written takeMove(std::string_view& text, const Puzzle& puzzle) {
  const bool isTable = puzzle.text.empty();
  Written move{std::string(takeField(text))};
  const auto isHeader = [&] {
    return common::inLowerCase(move.word) == "car" || common::inLowerCase(move.word) == "move";
  };
  while (!move.word.empty() && (text.substr(0, 2) == "\":" || (isTable && isHeader()))) move.word = takeField(text);
  if (isTable && std::count(puzzle.names.begin(), puzzle.names.end(), move.word) > 0) {
    const std::string_view shift = takeField(text);
    move.word += concat(!shift.empty() && common::isDigit(shift.front()) ? "+" : "", shift);
  }
  const std::size_t sign = move.word.find_last_not_of("0123456789");
  if (sign == std::string::npos || sign == 0 || sign + 1 == move.word.size()) return move;
  const char way = common::inUpperCase({move.word[sign]})[0];
  if (std::string_view("+-UDLR").find(way) == std::string_view::npos) return move;
  int cells = 1000;  // stays if the number is too large
  std::from_chars(&move.word[sign + 1], move.word.data() + move.word.size(), cells);
  return {move.word, move.word.substr(0, sign), way, std::min(cells, 1000)};
}

class Replay {
 public:
  Replay(const Puzzle& puzzle, Review& review) : names_(puzzle.names), lot_(puzzle.lot), review_(review) {}

  // Makes the move, or says why it cannot be made. Cells beyond the exit are taken off `written`.
  std::string play(Written& written) {
    if (written.way == 0) return "expected a move such as B+3 or BD3";
    const auto name = std::find(names_.begin(), names_.end(), written.name);
    if (name == names_.end()) return "there is no block " + common::inQuotes(written.name);
    if (hasLeft_) return "the target has left already";
    const bool isBackward = written.way == '-' || written.way == 'U' || written.way == 'L';
    Move move{static_cast<std::size_t>(name - names_.begin()), isBackward ? -written.cells : written.cells};
    const Block& block = lot_.blocks[move.block];
    if (common::isLetter(written.way) && block.vertical != (written.way == 'U' || written.way == 'D')) {
      return concat("block ", *name, " slides only ", block.vertical ? "up and down" : "left and right");
    }
    if (move.shift == 0) return "a shift of 0 is not a move";
    const int toEdge = std::abs(lot_.lastMove().shift);
    hasLeft_ = move.block == kTarget && isBackward != lot_.exitIsAhead && written.cells > toEdge;
    if (hasLeft_) {
      written.cells = toEdge;
      move = lot_.lastMove();
    }
    if ((review_.collision = collisionOf(lot_, move))) {
      review_.blockedMove = move;
      return concat("block ", *name, " slides ", directionOf(lot_.blocks, move), " into ", obstacle());
    }
    lot_.apply(move);
    if (move.shift != 0 && ++review_.legalMoves <= Review::kMostMovesKept) review_.firstMoves.push_back(move);
    return "";
  }

  // Empty if the target is at the exit.
  std::string whyUnfinished() {
    review_.targetLeaves = lot_.lastMove().shift == 0;
    if (review_.targetLeaves) return "";
    review_.collision = collisionOf(lot_, lot_.lastMove());
    return review_.collision ? "the way out is still shut by " + obstacle()
                             : "the way is clear, but the target has not moved to the exit";
  }

 private:
  std::string obstacle() const {
    const auto [block, spot] = *review_.collision;
    if (!block && !lot_.walls[indexOf(spot)]) return "the edge of the board";
    return concat(block ? "block " + names_[*block] : "the wall", " at ", describe(spot));
  }

  const std::vector<std::string>& names_;
  Lot lot_;
  Review& review_;
  bool hasLeft_ = false;
};

}  // namespace

Verification verify(const Puzzle& puzzle, std::string_view answer, std::optional<std::size_t> best, Metric metric) {
  Verification result;
  Replay replay(puzzle, result.review);
  std::size_t number = 0;
  for (Written move; !(move = takeMove(answer, puzzle)).word.empty();) {
    ++number;
    const std::string fault = result.reason.empty() ? replay.play(move) : "";
    if (!fault.empty()) result.reason = concat("move ", number, ", ", common::inQuotes(move.word), ": ", fault);
    result.given += metric == Metric::kCells ? static_cast<std::size_t>(move.cells) : move.way != 0 ? 1 : 0;
  }
  if (!result.reason.empty()) {
    result.mark = Mark::kIllegal;
  } else if (!best) {
    result.mark = number == 0 ? Mark::kOk : Mark::kUnfinished;
    result.reason = "the board has no solution";
  } else if (!(result.reason = replay.whyUnfinished()).empty()) {
    result.mark = Mark::kUnfinished;
  } else if (result.given > *best + (metric == Metric::kMoves && *best == 0 && result.review.legalMoves == 0 ? 1 : 0)) {
    result.mark = Mark::kLong;  // a target that starts at the edge may still be driven out
  }
  const char* unit = metric == Metric::kMoves ? "move" : "cell";
  result.review.verdict = {
      result.mark == Mark::kOk ? common::Outcome::kOk : common::Outcome::kWrongAnswer,
      result.reason.empty()
          ? concat(common::counted(result.given, unit),
                   result.mark == Mark::kLong ? concat(", but ", *best, *best == 1 ? " is" : " are", " enough") : "")
          : result.reason};
  return result;
}

std::string writeVerification(const Puzzle& puzzle, const Verification& verification, std::optional<std::size_t> best) {
  return concat(kMarkNames[static_cast<std::size_t>(verification.mark)], ' ', writeCount(verification.given), ' ',
                writeCount(best), ' ', puzzle.text, verification.reason.empty() ? "" : " ", verification.reason, '\n');
}

}  // namespace gridlock
