#include "gridlock/tools/formats/rows.h"

#include "common/io/word_reader.h"

namespace gridlock {
namespace {

// Where a mark such as ">" or "<- exit" begins, if the line ends with one.
std::optional<std::size_t> exitMarkIn(std::string_view line) {
  constexpr std::size_t kLongestLine = 100;
  const auto mayBeInMark = [](char c) {
    return c == '<' || c == '>' || common::toLower(c) == 'i' || !common::isAscii(c);
  };
  if (line.size() > kLongestLine || std::none_of(line.begin(), line.end(), mayBeInMark)) return std::nullopt;
  std::string plain = common::inLowerCase(std::string(line));
  for (const char* arrow : {"\u2190", "\u2192"}) plain = common::replaced(plain, arrow, ">>>");  // as many bytes
  plain = common::replaced(plain, "exit", ">>>>");
  std::size_t start = plain.find_first_of("<>=");
  if (start == 0 || start == std::string::npos) return std::nullopt;
  if (plain.find_first_not_of("<>=- \t,;", start) != std::string::npos) return std::nullopt;
  // A dash may be an empty cell, but not after a space or a dot.
  const std::size_t beforeDashes = plain.find_last_not_of('-', start - 1);
  if (beforeDashes != std::string::npos && (plain[beforeDashes] == ' ' || plain[beforeDashes] == '.'))
    start = beforeDashes + 1;
  return start;
}

}  // namespace

GridRow::GridRow(std::string_view line) {
  const std::optional<std::size_t> mark = exitMarkIn(line);
  hasExitMark = mark.has_value();
  size = mark.value_or(line.size());
  line = line.substr(0, size);
  std::size_t words = 0;
  for (std::string_view word = common::takeWord(line); !word.empty(); word = common::takeWord(line)) {
    if (word.size() > 2 && word.front() == '"' && word.back() == '"') word = word.substr(1, word.size() - 2);
    const bool isLongName = word.size() == 2 && common::parseNumber(word);
    if (isLongName && longName.empty()) longName = word;
    cells += isLongName ? "?" : word;
    ++words;
    if (words > 1 && words != cells.size()) break;
  }
  if (words > 1 && words != cells.size()) cells.clear();
}

std::string whyNotRow(std::string_view line, std::size_t width) {
  const GridRow row(line);
  const std::string_view odd = std::string_view(row.cells).substr(common::prefixWhile(row.cells, isCell).size());
  if (!odd.empty() && !row.longName.empty())
    return concat("a block's name is one character, but this row has ", common::inQuotes(row.longName),
                  "; use a letter");
  if (!odd.empty()) {
    return concat("a cell is a Latin letter, a digit or a dot, but this row has ",
                  common::inQuotes(odd.substr(0, common::firstUtf8Character(odd).bytes)));
  }
  return concat("expected a row of ", width, " cells, found ", row.cells.empty() ? "" : concat(row.cells.size(), ": "),
                common::inQuotes(line));
}

bool Rows::take(std::int64_t line, std::string_view text) {
  const bool hasTooManyCells = std::count_if(text.begin(), text.end(), [](char c) { return isCell(c); }) > 2 * kMaxSide;
  if (count() == 0 && hasTooManyCells) return false;  // a quick way out for the usual line of a list
  const GridRow row(text);
  if (row.fits(width_)) {
    add(line, text, row);
    return true;
  }
  if (std::all_of(text.begin(), text.end(), common::isSeparator)) {
    if (line == lastLine_ + 1) ++rowsWithBlankLine_;
    return count() > 0 && rowsWithBlankLine_ >= count();
  }
  if (isComment(text)) return count() > 0 && findBoards(text).empty();
  if (!isMeantForRow(row)) return false;
  add(line, text, row);
  return true;
}

// Inside a board, any short word is a damaged row. Between boards it must look like one, as "..B.." does.
// A K alone is the exit of a grid with a size line.
bool Rows::isMeantForRow(const GridRow& row) const {
  const std::string& cells = row.cells;
  if (cells == "K") return true;
  if (cells.size() < kMinSide || cells.size() > std::max<std::size_t>(kMaxSide, width_ + 1)) return false;
  if (isValidBoard(cells)) return false;
  if (count() % width_ != 0 && !endsWithTitle("")) return true;
  if (!row.longName.empty()) return cells.size() == width_;
  const bool hasBlock = std::any_of(cells.begin(), cells.end(), common::isLetter);
  return hasBlock && isMadeOfCells(cells, width_) && cells.find_first_of("._o") != std::string::npos;
}

void Rows::add(std::int64_t line, std::string_view text, const GridRow& row) {
  constexpr std::size_t kMaxQuoted = 4096;
  if (quoted_.size() < kMaxQuoted) quoted_ += concat(quoted_.empty() ? "" : " ", row.cells);
  dropLastIfTitle(row.cells);
  if (count() % width_ == 0) firstLines_.push_back(line);
  if (row.hasExitMark) exitRows_.insert(count());
  if (!row.fits(width_) && fault_.empty()) {
    fault_ = row.cells == "K" ? "this K marks an exit" : whyNotRow(text, width_);
    faultLine_ = line;
  }
  const std::string cells = row.fits(width_) ? row.cells : std::string(width_, '.');
  cells_.insert(cells_.end(), cells.begin(), cells.end());
  lastLine_ = line;
}

std::string Rows::cellsOf(std::size_t first, std::size_t count) const {
  const auto start = cells_.begin() + static_cast<std::ptrdiff_t>(first * width_);
  return {start, start + static_cast<std::ptrdiff_t>(count * width_)};
}

bool Rows::endsWithTitle(std::string_view rowBelow) const {
  if (count() % width_ != 1) return false;
  return isTitleRow(cellsOf(count() - 1, 1), count() > 1 ? cellsOf(count() - 2, 1) : "", rowBelow);
}

void Rows::dropLastIfTitle(std::string_view rowBelow) {
  if (!endsWithTitle(rowBelow)) return;
  const std::size_t start = cells_.size() - width_;
  if (cells_[start] != '#') titleLines_.push_back(lastLine_);
  cells_.resize(start);
  firstLines_.pop_back();
  exitRows_.erase(count());
  rowsWithBlankLine_ = std::min(rowsWithBlankLine_, count());
}

std::optional<int> Rows::exitRowAmong(std::size_t first, std::size_t count) const {
  const auto begin = exitRows_.lower_bound(first);
  const auto end = exitRows_.lower_bound(first + count);
  if (begin == end) return std::nullopt;
  if (std::next(begin) != end) throw common::Error("two rows are marked as the exit");
  return static_cast<int>(*begin - first);
}

}  // namespace gridlock
