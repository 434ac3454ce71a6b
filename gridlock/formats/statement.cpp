#include "gridlock/formats/statement.h"

#include <utility>

namespace gridlock {
namespace {

using common::concat;

Block readBlock(common::Words& words, int number) {
  const std::string_view word = words.next();
  const char letter = word.size() == 1 ? common::toLower(word.front()) : '?';
  if (letter != 'h' && letter != 'v') words.failExpected(concat("H or V for block ", number));
  const int row = words.number(1, kSide, "the row X of block ", number);
  const int column = words.number(1, kSide, "the column Y of block ", number);
  const int length = words.number(2, 3, "the length of block ", number);
  return blockAt(letter == 'v', row - 1, column - 1, length);
}

void refuseMisplacedBlock(const common::Words& words, const Board& board, const Block& block) {
  const std::size_t number = board.blocks.size() + 1;
  if (board.blocks.empty() && !block.isAlongExitRow()) {
    words.fail(concat("block 1 is the target, so it must be horizontal in row 3, but it is ",
                      block.vertical ? "vertical" : concat("in row ", block.lane + 1)));
  }
  if (!block.isOnBoard()) {
    words.fail(concat("block ", number, " sticks out of the board: it ends in ", block.vertical ? "row " : "column ",
                      block.end(), ", and the last is ", kSide));
  }
  for (std::size_t other = 0; other < board.blocks.size(); ++other) {
    if (const Cells shared = block.cells() & board.blocks[other].cells()) {
      const auto cell = static_cast<int>(common::lowestBitIndex(shared));
      words.fail(
          concat("block ", number, " overlaps block ", other + 1, " at ", describe({cell / kSide, cell % kSide})));
    }
  }
}

}  // namespace

Board readBoard(common::Words& words) {
  Board board;
  const int count = words.number(1, kMostBlocks, "the number of blocks");
  for (int number = 1; number <= count; ++number) {
    const Block block = readBlock(words, number);
    refuseMisplacedBlock(words, board, block);
    board.blocks.push_back(block);
  }
  words.expectEnd(common::counted(count, "block"));
  return board;
}

Board readBoard(common::Source source) {
  common::Words words(std::move(source));
  return readBoard(words);
}

std::string writeBoard(const Board& board) {
  std::string text = concat(board.blocks.size(), '\n');
  for (const Block& block : board.blocks) {
    text += concat(block.vertical ? "V " : "H ", block.row() + 1, ' ', block.column() + 1, ' ', block.length, '\n');
  }
  return text;
}

std::string writeSolution(const Solution& solution) {
  std::string text = concat(solution.size() + 1, '\n');
  for (const Move& move : solution) text += concat(move.block + 1, ' ', move.shift, '\n');
  return text;
}

std::string describe(Spot spot) { return concat("row ", spot.row + 1, ", column ", spot.column + 1); }

const char* directionOf(const std::vector<Block>& blocks, Move move) {
  if (blocks[move.block].vertical) return move.shift < 0 ? "up" : "down";
  return move.shift < 0 ? "left" : "right";
}

common::Error noSolutionError(const std::string& file) {
  return common::Error(file + ": the board has no solution: no moves clear the target's way to the exit",
                       common::kNegativeResult);
}

}  // namespace gridlock
