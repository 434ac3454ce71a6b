// The naive twin of the search for any board: a position is a picture, and every position is visited.
#pragma once

#include <cstdlib>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "gridlock/game/board.h"

namespace tests {

class NaiveBoard {
 public:
  explicit NaiveBoard(const gridlock::Board& board) : board_(board), width_(board.columns + 2) {
    const int cellsWithRim = (board.rows + 2) * width_;
    start_.assign(static_cast<std::size_t>(cellsWithRim), kWall);
    for (int row = 0; row < board.rows; ++row) {
      for (int column = 0; column < board.columns; ++column) {
        const std::optional<std::size_t> owner = board.ownerOf({row, column});
        if (!board.isWall({row, column}))
          at(start_, (row + 1) * width_ + column + 1) = owner ? static_cast<char>(*owner) : kEmpty;
      }
    }
  }

  // The least cost, -1 if there is no solution, or nothing if there are too many positions.
  std::optional<int> solve(gridlock::Metric metric, std::size_t maxPositions) const {
    std::vector<std::string> queue{start_};
    std::unordered_map<std::string, int> costs{{start_, 0}};
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const std::string picture = queue[head];
      const int cost = costs[picture];
      if (isSolved(picture)) return cost;
      if (queue.size() > maxPositions) return std::nullopt;
      visitNeighbours(picture, metric, [&](const std::string& next) {
        if (costs.try_emplace(next, cost + 1).second) queue.push_back(next);
      });
    }
    return -1;
  }

  bool isSolvedBy(const std::vector<gridlock::Move>& moves) const {
    std::string picture = start_;
    for (const gridlock::Move& move : moves) {
      for (int cell = 0; cell < std::abs(move.shift); ++cell) {
        if (!step(picture, move.block, move.shift > 0)) return false;
      }
    }
    return isSolved(picture);
  }

 private:
  static constexpr char kWall = '\xFF';
  static constexpr char kEmpty = '\xFE';

  static char& at(std::string& picture, int cell) { return picture[static_cast<std::size_t>(cell)]; }

  template <typename Visit>
  void visitNeighbours(const std::string& picture, gridlock::Metric metric, Visit visit) const {
    std::string next;
    for (std::size_t way = 0; way < 2 * board_.blocks.size(); ++way) {
      next = picture;
      while (step(next, way / 2, way % 2 == 0)) {
        visit(next);
        if (metric == gridlock::Metric::kCells) break;
      }
    }
  }

  bool step(std::string& picture, std::size_t block, bool ahead) const {
    const auto first = static_cast<int>(picture.find(static_cast<char>(block)));
    const int stride = board_.blocks[block].vertical ? width_ : 1;
    const int last = first + (board_.blocks[block].length - 1) * stride;
    char& entered = at(picture, ahead ? last + stride : first - stride);
    if (entered != kEmpty) return false;
    std::swap(entered, at(picture, ahead ? first : last));
    return true;
  }

  bool isSolved(const std::string& picture) const {
    const auto nose = static_cast<int>(board_.exitIsAtEnd ? picture.rfind('\0') : picture.find('\0'));
    if (board_.blocks[0].vertical) return nose / width_ == (board_.exitIsAtEnd ? board_.rows : 1);
    return nose % width_ == (board_.exitIsAtEnd ? board_.columns : 1);
  }

  const gridlock::Board& board_;
  int width_;
  std::string start_;
};

}  // namespace tests
