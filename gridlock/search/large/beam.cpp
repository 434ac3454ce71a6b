#include "gridlock/search/large/beam.h"

#include <tuple>

namespace gridlock {
namespace {

class Beam {
 public:
  Beam(const Board& board, const BeamOptions& options, const Job& job)
      : options_(options), explorer_(board, job), position_(explorer_.start()) {}

  BeamResult run() {
    int nearest = Chains::kOverBudget;
    int lastGain = 0;
    keep({0, 0, {}});
    for (int cost = 1; cost - lastGain <= options_.patience; ++cost) {
      if (bytes() > options_.maxBytes) return {std::nullopt, explorer_.work(), true};
      const std::vector<Ranked> ranked = rankTries(options_.maxCost - cost);
      if (ranked.empty()) break;
      const Ranked& best = ranked.front();
      if (best.bound == 0) return {explorer_.tree().movesThrough(best.next), explorer_.work()};
      if (best.bound < nearest) lastGain = cost;
      nearest = std::min(nearest, best.bound);
      tries_.clear();
      for (const Ranked& each : ranked) keep(each);
    }
    return {std::nullopt, explorer_.work()};
  }

 private:
  struct Ranked {
    int bound;
    std::uint32_t lot;  // orders equal bounds as if by chance, and anew for each width
    Try next;

    auto key() const { return std::tie(bound, lot, next.parent, next.step.block, next.step.shift); }
    bool operator<(const Ranked& other) const { return key() < other.key(); }
  };

  std::size_t triesInBatch() const { return std::clamp(4 * options_.width, Explorer::kChunk, Explorer::kMaxBatch); }

  std::uint64_t bytes() const {
    const std::uint64_t inVectors =
        tries_.size() * sizeof(Try) + bounds_.size() * sizeof(int) + (options_.width + triesInBatch()) * sizeof(Ranked);
    return explorer_.bytesWith(options_.width) + 3 * inVectors;  // a vector that grows holds its items three times
  }

  // The best of the tries, in order. Once there are enough, a worse bound need not be worked out.
  std::vector<Ranked> rankTries(int maxBound) {
    const auto rank = [&](std::vector<Ranked>& ranked, Try next, const Arrival& arrival, const Position& position,
                          Chains& chains) {
      const int least = std::max(bounds_[next.parent] - 1, 1);
      const int bound = position.shiftToExit() == 0 ? 0 : chains.cheapest(least, maxBound);
      const std::uint64_t lot = (arrival.hash ^ options_.width) * common::kGoldenRatio;
      if (bound <= maxBound) ranked.push_back({bound, static_cast<std::uint32_t>(lot >> 32), next});
    };
    std::vector<Ranked> best;
    for (auto first = tries_.begin(); first != tries_.end();) {
      const auto end = first + std::min(static_cast<std::ptrdiff_t>(triesInBatch()), tries_.end() - first);
      for (const std::vector<Ranked>& ranked : explorer_.makeTries<std::vector<Ranked>>({first, end}, rank)) {
        best.insert(best.end(), ranked.begin(), ranked.end());
      }
      first = end;
      if (best.size() < options_.width) continue;
      std::nth_element(best.begin(), best.begin() + static_cast<std::ptrdiff_t>(options_.width - 1), best.end());
      best.resize(options_.width);
      maxBound = best.back().bound;
    }
    std::sort(best.begin(), best.end());
    return best;
  }

  void keep(const Ranked& chosen) {
    const Arrival arrival = explorer_.tree().arrivalOf(chosen.next);
    const std::optional<std::uint32_t> index = chosen.next.hasMove() ? explorer_.tree().add(arrival) : 0;
    if (!index) return;
    bounds_.push_back(chosen.bound);
    position_.load(arrival.state);
    steps_.clear();
    for (std::size_t block = 0; block < position_.blockCount(); ++block) {
      position_.addSteps(block, kWholeLane, chosen.next.step, explorer_.metric(), steps_);
    }
    for (const Step step : steps_) tries_.push_back({*index, step});
  }

  const BeamOptions& options_;
  Explorer explorer_;
  Position position_;
  std::vector<int> bounds_;  // for each state of the tree
  std::vector<Step> steps_;
  std::vector<Try> tries_;  // from the states of the last layer, with those of the best first
};

}  // namespace

BeamResult searchWithBeam(const Board& board, const BeamOptions& options, const Job& job) {
  return Beam(board, options, job).run();
}

// With walls in place of the other blocks, there are far fewer moves to waste, and the chains tell much more.
BeamResult shortenWithBeam(const Board& board, const Solution& solution, BeamOptions options, const Job& job) {
  Board part = board;
  part.blocks.clear();
  std::vector<std::size_t> blockInWhole;
  for (std::size_t i = 0; i < board.blocks.size(); ++i) {
    const Block& block = board.blocks[i];
    if (std::any_of(solution.begin(), solution.end(), [&](Move move) { return move.block == i; })) {
      part.blocks.push_back(block);
      blockInWhole.push_back(i);
    } else {
      for (int along = block.position; along < block.end(); ++along) part.toggleWall(block.cellAt(along));
    }
  }
  options.maxCost = static_cast<int>(costOf(solution, job.metric)) - 1;
  BeamResult result = searchWithBeam(part, options, job);
  if (!result.solution) return result;
  for (Move& move : *result.solution) move.block = blockInWhole[move.block];
  return result;
}

}  // namespace gridlock
