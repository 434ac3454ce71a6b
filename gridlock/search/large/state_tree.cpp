#include "gridlock/search/large/state_tree.h"

#include <algorithm>
#include <new>

namespace gridlock {

std::uint64_t StateTree::bytesWith(std::size_t more) const {
  const std::uint64_t states = size_ + more;
  std::uint64_t cells = cells_.size();
  while (3 * states > 2 * cells) cells *= 2;
  if (cells > cells_.size()) cells += cells / 2;
  return states * (words_ * sizeof(std::uint64_t) + sizeof(Node)) + cells * sizeof(HashCell);
}

std::uint32_t StateTree::hashOf(const Packed& state) const {
  std::uint64_t hash = 0;
  for (std::size_t i = 0; i < words_; ++i) {
    hash = (hash + state[i]) * common::kGoldenRatio;
    hash ^= hash >> 32;
  }
  return static_cast<std::uint32_t>(hash * common::kGoldenRatio >> 32);
}

Arrival StateTree::arrivalOf(Try next) const {
  const Node& parent = nodeAt(next.parent);
  const std::uint64_t* const words = wordsAt(next.parent);
  Arrival arrival;
  for (std::size_t i = 0; i < arrival.state.size(); ++i) {
    arrival.state[i] = i < words_ ? words[i] : 0;
  }
  applyStep(arrival.state, next.step);
  arrival.hash = hashOf(arrival.state);
  arrival.cost = next.hasMove() ? parent.cost + 1 : parent.cost;
  arrival.origin = next.hasMove() ? next : parent.origin;
  return arrival;
}

// The cell that has the state, or else the free one in which it belongs.
std::size_t StateTree::cellOf(const Arrival& arrival) const {
  const std::size_t mask = cells_.size() - 1;
  for (std::size_t at = arrival.hash & mask;; at = (at + 1) & mask) {
    const HashCell& cell = cells_[at];
    if (cell.number == 0) return at;
    if (cell.hash != arrival.hash) continue;
    const std::uint64_t* const words = wordsAt(cell.number - 1);
    std::uint64_t difference = 0;
    for (std::size_t i = 0; i < words_; ++i) difference |= arrival.state[i] ^ words[i];
    if (difference == 0) return at;
  }
}

bool StateTree::isImprovedBy(const Arrival& arrival) const {
  const std::uint32_t number = cells_[cellOf(arrival)].number;
  return number == 0 || arrival.cost < nodeAt(number - 1).cost;
}

std::optional<std::uint32_t> StateTree::add(const Arrival& arrival) {
  HashCell& cell = cells_[cellOf(arrival)];
  if (cell.number != 0 && arrival.cost >= nodeAt(cell.number - 1).cost) return std::nullopt;
  if (cell.number == 0) {
    if (size_ == pages_.size() * kStatesInPage) {
      pages_.push_back(
          {std::make_unique<std::uint64_t[]>(kStatesInPage * words_), std::make_unique<Node[]>(kStatesInPage)});
    }
    std::uint64_t* const words = wordsAt(size_);
    for (std::size_t i = 0; i < words_; ++i) words[i] = arrival.state[i];
    ++size_;
    cell = {arrival.hash, static_cast<std::uint32_t>(size_)};
  }
  const std::uint32_t index = cell.number - 1;
  nodeAt(index) = {arrival.origin, arrival.cost};
  if (3 * size_ > 2 * cells_.size()) grow();
  return index;
}

void StateTree::clear(std::size_t room) {
  std::size_t cells = 16;
  while (cells < 2 * room) cells *= 2;
  cells_.assign(cells, {});
  size_ = 0;
}

void StateTree::grow() {
  if (size_ > INT32_MAX) throw std::bad_alloc();
  std::vector<HashCell> grown(2 * cells_.size());
  const std::size_t mask = grown.size() - 1;
  for (const HashCell& cell : cells_) {
    if (cell.number == 0) continue;
    std::size_t at = cell.hash & mask;
    while (grown[at].number != 0) at = (at + 1) & mask;
    grown[at] = cell;
  }
  cells_ = std::move(grown);
}

Solution StateTree::movesThrough(Try last) const {
  Solution moves{last.step.move()};
  for (std::uint32_t index = last.parent; index != 0; index = nodeAt(index).origin.parent) {
    moves.push_back(nodeAt(index).origin.step.move());
  }
  std::reverse(moves.begin(), moves.end());
  return moves;
}

}  // namespace gridlock
