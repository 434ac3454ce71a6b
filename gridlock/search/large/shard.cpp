#include "gridlock/search/large/shard.h"

#include <algorithm>
#include <queue>
#include <tuple>

namespace gridlock {
namespace {

// A state's key has one of these for where each vertical block started, and one for where it is.
std::uint32_t keyOf(unsigned vertical, unsigned position) {
  const std::uint64_t mixed = (vertical * kMaxSide + position + 1) * common::kGoldenRatio;
  return static_cast<std::uint32_t>((mixed ^ mixed >> 29) * common::kGoldenRatio >> 32);
}

class ShardWorker {
 public:
  ShardWorker(const SplitBoard& board, const ShardLimits& limits, Shard& shard)
      : board_(board), limits_(limits), shard_(shard), bytesBefore_(shard.bytes()), chains_(board) {}

  void run(std::vector<Try>& tries) {
    std::stable_sort(tries.begin(), tries.end(), [](const Try& a, const Try& b) { return a.key < b.key; });
    if (tries.size() > limits_.width) keepMostPromising(tries);
    forEachNewState(tries, [&](const Try& made, const State& state) { examine(made, state); });
    shard_.work += work_.total();
  }

 private:
  struct Reached {
    const Try* by;
    State state;
  };

  // Those that no kept state dominates, and no other try: cut 13.
  template <typename Visit>
  void forEachNewState(const std::vector<Try>& tries, Visit visit) {
    constexpr std::size_t kTriesAhead = 4;
    constexpr std::uint64_t kWorkOfTry = 8;
    for (std::size_t i = 0; i < tries.size(); ++i) {
      if (i + kTriesAhead < tries.size()) common::prefetch(tries[i + kTriesAhead].parent, 3);
      work_.add(kWorkOfTry);
      addToSameKey(tries[i]);
      if (i + 1 < tries.size() && tries[i + 1].key == tries[i].key) continue;
      for (const Reached& reached : sameKey_) visit(*reached.by, reached.state);
      sameKey_.clear();
      if (shard_.bytes() - bytesBefore_ > limits_.allowance.moreBytes) throw Limit::kMemory;
    }
  }

  void addToSameKey(const Try& next) {
    Reached reached;
    reached.by = &next;
    if (next.parent == nullptr) {
      reached.state = board_.start();
    } else {
      next.parent->unpack(board_, reached.state);
      board_.apply(reached.state, next.step);
    }
    const auto isBetter = [&](const Reached& other) {
      return dominates(board_, other.state.rows.data(), 0, reached.state);
    };
    const auto isWorse = [&](const Reached& other) {
      return dominates(board_, reached.state.rows.data(), 0, other.state);
    };
    work_.add(sameKey_.size());
    if (std::any_of(sameKey_.begin(), sameKey_.end(), isBetter)) return;
    if (shard_.store.dominates(reached.state, next.key, next.cost, work_)) return;
    sameKey_.erase(std::remove_if(sameKey_.begin(), sameKey_.end(), isWorse), sameKey_.end());
    sameKey_.push_back(reached);
  }

  // Leaves the tries with the cheapest chains. Once there are enough, a worse bound need not be worked out.
  void keepMostPromising(std::vector<Try>& tries) {
    // The lot orders equal bounds as if by chance, and anew for each width.
    using Ranked = std::tuple<int, std::uint64_t, const Try*>;
    std::priority_queue<Ranked> best;
    forEachNewState(tries, [&](const Try& made, const State& state) {
      const std::uint64_t lot = (made.key ^ limits_.width) * common::kGoldenRatio;
      int most = limits_.budget - made.cost;
      if (best.size() == limits_.width) most = std::get<0>(best.top()) - (lot < std::get<1>(best.top()) ? 0 : 1);
      const int bound = board_.costToFinish(state) == 0 ? 0 : chains_.cheapest(state, most);
      work_.add(chains_.work());
      if (bound > most) return;
      best.emplace(bound, lot, &made);
      if (best.size() > limits_.width) best.pop();
    });
    std::vector<Try> kept;
    for (; !best.empty(); best.pop()) kept.push_back(*std::get<2>(best.top()));
    tries = kept;
  }

