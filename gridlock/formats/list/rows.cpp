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
  if (rows_.empty()) firstLine_ = lastLine_ = line;
  rows_.push_back({{}, static_cast<std::uint16_t>(line - std::exchange(lastLine_, line))});
  cells.copy(rows_.back().cells.data(), kSide);
}

std::string Rows::pop() {
  std::string cells(at(0));
  rows_.pop_front();
  if (!rows_.empty()) firstLine_ += rows_.front().gap;
  return cells;
}

void Rows::moveTo(Rows& other) {
  for (std::int64_t line = firstLine_; !rows_.empty(); line = firstLine_) other.push(line, pop());
}

std::vector<Rows::Kind> Rows::kinds(bool hashIsWall) const {
  std::string marks;  // a line of one mark is a ruler, unless the boards use that mark
  for (std::size_t i = 0; i < size(); ++i) {
    for (const char mark : {'#', '-', '_'}) {
      if (at(i).find(mark) != std::string::npos && !isOneMark(at(i)) && marks.find(mark) == std::string::npos)
        marks += mark;
    }
  }
  std::vector<Kind> kinds(size());
  for (std::size_t i = 0, rows = 0; i < size(); rows += kinds[i++] == Kind::kRow ? 1U : 0U) {
    const bool isTitle = (isOneMark(at(i)) && marks.find(at(i)[0]) == std::string::npos) ||
                         (rows % kSide == 0 && isWord(at(i), i + 1 < size() ? at(i + 1) : ""));
    kinds[i] = at(i)[0] == '#' && (isTitle || !hashIsWall) ? Kind::kComment : isTitle ? Kind::kTitle : Kind::kRow;
  }
  return kinds;
}

Rows::Summary Rows::summaryIf(bool hashIsWall) const {
  Summary summary{hashIsWall};
  std::string cells;
  int invalid = 0;
  std::size_t index = 0;
  for (const Kind kind : kinds(hashIsWall)) {
    summary.endsWithRow = kind == Kind::kRow;
    const std::string_view row = at(index++);
    if (!summary.endsWithRow) continue;
    cells += row;
    if (++summary.rows % kSide != 0) continue;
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
