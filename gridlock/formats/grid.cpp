#include "gridlock/formats/grid.h"

#include <algorithm>
#include <charconv>
#include <iterator>
#include <utility>

#include "common/csv.h"
#include "gridlock/formats/line.h"

namespace gridlock {
namespace {

using common::concat;
using common::Error;

bool isBlank(std::string_view line) { return common::takeWord(line).empty(); }

// Counts the lines that it hands out, so that a fault can name its line.
struct Lines {
  std::string_view rest;
  int number;

  std::string_view next() {
    ++number;
    return common::takeLine(rest);
  }
  std::string_view peek() const { return Lines(*this).next(); }
  void skipBlank() {
    while (!rest.empty() && isBlank(peek())) next();
  }
};

struct Exit {
  bool vertical;
  int lane;
  bool isAhead;
};

class GridReader {
 public:
  GridReader(Lines& lines, const std::string& target) : lines_(lines), target_(target) {}

  Puzzle read() {
    const std::vector<int> size = numbersOn(lines_.peek());
    Puzzle puzzle = size.size() == 2 ? readSized(size[0], size[1]) : readBare();
    lines_.skipBlank();
    if (!lines_.rest.empty())
      throw Error("expected the end of the input after the board, found " + common::inQuotes(lines_.next()));
    return puzzle;
  }

 private:
  static void requireSides(int rows, int columns) {
    if (std::min(rows, columns) >= kMinSide && std::max(rows, columns) <= kMaxSide) return;
    throw Error(
        concat("a board has ", kMinSide, " to ", kMaxSide, " cells a side, but this one is ", rows, " by ", columns));
  }

  void addRow(const std::string& row, int columns, std::string_view line) {
    if (row.size() != static_cast<std::size_t>(columns) || row.empty())
      throw Error(whyNotRow(line, static_cast<std::size_t>(columns)));
    cells_ += row;
  }

  // An error names the grid's first line, from which the messages count rows.
  template <typename Parse>
  Puzzle parsedFrom(int firstLine, Parse parse) {
    const int lastLine = lines_.number;
    lines_.number = firstLine;
    Puzzle puzzle = parse();
    lines_.number = lastLine;
    return puzzle;
  }

  Puzzle readBare() {
    const int firstLine = lines_.number + 1;
    const auto columns = static_cast<int>(rowOf(lines_.peek()).size());
    int rows = 0;
    for (; !isBlank(lines_.peek()); ++rows) {
      const std::string_view line = lines_.next();
      addRow(rowOf(line), columns, line);
    }
    requireSides(rows, columns);
    Puzzle puzzle = parsedFrom(firstLine, [&] { return parsePuzzle(cells_, columns, target_); });
    if (rows != columns) {
      puzzle.warnings.push_back({Warning::Kind::kSize, concat("the board is not square; if no row is lost, write \"",
                                                              rows, ' ', columns, "\" on a line above it")});
    }
    return puzzle;
  }

  void noteExit(Exit exit) {
    if (exit_) throw Error("found a second exit K");
    exit_ = exit;
  }

  // Its lane is that of the cell in whose column it stands, however the rows are indented or spaced.
  void readExitLine(bool isAhead, std::string_view rowAbove) {
    if (rowOf(lines_.peek()) != "K") return;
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
  std::optional<int> readBlockCount(int columns) {
    lines_.skipBlank();
    const std::vector<int> numbers = numbersOn(lines_.peek());
    if (numbers.size() != 1 || rowOf(lines_.peek()).size() == static_cast<std::size_t>(columns)) return std::nullopt;
    lines_.next();
    lines_.skipBlank();
    return numbers[0];
  }

  // A K at either end of a row that is one cell too long is the exit. A block may be named K too.
  void addRowWithExit(std::string_view line, int row, int columns, bool gridIsIndented) {
    std::string cells;
    std::copy_if(line.begin(), line.end(), std::back_inserter(cells), [](char c) { return !common::isSeparator(c); });
    const bool isOneTooLong = cells.size() == static_cast<std::size_t>(columns) + 1;
    if (isOneTooLong && (cells.front() == 'K' || cells.back() == 'K')) {
      const bool sticksOutOnLeft = gridIsIndented && line.front() == 'K';
      noteExit({false, row, cells.back() == 'K' && !sticksOutOnLeft});
      cells.erase(exit_->isAhead ? cells.size() - 1 : 0, 1);
    }
    addRow(cells, columns, line);
  }

  Puzzle readSized(int rows, int columns) {
    lines_.next();
    requireSides(rows, columns);
    const std::optional<int> others = readBlockCount(columns);
    readExitLine(false, "");
    const int firstLine = lines_.number + 1;
    const bool gridIsIndented = lines_.peek().substr(0, 1) == " " || lines_.rest.find("\n ") != std::string_view::npos;
    std::string_view line;
    for (int row = 0; row < rows; ++row) {
      line = lines_.next();
      addRowWithExit(line, row, columns, gridIsIndented);
    }
    readExitLine(true, line);
    return parsedFrom(firstLine, [&] { return parseSized(columns, others); });
  }

  Puzzle parseSized(int columns, std::optional<int> others) const {
    const std::string target = target_.empty() && (exit_ || others) ? "P" : target_;
    Puzzle puzzle = exit_ ? withExit(columns, target) : parsePuzzle(cells_, columns, target);
    if (others && !exit_) throw Error("the board has no exit: put a K just outside the grid");
    if (others && static_cast<std::size_t>(*others) != puzzle.names.size() - 1) {
      throw Error(concat("the line above says ", common::pluralized(*others, "block"),
                         " besides the target, but the grid has ", puzzle.names.size() - 1));
    }
    return puzzle;
  }

  Puzzle withExit(int columns, const std::string& name) const {
    Puzzle puzzle = parseCells(cells_, columns, name);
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
  const std::string& target_;
  std::string cells_;
  std::optional<Exit> exit_;
};

}  // namespace

std::vector<int> numbersOn(std::string_view line) {
  std::vector<int> numbers;
  for (std::string_view word = common::takeWord(line); !word.empty(); word = common::takeWord(line)) {
    int number = 0;
    const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (failure != std::errc() || end != word.data() + word.size()) return {};
    numbers.push_back(number);
  }
  return numbers;
}

Puzzle readGrid(const common::WordReader& words, const std::string& target) {
  Lines lines{words.remaining(), words.line() - 1};
  try {
    Puzzle puzzle = GridReader(lines, target).read();
    for (Warning& warning : puzzle.warnings) warning.message = concat(words.name(), ": note: ", warning.message);
    return puzzle;
  } catch (const Error& error) {
    throw Error(words.name(), lines.number, error.what());
  }
}

}  // namespace gridlock
