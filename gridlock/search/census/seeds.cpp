#include "gridlock/search/census/seeds.h"

namespace gridlock {
namespace {

using common::bit;
using common::lowestBitIndex;
using common::withoutLowestBit;

constexpr unsigned kPatterns = 6;
constexpr unsigned kOneCar = 1;
constexpr std::array<std::array<int, 2>, kPatterns> kLengths{{{0, 0}, {2, 0}, {3, 0}, {2, 2}, {2, 3}, {3, 2}}};
constexpr std::array<int, kSide> kRowOrder{kExitRow, 0, 1, 3, 4, 5};

// One way to place a pattern in its lane. A set of the lane's cells has a bit for each.
struct Layout {
  std::array<std::uint8_t, 2> positions;
  unsigned covered;
  unsigned needed;        // the cells just before its blocks, which crossing blocks must cover in a seed
  CellMask coveredAsRow;  // the same two for row 0, by column * 6 + row, so that a column's cells are neighbours
  CellMask neededAsRow;
};

struct Layouts {
  std::vector<Layout> all;
  std::array<std::uint32_t, kPatterns> ofPattern{};         // a bit for each layout
  std::array<std::array<std::uint32_t, 64>, 64> fitting{};  // by the cells that rows cover, and those that they need
};

CellMask asRow(unsigned cells) {
  CellMask spread = 0;
  for (; cells != 0; cells &= cells - 1) spread |= bit(lowestBitIndex(cells) * kSide);
  return spread;
}

// The pattern's blocks stand at `first` and `second`.
void addLayout(Layouts& layouts, unsigned pattern, int first, int second) {
  const auto cellsOfLength = [](int length) { return (1U << length) - 1; };
  const unsigned covered = cellsOfLength(kLengths[pattern][0]) << first | cellsOfLength(kLengths[pattern][1]) << second;
  const unsigned needed = covered >> 1 & ~covered;
  const std::uint32_t mark = 1U << layouts.all.size();
  const std::array<std::uint8_t, 2> positions{static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(second)};
  layouts.all.push_back({positions, covered, needed, asRow(covered), asRow(needed)});
  layouts.ofPattern[pattern] |= mark;
  for (unsigned taken = 0; taken < 64; ++taken) {
    for (unsigned wanted = 0; wanted < 64; ++wanted) {
      const unsigned conflicts = (covered & taken) | (needed & ~taken) | (wanted & ~covered);
      if (conflicts == 0) layouts.fitting[taken][wanted] |= mark;
    }
  }
}

// A block that a pattern lacks has length 0, and stands at 0.
Layouts makeLayouts() {
  const auto lastPosition = [](int length) { return length == 0 ? 0 : kSide - length; };
  Layouts layouts;
  for (unsigned pattern = 0; pattern < kPatterns; ++pattern) {
    const auto [firstLength, secondLength] = kLengths[pattern];
    for (int first = 0; first <= lastPosition(firstLength); ++first) {
      const int leastSecond = secondLength == 0 ? 0 : first + firstLength;
      for (int second = leastSecond; second <= lastPosition(secondLength); ++second)
        addLayout(layouts, pattern, first, second);
    }
  }
  return layouts;
}

// The patterns of several lanes are the digits of a number in base 6. This takes the lowest.
unsigned takePattern(unsigned& patterns) {
  const unsigned pattern = patterns % kPatterns;
  patterns /= kPatterns;
  return pattern;
}

const Layouts& layouts() {
  static const Layouts kAll = makeLayouts();
  return kAll;
}

void addBlocks(std::vector<Block>& blocks, bool vertical, int lane, unsigned pattern) {
  for (const int length : kLengths[pattern]) {
    if (length > 0) blocks.push_back({vertical, lane, 0, length});
  }
}

// Returns how many blocks have positions now.
std::size_t place(const Layout& layout, unsigned pattern, Positions& positions, std::size_t blocks) {
  for (std::size_t i = 0; i < 2 && kLengths[pattern][i] > 0; ++i) {
    positions[blocks] = layout.positions[i];
    ++blocks;
  }
  return blocks;
}

using Columns = std::array<unsigned, kSide>;

void placeColumns(const Columns& patterns, const std::array<std::uint32_t, kSide>& fits, std::size_t column,
                  std::size_t blocks, Positions& positions, std::vector<Positions>& seeds) {
  if (column == kSide) return seeds.push_back(positions);
  const Layouts& table = layouts();
  for (std::uint64_t left = fits[column] & table.ofPattern[patterns[column]]; left != 0;
       left = withoutLowestBit(left)) {
    const std::size_t placed = place(table.all[lowestBitIndex(left)], patterns[column], positions, blocks);
    placeColumns(patterns, fits, column + 1, placed, positions, seeds);
  }
}

}  // namespace

unsigned mirroredRows(unsigned patterns) {
  constexpr std::array<unsigned, kPatterns> kMirrored{0, 1, 2, 3, 5, 4};
  return patterns == 0 ? 0 : mirroredRows(patterns / kPatterns) * kPatterns + kMirrored[patterns % kPatterns];
}

unsigned mirroredColumns(unsigned patterns) {
  unsigned reversed = 0;
  for (int column = 0; column < kSide; ++column) reversed = reversed * kPatterns + takePattern(patterns);
  return reversed;
}

SeedFinder::SeedFinder(unsigned rowPatterns) {
  for (std::size_t i = 0; i < kSide; ++i) {
    patterns_[i] = i == 0 ? kOneCar : takePattern(rowPatterns);
    addBlocks(horizontals_, false, kRowOrder[i], patterns_[i]);
  }
  Positions positions{};
  placeRows(0, 0, positions, 0, 0);
}

void SeedFinder::placeRows(std::size_t depth, std::size_t blocks, Positions& positions, CellMask covered,
                           CellMask needed) {
  // A vertical block takes two cells, so it cannot cover one that has a covered cell or the edge both above and below.
  constexpr CellMask kTopRow = 0b1'000001'000001'000001'000001'000001;
  if ((needed & (covered << 1 | kTopRow) & (covered >> 1 | kTopRow << (kSide - 1))) != 0) return;
  const Layouts& table = layouts();
  if (depth < kSide) {
    for (std::uint64_t left = table.ofPattern[patterns_[depth]]; left != 0; left = withoutLowestBit(left)) {
      const Layout& layout = table.all[lowestBitIndex(left)];
      const std::size_t placed = place(layout, patterns_[depth], positions, blocks);
      placeRows(depth + 1, placed, positions, covered | layout.coveredAsRow << kRowOrder[depth],
                needed | layout.neededAsRow << kRowOrder[depth]);
    }
    return;
  }
  std::array<std::uint32_t, kSide> fits{};
  for (std::size_t column = 0; column < kSide; ++column) {
    fits[column] = table.fitting[(covered >> column * kSide) % 64][(needed >> column * kSide) % 64];
    if (fits[column] == 0) return;
  }
  if (rows_.size() % 64 == 0) fitsColumn_.emplace_back();
  const std::uint64_t mark = bit(rows_.size() % 64);
  std::uint64_t* suits = fitsColumn_.back().data();
  for (const std::uint32_t fitting : fits) {
    for (const std::uint32_t ofPattern : table.ofPattern) {
      *suits |= mark & common::everyBitIf((fitting & ofPattern) != 0);
      ++suits;
    }
  }
  rows_.push_back({positions, fits});
}

bool SeedFinder::find(unsigned columnPatterns, LaneContents& contents) const {
  Columns patterns{};
  for (unsigned& pattern : patterns) pattern = takePattern(columnPatterns);
  contents.seeds.clear();
  for (std::size_t word = 0; word < fitsColumn_.size(); ++word) {
    std::uint64_t suited = ~std::uint64_t{0};
    for (std::size_t column = 0; column < kSide; ++column)
      suited &= fitsColumn_[word][column * kPatterns + patterns[column]];
    for (; suited != 0; suited = withoutLowestBit(suited)) {
      Rows rows = rows_[word * 64 + lowestBitIndex(suited)];
      placeColumns(patterns, rows.fits, 0, horizontals_.size(), rows.positions, contents.seeds);
    }
  }
  if (contents.seeds.empty()) return false;
  contents.board.blocks = horizontals_;
  for (std::size_t column = 0; column < kSide; ++column)
    addBlocks(contents.board.blocks, true, static_cast<int>(column), patterns[column]);
  return true;
}

}  // namespace gridlock
