#include "tests/hunt/questions.h"

#include "common/text.h"
#include "gridlock/game/replay.h"

namespace hunt {
namespace {

using namespace gridlock;

Board placed(Board board, Key key) {
  place(board, key);
  return board;
}

std::string drawn(const Board& board) {
  std::string text;
  for (int row = 0; row < board.rows; ++row) {
    text += '\n';
    for (int column = 0; column < board.columns; ++column) {
      const std::optional<std::size_t> owner = board.ownerOf({row, column});
      const char empty = board.isWall({row, column}) ? '#' : '.';
      text += owner ? static_cast<char>('A' + *owner) : empty;
    }
  }
  return text;
}

int costOfStep(const SplitBoard& board, State state, Step step) {
  const Passage passage(board.verticals()[step.vertical], state.positions[step.vertical], step.to);
  int cost = 1;
  for (unsigned row = 0; row < board.rowCount(); ++row) {
    if (hasCell(passage.changedRows(), row)) cost += passage.applyTo(state.rows[row], row);
  }
  return cost;
}

}  // namespace

Questions::Questions(Board board, const Distances& distances, std::size_t position, Metric metric)
    : board_(placed(std::move(board), distances.keyAt(position))),
      distances_(distances),
      position_(position),
      metric_(metric),
      distance_(distances.at(position, metric)),
      split_(board_, metric == Metric::kCells ? SlidePrice::kPerCell : SlidePrice::kOne) {}

void Questions::expect(bool holds, const char* otherwise) const {
  if (holds) return;
  const char* const unit = metric_ == Metric::kMoves ? " moves" : " cells";
  throw Fault(common::concat(otherwise, "; A needs ", distance_, unit, " to the ", board_.exitIsAtEnd ? "end" : "start",
                             " of its lane", drawn(board_)));
}

int Questions::bound() const {
  Chains chains(split_);
  int budget = 1;
  while (chains.choiceWithin(split_.start(), budget) == Chains::Choice::kNoMove) ++budget;
  return budget;
}

Step Questions::stepOf(const Distances::Link& link) const {
  std::uint8_t vertical = 0;
  while (split_.verticals()[vertical].block != link.move.block) ++vertical;
  return {vertical, static_cast<std::uint8_t>(distances_.keyAt(link.to) >> 4 * link.move.block & 15)};
}

// The first move of a vertical block, in each shortest solution.
std::vector<Step> Questions::bestSteps(std::size_t position) const {
  std::vector<Step> steps;
  std::vector<std::size_t> queue{position};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (const Distances::Link& link : distances_.bestLinks(queue[head], metric_)) {
      if (board_.blocks[link.move.block].vertical) {
        steps.push_back(stepOf(link));
      } else if (std::find(queue.begin(), queue.end(), link.to) == queue.end()) {
        queue.push_back(link.to);
      }
    }
  }
  return steps;
}

void Questions::askFirstMoves(Chains& chains, const State& state, int budget, std::size_t position) const {
  const Chains::Choice choice = chains.choiceWithin(state, budget);
  if (choice == Chains::Choice::kAnyMove) return;
  expect(choice == Chains::Choice::kSomeMoves, "the chains rule out a state of a shortest solution");
  for (const Step step : bestSteps(position))
    expect(hasCell(chains.firstMovesOf(step.vertical), step.to), "the chains forbid a step of a shortest solution");
}

void Questions::askChains(common::Random& random) const {
  if (distance_ == kNoSolution) return;
  Chains chains(split_);
  State state = split_.start();
  int budget = distance_;
  std::size_t position = position_;
  askFirstMoves(chains, state, budget, position);
  while (distances_.at(position, metric_) > 1) {
    const std::vector<Distances::Link> links = distances_.bestLinks(position, metric_);
    const Distances::Link link = links[random.below(links.size())];
    position = link.to;
    if (!board_.blocks[link.move.block].vertical) continue;
    budget -= costOfStep(split_, state, stepOf(link));
    split_.apply(state, stepOf(link));
    expect(budget >= distances_.at(position, metric_), "the rows pay more than a shortest solution does");
    askFirstMoves(chains, state, budget, position);
  }
}

int Questions::costOfSweep(SplitBoard& swept, int budget, std::size_t width) const {
  Sweep sweep(swept, budget, width);
  while (!sweep.hasEnded()) sweep.advance({});
  expect(!sweep.hasNoSolution() || distance_ == kNoSolution, "a sweep says that there is no solution");
  if (!sweep.steps()) return kNoSolution;
  const Solution solution = split_.solutionOf(*sweep.steps());
  Replay replay{board_};
  for (const Move move : solution) expect(replay.play(move), "a sweep makes a move that is blocked");
  expect(replay.board.isSolved(), "a sweep stops before the exit");
  return static_cast<int>(costOf(solution, metric_));
}

void Questions::askSweeps() {
  constexpr int kSomeBudget = 12;
  const int exact = distance_ == kNoSolution ? kSomeBudget : distance_;
  for (const int budget : {exact, exact + 1, kNoBudget})
    expect(costOfSweep(split_, budget, kNoWidth) == distance_, "a proof misses the shortest solutions");
  costOfSweep(split_, exact, 1);  // a beam may miss, but what it says must be true
  SplitBoard free(board_, SlidePrice::kFree);
  const bool reaches = costOfSweep(free, kNoBudget, kNoWidth) != kNoSolution;
  expect(reaches == (distance_ != kNoSolution), "a reach misses every solution");
}

}  // namespace hunt
