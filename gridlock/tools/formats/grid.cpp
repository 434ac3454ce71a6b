#include "gridlock/tools/formats/grid.h"

#include <algorithm>

#include "common/tools/csv.h"
#include "gridlock/tools/formats/rows.h"

namespace gridlock {
namespace {

using common::Error;

bool isBlank(std::string_view line) { return common::takeWord(line).empty(); }

// Empty unless the line has only small numbers.
std::vector<std::size_t> numbersOn(std::string_view line) {
  std::vector<std::size_t> numbers;
  for (std::string_view word = common::takeWord(line); !word.empty(); word = common::takeWord(line)) {
    const std::optional<std::uint64_t> number = common::parseNumber(word, 0, UINT16_MAX);
    if (!number) return {};
    numbers.push_back(static_cast<std::size_t>(*number));
  }
  return numbers;
}

// Counts the lines that it hands out, so that a fault can name its line. For a fault of the whole board, `number` is
// set back to its first line, from which the messages count rows.
struct Lines {
  std::string_view rest;
  std::int64_t number;

  std::string_view next() {
    ++number;
    return common::takeLine(rest);
  }
  std::string_view peek() const { return Lines(*this).next(); }
  void skipBlank() {
    while (!rest.empty() && isBlank(peek())) next();
  }
};

// A grid with no size line is taken for a rectangle only if it cannot be a square that lost or gained a row.
void refuseDoubtfulShape(std::size_t rows, std::size_t columns) {
  const std::string advice = concat("; if it is one board, write \"", rows, ' ', columns, "\" on a line above it");
  if (rows > columns && rows % columns == 0)
    throw Error(concat("found a second board; \"gridlock batch\" solves many", rows <= kMaxSide ? advice : ""));
  requireAllowedSize(rows, columns);
  if (rows + 1 == columns || rows == columns + 1)
    throw Error(concat("found ", rows, " rows of ", columns, " cells, so a row may be lost or doubled", advice));
}

Puzzle readBareGrid(Lines& lines, const std::string& target) {
  const std::size_t width = GridRow(lines.peek()).cells.size();
  Rows rows(width);
  while (rows.count() < kMaxSide * width && rows.take(lines.number + 1, lines.peek()) && !lines.rest.empty())
    lines.next();
  if (!rows.fault().empty()) {
    lines.number = rows.faultLine();
    throw Error(rows.fault());
  }
  rows.finish();
  lines.number = rows.lineOf(0);
  refuseDoubtfulShape(rows.count(), width);
  return parsePuzzle(rows.cellsOf(0, rows.count()), static_cast<int>(width),
                     {target, rows.exitRowAmong(0, rows.count())});
}

struct Exit {
  bool vertical;
  int lane;
  bool isAhead;
};

class SizedGridReader {
 public:
  SizedGridReader(Lines& lines, std::size_t columns) : lines_(lines), columns_(columns) {}

  Puzzle read(std::size_t rows, const std::string& target) {
    lines_.next();
    requireAllowedSize(rows, columns_);
    const std::optional<std::size_t> others = readBlockCount();
    readExitLine(false, "");
    const std::int64_t firstLine = lines_.number + 1;
    const bool gridIsIndented = lines_.peek().substr(0, 1) == " " || lines_.rest.find("\n ") != std::string_view::npos;
    std::string_view line;
    while (cells_.size() < rows * columns_) {
      line = lines_.next();
      addRow(line, gridIsIndented);
    }
    readExitLine(true, line);
    lines_.number = firstLine;
    return parse(target.empty() && (exit_ || others) ? "P" : target, others);
  }

 private:
  void noteExit(Exit exit) {
    if (exit_) throw Error("found a second exit K");
    exit_ = exit;
  }

  // A K above or below the grid belongs to the column of the cell next to it, however the rows are indented or spaced.
  void readExitLine(bool isAhead, std::string_view rowAbove) {
    if (GridRow(lines_.peek()).cells != "K") return;
    const std::string_view line = lines_.next();
    const std::string_view row = isAhead ? rowAbove : lines_.peek();
    std::string before(row.substr(0, line.find('K')));
    if (const std::size_t separator = line.find_first_of(",;"); separator != std::string_view::npos) {
      const auto column =
          static_cast<std::size_t>(std::count(line.begin(), line.begin() + line.find('K'), line[separator]));
      const common::Row cells = common::parseCsvRecord(row, line[separator]).fields;
      before.clear();
      for (std::size_t i = 0; i < std::min(column, cells.size()); ++i) before += cells[i];
    }
    noteExit({true, static_cast<int>(std::count_if(before.begin(), before.end(), isCell)), isAhead});
  }

