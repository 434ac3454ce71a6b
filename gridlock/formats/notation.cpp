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
  const bool wrapsAround = stride == 1 && block.end() > columns;
  if (extent.count < 2 || span != (extent.count - 1) * stride || wrapsAround) return std::nullopt;
  for (int cell = extent.first + stride; cell < extent.last; cell += stride) {
    if (cells[static_cast<std::size_t>(cell)] != cells[extent.first]) return std::nullopt;
  }
  return block;
}

std::optional<std::size_t> blockNamed(const Puzzle& puzzle, const std::string& name) {
  const auto found = std::find(puzzle.names.begin(), puzzle.names.end(), name);
  if (found == puzzle.names.end()) return std::nullopt;
  return static_cast<std::size_t>(found - puzzle.names.begin());
}

// How much a block looks like the target, from least to most.
enum class Likeness { kNone, kRedOrMiddle, kNamedA, kNamedX, kInExitRow, kAInExitRow, kXInExitRow };

bool isInMiddleRow(const Board& board, const Block& block) {
  return !block.vertical && block.lane == (board.rows - 1) / 2;
}

bool isRedCar(const std::string& name) { return name == "R" || name == "r"; }

Likeness likenessToTarget(const Puzzle& puzzle, std::size_t index) {
  const Block& block = puzzle.board.blocks[index];
  const char name = puzzle.names[index][0];
  if (block.vertical) return Likeness::kNone;
  const bool isInExitRow = puzzle.board.rows == kSide && puzzle.board.columns == kSide && block.isAlongExitRow();
  if (name == 'X') return isInExitRow ? Likeness::kXInExitRow : Likeness::kNamedX;
  if (name == 'A') return isInExitRow ? Likeness::kAInExitRow : Likeness::kNamedA;
  if (isInExitRow) return Likeness::kInExitRow;
  return isRedCar(puzzle.names[index]) || isInMiddleRow(puzzle.board, block) ? Likeness::kRedOrMiddle : Likeness::kNone;
}

// Whether another block may be what the user means.
bool rivalsTarget(const Puzzle& puzzle, std::size_t other, std::size_t chosen) {
  const Likeness ofChosen = likenessToTarget(puzzle, chosen);
  const Likeness ofOther = likenessToTarget(puzzle, other);
  const bool isRed = isRedCar(puzzle.names[other]);
  if (other == chosen || ofOther == Likeness::kNone || ofChosen == Likeness::kXInExitRow) return false;
  // An A in row 3 is what the databases have, so only an X, or a red car in that row, puts it in doubt.
  if (ofChosen == Likeness::kAInExitRow)
    return ofOther == Likeness::kNamedX || (ofOther == Likeness::kInExitRow && isRed);
  return ofOther != Likeness::kRedOrMiddle || isRed || !isInMiddleRow(puzzle.board, puzzle.board.blocks[chosen]);
}

// On 6x6: X along row 3, else A along row 3, else the rightmost block there. Failing that, and on other sizes, a
// horizontal X or A wherever it lies. Empty if there is none.
std::string usualTarget(Puzzle& puzzle) {
  std::size_t best = 0;
  Likeness bestLikeness = Likeness::kNone;
  for (std::size_t i = 0; i < puzzle.names.size(); ++i) {
    const Likeness likeness = likenessToTarget(puzzle, i);
    if (likeness < bestLikeness) continue;
    best = i;
    bestLikeness = likeness;
  }
  if (bestLikeness < Likeness::kNamedA) return "";
  const std::string& chosen = puzzle.names[best];
  for (std::size_t i = 0; i < puzzle.names.size(); ++i) {
    if (!rivalsTarget(puzzle, i, best)) continue;
    puzzle.warnings.push_back(
        {Warning::Kind::kWhichTarget, concat("the target is taken to be ", chosen, ", but it may be ", puzzle.names[i],
                                             "; --target NAME settles it")});
    break;
  }
  return chosen;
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
  bool hasSmallNames() const {
    return std::any_of(marks_.begin(), marks_.end(),
                       [](char c) { return c >= 'a' && c <= 'z' && c != 'o' && c != 'x'; });
  }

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
  bool takesOForBlock(const std::optional<Block>& block) {
    if (!block || isNamedTarget('o')) return block.has_value();
    if (!hasSmallNames() || std::none_of(marks_.begin(), marks_.end(), isEmptyMark)) return false;
    puzzle_.warnings.push_back(
        {Warning::Kind::kEmptyCells,
         "o is taken for a block, as the board has another mark for empty cells; if o is empty too, use one mark"});
    return true;
  }

  bool takesXForBlock(const std::optional<Block>& block) {
    if (!block) return false;
    if (isNamedTarget('x') || extentOf('#').count > 0) return true;
    // Walls in the row of the exit may well be meant, if the usual target is there too.
    const auto sharesRow = [&](char mark) {
      return extentOf(mark).count > 0 && cellAt(extentOf(mark).first).row == block->lane;
    };
    const bool sharesRowWithTarget = sharesRow('A') || sharesRow('X');
    const bool mayBeTarget = target_.empty() && isInMiddleRow(puzzle_.board, *block) && !sharesRowWithTarget;
    if (hasSmallNames() || mayBeTarget) {
      puzzle_.warnings.push_back(
          {Warning::Kind::kWalls, "x is taken for walls, but it may be a block; if so, rename it, or give --target x"});
    }
    return false;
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
    name = "x";
    puzzle = parseCells(cells, columns, name);
    const std::optional<std::size_t> index = blockNamed(puzzle, name);
    const bool hasHorizontalX = index && !puzzle.board.blocks[*index].vertical;
    if (!hasHorizontalX || blockNamed(puzzle, "A") || blockNamed(puzzle, "X")) {
      throw Error("the board has no target: that is a horizontal block named X or A, or the one that --target names");
    }
  }
  chooseTarget(puzzle, name);
  return puzzle;
}

Board parseBoard(std::string_view cells) { return parsePuzzle(cells, kSide).board; }

std::string writeEmptyBoard(const Board& board, const Puzzle& puzzle) {
  std::size_t firstEmpty = puzzle.text.find_first_of("._-");
  if (firstEmpty == std::string::npos && !blockNamed(puzzle, "0")) firstEmpty = puzzle.text.find('0');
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
