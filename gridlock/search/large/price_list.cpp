#include "gridlock/search/large/price_list.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace gridlock {

PriceList::PriceList(PriceBook& book, const Row& row, LaneMask covered, std::vector<Offer> offers, std::uint32_t number)
    : covered_(covered), number_(number), book_(book), row_(row), offers_(std::move(offers)) {
  // The cells that each price can clear. Prices are small, so this is quicker than a minimum for each cell.
  std::vector<LaneMask> cleared;
  for (const Offer& offer : offers_) {
    if (offer.price >= cleared.size()) cleared.resize(offer.price + 1U);
    const LaneMask cells = row.cellsOf(offer.arrangement);
    cleared[offer.price] |= ~(cells | covered | row.walls()) | ((cells & row.exit()) != 0 ? laneCell(kExit) : 0);
  }
  costsToClear_.fill(kNever);
  for (std::size_t price = cleared.size(); price-- > 0;) {
    for (LaneMask rest = cleared[price]; rest != 0; rest &= rest - 1)
      costsToClear_[common::lowestBitIndex(rest)] = static_cast<std::uint16_t>(price);
  }
}

const PriceList* PriceList::makeToggled(unsigned cell) const {
  const PriceList* list = nullptr;
  if (hasCell(covered_, cell)) {
    list = book_.listAfterSlides(row_, covered_ ^ laneCell(cell), offers_);
  } else {
    std::vector<Offer> rest;
    rest.reserve(offers_.size());
    for (const Offer& offer : offers_) {
      if (hasCell(row_.cellsOf(offer.arrangement), cell)) continue;
      rest.push_back({offer.arrangement, static_cast<std::uint16_t>(offer.price - costToClear(cell))});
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

// Cut 6. The nearest vertical block on one side leaves, or the nearest two, and so on.
std::vector<Clearing> PriceList::listClearings(unsigned cell) const {
  const bool isExitOnLeft = cell == kExit && row_.exit() == 1;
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

const std::vector<Clearing>& PriceList::makeClearings(unsigned cell) const {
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

int PriceBook::priceOf(const Row::Slide& slide) const {
  if (slidePrice_ == SlidePrice::kPerCell) return std::abs(slide.shift);
  return slidePrice_ == SlidePrice::kOne ? 1 : 0;
}

const PriceList* PriceBook::listAfterSlides(const Row& row, LaneMask covered, const std::vector<Offer>& offers) {
  std::array<int, Row::kMaxArrangements> prices;
  std::array<bool, Row::kMaxArrangements> isWaiting{};
  std::fill_n(prices.begin(), row.arrangementCount(), kNever);
  std::vector<std::uint16_t> queue;
  queue.reserve(2 * row.arrangementCount());
  const auto improve = [&](std::uint16_t arrangement, int price) {
    prices[arrangement] = price;
    if (!std::exchange(isWaiting[arrangement], true)) queue.push_back(arrangement);
  };
  for (const Offer& offer : offers) improve(offer.arrangement, offer.price);
  for (std::size_t head = 0; head < queue.size();) {
    const std::uint16_t from = queue[head];
    ++head;
    const int priceBefore = prices[from];
    isWaiting[from] = false;
    row.forEachSlide(from, [&](const Row::Slide& slide) {
      const int price = priceBefore + priceOf(slide) + ((slide.path & covered) == 0 ? 0 : kNever);
      if (price < prices[slide.to]) improve(slide.to, price);
    });
  }
  std::vector<Offer> result;
  result.reserve(row.arrangementCount());
  for (std::size_t number = 0; number < row.arrangementCount(); ++number) {
    if (prices[number] != kNever)
      result.push_back({static_cast<std::uint16_t>(number), static_cast<std::uint16_t>(prices[number])});
  }
  return listOf(row, covered, std::move(result));
}

const PriceList* PriceBook::listOf(const Row& row, LaneMask covered, std::vector<Offer> offers) {
  constexpr std::size_t kMaxLists = (1 << 24) - 1;
  constexpr std::size_t kBytesBesideList = 300;  // its entry in the map, and its clearings
  checkTime_();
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

void PriceBook::prepare(const Allowance& allowance) {
  constexpr std::size_t kWordsPerList = 8;
  constexpr std::size_t kMaxWords = (1 << 20) - 1;  // more gains nothing, and takes long to clear
  maxBytes_ = bytes() + allowance.moreBytes;
  checkTime_ = allowance.checkTime;
  crossings_.growTo(std::min(kWordsPerList * lists_.size(), kMaxWords));
  excesses_.growTo(std::min(kWordsPerList * lists_.size(), kMaxWords));
}

}  // namespace gridlock
