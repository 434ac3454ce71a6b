// Random boards that keep the statement's guarantees.
// Each depends on exact distances alone, never on the order of the search, so that a seed keeps its board.
#pragma once

#include "common/tools/judge/random.h"
#include "gridlock/search/bfs/cluster.h"

namespace gridlock {

// No board without walls needs more, as the census shows.
constexpr std::uint64_t kMaxMoves = 51;

class BoardMaker {
 public:
  explicit BoardMaker(common::Random& random) : random_(random) {}

  // A solvable board of that many blocks, from 2 to 16, whose way is not yet clear.
  Board anyBoard(int blocks);

  // A board whose answer is exactly `moves`, from 1 to 51.
  Board boardWithMoves(int moves);

  // The same, for when that finds none: a variation of the hardest board there is.
  Board descendTo(int moves);

  // Every move that starts a shortest solution, other than the one that takes the target out.
  std::vector<Move> bestFirstMoves(const Board& board);

  // The steps of a hill climb: a start with the target at the edge, a small change, and a position of a cluster.
  Board randomLayout(int blocks);
  Board changed(Board board);
  Board positionAt(int distance, const Cluster& cluster);

 private:
  void addBlocks(Board& board, std::size_t wanted);
  std::optional<Board> climbTo(int moves, int& candidatesLeft);

  common::Random& random_;
  FastSearch search_;
};

}  // namespace gridlock
