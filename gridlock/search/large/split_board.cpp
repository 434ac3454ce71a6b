#include "gridlock/search/large/split_board.h"

#include <algorithm>
#include <tuple>

namespace gridlock {
namespace {

// Cut 2. The cells of its lane that way, up to a wall, less those that other blocks of the lane need.
int roomBeside(const Board& board, const Block& block, int direction) {
  int room = 0;
  const int first = direction < 0 ? block.position - 1 : block.end();
  for (int along = first; along >= 0 && along < board.laneLength(block); along += direction) {
    if (board.isWall(block.cellAt(along))) break;
    const auto isThere = [&](const Block& other) {
      return other.sharesLaneWith(block) && other.covers(block.cellAt(along));
    };
    if (std::none_of(board.blocks.begin(), board.blocks.end(), isThere)) ++room;
  }
  return room;
}

// kNever if the list lacks it.
int priceIn(const PriceList& list, std::size_t arrangement) {
  const auto isIt = [&](const Offer& offer) { return offer.arrangement == arrangement; };
  const auto found = std::find_if(list.offers().begin(), list.offers().end(), isIt);
  return found == list.offers().end() ? kNever : found->price;
}

std::size_t cheapestEndOf(const PriceList& list) {
  const LaneMask exit = list.row().exit();
  const int price = exit == 0 ? 0 : list.costToClear(kExit);
  const auto isIt = [&](const Offer& offer) {
    return offer.price == price && (list.row().cellsOf(offer.arrangement) & exit) == exit;
  };
  return std::find_if(list.offers().begin(), list.offers().end(), isIt)->arrangement;
}

}  // namespace

Board turned(const Board& board) {
  Board other{board.blocks, board.columns, board.rows, board.exitIsAtEnd};
  for (Block& block : other.blocks) block.vertical = !block.vertical;
  for (int row = 0; row < board.rows; ++row) {
    for (int column = 0; column < board.columns; ++column) {
      if (board.isWall({row, column})) other.toggleWall({column, row});
    }
  }
  return other;
}

SplitBoard::SplitBoard(Board board, SlidePrice slidePrice, const Solution* moves)
    : slidePrice_(slidePrice), book_(slidePrice) {
  std::vector<std::size_t> order;
  for (std::size_t i = 0; i < board.blocks.size(); ++i) {
    const Block& block = board.blocks[i];
    if (moves == nullptr || std::any_of(moves->begin(), moves->end(), [&](Move move) { return move.block == i; })) {
      order.push_back(i);
    } else {
      for (int along = block.position; along < block.end(); ++along) board.toggleWall(block.cellAt(along));
    }
  }
  std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return std::tie(board.blocks[a].lane, board.blocks[a].position, a) <
           std::tie(board.blocks[b].lane, board.blocks[b].position, b);
  });
  std::vector<std::vector<std::size_t>> blocksOfRows(static_cast<std::size_t>(board.rows));
  for (const std::size_t block : order) {
    if (board.blocks[block].vertical) {
      addVertical(board, block);
    } else {
      blocksOfRows[static_cast<std::size_t>(board.blocks[block].lane)].push_back(block);
    }
  }
  for (const std::vector<std::size_t>& blocks : blocksOfRows) addRow(board, blocks);
}

void SplitBoard::addVertical(const Board& board, std::size_t block) {
  const Block& own = board.blocks[block];
  const auto index = static_cast<std::uint8_t>(verticals_.size());
  const auto column = static_cast<unsigned>(own.lane);
  verticals_.push_back({block, column, static_cast<unsigned>(own.length),
                        static_cast<unsigned>(own.position - roomBeside(board, own, -1)),
                        static_cast<unsigned>(own.position + roomBeside(board, own, 1))});
  start_.positions[index] = static_cast<std::uint8_t>(own.position);
  if (block == kTarget) stepToExit_ = {index, static_cast<std::uint8_t>(own.position + board.moveToExit().shift)};
}

void SplitBoard::addRow(const Board& board, const std::vector<std::size_t>& blocks) {
  const unsigned index = rowCount_;
  ++rowCount_;
  const Row& row = rows_.emplace_back(board, index, blocks);
  if (std::find(blocks.begin(), blocks.end(), kTarget) != blocks.end()) targetRow_ = index;
  LaneMask covered = 0;
  for (const Vertical& vertical : verticals_) {
    if (hasCell(spanOf(board.blocks[vertical.block]), index)) covered |= laneCell(vertical.column);
  }
  start_.rows[index] = book_.listAfterSlides(row, covered, {{0, 0}});
}

// Takes back each slide that explains the arrangement's price. What is left came from the list before.
void SplitBoard::undoSlides(const PriceList& list, std::size_t& arrangement, Solution& backward) const {
  for (bool isUndone = true; isUndone;) {
    isUndone = false;
    const int price = priceIn(list, arrangement);
    list.row().forEachSlide(arrangement, [&](const Row::Slide& slide) {
      if (isUndone || (slide.path & list.covered()) != 0) return;
      if (priceIn(list, slide.to) + book_.priceOf(slide) != price) return;
      backward.push_back({slide.block, -slide.shift});
      arrangement = slide.to;
      isUndone = true;
    });
  }
}

Solution SplitBoard::solutionOf(const std::vector<Step>& steps) const {
  std::vector<State> states{start_};
  for (const Step step : steps) {
    states.push_back(states.back());
    apply(states.back(), step);
  }
  std::vector<std::size_t> arrangements;
  for (unsigned row = 0; row < rowCount(); ++row) arrangements.push_back(cheapestEndOf(*states.back().rows[row]));
  Solution backward;
  for (std::size_t made = states.size(); made-- > 0;) {
    for (unsigned row = 0; row < rowCount(); ++row) undoSlides(*states[made].rows[row], arrangements[row], backward);
    if (made == 0) break;
    const Step step = steps[made - 1];
    backward.push_back({verticals_[step.vertical].block, step.to - states[made - 1].positions[step.vertical]});
  }
  return {backward.rbegin(), backward.rend()};
}

}  // namespace gridlock
