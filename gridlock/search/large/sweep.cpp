#include "gridlock/search/large/sweep.h"

#include "common/threads.h"

namespace gridlock {

Sweep::Sweep(SplitBoard& board, int budget, std::size_t width) : board_(board), budget_(budget) {
  constexpr std::size_t kMaxShards = 32;
  constexpr std::size_t kMinWidth = 64;
  const std::size_t count = std::clamp<std::size_t>(width / kMinWidth, 1, kMaxShards);
  width_ = width == kNoWidth ? width : width / count;
  for (std::size_t i = 0; i < count; ++i) shards_.push_back({StateStore(board)});
  layers_[0].resize(count);
  layers_[0][0].push_back({});
}

std::size_t Sweep::triesInNextLayer() const {
  std::size_t count = 0;
  for (const std::vector<Try>& tries : layers_.begin()->second) count += tries.size();
  return count;
}

std::uint64_t Sweep::bytes() const {
  std::uint64_t bytes = 0;
  for (const Shard& shard : shards_) bytes += shard.bytes();
  for (const auto& [cost, layer] : layers_) {
    for (const std::vector<Try>& tries : layer) bytes += tries.capacity() * sizeof(Try);
  }
  return bytes;
}

void Sweep::advance(const Allowance& allowance) {
  constexpr std::size_t kTriesWorthAThread = 200;
  if (layers_.begin()->first > kMaxCost) throw Limit::kMemory;
  const std::size_t threads = std::min(allowance.threads, triesInNextLayer() / kTriesWorthAThread + 1);
  Layer layer = std::move(layers_.extract(layers_.begin()).mapped());
  const std::uint64_t offersBefore = board_.book().offerCount();
  Allowance ofBook = allowance;
  ofBook.moreBytes /= 4;
  board_.book().prepare(ofBook);
  ShardLimits limits{budget_, width_, allowance};
  limits.allowance.moreBytes = (allowance.moreBytes - ofBook.moreBytes) / shards_.size();
  common::forEachIndex(shards_.size(), threads, [&](std::size_t index) {
    if (!layer[index].empty()) makeTries(board_, std::move(layer[index]), limits, shards_[index]);
  });
  WorkCounter counter(allowance);
  for (Shard& shard : shards_) takeResultsOf(shard, counter);
  constexpr std::uint64_t kWorkOfOffer = 4;
  constexpr std::uint64_t kWorkOfLayer = 50;
  work_ += kWorkOfLayer + kWorkOfOffer * (board_.book().offerCount() - offersBefore);
}

void Sweep::takeResultsOf(Shard& shard, WorkCounter& counter) {
  work_ += std::exchange(shard.work, 0);
  hasNoSolution_ = hasNoSolution_ || shard.hasNoSolution;
  if (shard.costOfFinish <= budget_) {
    budget_ = shard.costOfFinish - 1;  // cut 17
    steps_.emplace();
    for (const KeptState* kept = shard.finish; kept->parent != nullptr; kept = kept->parent)
      steps_->insert(steps_->begin(), kept->step);
  }
  for (const Try& child : std::exchange(shard.children, {})) {
    Layer& layer = layers_.try_emplace(child.cost, shards_.size()).first->second;
    layer[child.key % shards_.size()].push_back(child);
    counter.add(1);
  }
}

}  // namespace gridlock
