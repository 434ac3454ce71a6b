#include "gridlock/tools/formats/notation.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace gridlock {
namespace {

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
  const bool wrapsAround = stride == 1 && block.end() > columns;
  if (extent.count < 2 || span != (extent.count - 1) * stride || wrapsAround) return std::nullopt;
  for (int cell = extent.first + stride; cell < extent.last; cell += stride) {
    if (cells[static_cast<std::size_t>(cell)] != cells[extent.first]) return std::nullopt;
  }
  return block;
}

// Finds the blocks and the walls among a board's cells.
class CellParser {
 public:
  CellParser(std::string_view cells, int columns, const std::string& target)
      : cells_(cells), columns_(columns), target_(target) {
    puzzle_.board.rows = static_cast<int>(cells.size()) / columns;
    puzzle_.board.columns = columns;
    puzzle_.text = cells;
  }

  Puzzle parse() {
    findMarks();
    const auto odd = std::find_if_not(marks_.begin(), marks_.end(), isCell);
    if (odd != marks_.end()) refuseMark(*odd);
    puzzle_.names.reserve(marks_.size());
    puzzle_.board.blocks.reserve(marks_.size());
    for (const char mark : marks_) addMark(mark);
    return std::move(puzzle_);
  }

 private:
  Cell cellAt(std::size_t index) const {
    return {static_cast<int>(index) / columns_, static_cast<int>(index) % columns_};
  }
  Extent& extentOf(char mark) { return extents_[static_cast<unsigned char>(mark)]; }
  bool isNamedTarget(char mark) const { return target_.size() == 1 && target_[0] == mark; }

  // With no branch, since the processor could not guess where a new mark comes.
  void findMarks() {
    std::size_t count = 0;
    for (std::size_t cell = cells_.size(); cell-- > 0;) extentOf(cells_[cell]).first = static_cast<std::uint8_t>(cell);
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
      Extent& extent = extentOf(cells_[cell]);
      extent.last = static_cast<std::uint8_t>(cell);
      markStore_[count] = cells_[cell];
      count += extent.count == 0 ? 1U : 0U;
      ++extent.count;
    }
    marks_ = {markStore_.data(), count};
  }

  [[noreturn]] void refuseMark(char mark) const {
    const std::string_view rest = cells_.substr(cells_.find(mark));
    const std::size_t bytes = std::max<std::size_t>(common::firstUtf8Character(rest).bytes, 1);
    throw Error(concat("expected a Latin letter, a digit or a dot at ", describe(cellAt(cells_.find(mark))), ", found ",
                       common::inQuotes(rest.substr(0, bytes))));
  }

  void addMark(char mark) {
    if (isEmptyMark(mark)) return;
    const std::optional<Block> block = blockOf(extentOf(mark), cells_, columns_);
    if (mark == '#' || (mark == 'x' && !takesXForBlock(block))) return addWalls(mark);
    if (mark == '0' && !block) return;
    if (mark == 'o' && !takesOForBlock(block)) return;
    if (!block) {
      throw Error(concat("block ", mark, ", which starts at ", describe(cellAt(extentOf(mark).first)),
                         ", must be 2 or more cells in a line"));
    }
    puzzle_.board.blocks.push_back(*block);
    puzzle_.names.emplace_back(1, mark);
  }

  void addWalls(char mark) {
    for (std::size_t cell = extentOf(mark).first; cell <= extentOf(mark).last; ++cell) {
      if (cells_[cell] == mark) puzzle_.board.toggleWall(cellAt(cell));
    }
  }

  // o is empty and x is a wall, unless it is shaped like a block, and is the target or has another mark for that job.
  bool takesOForBlock(const std::optional<Block>& block) const {
    if (!block || isNamedTarget('o')) return block.has_value();
    return hasSmallNames(marks_) && std::any_of(marks_.begin(), marks_.end(), isEmptyMark);
  }

  bool takesXForBlock(const std::optional<Block>& block) {
    return block && (isNamedTarget('x') || extentOf('#').count > 0);
  }

  std::string_view cells_;
  int columns_;
  const std::string& target_;
  Puzzle puzzle_;
  std::array<Extent, 256> extents_{};
  std::array<char, 257> markStore_;
  std::string_view marks_;  // each character once, in reading order
};

}  // namespace

Puzzle parseCells(std::string_view cells, int columns, const std::string& target) {
  return CellParser(cells, columns, target).parse();
}

std::optional<Block> blockShapedBy(char mark, std::string_view cells, int columns) {
  const auto count = static_cast<std::uint16_t>(std::count(cells.begin(), cells.end(), mark));
  if (count == 0) return std::nullopt;
  const auto first = static_cast<std::uint8_t>(cells.find(mark));
  const auto last = static_cast<std::uint8_t>(cells.rfind(mark));
  return blockOf({first, last, count}, cells, columns);
}

bool hasSmallNames(std::string_view cells) {
  return std::any_of(cells.begin(), cells.end(), [](char c) { return c >= 'a' && c <= 'z' && c != 'o' && c != 'x'; });
}

std::string writeEmptyBoard(const Board& board, const Puzzle& puzzle) {
  std::size_t firstEmpty = puzzle.text.find_first_of("._-");
  if (firstEmpty == std::string::npos && !puzzle.blockNamed("0")) firstEmpty = puzzle.text.find('0');
  const char empty = firstEmpty == std::string::npos ? 'o' : puzzle.text[firstEmpty];
  std::string cells;
  for (int row = 0; row < board.rows; ++row) {
    for (int column = 0; column < board.columns; ++column) {
      const char wall = puzzle.hasCells() ? puzzle.text[cells.size()] : 'x';
      cells += board.isWall({row, column}) ? wall : empty;
    }
  }
  return cells;
}

void addBlocks(std::string& cells, const Board& board, const Puzzle& puzzle) {
  for (std::size_t i = 0; i < board.blocks.size(); ++i) {
    const Block& block = board.blocks[i];
    const char letter = puzzle.names[i][0];
    for (int along = block.position; along < block.end(); ++along) {
      const Cell cell = block.cellAt(along);
      const int index = cell.row * board.columns + cell.column;
      cells[static_cast<std::size_t>(index)] = letter;
    }
  }
}

std::string writeCells(const Board& board, const Puzzle& puzzle) {
  std::string cells = writeEmptyBoard(board, puzzle);
  addBlocks(cells, board, puzzle);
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
