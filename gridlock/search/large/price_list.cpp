#include "gridlock/search/large/price_list.h"

#include <algorithm>

namespace gridlock {
namespace {

// Finds an arrangement among offers.
class OfferIndex {
 public:
  explicit OfferIndex(std::vector<Offer>& offers) : offers_(offers) {
    for (std::size_t i = 0; i < offers.size(); ++i) placeOf(offers[i].arrangement) = static_cast<std::uint16_t>(i + 1);
  }

  // Returns whether the offer is new, or cheaper than it was.
  bool improve(Offer offer) {
    std::uint16_t& number = placeOf(offer.arrangement);
    if (number == 0) {
      offers_.push_back(offer);
      number = static_cast<std::uint16_t>(offers_.size());
    } else if (offer.price < offers_[number - 1U].price) {
      offers_[number - 1U] = offer;
    } else {
      return false;
    }
    return true;
  }

 private:
  static constexpr unsigned kBits = 10;

  std::uint16_t& placeOf(LaneMask arrangement) {
    auto at = static_cast<std::size_t>(arrangement * common::kGoldenRatio >> (64 - kBits));
    while (numbers_[at] != 0 && offers_[numbers_[at] - 1U].arrangement != arrangement) at = (at + 1) % numbers_.size();
    return numbers_[at];
  }

  std::vector<Offer>& offers_;
  std::array<std::uint16_t, 1 << kBits> numbers_{};  // an offer's index plus 1, or 0
};

}  // namespace

PriceList::PriceList(PriceBook& book, const Row& row, LaneMask covered, std::vector<Offer> offers, std::uint32_t number)
    : covered_(covered), number_(number), book_(book), row_(row), offers_(std::move(offers)) {
  costsToClear_.fill(kNever);
  for (const Offer& offer : offers_) {
    LaneMask cells = ~(offer.arrangement | covered | row.walls);
    if ((offer.arrangement & row.exit) != 0) cells |= laneCell(kExit);
    for (; cells != 0; cells &= cells - 1) {
      std::uint16_t& cost = costsToClear_[common::lowestBitIndex(cells)];
      cost = static_cast<std::uint16_t>(std::min<int>(cost, offer.price));
    }
  }
}

const PriceList* PriceList::makeToggled(unsigned cell) const {
  const PriceList* list = nullptr;
  if (hasCell(covered_, cell)) {
    list = book_.listAfterSlides(row_, covered_ ^ laneCell(cell), offers_);
  } else {
    std::vector<Offer> rest;
    for (const Offer& offer : offers_) {
      if (!hasCell(offer.arrangement, cell)) rest.push_back({offer.arrangement, offer.price - costToClear(cell)});
    }
    list = book_.listOf(row_, covered_ | laneCell(cell), std::move(rest));
  }
  toggled_[cell].store(list, std::memory_order_release);
  return list;
}

int PriceList::costToCross(LaneMask cells) const {
  if (common::withoutLowestBit(cells) == 0) return costToClear(common::lowestBitIndex(cells));
  return book_.crossings_.get(std::uint64_t{number_} << kMaxSide | cells, [&] {
    int least = kNever;
    for (LaneMask rest = cells; rest != 0; rest &= rest - 1) {
      const unsigned first = common::lowestBitIndex(rest);
      if (costToClear(first) < least)
        least = std::min(least, costToClear(first) + crossed(first)->costToCross(cells ^ laneCell(first)));
    }
    return least;
  });
}

// The block on the cell goes left or right, and pushes others before it. So what it needs vacated is the nearest
// vertical block on one side, or the nearest two, and so on. The target needs those that are nearest to the exit.
std::vector<Clearing> PriceList::listClearings(unsigned cell) const {
  const bool isExitOnLeft = cell == kExit && row_.exit == 1;
  const LaneMask onLeft = isExitOnLeft ? 0 : covered_ & laneSpan(0, cell);
  std::vector<Clearing> clearings;
  if (costToClear(cell) < kNever) clearings.push_back({0, costToClear(cell)});
  for (const bool goesLeft : {true, false}) {
    Clearing best{0, costToClear(cell)};
    const PriceList* list = this;
    for (LaneMask rest = goesLeft ? onLeft : covered_ ^ onLeft; rest != 0; rest &= ~best.vacated) {
      const unsigned nearest = goesLeft ? common::highestBitIndex(rest) : common::lowestBitIndex(rest);
      best.vacated |= laneCell(nearest);
      list = list->toggled(nearest);
      if (list->costToClear(cell) >= best.cost) continue;
      best.cost = list->costToClear(cell);
      clearings.push_back(best);
    }
  }
  return clearings;
}

const std::vector<Clearing>& PriceList::clearingsOf(unsigned cell) const {
  if (const std::vector<Clearing>* const known = clearings_[cell].load(std::memory_order_acquire)) return *known;
  std::vector<Clearing> clearings = listClearings(cell);
  const std::lock_guard<std::mutex> lock(book_.mutex_);
  book_.clearings_.push_back(std::move(clearings));
  clearings_[cell].store(&book_.clearings_.back(), std::memory_order_release);
  return book_.clearings_.back();
}

int PriceList::findExcessOver(const PriceList& other) const {
  if (covered_ != other.covered_) return kNever;
  int excess = 0;
  auto own = offers_.begin();
  for (const Offer& offer : other.offers_) {
    while (own != offers_.end() && own->arrangement < offer.arrangement) ++own;
    if (own == offers_.end() || own->arrangement != offer.arrangement) return kNever;
    excess = std::max(excess, own->price - offer.price);
  }
  return excess;
}

int PriceBook::priceOf(Move slide) const {
  if (slidePrice_ == SlidePrice::kPerCell) return std::abs(slide.shift);
  return slidePrice_ == SlidePrice::kOne ? 1 : 0;
}

const PriceList* PriceBook::listAfterSlides(const Row& row, LaneMask covered, std::vector<Offer> offers) {
  OfferIndex index(offers);
  std::vector<Offer> queue = offers;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Offer from = queue[head];
    row.forEachSlide(from.arrangement, covered, [&](LaneMask arrangement, Move slide) {
      const Offer offer{arrangement, from.price + priceOf(slide)};
      if (index.improve(offer)) queue.push_back(offer);
    });
  }
  std::sort(offers.begin(), offers.end(), [](Offer a, Offer b) { return a.arrangement < b.arrangement; });
  return listOf(row, covered, std::move(offers));
}

