#include "gridlock/formats/list/plain_reader.h"

#include <algorithm>

#include "common/io/words.h"

namespace gridlock {
namespace {

using common::concat;

// Unicode has line ends of its own. They end a plain line, but not a string of JSON, so the stream keeps them.
Entry takePlainLine(Cursor& cursor, bool hasUnicodeEnd) {
  const std::string_view line = cursor.peekLine();
  std::size_t size = line.size();
  std::size_t endSize = 1;
  for (const std::string_view end : {"\xC2\x85", "\u2028", "\u2029"}) {
    if (!hasUnicodeEnd || line.find(end) >= size) continue;
    size = line.find(end);
    endSize = end.size();
  }
  Entry entry = cursor.takeEntry(size);
  cursor.take(endSize);
  return entry;
}

// What is no row may be a damaged one: if a board is not finished, or if it has cells such as "..B.".
bool isDamagedRow(std::string_view line, const FoundBoard& found, bool isInsideBoard) {
  if (sideOf(found.cells.size()) > 0) return isInsideBoard && !isValidBoard(found.cells);
  if (isInsideBoard || !found.cells.empty()) return true;
  const std::string row = rowOf(line);
  return row.size() < kSide && std::count(row.begin(), row.end(), '.') >= 2 &&
         std::any_of(row.begin(), row.end(), common::isLetter);
}

bool hasManySingleCells(std::string_view line) {
  std::size_t count = 0;
  for (std::string_view word = takeToken(line); !word.empty(); word = takeToken(line))
    count += word.size() == 1 ? 1U : 0U;
  return count >= FoundBoard::kLongSize;
}

Reading readWords(std::string_view line, Entry entry, RowJoiner& rows, const ListOptions& options) {
  FoundBoard found = findBoard(line);
  const std::string characters = found.hasBoardLength() ? "" : charactersOf(line);
  const bool isInsideBoard = characters.size() >= kMinSide && rows.isInsideBoard();
  if (characters == "K") {
    rows.dropBoardWithExit();
    entry.fault = concat("this K marks an exit", kOtherGrids);
  } else if (!characters.empty() && isDamagedRow(line, found, isInsideBoard)) {
    rows.dropDamagedBoard();
    entry.fault = whyNotRow(line, kSide) + (isInsideBoard ? "" : kOtherGrids);
  } else if (!found.cells.empty()) {
    rows.endRows();
    fillFromLine(entry, std::move(found), options);
  } else {
    rows.endRows();
    if (!hasManySingleCells(line)) return {Reading::Kind::kTitle, std::move(entry)};
    entry.fault = concat("expected a board as one word or as rows, found ", common::inQuotes(line), kOtherGrids);
  }
  return {Reading::Kind::kEntry, std::move(entry)};
}

}  // namespace

Reading readPlainLine(Cursor& cursor, std::string_view decoded, RowJoiner& rows, const ListOptions& options) {
  const std::string_view line = decoded.substr(0, decoded.find('\n'));
  Entry entry = takePlainLine(cursor, line.size() < decoded.size());
  if (const std::string row = rowOf(line); row.size() == kSide) {
    rows.addRow(entry.line, row);
    return {Reading::Kind::kRow};
  }
  if (std::all_of(line.begin(), line.end(), common::isSeparator)) {
    rows.addGap(RowJoiner::Gap::kBlankLine);
    return {Reading::Kind::kPunctuation};
  }
  if (isComment(line)) {
    rows.addGap(RowJoiner::Gap::kComment);
    return {Reading::Kind::kComment, std::move(entry)};
  }
  return readWords(line, std::move(entry), rows, options);
}

}  // namespace gridlock
