// The states that a search has kept, and whether one of them makes a new state useless.
//
// A state *dominates* another if their vertical blocks stand alike, and it has each position of the other at no greater
// cost, with what both have paid counted in. Whatever can follow the other can then follow it (cut 13).
#pragma once

#include <cstring>
#include <memory>
#include <utility>

#include "gridlock/search/large/split_board.h"

namespace gridlock {

// Its lists and its positions follow it in memory, and take only the room that this board needs.
struct KeptState {
  const KeptState* parent;
  KeptState* next;    // in its bucket
  std::uint32_t key;  // a hash of the positions
  std::uint16_t cost;
  Step step;  // from the parent

  const PriceList* const* rows() const { return reinterpret_cast<const PriceList* const*>(this + 1); }
  const std::uint8_t* positions(const SplitBoard& board) const {
    return reinterpret_cast<const std::uint8_t*>(rows() + board.rowCount());
  }

  void unpack(const SplitBoard& board, State& state) const {
    std::copy_n(rows(), board.rowCount(), state.rows.begin());
    std::copy_n(positions(board), board.verticals().size(), state.positions.begin());
  }
};

// Whether these lists, reached at a cost that is lower by `lead`, dominate the state. They tell where the vertical
// blocks stand, since each has the cells that are covered.
inline bool dominates(const SplitBoard& board, const PriceList* const* rows, int lead, const State& state) {
  for (unsigned row = 0; row < board.rowCount() && lead >= 0; ++row) lead -= rows[row]->excessOver(*state.rows[row]);
  return lead >= 0;
}

class StateStore {
 public:
  explicit StateStore(const SplitBoard& board) : board_(board) {}

  std::uint64_t bytes() const { return bytesOfPages_ + buckets_.size() * sizeof(void*); }

  bool dominates(const State& state, std::uint32_t key, int cost, WorkCounter& work) const {
    if (buckets_.empty()) return false;
    for (const KeptState* kept = buckets_[bucketOf(key)]; kept != nullptr; kept = kept->next) {
      if (kept->key != key) continue;
      work.add(1);
      if (gridlock::dominates(board_, kept->rows(), cost - kept->cost, state)) return true;
    }
    return false;
  }

  // It stays where it is.
  const KeptState* add(const State& state, const KeptState& head) {
    constexpr std::size_t kMaxInPage = 1024;
    const std::size_t bytesOfRows = board_.rowCount() * sizeof(void*);
    const std::size_t bytes = sizeof head + bytesOfRows + (board_.verticals().size() + 7) / 8 * 8;
    if (size_ == buckets_.size()) grow();
    if (roomInPage_ == 0) {
      roomInPage_ = std::clamp<std::size_t>(size_ / 4, 4, kMaxInPage);
      pages_.emplace_back(new std::byte[roomInPage_ * bytes]);
      bytesOfPages_ += roomInPage_ * bytes;
    }
    --roomInPage_;
    ++size_;
    std::byte* const place = pages_.back().get() + roomInPage_ * bytes;
    KeptState* const kept = new (place) KeptState(head);
    std::memcpy(place + sizeof head, state.rows.data(), bytesOfRows);
    std::memcpy(place + sizeof head + bytesOfRows, state.positions.data(), board_.verticals().size());
    link(kept);
    return kept;
  }

 private:
  std::size_t bucketOf(std::uint32_t key) const {
    return static_cast<std::size_t>(std::uint64_t{key} * buckets_.size() >> 32);
  }

  void link(KeptState* kept) {
    KeptState*& first = buckets_[bucketOf(kept->key)];
    kept->next = first;
    first = kept;
  }

  void grow() {
    std::vector<KeptState*> old(std::max<std::size_t>(2 * buckets_.size(), 16));
    old.swap(buckets_);
    for (KeptState* kept : old) {
      while (kept != nullptr) link(std::exchange(kept, kept->next));
    }
  }

  const SplitBoard& board_;
  std::vector<KeptState*> buckets_;
  std::vector<std::unique_ptr<std::byte[]>> pages_;
  std::size_t size_ = 0;
  std::size_t roomInPage_ = 0;
  std::uint64_t bytesOfPages_ = 0;
};

}  // namespace gridlock