  // The line that says how many blocks there are besides the target, if there is one.
  std::optional<std::size_t> readBlockCount() {
    lines_.skipBlank();
    const std::vector<std::size_t> numbers = numbersOn(lines_.peek());
    if (numbers.size() != 1 || GridRow(lines_.peek()).fits(columns_)) return std::nullopt;
    lines_.next();
    lines_.skipBlank();
    return numbers[0];
  }

  void addRow(std::string_view line, bool gridIsIndented) {
    const auto number = static_cast<int>(cells_.size() / columns_);
    GridRow row(line);
    if (row.hasExitMark && markedRow_) throw Error("two rows are marked as the exit");
    if (row.hasExitMark) markedRow_ = number;
    if (!row.fits(columns_) && line.find('K') != std::string_view::npos)
      row = withoutExit(line, number, gridIsIndented);
    if (!row.fits(columns_)) throw Error(whyNotRow(line, columns_));
    cells_ += row.cells;
  }

  // A K at either end of a row that is one cell too long is the exit. A block may be named K too.
  GridRow withoutExit(std::string_view line, int number, bool gridIsIndented) {
    const GridRow beforeExit(line.substr(0, line.rfind('K')));
    const bool sticksOutOnLeft = gridIsIndented && line.front() == 'K';
    const bool isAhead = beforeExit.fits(columns_) && isBlank(line.substr(line.rfind('K') + 1)) && !sticksOutOnLeft;
    if (!isAhead && !isBlank(line.substr(0, line.find('K')))) return GridRow(line);
    noteExit({false, number, isAhead});
    return isAhead ? beforeExit : GridRow(line.substr(line.find('K') + 1));
  }

  Puzzle parse(const std::string& target, std::optional<std::size_t> others) const {
    if (others && !exit_ && !markedRow_) throw Error("the board has no exit: put a K just outside the grid");
    Puzzle puzzle = exit_ ? withExit(target) : parsePuzzle(cells_, static_cast<int>(columns_), {target, markedRow_});
    if (others && *others != puzzle.names.size() - 1) {
      throw Error(concat("the line above says ", common::pluralized(*others, "block"),
                         " besides the target, but the grid has ", puzzle.names.size() - 1));
    }
    return puzzle;
  }

  Puzzle withExit(const std::string& name) const {
    Puzzle puzzle = parseCells(cells_, static_cast<int>(columns_), name);
    chooseTarget(puzzle, name, true);
    const Block& target = puzzle.board.blocks[kTarget];
    if (target.vertical != exit_->vertical || target.lane != exit_->lane) {
      throw Error(concat("the exit K is not in line with the target ", name, ", which slides along ",
                         target.vertical ? "column " : "row ", target.lane + 1));
    }
    puzzle.board.exitIsAtEnd = exit_->isAhead;
    return puzzle;
  }

  Lines& lines_;
  std::size_t columns_;
  std::string cells_;
  std::optional<Exit> exit_;
  std::optional<int> markedRow_;
};

}  // namespace

bool startsWithGrid(std::string_view text) {
  Lines lines{text, 0};
  if (numbersOn(lines.peek()).size() == 2) return true;
  const GridRow first(lines.peek());
  if (first.cells.size() < kMinSide) return false;
  Rows rows(first.cells.size());
  if (!rows.take(1, lines.next()) || rows.count() == 0) return false;
  while (rows.count() < kMinSide && !lines.rest.empty() && rows.take(lines.number + 1, lines.peek())) lines.next();
  if (rows.count() < kMinSide || first.cells.size() > kMaxSide + 1) return false;
  return rows.lineOf(0) == 1 || !common::looksLikeTitle(first.cells);
}

Puzzle readGrid(const common::WordReader& words, const std::string& target) {
  const std::string_view text = words.remainingLines();
  Lines lines{text, words.line() - 1};
  Puzzle puzzle;
  try {
    const std::vector<std::size_t> size = numbersOn(lines.peek());
    puzzle = size.size() == 2 ? SizedGridReader(lines, size[1]).read(size[0], target) : readBareGrid(lines, target);
  } catch (const Error& error) {
    throw Error(words.name(), lines.number, error.what());
  }
  expectNothingMore(lines.rest, words.name(),
                    words.line() + std::count(text.begin(), text.end() - lines.rest.size(), '\n'));
  return puzzle;
}

void expectNothingMore(std::string_view text, const std::string& file, std::int64_t line) {
  for (; !text.empty(); ++line) {
    const std::string_view before = text;
    const std::string_view words = common::takeLine(text);
    if (isBlank(words) || isComment(words)) continue;
    if (!findBoards(words).empty() || startsWithGrid(before))
      throw Error(file, line, "found a second board; \"gridlock batch\" solves many");
    if (!common::looksLikeTitle(words) || !GridRow(words).cells.empty())
      throw Error(file, line, "expected the end of the input after the board, found " + common::inQuotes(words));
  }
}

}  // namespace gridlock
