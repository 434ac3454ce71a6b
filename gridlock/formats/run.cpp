#include "gridlock/formats/run.h"

#include <algorithm>
#include <set>

#include "common/error.h"
#include "gridlock/formats/line.h"
#include "gridlock/formats/notation.h"

namespace gridlock {
namespace {

bool isBroken(const std::string& cells) try {
  parseCells(cells, kSide, "");
  return false;
} catch (const common::Error&) {
  return true;
}

bool isOneMark(const Row& row) {
  return row.cells.find_first_of("#-_") == 0 && row.cells.find_first_not_of(row.cells[0]) == std::string::npos;
}

Run withoutTitles(const std::vector<Row>& lines, bool hashIsWall) {
  std::set<char> marks;
  for (const Row& line : lines) {
    if (!isOneMark(line)) marks.insert(line.cells.begin(), line.cells.end());
  }
  Run run;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Row& line = lines[i];
    const bool isRuler = isOneMark(line) && marks.count(line.cells[0]) == 0;
    const bool isTitle =
        run.rows.size() % kSide == 0 && isWord(line.cells, i + 1 < lines.size() ? lines[i + 1].cells : "");
    if (line.cells[0] == '#' && (isRuler || isTitle || !hashIsWall)) continue;
    if (isRuler || isTitle) {
      run.titles.push_back(line.line);
    } else {
      run.rows.push_back(line);
    }
  }
  return run;
}

}  // namespace

std::string Run::boardAt(std::size_t row) const {
  std::string cells;
  for (std::size_t i = row; i < row + kSide; ++i) cells += rows[i].cells;
  return cells;
}

// The most broken boards in a row, up to 2. Rows that do not divide by six count as that.
int Run::brokenTogether() const {
  int most = rows.size() % kSide == 0 ? 0 : 2;
  int broken = 0;
  for (std::size_t row = 0; row < rows.size() && most < 2; row += kSide) {
    broken = isBroken(boardAt(row)) ? broken + 1 : 0;
    most = std::max(most, broken);
  }
  return most;
}

// A line that starts with # is a comment if only that makes whole boards.
Run runOf(const std::vector<Row>& lines) {
  Run run = withoutTitles(lines, true);
  const auto startsWithHash = [](const Row& row) { return row.cells[0] == '#'; };
  if (std::none_of(lines.begin(), lines.end(), startsWithHash) || run.isSound()) return run;
  const Run other = withoutTitles(lines, false);
  const bool losesBoard =
      other.rows.empty() && lines.size() >= kSide - 1 && !std::all_of(lines.begin(), lines.end(), isOneMark);
  return other.isSound() && !losesBoard ? other : run;
}

}  // namespace gridlock