const PriceList* PriceBook::listOf(const Row& row, LaneMask covered, std::vector<Offer> offers) {
  constexpr std::size_t kMaxLists = (1 << 24) - 1;
  constexpr std::size_t kBytesBesideList = 300;  // its entry in the map, and its clearings
  std::uint64_t hash = covered;
  for (const Offer& offer : offers)
    hash = (hash + offer.arrangement + (static_cast<std::uint64_t>(offer.price) << kMaxSide)) * common::kGoldenRatio;
  const std::lock_guard<std::mutex> lock(mutex_);
  for (auto [entry, end] = byHash_.equal_range(hash); entry != end; ++entry) {
    const PriceList& list = *entry->second;
    if (&list.row() == &row && list.covered() == covered && list.offers() == offers) return &list;
  }
  offerCount_ += offers.size();
  bytes_ += sizeof(PriceList) + kBytesBesideList + offers.size() * sizeof(Offer);
  if (bytes() > maxBytes_ || lists_.size() == kMaxLists) throw Limit::kMemory;
  offers.shrink_to_fit();
  lists_.emplace_back(*this, row, covered, std::move(offers), lists_.size() + 1);
  byHash_.emplace(hash, &lists_.back());
  return &lists_.back();
}

void PriceBook::prepare(std::uint64_t moreBytes) {
  constexpr std::size_t kWordsPerList = 8;
  maxBytes_ = bytes() + moreBytes;
  crossings_.growTo(kWordsPerList * lists_.size());
  excesses_.growTo(kWordsPerList * lists_.size());
}

}  // namespace gridlock
