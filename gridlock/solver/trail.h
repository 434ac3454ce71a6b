// What a search is asked, and what it finds. The portable search and its vector twin both work on these.
#pragma once

#include <optional>
#include <vector>

#include "gridlock/solver/slots.h"

namespace gridlock {

struct Errand {
  Slots destinations = kAllSlots;     // the slots that a move may end in
  Slots goal = 0;                     // stop at the first state in which a block can reach this slot
  std::size_t mostStates = SIZE_MAX;  // stop after the layer that passes this
  std::size_t mostMoves = SIZE_MAX;
  Slots firstMoves = kAllSlots;  // for when the other moves only lead from one start to another
};

struct Trail {
  std::vector<Slots> states;           // in the order found; the first `count` are real
  std::vector<std::uint32_t> parents;  // for each state, the one that it was found from
  std::size_t count = 0;
  std::vector<std::size_t> layerStarts;  // where each distance begins; after a whole search, `count` too
  std::optional<std::uint32_t> solved;   // the state that reached the goal

  bool goesOn(const Errand& errand) const {
    return !solved && count <= errand.mostStates && layerStarts.size() <= errand.mostMoves;
  }

  // Keeps the states that have the slot, with no branch to guess.
  void select(Slots slot, std::vector<Slots>& chosen) const {
    chosen.resize(slot == 0 ? 0 : count);
    std::size_t kept = 0;
    for (std::size_t i = 0; i < chosen.size(); ++i) {
      chosen[kept] = states[i];
      kept += (states[i] & slot) != 0 ? 1U : 0U;
    }
    chosen.resize(kept);
  }

  // Moves are reversible, so a move leads at most one layer back. No older state can be met again.
  std::size_t oldestInReach() const {
    constexpr std::size_t kLayersKept = 3;
    return layerStarts.size() < kLayersKept ? 0 : layerStarts[layerStarts.size() - kLayersKept];
  }
};

// A state that waits to be expanded. Only two layers of these exist at a time.
struct alignas(64) Node {
  Slots state;
  Obstacles obstacles;
  Slots reach;
  Slots moves;    // the destinations to try
  Slots fertile;  // those that led to a new state
  std::uint32_t index;
};

template <typename Item>
void growTo(std::vector<Item>& items, std::size_t size) {
  if (items.size() < size) items.resize(size);
}

}  // namespace gridlock
