#include "gridlock/formats/notation.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "gridlock/formats/statement.h"

namespace gridlock {
namespace {

using common::concat;
using common::Error;

Block blockOf(char letter, Cells cells) {
  const Cell first = common::lowestBitIndex(cells);
  const bool vertical = (cells & common::bit(first + kSide)) != 0;
  for (const int length : {2, 3}) {
    const Block block = blockAt(vertical, static_cast<int>(first / kSide), static_cast<int>(first % kSide), length);
    if (block.isOnBoard() && block.cells() == cells) return block;
  }
  throw Error(concat("block ", letter, ", which starts at ", describeCell(first), ", must be 2 or 3 cells in a line"));
}

std::size_t findTarget(const Puzzle& puzzle) {
  const std::vector<Block>& blocks = puzzle.board.blocks;
  for (const char letter : {'X', 'A'}) {
    const std::size_t index = puzzle.letters.find(letter);
    if (index != std::string::npos && blocks[index].isAlongExitRow()) return index;
  }
  for (std::size_t index = blocks.size(); index-- > 0;) {  // blocks are in reading order, so this is the rightmost
    if (blocks[index].isAlongExitRow()) return index;
  }
  throw Error("the board has no target: row 3 needs a horizontal block");
}

}  // namespace

Puzzle parsePuzzle(std::string_view text) {
  assert(text.size() == kCellCount);
  Puzzle puzzle{{}, "", std::string(text)};
  std::array<Cells, 128> cellsOf{};
  for (Cell cell = 0; cell < kCellCount; ++cell) {
    const char c = text[cell];
    if (c == '.' || c == 'o') continue;
    if (!common::isLetter(c)) {
      const std::size_t bytes = std::max<std::size_t>(common::firstUtf8Character(text.substr(cell)).bytes, 1);
      throw Error(concat("expected a Latin letter or a dot at ", describeCell(cell), ", found ",
                         common::inQuotes(text.substr(cell, bytes))));
    }
    Cells& cells = c == 'x' ? puzzle.board.walls : cellsOf[static_cast<unsigned char>(c)];
    if (cells == 0 && c != 'x') puzzle.letters += c;
    cells |= common::bit(cell);
  }
  puzzle.board.blocks.reserve(puzzle.letters.size());
  for (const char letter : puzzle.letters) {
    puzzle.board.blocks.push_back(blockOf(letter, cellsOf[static_cast<unsigned char>(letter)]));
  }
  const std::size_t target = findTarget(puzzle);
  std::swap(puzzle.board.blocks[kTarget], puzzle.board.blocks[target]);
  std::swap(puzzle.letters[kTarget], puzzle.letters[target]);
  return puzzle;
}

std::string writeResult(const Puzzle& puzzle, const std::optional<Solution>& solution,
                        std::optional<std::size_t> reachable) {
  std::string count = "--";
  std::string moves;
  if (solution) {
    const auto add = [&](Move move) {
      moves +=
          {' ', puzzle.letters[move.block], move.shift < 0 ? '-' : '+', static_cast<char>('0' + std::abs(move.shift))};
    };
    int toEdge = kSide - puzzle.board.blocks[kTarget].end();
    for (const Move& move : *solution) {
      add(move);
      if (move.block == kTarget) toEdge -= move.shift;
    }
    if (toEdge > 0) add({kTarget, toEdge});
    const std::size_t total = solution->size() + (toEdge > 0 ? 1 : 0);
    count = concat(total < 10 ? "0" : "", total);
  }
  return concat(count, ' ', puzzle.text, reachable ? concat(' ', *reachable) : moves, '\n');
}

std::string writeCounted(std::size_t moves, const std::string& cells, std::size_t reachable) {
  return concat(moves < 10 ? "0" : "", moves, ' ', cells, ' ', reachable, '\n');
}

std::string writeCells(const Board& board, std::string_view letters, char empty) {
  std::string cells(kCellCount, empty);
  const auto paint = [&](Cells covered, char letter) {
    for (; covered != 0; covered = common::withoutLowestBit(covered)) cells[common::lowestBitIndex(covered)] = letter;
  };
  paint(board.walls, 'x');
  for (std::size_t i = 0; i < board.blocks.size(); ++i) paint(board.blocks[i].cells(), letters[i]);
  return cells;
}

}  // namespace gridlock
