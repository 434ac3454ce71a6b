// What the exact search and the beam share: a tree of states, and the threads that try moves from them.
// The threads only read the tree, and nothing depends on how many there are. So no result does.
#pragma once

#include "common/threads.h"
#include "gridlock/search/finding.h"
#include "gridlock/search/large/chains.h"
#include "gridlock/search/large/state_tree.h"

namespace gridlock {

// The solving of one board.
struct Job {
  using Clock = std::chrono::steady_clock;

  const SolveOptions& options;
  Metric metric = options.metric;
  Clock::time_point started = Clock::now();

  bool isOutOfTime() const { return options.maxTime && Clock::now() - started >= *options.maxTime; }
};

struct TimeIsUp {};

class Explorer {
 public:
  // A thread takes this many tries at a time.
  static constexpr std::size_t kChunk = 64;
  static constexpr std::size_t kMaxBatch = 256 * kChunk;

  Explorer(const Board& board, const Job& job)
      : job_(job), start_(board), tree_(wordsOfState(board), start_.state()), batch_(wordsOfState(board)) {}

  Metric metric() const { return job_.metric; }
  const Position& start() const { return start_; }
  StateTree& tree() { return tree_; }
  // The work so far, by which the searches take turns. Time would give other bytes on each run.
  std::uint64_t work() const { return work_; }
  std::uint64_t bytesWith(std::size_t moreStates) const {
    return tree_.bytesWith(moreStates) + 3 * batch_.bytesWith(0);  // the results of a batch take more than it does
  }

  // Calls `visit(result, next, arrival, position, chains)` for each try that improves on the tree and on the tries
  // before it, or that has no move. Each chunk has a result of its own, and these are returned in order.
  // Throws TimeIsUp.
  template <typename Result, typename Visit>
  std::vector<Result> makeTries(std::vector<Try> tries, Visit visit) {
    constexpr std::size_t kChunksWorthAThread = 3;
    constexpr std::uint64_t kWorkOfVisit = 5;  // in slides of a chain, each of which takes about as long as a try
    std::atomic<std::uint64_t> work{tries.size()};
    batch_.clear(tries.size());
    const auto isRepeated = [&](Try next) { return next.hasMove() && !batch_.add(tree_.arrivalOf(next)); };
    std::size_t count = 0;
    for (const Try next : tries) {
      if (isRepeated(next)) continue;
      tries[count] = next;
      ++count;
    }
    std::vector<Result> results((count + kChunk - 1) / kChunk);
    const std::size_t threads = std::min(job_.options.threads, results.size() / kChunksWorthAThread);
    common::forEachIndex(results.size(), threads, [&](std::size_t chunk) {
      if (job_.isOutOfTime()) throw TimeIsUp();
      Position position = start_;
      Chains chains(position, metric());
      Result result;  // not yet beside those of the other threads, which would share its line of the cache
      std::uint64_t visits = 0;
      for (std::size_t i = chunk * kChunk; i < std::min((chunk + 1) * kChunk, count); ++i) {
        const Arrival arrival = tree_.arrivalOf(tries[i]);
        if (tries[i].hasMove() && !tree_.isImprovedBy(arrival)) continue;
        position.load(arrival.state);
        visit(result, tries[i], arrival, position, chains);
        ++visits;
      }
      results[chunk] = std::move(result);
      work += visits * kWorkOfVisit + chains.slidesMade();
    });
    work_ += work;
    return results;
  }

 private:
  const Job& job_;
  const Position start_;
  StateTree tree_;
  StateTree batch_;  // only to find the tries that lead to the same state
  std::uint64_t work_ = 0;
};

}  // namespace gridlock
