// One thread's part of a sweep: the states whose positions hash to it. Read sweep.h first.
#pragma once

#include "gridlock/search/large/chains.h"
#include "gridlock/search/large/state_store.h"

namespace gridlock {

// With this, a sweep does not ask the chains.
constexpr int kNoBudget = kNever - 1;
constexpr std::size_t kNoWidth = SIZE_MAX;

// One step from one kept state. With no parent, it stands for the start.
struct Try {
  const KeptState* parent;
  std::uint32_t key;  // these two are those of the state that it leads to
  std::uint16_t cost;
  Step step;
};

struct Shard {
  StateStore store;
  std::vector<Try> children = {};     // of the last layer
  std::uint64_t work = 0;             // in units of about 50 ns
  const KeptState* finish = nullptr;  // the state that gets to the exit most cheaply
  int costOfFinish = kNever;
  bool hasNoSolution = false;

  std::uint64_t bytes() const { return store.bytes() + 2 * children.capacity() * sizeof(Try); }  // they are copied
};

// What a shard may do in one layer.
struct ShardLimits {
  int budget;
  std::size_t width;
  Allowance allowance;
};

// Makes tries of one cost, keeps the states that are worth it, and lists their children. It changes only this shard.
// Throws a Limit or std::bad_alloc.
void makeTries(const SplitBoard& board, std::vector<Try> tries, const ShardLimits& limits, Shard& shard);

}  // namespace gridlock
