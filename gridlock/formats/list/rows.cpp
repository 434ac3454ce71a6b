#include "gridlock/formats/list/rows.h"

#include <algorithm>
#include <utility>

#include "gridlock/formats/line.h"

namespace gridlock {
namespace {

bool isOneMark(std::string_view row) {
  return row.find_first_of("#-_") == 0 && row.find_first_not_of(row[0]) == std::string::npos;
}

}  // namespace

void Rows::push(std::int64_t line, std::string_view cells) {
  if (rows_.empty()) firstLine_ = line;
  const std::int64_t gap = rows_.empty() ? 0 : line - lastLine_;
  lastLine_ = line;
  rows_.push_back({{}, static_cast<std::uint16_t>(gap)});
  cells.copy(rows_.back().cells.data(), kSide);
}

std::string Rows::pop() {
  std::string cells(at(0));
  rows_.pop_front();
  if (!rows_.empty()) firstLine_ += rows_.front().gap;
  return cells;
}

void Rows::moveTo(Rows& other) {
  while (!rows_.empty()) {
    const std::int64_t line = firstLine_;
    other.push(line, pop());
  }
}

bool Rows::usesMark(char mark) const {
  for (std::size_t i = 0; i < size(); ++i) {
    if (at(i).find(mark) != std::string::npos && !isOneMark(at(i))) return true;
  }
  return false;
}

// A line of one mark is a ruler, unless the boards use that mark. A word is a title only where a board may start.
std::vector<Rows::Kind> Rows::kinds(bool hashIsWall) const {
  std::string usedMarks;
  for (const char mark : {'#', '-', '_'}) {
    if (usesMark(mark)) usedMarks += mark;
  }
  std::vector<Kind> kinds(size(), Kind::kRow);
  std::size_t rows = 0;
  for (std::size_t i = 0; i < size(); ++i) {
    const std::string_view below = i + 1 < size() ? at(i + 1) : "";
    const bool isRuler = isOneMark(at(i)) && usedMarks.find(at(i)[0]) == std::string::npos;
    const bool isTitle = isRuler || (rows % kSide == 0 && isTitleRow(at(i), below));
    if (at(i)[0] == '#' && (isTitle || !hashIsWall)) {
      kinds[i] = Kind::kComment;
    } else if (isTitle) {
      kinds[i] = Kind::kTitle;
    } else {
      ++rows;
    }
  }
  return kinds;
}

Rows::Summary Rows::summaryIf(bool hashIsWall) const {
  Summary summary{hashIsWall};
  std::string cells;
  int invalid = 0;
  const std::vector<Kind> kindOf = kinds(hashIsWall);
  for (std::size_t i = 0; i < size(); ++i) {
    summary.endsWithRow = kindOf[i] == Kind::kRow;
    if (!summary.endsWithRow) continue;
    cells += at(i);
    ++summary.rows;
    if (!summary.isWhole()) continue;
    invalid = summary.invalidTogether < 2 && !isValidBoard(cells) ? invalid + 1 : 0;
    summary.invalidTogether = std::max(summary.invalidTogether, invalid);
    cells.clear();
  }
  return summary;
}

// A line that starts with # is a comment if only that makes valid boards.
Rows::Summary Rows::summary() const {
  const Summary asWalls = summaryIf(true);
  if (asWalls.isValid()) return asWalls;
  const Summary asComments = summaryIf(false);
  const auto isRuler = [](const Row& row) { return isOneMark({row.cells.data(), kSide}); };
  const bool losesBoard =
      asComments.rows == 0 && size() >= kSide - 1 && !std::all_of(rows_.begin(), rows_.end(), isRuler);
  return asComments.isValid() && !losesBoard ? asComments : asWalls;
}

void Rows::removeTitles(const Summary& summary, const std::function<void(std::int64_t)>& onTitle) {
  if (summary.rows == size()) return;
  Rows kept;
  for (const Kind kind : kinds(summary.hashIsWall)) {
    const std::int64_t line = firstLine_;
    const std::string cells = pop();
    if (kind == Kind::kRow) kept.push(line, cells);
    if (kind == Kind::kTitle) onTitle(line);
  }
  *this = std::move(kept);
}

}  // namespace gridlock
