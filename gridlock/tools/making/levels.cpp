#include "gridlock/tools/making/levels.h"

#include "gridlock/game/tidy.h"
#include "gridlock/tools/formats/target.h"
#include "gridlock/tools/making/board_maker.h"

namespace gridlock {
namespace {

// Puts the walls on free cells outside the exit row, where they could only shut the way or do nothing.
std::vector<Cell> placeWalls(Board& board, int count, common::Random& random) {
  std::vector<Cell> walls;
  board.walls = {};
  while (static_cast<int>(walls.size()) < count) {
    const Cell cell{random.between(0, kSide - 1), random.between(0, kSide - 1)};
    if (cell.row == kExitRow || board.ownerOf(cell) || board.isWall(cell)) continue;
    board.toggleWall(cell);
    walls.push_back(cell);
  }
  return walls;
}

// Takes out each block that the solution is no shorter without. Nothing if no wall matters.
std::optional<Level> levelOf(Board board, int moves, const std::vector<Cell>& walls, FastSearch& search) {
  constexpr std::size_t kMaxStates = 100000;
  const auto isEasier = [&](const Board& other) {
    return moves > 1 && search.solve(other, static_cast<std::size_t>(moves) - 1);
  };
  for (std::size_t i = board.blocks.size() - 1; i > kTarget; --i) {
    Board without = board;
    without.blocks.erase(without.blocks.begin() + static_cast<std::ptrdiff_t>(i));
    if (!isEasier(without)) board = without;
  }
  const auto matters = [&](Cell wall) {
    Board without = board;
    without.toggleWall(wall);
    return isEasier(without);
  };
  if (!walls.empty() && std::none_of(walls.begin(), walls.end(), matters)) return std::nullopt;
  const std::optional<Cluster> cluster = clusterOf(search, board, kMaxStates);
  if (!cluster) return std::nullopt;
  // It is solved as it reads back, so that its moves are those that `show` draws.
  const Puzzle puzzle = parsePuzzle(inCensusLetters(board).text, kSide);
  const Solution solution = trimmed(puzzle.board, search.solve(puzzle.board).value());
  return Level{puzzle, solution, inCensusLetters(cluster->hardest()).text, cluster->size()};
}

}  // namespace

std::vector<Level> climbForLevels(std::uint64_t seed, int wallCount, LevelCounts wanted) {
  constexpr int kMaxStepsWithoutGain = 400;
  constexpr std::size_t kMaxStates = 3000;  // layouts with more are slow to search, and seldom hard
  constexpr int kChangesBetweenLevels = 3;  // so that two levels of one climb do not look alike
  common::Random random(seed);
  BoardMaker maker(random);
  FastSearch search;
  std::vector<Level> levels;
  Board current = maker.randomLayout(9);
  const std::vector<Cell> walls = placeWalls(current, wallCount, random);
  int best = 0;
  int changes = kChangesBetweenLevels;
  for (int steps = 0; steps < kMaxStepsWithoutGain && !wanted.empty(); ++steps) {
    const std::optional<Cluster> cluster = clusterOf(search, maker.changed(current), kMaxStates);
    if (!cluster) continue;
    const int height = cluster->greatestDistance();
    if (height < best - 1) continue;
    if (height > best) {
      best = height;
      steps = 0;
    }
    current = maker.positionAt(random.between(0, height), *cluster);
    ++changes;
    if (changes < kChangesBetweenLevels || height < wanted.begin()->first) continue;
    const int moves = std::prev(wanted.upper_bound(height))->first;
    changes = 0;
    if (std::optional<Level> level = levelOf(maker.positionAt(moves, *cluster), moves, walls, search)) {
      levels.push_back(std::move(*level));
      wanted.erase(moves);
    }
  }
  return levels;
}

}  // namespace gridlock
