// The kinds of test that `gen` and `grade --random` make.
#include <algorithm>
#include <cstdlib>

#include "gridlock/tools/formats/target.h"
#include "gridlock/tools/judge/problem.h"
#include "gridlock/tools/making/board_maker.h"

namespace gridlock {
namespace {

using common::Random;

// The worst that long hill climbing found: a plain search visits over 116,000 states before it ends.
std::string maxStates(Random& random) {
  Board board = parseBoard("ooEEFoooGGFCooAAFCoooBIIKooBJJKHHoDD");
  random.shuffle(board.blocks, 1);
  return writeBoard(board);
}

std::string anyBoard(Random& random, int minBlocks, int maxBlocks) {
  return writeBoard(BoardMaker(random).anyBoard(random.between(minBlocks, maxBlocks)));
}

// A board on which every shortest solution starts with a move of one kind, so that no solver can avoid that kind.
std::string mustStartWith(Random& random, bool (*isOfKind)(const Board&, Move)) {
  BoardMaker maker(random);
  while (true) {
    const Board board = maker.anyBoard(random.between(5, 8));
    const std::vector<Move> best = maker.bestFirstMoves(board);
    if (std::all_of(best.begin(), best.end(), [&](Move move) { return isOfKind(board, move); })) {
      return writeBoard(board);
    }
  }
}

bool isLongSlide(const Board& /*board*/, Move move) { return std::abs(move.shift) >= 3; }
bool movesTarget(const Board& /*board*/, Move move) { return move.block == kTarget; }
bool hasLaneMate(const Board& board, Move move) {
  const auto sharesLane = [&](const Block& other) { return other.sharesLaneWith(board.blocks[move.block]); };
  return std::count_if(board.blocks.begin(), board.blocks.end(), sharesLane) > 1;
}

}  // namespace

std::vector<common::Family> families() {
  return {
      {"random", "any board of 3 to 13 blocks", [](Random& random) { return anyBoard(random, 3, 13); }},
      {"max", "time and memory: the most states to visit", maxStates, common::Family::Size::kSingle},
      {"clear", "the way is clear at the start, so the answer is 1",
       [](Random& random) { return writeBoard(BoardMaker(random).boardWithMoves(1)); }},
      {"long-slide", "a slide of 3 or 4 cells is one move",
       [](Random& random) { return mustStartWith(random, isLongSlide); }},
      {"shared-lane", "two blocks in one row or column",
       [](Random& random) { return mustStartWith(random, hasLaneMate); }},
      {"target-first", "the target must move before it leaves",
       [](Random& random) { return mustStartWith(random, movesTarget); }},
      {"sparse", "few blocks, so many solutions that are not shortest",
       [](Random& random) { return anyBoard(random, 2, 5); }},
      {"crowded", "14 to 16 blocks", [](Random& random) { return anyBoard(random, 14, 16); }},
      {"deep", "long solutions, of 20 to 25 moves",
       [](Random& random) { return writeBoard(BoardMaker(random).boardWithMoves(random.between(20, 25))); }},
  };
}

}  // namespace gridlock
