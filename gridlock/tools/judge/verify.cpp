#include "gridlock/tools/judge/verify.h"

#include <algorithm>
#include <cstdlib>

#include "gridlock/tools/formats/moves.h"
#include "gridlock/tools/formats/results.h"
#include "gridlock/tools/judge/check.h"

namespace gridlock {
namespace {

// Small letters do if all names are capitals.
std::string nameMeantBy(const std::string& name, const Puzzle& puzzle) {
  const auto isCapital = [](const std::string& each) { return each == common::inUpperCase(each); };
  const bool needsCapitals = !isCapital(name) && std::all_of(puzzle.names.begin(), puzzle.names.end(), isCapital);
  return needsCapitals ? common::inUpperCase(name) : name;
}

std::optional<MoveFault> playOrFault(Replay& replay, const Puzzle& puzzle, Move move) {
  const std::string reason = playOrExplain(replay, puzzle, move);
  if (reason.empty()) return std::nullopt;
  if (move.shift == 0) return MoveFault{"unreadable", reason};
  const bool isBlocked = replay.collision->block || replay.board.isWall(replay.collision->cell);
  return MoveFault{isBlocked ? "blocked" : "off-board", reason};
}

// Makes the move, or says why it cannot be made. Cells beyond the exit are taken off `written`.
std::optional<MoveFault> playWritten(WrittenMove& written, const Puzzle& puzzle, Replay& replay, bool& hasLeft) {
  if (written.direction == 0) return MoveFault{"unreadable", "expected a move such as B+3 or BD3"};
  const std::string name = nameMeantBy(written.name, puzzle);
  const std::optional<std::size_t> block = puzzle.blockNamed(name);
  if (!block) return MoveFault{"no-such-block", "there is no block " + common::inQuotes(name)};
  if (hasLeft) return MoveFault{"off-board", "the target has left already"};
  const bool isBackward = written.direction == '-' || written.direction == 'U' || written.direction == 'L';
  const Move move{*block, isBackward ? -written.cells : written.cells};
  const bool isVertical = replay.board.blocks[move.block].vertical;
  const bool saysVertical = written.direction == 'U' || written.direction == 'D';
  if (common::isLetter(written.direction) && isVertical != saysVertical) {
    return MoveFault{"wrong-direction",
                     concat("block ", name, " slides only ", isVertical ? "up and down" : "left and right")};
  }
  const Move toExit = replay.board.moveToExit();
  hasLeft = move.block == kTarget && isBackward != replay.board.exitIsAtEnd && written.cells > std::abs(toExit.shift);
  if (!hasLeft) return playOrFault(replay, puzzle, move);
  written.cells = std::abs(toExit.shift);
  return toExit.shift == 0 ? std::nullopt : playOrFault(replay, puzzle, toExit);
}

std::size_t leastCostOf(const Finding& found, Metric metric) {
  if (!found.isProved()) return found.atLeast;
  return found.solution ? costOf(*found.solution, metric) : SIZE_MAX;
}

}  // namespace

Finding PlayedAnswer::asKnown() const {
  return replay.isFinished && replay.keepsAllMoves() ? Finding{replay.firstMoves} : Finding{};
}

PlayedAnswer playAnswer(const Puzzle& puzzle, std::string_view answer, Metric metric) {
  PlayedAnswer played{{puzzle.board}};
  bool hasLeft = false;
  for (WrittenMove move = takeMove(answer); !move.word.empty(); move = takeMove(answer)) {
    ++played.words;
    if (!played.fault) {
      played.fault = playWritten(move, puzzle, played.replay, hasLeft);
      if (played.fault)
        played.fault->reason.insert(0, concat("move ", played.words, ", ", common::inQuotes(move.word), ": "));
    }
    if (move.direction != 0) played.given += metric == Metric::kCells ? static_cast<std::size_t>(move.cells) : 1;
    if (!played.fault) played.legal = played.given;
  }
  played.replay.isFinished = !played.fault && played.replay.board.isSolved();
  if (!played.fault) played.replay.checkWayOut();
  return played;
}

const char* Judgement::name() const {
  constexpr std::array<const char*, 5> kNames{"ok", "solved", "long", "unfinished", "illegal"};
  return kNames[static_cast<std::size_t>(kind)];
}

Judgement judgeAnswer(const Puzzle& puzzle, const PlayedAnswer& answer, const Finding& found, Metric metric) {
  using Kind = Judgement::Kind;
  const Replay& replay = answer.replay;
  if (answer.fault) return {Kind::kIllegal, answer.fault->reason};
  if (replay.isFinished) refuseIfRuledOut(answer.given, leastCostOf(found, metric));
  if (found.isProved() && !found.solution) {
    return {answer.words == 0 ? Kind::kOk : Kind::kUnfinished, "the board has no solution"};
  }
  if (!replay.isFinished) {
    return {Kind::kUnfinished, replay.collision ? "the way out is still shut by " + describeCollision(replay, puzzle)
                                                : "the way is clear, but the target has not moved to the exit"};
  }
  const bool onlyDrivesOut = answer.words == 1 && replay.count == 0;  // a target that starts at the edge may do that
  const std::size_t best = found.solution ? costOf(*found.solution, metric) : answer.given;
  if (answer.given > best && !onlyDrivesOut) return {Kind::kLong, describeTooLong(answer.given, best, metric)};
  if (found.isProved() || answer.given <= found.atLeast) return {Kind::kOk, describeCost(answer.given, metric)};
  return {Kind::kSolved, describeUnproved(answer.given, found.atLeast, metric)};
}

}  // namespace gridlock
