#include "gridlock/formats/notation.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <tuple>

#include "gridlock/formats/statement.h"

namespace gridlock {
namespace {

using common::concat;
using common::Error;

// Where one character stands on the board, by the cells' places in reading order.
struct Extent {
  std::uint8_t first;
  std::uint8_t last;
  std::uint16_t count;
};

// Nothing unless the character fills 2 or more neighbouring cells of one row or column.
std::optional<Block> blockOf(Extent extent, std::string_view cells, int columns) {
  const int span = extent.last - extent.first;
  const int stride = span == extent.count - 1 ? 1 : columns;
  const Block block = blockAt(stride > 1, extent.first / columns, extent.first % columns, extent.count);
  if (extent.count < 2 || span != (extent.count - 1) * stride || (stride == 1 && block.end() > columns))
    return std::nullopt;
  for (int cell = extent.first + stride; cell < extent.last; cell += stride) {
    if (cells[static_cast<std::size_t>(cell)] != cells[extent.first]) return std::nullopt;
  }
  return block;
}

std::optional<std::size_t> blockNamed(const Puzzle& puzzle, const std::string& name) {
  const auto found = std::find(puzzle.names.begin(), puzzle.names.end(), name);
  return found == puzzle.names.end() ? std::nullopt
                                     : std::optional(static_cast<std::size_t>(found - puzzle.names.begin()));
}

// On 6x6: X along row 3, else A along row 3, else the rightmost block there. Failing that, and on other sizes, a
// horizontal X or A wherever it lies. Empty if there is none.
std::string usualTarget(Puzzle& puzzle) {
  const std::vector<Block>& blocks = puzzle.board.blocks;
  const bool isStandard = puzzle.board.rows == kSide && puzzle.board.columns == kSide;
  // How much a block looks like the target: by its row, then by its name. The red car is often R or r.
  const auto rankOf = [&](std::size_t i) {
    const char name = puzzle.names[i][0];
    const int byName = name == 'X' ? 3 : name == 'A' ? 2 : name == 'R' || name == 'r' ? 1 : 0;
    return blocks[i].vertical ? 0 : isStandard && blocks[i].isAlongExitRow() ? 4 + std::max(byName, 1) : byName;
  };
  std::size_t best = 0;
  for (std::size_t i = 0; i < blocks.size(); ++i) best = rankOf(i) >= rankOf(best) ? i : best;
  if (blocks.empty() || rankOf(best) < 2) return "";
  const std::string& chosen = puzzle.names[best];
  for (std::size_t i = 0; i < blocks.size() && rankOf(best) < 7; ++i) {
    // An A in row 3 is what the databases have, so only an X, or a red car in that row, puts it in doubt.
    const bool isRival = rankOf(best) < 6
                             ? rankOf(i) > 0
                             : rankOf(i) == 3 || (rankOf(i) == 5 && common::inLowerCase(puzzle.names[i]) == "r");
    if (i == best || !isRival) continue;
    puzzle.warnings.push_back(
        {Warning::Kind::kWhichTarget, concat("the target is taken to be ", chosen, ", but it may be ", puzzle.names[i],
                                             "; --target NAME settles it")});
    break;
  }
  return chosen;
}

}  // namespace

Puzzle parseCells(std::string_view cells, int columns, const std::string& target) {
  Puzzle puzzle{{{}, static_cast<int>(cells.size()) / columns, columns}, {}, std::string(cells)};
  const auto cellAtIndex = [&](std::size_t cell) {
    return Cell{static_cast<int>(cell) / columns, static_cast<int>(cell) % columns};
  };
  std::array<Extent, 256> extents{};
  std::array<char, 257> found{};  // each character once, in reading order
  std::size_t distinct = 0;
  for (std::size_t cell = cells.size(); cell-- > 0;)
    extents[static_cast<unsigned char>(cells[cell])].first = static_cast<std::uint8_t>(cell);
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    Extent& extent = extents[static_cast<unsigned char>(cells[cell])];
    extent.last = static_cast<std::uint8_t>(cell);
    found[distinct] = cells[cell];
    distinct += extent.count++ == 0 ? 1U : 0U;
    if (cells[cell] == '#' || cells[cell] == 'x') puzzle.board.toggleWall(cellAtIndex(cell));
  }
  const std::string_view marks(found.data(), distinct);
  if (const auto odd = std::find_if_not(marks.begin(), marks.end(), isCell); odd != marks.end()) {
    const std::string_view rest = cells.substr(cells.find(*odd));
    throw Error(
        concat("expected a Latin letter, a digit or a dot at ", describe(cellAtIndex(cells.find(*odd))), ", found ",
               common::inQuotes(rest.substr(0, std::max<std::size_t>(common::firstUtf8Character(rest).bytes, 1)))));
  }
  puzzle.names.reserve(marks.size());
  puzzle.board.blocks.reserve(marks.size());
  const bool hasSmallNames =
      std::any_of(marks.begin(), marks.end(), [](char c) { return c >= 'a' && c <= 'z' && c != 'o' && c != 'x'; });
  for (const char c : marks) {
    const Extent& extent = extents[static_cast<unsigned char>(c)];
    const std::optional<Block> block = blockOf(extent, cells, columns);
    const bool isNamed = target.size() == 1 && target[0] == c;
    if (isEmptyMark(c) || c == '#' || (c == '0' && !block)) continue;
    // o is empty and x is a wall, unless it is shaped like a block, and is the target or has another mark for that job.
    const bool mayBeBlock = hasSmallNames && std::any_of(marks.begin(), marks.end(), isEmptyMark);
    if (c == 'o' && !(block && (isNamed || mayBeBlock))) continue;
    if (c == 'o' && !isNamed) {
      puzzle.warnings.push_back(
          {Warning::Kind::kEmptyCells,
           "o is taken for a block, as the board has another mark for empty cells; if o is empty too, use one mark"});
    }
    if (c == 'x' && !(block && (isNamed || extents['#'].count > 0))) {
      if (block && hasSmallNames) {
        puzzle.warnings.push_back(
            {Warning::Kind::kWalls,
             "x is taken for walls, but it may be a block; if so, rename it, or give --target x"});
      }
      continue;
    }
    if (!block)
      throw Error(concat("block ", c, ", which starts at ", describe(cellAtIndex(extent.first)),
                         ", must be 2 or more cells in a line"));
    for (int along = block->position; c == 'x' && along < block->end(); ++along)
      puzzle.board.toggleWall(block->cellAt(along));
    puzzle.board.blocks.push_back(*block);
    puzzle.names.emplace_back(1, c);
  }
  return puzzle;
}

