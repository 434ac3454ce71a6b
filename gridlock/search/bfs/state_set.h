// Two ways to tell whether a search has seen a state: a quick one that may forget, and an exact one.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "common/bits.h"
#include "gridlock/search/bfs/buffer.h"

namespace gridlock {

// One state for each hash. A newer one takes its place, so now and then an old state passes for new.
class RecentStates {
 public:
  struct Inserter {
    std::uint64_t* states;
    std::uint64_t* latest;
    std::uint64_t shift;

    // Writes the state at that index. Returns every bit if it seems new, else 0.
    std::uint64_t insert(std::uint64_t state, std::uint64_t index) const {
      states[index] = state;
      return common::everyBitIf(std::exchange(latest[state * common::kGoldenRatio >> shift], state) != state);
    }
  };

  void clear() {
    bits_ = kMinBits;
    latest_.assign(std::size_t{1} << bits_, 0);  // no state is 0
  }

  // Makes room for `more` states after the first `count`. Those before `oldest` are of no more use.
  Inserter prepare(std::uint64_t* states, std::size_t oldest, std::size_t count, std::size_t more) {
    const std::size_t needed = count + more - oldest;
    if (2 * needed > latest_.size()) {
      while (4 * needed > common::bit(bits_)) ++bits_;
      latest_.assign(std::size_t{1} << bits_, 0);
      for (std::size_t i = oldest; i < count; ++i) Inserter{states, latest_.data(), 64 - bits_}.insert(states[i], i);
    }
    return {states, latest_.data(), 64 - bits_};
  }

 private:
  static constexpr unsigned kMinBits = 10;

  std::vector<std::uint64_t> latest_;
  unsigned bits_ = kMinBits;
};

// Hash chains through the search's own array of states, newest first.
// A link to a state that is too old ends a chain, so forgetting a layer only raises a number and clears nothing.
class StateSet {
 public:
  // What a loop needs in its registers. A link is a state's index plus 1, so that 0 links to none.
  struct Inserter {
    std::uint64_t* states;
    std::uint32_t* older;
    std::uint32_t* newest;
    std::uint64_t shift;
    std::uint64_t firstLink;  // to the oldest state that is remembered

    // Writes the state at that index. Returns every bit if it is new, else 0. Only a chain of two takes a branch.
    std::uint64_t insert(std::uint64_t state, std::uint64_t index) const {
      std::uint32_t& head = newest[state * common::kGoldenRatio >> shift];
      const std::uint64_t link = head;
      std::uint64_t at = std::max(link, firstLink);  // for an empty chain, any other state will do
      while (common::unlikely(older[at - 1] >= firstLink) && states[at - 1] != state) at = older[at - 1];
      const std::uint64_t isNew = common::everyBitIf(states[at - 1] != state);
      states[index] = state;
      older[index] = static_cast<std::uint32_t>(link);
      head = static_cast<std::uint32_t>(std::max(link, (index + 1) & isNew));
      return isNew;
    }
  };

  void clear() {
    bits_ = kMinBits;
    newest_.assign(std::size_t{1} << bits_, 0);
  }

  Inserter prepare(std::uint64_t* states, std::size_t oldest, std::size_t count, std::size_t more) {
    older_.reserve(count + more);
    if (count == 0) {
      states[0] = 0;  // no state is 0
      older_[0] = 0;
    }
    const std::size_t needed = count + more - oldest;
    if (4 * needed > newest_.size()) {
      while (8 * needed > common::bit(bits_)) ++bits_;
      newest_.assign(std::size_t{1} << bits_, 0);
      for (std::size_t i = oldest; i < count; ++i) {
        std::uint32_t& head = newest_[static_cast<std::size_t>(states[i] * common::kGoldenRatio >> (64 - bits_))];
        older_[i] = std::exchange(head, static_cast<std::uint32_t>(i + 1));
      }
    }
    return {states, older_.data(), newest_.data(), 64 - bits_, oldest + 1};
  }

 private:
  static constexpr unsigned kMinBits = 12;

  std::vector<std::uint32_t> newest_;  // for each hash, a link to the newest state that has it
  Buffer<std::uint32_t> older_;        // for each state, a link to the one before it in its chain
  unsigned bits_ = kMinBits;
};

}  // namespace gridlock
