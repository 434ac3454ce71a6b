#include "gridlock/formats/plain_lines.h"

#include <algorithm>
#include <utility>

#include "common/io/words.h"
#include "gridlock/formats/line.h"
#include "gridlock/formats/notation.h"

namespace gridlock {
namespace {

using common::concat;

constexpr const char* kOtherGrids = "; plain \"gridlock\" reads one grid of another size, or with an exit";

std::string whyNotBoard(std::string_view word) {
  const auto odd = static_cast<std::size_t>(std::find_if_not(word.begin(), word.end(), isCell) - word.begin());
  if (odd < word.size()) {
    return concat("character ", odd + 1, " of the board is not a Latin letter, a digit or a dot: the rest reads ",
                  common::inQuotes(word.substr(odd)));
  }
  return concat(common::inQuotes(word), " has ", word.size(),
                " cells, but a board on a line is a square, such as 36, and a row of 6 stands alone",
                word.size() <= kMaxSide ? kOtherGrids : "");
}

template <typename IsWanted>
std::size_t countWords(std::string_view line, IsWanted isWanted) {
  std::size_t count = 0;
  for (WrittenMove word; !(word = takeMove(line)).word.empty();) count += isWanted(word) ? 1U : 0U;
  return count;
}

}  // namespace

bool PlainLines::addRowOrGap(std::int64_t number, std::string_view line) {
  const auto start = std::find_if_not(line.begin(), line.end(), common::isSeparator);
  const bool isBlank = start == line.end();
  const bool hasLongWord = line.end() - start > kMaxSide && std::all_of(start, start + kMaxSide, isCell);
  if (const std::string row = hasLongWord ? "" : rowOf(line); row.size() == kSide) {
    if (earlier_.size() > 0 && rows_.size() == 0 && number - earlier_.lastLine() > Rows::kMaxGap) endRows();
    rows_.push(number, row);
    return true;
  }
  if (!isBlank && (*start != '#' || !isComment(line))) return false;
  if (findBoard(line.substr(line.find('#') + 1)).isLong()) commentedBoards.add(number);
  addGap(isBlank);
  return true;
}

// Whole boards after a gap stand alone, so that a short board before it does not spoil them. Other rows go on from the
// earlier ones if each has a gap after it, if the gap is a comment, or if together they make whole boards. But five
// rows and seven are a row in the wrong board.
void PlainLines::addGap(bool isBlank) {
  constexpr std::size_t kFewRows = 100;  // of more, only a count that divides by six is worth a closer look
  if (rows_.size() == 0) {
    gapIsBlank_ = gapIsBlank_ || isBlank;
    rowsToDrop_ = 0;
    return;
  }
  const bool isSingle = rows_.size() == 1 || (rows_.size() == 2 && rows_.summary().rows < 2);  // with its title
  if (earlier_.size() > 0 && !(isSingle && isSpaced_)) {
    const bool isOneBoard = earlier_.size() < kFewRows && earlier_.summary().rows + rows_.size() <= kSide;
    const auto isOneOff = [](const Rows& rows) { return rows.size() == kSide - 1 || rows.size() == kSide + 1; };
    const bool continues = !isOneBoard && rows_.size() % kSide != 0 && !rows_.summary().isValid() &&
                           (!gapIsBlank_ || ((!isSpaced_ || earlier_.size() == 1) &&
                                             !(isOneOff(earlier_) && isOneOff(rows_)) && pendingRows() % kSide == 0));
    if (!isOneBoard && !continues) release(earlier_, earlier_.summary());
    wasJoined_ = continues;
  }
  isSpaced_ = isSingle && (isSpaced_ || earlier_.size() == 0);
  gapIsBlank_ = isBlank;
  const bool isWorthLooking = earlier_.size() < kFewRows || pendingRows() % kSide == 0;
  rows_.moveTo(earlier_);
  if (isSpaced_ || !isWorthLooking) return;
  if (const Rows::Summary summary = earlier_.summary(); summary.isWhole()) release(earlier_, summary);
}

void PlainLines::endRows() {
  if (rows_.size() > 0) addGap(true);
  if (earlier_.size() > 0) release(earlier_, earlier_.summary());
  rowsToDrop_ = 0;
}

void PlainLines::release(Rows& rows, const Rows::Summary& summary) {
  constexpr std::size_t kMaxQuoted = 4096;
  rows.removeTitles(summary, [&](std::int64_t line) { titles.add(line); });
  const bool isInStep = summary.isWhole() && summary.invalidTogether < (std::exchange(wasJoined_, false) ? 1 : 2);
  if (rows.size() <= std::exchange(rowsToDrop_, 0)) {
    // An earlier error has named this board.
  } else if (isInStep) {
    boards_.push_back(std::move(rows));
    entries_.emplace_back();
  } else {
    Entry entry{rows.firstLine(), "",
                concat("expected 6 rows for each board, found ", common::pluralized(rows.size(), "row"),
                       rows.size() > 1 ? concat(" up to line ", rows.lastLine()) : "",
                       summary.isWhole() ? " that may be out of step" : "")};
    while (rows.size() > 0 && entry.input.size() < kMaxQuoted)
      entry.input += (entry.input.empty() ? "" : " ") + rows.pop();
    entries_.push_back(entry);
  }
  rows = {};
}

void PlainLines::answerWaitingWriter(bool evenIfInvalid) {
  Rows& last = rows_.size() > 0 ? rows_ : earlier_;
  const Rows::Summary summary = last.summary();
  const bool isWhole =
      summary.rows > 0 && summary.endsWithRow && (evenIfInvalid ? summary.isWhole() : summary.isValid());
  if (isWhole || (evenIfInvalid && pendingRows() % kSide == 0)) endRows();
}

bool PlainLines::addLine(std::string_view line, Entry entry) {
  FoundBoard found = findBoard(line);
  const std::string row = found.isLong() ? "" : charactersOf(line);
  if (row == "K") {  // an exit, above its grid or below, which is lost with it
    const bool isAbove = std::exchange(rows_, {}).size() == 0;
    entry.fault = concat("this K marks an exit", kOtherGrids);
    addEntry(std::move(entry));
    rowsToDrop_ = isAbove ? kSide : 0;
    return true;
  }
  // What is no row may be a damaged one: if a board is not finished, or if it has cells such as "..B.".
  const bool isInsideBoard = row.size() >= kMinSide && rows_.size() > 0 && !rows_.summary().isWhole();
  const bool hasCells = !found.cells.empty() || (std::count(row.begin(), row.end(), '.') >= 2 &&
                                                 std::any_of(row.begin(), row.end(), common::isLetter) &&
                                                 row.size() < kSide && !rowOf(line).empty());
  if (!row.empty() && (isInsideBoard || hasCells) &&
      !(sideOf(found.cells.size()) > 0 && (!isInsideBoard || isValidBoard(found.cells)))) {
    entry.fault = whyNotRow(line, kSide) + (isInsideBoard ? "" : kOtherGrids);
    addDamagedRow(std::move(entry));
    return true;
  }
  if (!found.cells.empty()) {
    if (found.hasRival && !options_.hasAnswers) entry.fault = "expected one board on the line, found more";
    if (options_.namesFields()) entry.fault = "this line is not CSV or JSON, so it has no fields";
    entry.board = std::move(found.cells);
    std::string_view before = found.before;
    const bool movesComeFirst = options_.hasAnswers && !hasToken(found.after) && takeMove(before).direction != 0;
    entry.answer = movesComeFirst ? found.before : found.after;
  } else if (countWords(line, [](const WrittenMove& word) { return word.word.size() == 1; }) >= 25) {
    entry.fault = concat("expected a board as one word or as rows, found ", common::inQuotes(line), kOtherGrids);
  } else if (options_.hasAnswers &&
             countWords(line, [](const WrittenMove& word) { return word.name.size() == 1; }) > 0) {
    entry.fault = "found moves, but no board";
  } else {
    return false;
  }
  addEntry(std::move(entry));
  return true;
}

// One error stands for the whole board, so its other rows are dropped.
void PlainLines::addDamagedRow(Entry entry) {
  const std::size_t before = rows_.size() > 0 ? rows_.summary().rows : 0;
  if (before < kSide) rows_ = {};
  addEntry(std::move(entry));
  rowsToDrop_ = kSide - 1 - before % kSide;
}

void PlainLines::addTitle(Entry entry, bool mayBeHeader) {
  endRows();
  if (!options_.reportsEveryLine || mayBeHeader) return titles.add(entry.line);
  entry.fault = "found no board; if this is a title, put # before it";
  addEntry(std::move(entry));
}

void PlainLines::addEntry(Entry entry) {
  endRows();
  if (entry.fault.empty() && sideOf(entry.board.size()) == 0) entry.fault = whyNotBoard(entry.board);
  entries_.push_back(std::move(entry));
}

std::optional<Entry> PlainLines::take() {
  if (entries_.empty()) return std::nullopt;
  Entry entry = std::move(entries_.front());
  if (entry.line == 0) {
    Rows& rows = boards_.front();
    entries_.front() = {};
    entry.line = rows.firstLine();
    while (entry.board.size() < kCellCount) entry.board += rows.pop();
    entry.input = entry.board;
    if (options_.namesFields()) entry.fault = "these rows are not CSV or JSON, so they have no fields";
    if (rows.size() > 0) return entry;
    boards_.pop_front();
  }
  entries_.pop_front();
  return entry;
}

}  // namespace gridlock
