// The states that a search of a large board has kept, each with the cheapest way to it that is known.
#pragma once

#include <memory>

#include "gridlock/search/large/position.h"

namespace gridlock {

// One move from one kept state. With no move, it stands for that state itself.
struct Try {
  std::uint32_t parent = 0;
  Step step = {};
  bool willRecur = false;  // the search will come back to the parent, and make this try again

  bool hasMove() const { return step.shift != 0; }
};

// A state, and one way to get there.
struct Arrival {
  Packed state;
  std::uint32_t hash;
  int cost;
  Try origin;
};

class StateTree {
 public:
  // `words` is the size of a state.
  explicit StateTree(std::size_t words) : words_(words) { clear(); }
  // The start is the state 0.
  StateTree(std::size_t words, const Packed& start) : StateTree(words) { add({start, hashOf(start), 0, {}}); }

  std::size_t size() const { return size_; }
  // With the room that the hash table needs to grow, if that many more states are added.
  std::uint64_t bytesWith(std::size_t more) const;

  Arrival arrivalOf(Try next) const;
  // Whether the state is new, or was reached at a higher cost.
  bool isImprovedBy(const Arrival& arrival) const;
  // Returns the state's index, or nothing if this is no improvement.
  std::optional<std::uint32_t> add(const Arrival& arrival);
  // Leaves room for that many states.
  void clear(std::size_t room = 0);

  // From the start, up to and with this try.
  Solution movesThrough(Try last) const;

 private:
  struct Node {
    Try origin;
    int cost;
  };
  struct HashCell {
    std::uint32_t hash = 0;
    std::uint32_t number = 0;  // a state's index plus 1, or 0 if the cell is free
  };

  // The states are in pages, since one array would need twice its memory to grow.
  static constexpr std::size_t kStatesInPage = 512;
  struct Page {
    std::unique_ptr<std::uint64_t[]> words;
    std::unique_ptr<Node[]> nodes;
  };

  std::uint64_t* wordsAt(std::size_t index) const {
    return &pages_[index / kStatesInPage].words[index % kStatesInPage * words_];
  }
  Node& nodeAt(std::size_t index) const { return pages_[index / kStatesInPage].nodes[index % kStatesInPage]; }

  std::uint32_t hashOf(const Packed& state) const;
  std::size_t cellOf(const Arrival& arrival) const;
  void grow();

  std::size_t words_;
  std::size_t size_ = 0;
  std::vector<Page> pages_;
  std::vector<HashCell> cells_;
};

}  // namespace gridlock
