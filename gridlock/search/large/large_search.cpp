#include "gridlock/search/large/large_search.h"

#include <new>

#include "gridlock/search/large/searches.h"

namespace gridlock {
namespace {

using Clock = std::chrono::steady_clock;

class LargeSearch {
 public:
  LargeSearch(const Board& board, const SolveOptions& options, const Finding& known)
      : options_(options), findings_(board, options.metric, known) {
    if (options.maxTime) deadline_ = options.clock() + std::chrono::duration_cast<Clock::duration>(*options.maxTime);
  }

  Finding run() {
    std::optional<Limit> limit;
    if (!findings_.isSettled()) limit = takeTurn(nullptr);
    while (!findings_.isSettled()) {
      const bool mustStop =
          limit == Limit::kTime || limit == Limit::kInterrupt || (limit && options_.stopsAtFirstShortage);
      Search* const next = mustStop ? nullptr : nextSearch();
      if (next == nullptr) return findings_.stoppedAt(limit.value_or(Limit::kMemory));
      if (const std::optional<Limit> reached = takeTurn(next)) limit = reached;
    }
    return findings_.found();
  }

 private:
  struct Share {
    Search* search;
    double part;  // of the work, where the leading proof has 1
  };

  // The way round whose proof is likely to rule out one more move with less work.
  std::size_t leadingWay() const {
    if (proofs_[0].isOver() || proofs_[1].isOver()) return proofs_[0].isOver() ? 1 : 0;
    const int budget = std::min(findings_.atLeast() + 1, findings_.bestCost() - 1);
    const double work = proofs_[1].workToRuleOut(budget);
    return work > 0 && work < proofs_[0].workToRuleOut(budget) ? 1 : 0;
  }

  // The parts were tuned on random boards. Half or twice as much changes little.
  std::array<Share, 6> shares() {
    constexpr double kSlowGrowth = 1.5;  // the states are running out, so there may be no solution
    const std::size_t lead = leadingWay();
    proofs_[lead].setLeading(true);
    proofs_[1 - lead].setLeading(false);
    // When no proof can go on, only a run with a time limit has any use for a better solution.
    const double beam = !proofs_[lead].isOver() || options_.maxTime ? 0.2 : 0;
    const double reach = proofs_[lead].growthPerMove() < kSlowGrowth ? 2 : 0.05;
    return {{{&beams_[lead], beam},
             {&proofs_[lead], 1},
             {&proofs_[1 - lead], 0.08},
             {&beams_[1 - lead], beam / 4},
             {&reaches_[0], reach},
             {&reaches_[1], reach / 8}}};
  }

  // The one that is farthest behind its share, if any can go on.
  Search* nextSearch() {
    Search* next = nullptr;
    double least = 0;
    for (const auto& [search, part] : shares()) {
      if (search->isOver()) search->dropSweep();
      if (search->isOver() || part == 0) continue;
      const double work = search->workAfterTurn() / part;
      if (next != nullptr && work >= least) continue;
      next = search;
      least = work;
    }
    return next;
  }

  // To give memory back takes time too, and so does a table that grows. Neither can be stopped, so we stop sooner.
  Allowance allowanceBeside(std::uint64_t bytes) const {
    constexpr std::chrono::microseconds kTimeForMegabyte{500};
    const Clock::time_point end = deadline_ - kTimeForMegabyte * static_cast<std::int64_t>(bytes >> 20);
    const auto checkTime = [this, end] {
      if (options_.isInterrupted()) throw Limit::kInterrupt;
      if (options_.maxTime && options_.clock() >= end) throw Limit::kTime;
    };
    return {options_.threads, options_.maxBytes - std::min(bytes, options_.maxBytes), checkTime};
  }

  // The first turn has no search, and finds the first bound. Returns the limit that it has reached, if any.
  std::optional<Limit> takeTurn(Search* search) {
    Search* largest = search;
    std::uint64_t bytes = findings_.bytes();
    for (Search* const other : all_) {
      bytes += other->bytes();
      if (largest != nullptr && other->bytes() > largest->bytes()) largest = other;
    }
    if (options_.onProgress) options_.onProgress(findings_.found(), bytes);
    Limit limit = Limit::kSystemMemory;
    try {
      if (search == nullptr) {
        findings_.ruleOutByChains(allowanceBeside(bytes));
      } else {
        search->advance(allowanceBeside(bytes));
      }
      return std::nullopt;
    } catch (const Limit reached) {
      limit = reached;
    } catch (const std::bad_alloc&) {
      // The system gives less than the options allow.
    }
    // How far a failed layer got depends on the threads, so nothing that it may have touched is kept.
    if (largest != nullptr) largest->giveUp();
    for (Search* const other : all_) other->dropSweep();
    findings_.forgetSplitBoards();
    return limit;
  }

  const SolveOptions& options_;
  Findings findings_;
  Clock::time_point deadline_ = Clock::time_point::max();
  std::array<ProofSearch, 2> proofs_{{{findings_, Way::kFewerVerticals}, {findings_, Way::kMoreVerticals}}};
  std::array<BeamSearch, 2> beams_{{{findings_, Way::kFewerVerticals}, {findings_, Way::kMoreVerticals}}};
  std::array<ReachSearch, 2> reaches_{{{findings_, Way::kFewerVerticals}, {findings_, Way::kMoreVerticals}}};
  std::array<Search*, 6> all_{&proofs_[0], &proofs_[1], &beams_[0], &beams_[1], &reaches_[0], &reaches_[1]};
};

}  // namespace

Finding solveLargeBoard(const Board& board, const SolveOptions& options, const Finding& known) {
  if (board.isSolved()) return {Solution{}};
  return LargeSearch(board, options, known).run();
}

}  // namespace gridlock
