#include "gridlock/search/large/large_search.h"

#include "gridlock/game/tidy.h"
#include "gridlock/search/large/beam.h"
#include "gridlock/search/large/exact.h"

namespace gridlock {
namespace {

class LargeSearch {
 public:
  LargeSearch(const Board& board, const SolveOptions& options, const Finding& known)
      : board_(board), job_{options}, found_{known.solution, std::max<std::size_t>(known.atLeast, 1)} {}

  Finding run() try {
    if (takeTurns()) return found_;
    // The beam may yet find a solution. It gets half of the memory, as the system may not have all of it back.
    while (!isProved() && !beamIsOutOfMemory_ && isBeamWorthGoingOn()) widenBeam(job_.options.maxBytes / 2);
    if (!isProved()) found_.stoppedAt = Limit::kMemory;
    return found_;
  } catch (const TimeIsUp&) {
    found_.stoppedAt = Limit::kTime;
    return found_;
  }

 private:
  int costOf(const Solution& solution) const { return static_cast<int>(gridlock::costOf(solution, job_.metric)); }
  int bestCost() const { return found_.solution ? costOf(*found_.solution) : INT32_MAX; }
  int atLeast() const { return static_cast<int>(found_.atLeast); }
  bool isProved() const { return found_.solution && bestCost() <= atLeast(); }

  // Returns false if the exact search runs out of memory.
  bool takeTurns() {
    ExactSearch exact(board_, atLeast(), job_);
    while (!isProved() && !exact.hasEnded()) {
      if (exact.bytes() > job_.options.maxBytes) {
        beamIsOutOfMemory_ = false;
        return false;
      }
      if (isBeamsTurn(exact.isLoose())) {
        widenBeam(job_.options.maxBytes - exact.bytes());
      } else {
        exact.advance(bestCost());
        exactWork_ = exact.work();
        found_.atLeast = static_cast<std::size_t>(std::min(exact.level(), bestCost()));
      }
      if (job_.options.onProgress) job_.options.onProgress(found_, exact.bytes());
    }
    if (exact.solution()) found_.solution = exact.solution();
    return true;
  }

  // The beam gets as much work as the exact search while a proof is far off, and else a small share.
  bool isBeamsTurn(bool isLoose) const {
    constexpr std::uint64_t kSmallShare = 16;
    constexpr int kNearProof = 3;
    if (beamIsOutOfMemory_ || exactWork_ < 3 * ExactSearch::kEasyWork) return false;
    const bool mayTakeLong = (isLoose || job_.options.maxTime) && exactWork_ > 10 * ExactSearch::kEasyWork;
    const bool isProofFar = mayTakeLong && bestCost() - atLeast() > kNearProof;
    return beamWork_ * (isProofFar ? 1 : kSmallShare) < exactWork_;
  }

  // An error only names the best length, but --time-limit prints the solution, so it is worth more.
  bool isBeamWorthGoingOn() const {
    const bool hadItsShare = beamWork_ > exactWork_;
    if (job_.options.maxTime) return !hadItsShare || !found_.solution;
    return !hadItsShare && !found_.solution;
  }

  void widenBeam(std::uint64_t maxBytes) {
    constexpr int kWorthShortening = 3;  // a solution that is this much longer than the best may still end up shorter
    constexpr int kMinPatience = 16;
    const int maxCost = std::min(bestCost(), INT32_MAX / 2) + kWorthShortening;
    const BeamOptions options{width_, maxCost, kMinPatience + atLeast(), maxBytes};
    // Cell by cell, a beam seldom gets to the exit. So the first solution is sought by moves, whatever is counted.
    const Job firstJob{job_.options, found_.solution ? job_.metric : Metric::kMoves, job_.started};
    BeamResult result = searchWithBeam(board_, options, firstJob);
    if (result.solution && firstJob.metric != job_.metric) result.solution = trimmed(board_, *result.solution);
    beamWork_ += result.work + width_;
    beamIsOutOfMemory_ = result.isOutOfMemory;
    if (!beamIsOutOfMemory_) width_ *= 2;
    while (result.solution) {
      if (costOf(*result.solution) < bestCost()) found_.solution = result.solution;
      if (isProved()) return;
      result = shortenWithBeam(board_, *result.solution, options, job_);
      beamWork_ += result.work;
    }
  }

  const Board& board_;
  const Job job_;
  Finding found_;
  std::uint64_t exactWork_ = 0;
  std::size_t width_ = 32;
  std::uint64_t beamWork_ = 0;
  bool beamIsOutOfMemory_ = false;
};

}  // namespace

Finding solveLargeBoard(const Board& board, const SolveOptions& options, const Finding& known) {
  if (board.isSolved()) return {Solution{}};
  return LargeSearch(board, options, known).run();
}

}  // namespace gridlock
