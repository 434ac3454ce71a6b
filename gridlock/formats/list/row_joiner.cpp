#include "gridlock/formats/list/row_joiner.h"

#include <utility>

namespace gridlock {
namespace {

using common::concat;

constexpr std::size_t kFewRows = 100;  // of more, only a count that divides by six is worth a closer look

Entry errorOfRows(Rows& rows, bool mayBeOutOfStep) {
  constexpr std::size_t kMaxQuoted = 4096;
  Entry entry{rows.firstLine()};
  entry.fault = "expected 6 rows for each board, found " + common::pluralized(rows.size(), "row");
  if (rows.size() > 1) entry.fault += concat(" up to line ", rows.lastLine());
  if (mayBeOutOfStep) entry.fault += " that may be out of step";
  entry.hasWrongRowCount = true;
  entry.input = rows.pop();
  while (rows.size() > 0 && entry.input.size() < kMaxQuoted) entry.input += ' ' + rows.pop();
  return entry;
}

}  // namespace

void RowJoiner::addRow(std::int64_t line, std::string_view cells) {
  if (earlier_.size() > 0 && rows_.size() == 0 && line - earlier_.lastLine() > Rows::kMaxGap) endRows();
  rows_.push(line, cells);
}

void RowJoiner::addGap(Gap gap) {
  if (rows_.size() == 0) {
    gapIsBlank_ = gapIsBlank_ || gap == Gap::kBlankLine;
    rowsToDrop_ = 0;
    return;
  }
  const bool isSingle = rows_.size() == 1 || (rows_.size() == 2 && rows_.summary().rows < 2);  // with its title
  if (earlier_.size() > 0 && !(isSingle && isSpaced_)) joinOrReleaseEarlier();
  isSpaced_ = isSingle && (isSpaced_ || earlier_.size() == 0);
  gapIsBlank_ = gap == Gap::kBlankLine;
  const bool isWorthLooking = earlier_.size() < kFewRows || pendingRows() % kSide == 0;
  rows_.moveTo(earlier_);
  if (isSpaced_ || !isWorthLooking) return;
  if (const Rows::Summary summary = earlier_.summary(); summary.isWhole()) release(summary);
}

void RowJoiner::joinOrReleaseEarlier() {
  const bool isOneBoard = earlier_.size() < kFewRows && earlier_.summary().rows + rows_.size() <= kSide;
  const bool continues = !isOneBoard && continuesEarlier();
  if (!isOneBoard && !continues) release(earlier_.summary());
  wasJoined_ = continues;
}

// For rows on both sides of a gap that are more than one board. With a blank line between them:
//   4 rows, then 6   an error, and a board: a short board does not spoil the whole one after it
//   4 rows, then 8   two boards
//   5 rows, then 7   two errors: a row has slipped into the wrong board
bool RowJoiner::continuesEarlier() const {
  if (rows_.size() % kSide == 0 || rows_.summary().isValid()) return false;
  if (!gapIsBlank_) return true;
  if (isSpaced_ && earlier_.size() > 1) return false;
  const auto isOneOff = [](const Rows& rows) { return rows.size() == kSide - 1 || rows.size() == kSide + 1; };
  if (isOneOff(earlier_) && isOneOff(rows_)) return false;
  return pendingRows() % kSide == 0;
}

void RowJoiner::endRows() {
  if (rows_.size() > 0) addGap(Gap::kBlankLine);
  if (earlier_.size() > 0) release(earlier_.summary());
  rowsToDrop_ = 0;
}

// A typo spoils one board, and a lost row many. After a gap inside a board, even one is too many.
void RowJoiner::release(const Rows::Summary& summary) {
  Rows rows = std::exchange(earlier_, {});
  rows.removeTitles(summary, [&](std::int64_t line) { guard_.countTitle(line); });
  const int maxInvalid = wasJoined_ ? 0 : 1;
  if (summary.isWhole()) wasJoined_ = false;
  const bool hasItsError = rows.size() <= rowsToDrop_;
  rowsToDrop_ = 0;
  if (hasItsError) return;
  if (!summary.isWhole() || summary.invalidTogether > maxInvalid) {
    queue_.push(errorOfRows(rows, summary.isWhole()));
  } else if (options_.namesFields()) {
    Entry entry = errorOfRows(rows, false);
    queue_.push(Entry{entry.line, entry.input, "these rows are not CSV or JSON, so they have no fields"});
  } else {
    queue_.push(std::move(rows));
  }
}

void RowJoiner::dropDamagedBoard() {
  const std::size_t before = rows_.size() > 0 ? rows_.summary().rows : 0;
  if (before < kSide) rows_ = {};
  endRows();
  rowsToDrop_ = kSide - 1 - before % kSide;
}

void RowJoiner::dropBoardWithExit() {
  const bool isAboveGrid = rows_.size() == 0;
  rows_ = {};
  endRows();
  rowsToDrop_ = isAboveGrid ? kSide : 0;
}

void RowJoiner::answerWaitingWriter(bool evenIfInvalid) {
  const Rows::Summary last = (rows_.size() > 0 ? rows_ : earlier_).summary();
  const bool endsWithBoard = last.rows > 0 && last.endsWithRow && (evenIfInvalid ? last.isWhole() : last.isValid());
  if (endsWithBoard || (evenIfInvalid && pendingRows() % kSide == 0)) endRows();
}

}  // namespace gridlock