void chooseTarget(Puzzle& puzzle, const std::string& name, bool mayBeVertical) {
  const std::optional<std::size_t> index = blockNamed(puzzle, name);
  if (!index) throw Error(concat("the board has no target: there is no block ", common::inQuotes(name)));
  if (puzzle.board.blocks[*index].vertical && !mayBeVertical)
    throw Error(concat("the target ", name, " leaves to the right, so it must be horizontal"));
  std::swap(puzzle.board.blocks[kTarget], puzzle.board.blocks[*index]);
  std::swap(puzzle.names[kTarget], puzzle.names[*index]);
}

Puzzle parsePuzzle(std::string_view cells, int columns, const std::string& target) {
  Puzzle puzzle = parseCells(cells, columns, target);
  std::string name = target.empty() ? usualTarget(puzzle) : target;
  if (name.empty()) {
    puzzle = parseCells(cells, columns, name = "x");
    const std::optional<std::size_t> index = blockNamed(puzzle, name);
    if (!index || puzzle.board.blocks[*index].vertical || blockNamed(puzzle, "A") || blockNamed(puzzle, "X")) {
      throw Error("the board has no target: that is a horizontal block named X or A, or the one that --target names");
    }
  }
  chooseTarget(puzzle, name);
  return puzzle;
}

Board parseBoard(std::string_view cells) { return parsePuzzle(cells, kSide).board; }

std::string writeCells(const Board& board, const Puzzle& puzzle) {
  std::size_t firstEmpty = puzzle.text.find_first_of("._-");
  if (firstEmpty == std::string::npos && !blockNamed(puzzle, "0")) firstEmpty = puzzle.text.find('0');
  std::string cells;
  for (int row = 0; row < board.rows; ++row) {
    for (int column = 0; column < board.columns; ++column) {
      const std::optional<std::size_t> owner = board.ownerOf({row, column});
      const bool isWall = board.isWall({row, column});
      cells += owner                             ? puzzle.names[*owner][0]
               : isWall                          ? (puzzle.text.empty() ? 'x' : puzzle.text[cells.size()])
               : firstEmpty == std::string::npos ? 'o'
                                                 : puzzle.text[firstEmpty];
    }
  }
  return cells;
}

Puzzle inCensusLetters(Board board) {
  std::sort(board.blocks.begin() + 1, board.blocks.end(), [](const Block& a, const Block& b) {
    return std::tie(a.vertical, a.lane, a.position) < std::tie(b.vertical, b.lane, b.position);
  });
  Puzzle puzzle{board};
  for (const char letter : kLetters.substr(0, board.blocks.size())) puzzle.names.emplace_back(1, letter);
  puzzle.text = writeCells(board, puzzle);
  return puzzle;
}

}  // namespace gridlock
