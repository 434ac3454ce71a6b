// All that one row may have done so far, at once. Read row.h first.
//
// A *price list* has the cells that vertical blocks cover now, and each arrangement that the row may be in. Its price
// is the fewest slides that would have led to it, less those of the cheapest arrangement. Two things happen to a list.
//   - A vertical block covers a cell. The arrangements on that cell are struck out. What the cheapest of the rest costs
//     is paid, and is taken off every price.
//   - A vertical block leaves a cell. Slides through that cell now make new arrangements, or cheaper ones.
// To cross a cell is to do both. A search meets only some thousands of lists, so each is made once, and remembers what
// it turns into. Threads may share them. This is cut 1.
#pragma once

#include <deque>
#include <mutex>
#include <unordered_map>

#include "gridlock/search/finding.h"
#include "gridlock/search/large/allowance.h"
#include "gridlock/search/large/memo.h"
#include "gridlock/search/large/row.h"

namespace gridlock {

// The cost of what cannot be done. A few of them may be added up.
constexpr int kNever = Memo::kMaxResult;

// In place of a cell to clear: the target is to reach the exit.
constexpr unsigned kExit = kMaxSide;

// What a slide along a row costs. Free slides only tell where the blocks can get to.
enum class SlidePrice { kOne, kPerCell, kFree };

struct Offer {
  std::uint16_t arrangement;  // its number in the row
  std::uint16_t price;

  bool operator==(const Offer& other) const { return arrangement == other.arrangement && price == other.price; }
};

// One way to get a cell clear: the vertical blocks on these cells leave the row first, and then it costs this much.
struct Clearing {
  LaneMask vacated;
  int cost;
};

class PriceBook;

class PriceList {
 public:
  PriceList(PriceBook& book, const Row& row, LaneMask covered, std::vector<Offer> offers, std::uint32_t number);

  const Row& row() const { return row_; }
  LaneMask covered() const { return covered_; }
  // In the order of their numbers.
  const std::vector<Offer>& offers() const { return offers_; }

  // The price of the cheapest arrangement that leaves the cell free, or has the target at kExit. It may be kNever.
  int costToClear(unsigned cell) const { return costsToClear_[cell]; }

  // After a vertical block has left that cell, or else has covered it, which must be possible.
  const PriceList* toggled(unsigned cell) const {
    const PriceList* const known = toggled_[cell].load(std::memory_order_acquire);
    return known != nullptr ? known : makeToggled(cell);
  }
  const PriceList* crossed(unsigned cell) const { return toggled(cell)->toggled(cell); }
  const PriceList* without(LaneMask cells) const;
  // With no vertical block in the row.
  const PriceList* opened() const;

  // The least that it costs to have each of the cells free at some time, in any order. It may try every order.
  static constexpr int kMaxCellsToCross = 4;
  int costToCross(LaneMask cells) const;
  // Those that are worth having, for a cell that is not covered, or for kExit.
  const std::vector<Clearing>& clearingsOf(unsigned cell) const {
    const std::vector<Clearing>* const known = clearings_[cell].load(std::memory_order_acquire);
    return known != nullptr ? *known : makeClearings(cell);
  }
  // The most by which an arrangement of the other list is dearer in this one. It is kNever if this one lacks it.
  int excessOver(const PriceList& other) const;

 private:
  const PriceList* makeToggled(unsigned cell) const;
  const std::vector<Clearing>& makeClearings(unsigned cell) const;
  std::vector<Clearing> listClearings(unsigned cell) const;
  int findExcessOver(const PriceList& other) const;

  LaneMask covered_;
  std::uint32_t number_;  // from 1. It depends on the threads, so it is only for the memos
  std::array<std::uint16_t, kExit + 1> costsToClear_;
  PriceBook& book_;
  mutable std::atomic<const PriceList*> opened_{};
  mutable std::array<std::atomic<const PriceList*>, kMaxSide> toggled_{};
  mutable std::array<std::atomic<const std::vector<Clearing>*>, kExit + 1> clearings_{};
  const Row& row_;
  std::vector<Offer> offers_;
};

// Holds the lists of a board.
class PriceBook {
 public:
  explicit PriceBook(SlidePrice slidePrice) : slidePrice_(slidePrice) {}

  int priceOf(const Row::Slide& slide) const;
  // With all that slides can make of these offers.
  const PriceList* listAfterSlides(const Row& row, LaneMask covered, const std::vector<Offer>& offers);

  // These three are for when no other thread uses the book. To make a list beyond the allowance throws a Limit.
  void prepare(const Allowance& allowance);
  std::uint64_t bytes() const { return bytes_ + crossings_.bytes() + excesses_.bytes(); }
  std::uint64_t offerCount() const { return offerCount_; }

 private:
  friend class PriceList;

  const PriceList* listOf(const Row& row, LaneMask covered, std::vector<Offer> offers);

  SlidePrice slidePrice_;
  Memo crossings_;
  Memo excesses_;
  std::mutex mutex_;  // for all below
  std::deque<PriceList> lists_;
  std::unordered_multimap<std::uint64_t, const PriceList*> byHash_;
  std::deque<std::vector<Clearing>> clearings_;
  std::uint64_t offerCount_ = 0;
  std::uint64_t bytes_ = 0;
  std::uint64_t maxBytes_ = UINT64_MAX;
  std::function<void()> checkTime_ = [] {};
};

inline const PriceList* PriceList::without(LaneMask cells) const {
  const PriceList* list = this;
  for (; cells != 0; cells &= cells - 1) list = list->toggled(common::lowestBitIndex(cells));
  return list;
}

inline const PriceList* PriceList::opened() const {
  const PriceList* list = opened_.load(std::memory_order_acquire);
  if (list != nullptr) return list;
  list = without(covered_);
  opened_.store(list, std::memory_order_release);
  return list;
}

inline int PriceList::excessOver(const PriceList& other) const {
  if (this == &other) return 0;
  return book_.excesses_.get(std::uint64_t{number_} << 24 | other.number_, [&] { return findExcessOver(other); });
}

}  // namespace gridlock