  void examine(const Try& made, const State& state) {
    const int toFinish = board_.costToFinish(state);
    const bool asksChains = toFinish > 0 && limits_.budget != kNoBudget;
    const Chains::Choice choice =
        asksChains ? chains_.choiceWithin(state, limits_.budget - made.cost) : Chains::Choice::kAnyMove;
    if (asksChains) work_.add(chains_.work());
    if (choice == Chains::Choice::kNoSolution) shard_.hasNoSolution = true;  // cut 12
    if (choice == Chains::Choice::kNoSolution || choice == Chains::Choice::kNoMove) return;
    const KeptState* const kept = shard_.store.add(state, {made.parent, nullptr, made.key, made.cost, made.step});
    if (made.cost + toFinish < shard_.costOfFinish) {
      shard_.finish = kept;
      shard_.costOfFinish = made.cost + toFinish;
    }
    if (toFinish <= 1) return;  // cut 14
    for (unsigned vertical = 0; vertical < board_.verticals().size(); ++vertical) {
      const LaneMask wanted = choice == Chains::Choice::kAnyMove ? kWholeLane : chains_.firstMovesOf(vertical);
      if (wanted == 0) continue;
      addChildren(*kept, vertical, -1, wanted);
      addChildren(*kept, vertical, 1, wanted);
    }
  }

  // For each slide that way that ends in a wanted position. If cells are counted, a step is one cell.
  void addChildren(const KeptState& kept, unsigned index, int direction, LaneMask wanted) {
    const Vertical& vertical = board_.verticals()[index];
    const unsigned from = kept.positions(board_)[index];
    const unsigned last = direction < 0 ? vertical.low : vertical.high;
    const unsigned front = direction < 0 ? 0 : vertical.length - 1;
    int cost = kept.cost + 1;
    for (unsigned to = from; to != last && (to == from || !board_.countsCells());) {
      to += static_cast<unsigned>(direction);
      cost += kept.rows()[to + front]->costToClear(vertical.column);
      if (cost > limits_.budget) return;  // cut 3
      const Step step{static_cast<std::uint8_t>(index), static_cast<std::uint8_t>(to)};
      if (!hasCell(wanted, to) || isSkipped(kept, step)) continue;
      const std::uint32_t key = kept.key ^ keyOf(index, from) ^ keyOf(index, to);
      shard_.children.push_back({&kept, key, static_cast<std::uint16_t>(cost), step});
    }
  }

  // Cuts 15 and 16: whether the parent's own children lead to a state that is as good. A beam may have dropped those.
  bool isSkipped(const KeptState& kept, Step step) {
    work_.add(1);
    if (kept.parent == nullptr || step.vertical > kept.step.vertical || limits_.width != kNoWidth) return false;
    const Vertical& own = board_.verticals()[step.vertical];
    const Vertical& other = board_.verticals()[kept.step.vertical];
    const Passage last(other, kept.parent->positions(board_)[kept.step.vertical], kept.step.to);
    const Passage next(own, kept.positions(board_)[step.vertical], step.to);
    if (step.vertical == kept.step.vertical) {
      const Passage whole(own, kept.parent->positions(board_)[step.vertical], step.to);
      return !board_.countsCells() && isAsGoodInOneStep(kept, last, next, whole);
    }
    if (own.column == other.column) return (last.between & next.between) == 0;
    return isAsGoodSwapped(kept, last, next);
  }

  // The order matters only in the rows that both steps change.
  static bool isAsGoodSwapped(const KeptState& kept, const Passage& last, const Passage& next) {
    int lead = 0;
    for (LaneMask rest = last.changedRows() & next.changedRows(); rest != 0; rest &= rest - 1) {
      const unsigned row = common::lowestBitIndex(rest);
      const PriceList* swapped = kept.parent->rows()[row];
      const PriceList* asGiven = swapped;
      lead -= next.applyTo(swapped, row);
      lead -= last.applyTo(swapped, row);
      lead += last.applyTo(asGiven, row);
      lead += next.applyTo(asGiven, row);
      if (lead < -kNever / 2) return false;
      lead -= swapped->excessOver(*asGiven);
    }
    return lead >= 0;
  }

  static bool isAsGoodInOneStep(const KeptState& kept, const Passage& last, const Passage& next, const Passage& whole) {
    int lead = kept.cost - kept.parent->cost;
    for (LaneMask rest = last.changedRows() | next.changedRows(); rest != 0; rest &= rest - 1) {
      const unsigned row = common::lowestBitIndex(rest);
      const PriceList* inOne = kept.parent->rows()[row];
      const PriceList* inTwo = kept.rows()[row];
      if (hasCell(whole.changedRows(), row)) lead -= whole.applyTo(inOne, row);
      if (hasCell(next.changedRows(), row)) lead += next.applyTo(inTwo, row);
      lead -= inOne->excessOver(*inTwo);
    }
    return lead >= 0;
  }

  const SplitBoard& board_;
  const ShardLimits& limits_;
  Shard& shard_;
  std::uint64_t bytesBefore_;
  WorkCounter work_{limits_.allowance};
  Chains chains_;
  std::vector<Reached> sameKey_;
};

}  // namespace

void makeTries(const SplitBoard& board, std::vector<Try> tries, const ShardLimits& limits, Shard& shard) {
  ShardWorker(board, limits, shard).run(tries);
}

}  // namespace gridlock
