#include "gridlock/formats/detect.h"

#include <algorithm>

#include "gridlock/formats/cars.h"
#include "gridlock/formats/grid.h"
#include "gridlock/formats/line.h"
#include "gridlock/formats/statement.h"

namespace gridlock {
namespace {

std::string_view takeLineWithWords(std::string_view& text) {
  while (!text.empty() && common::isSeparator(text.front())) text.remove_prefix(1);
  return common::takeLine(text);
}

// Whether the statement's "H 3 1" follows, with or without its count of blocks, after any titles. Those may look like
// rows.
bool leadsToStatement(std::string_view text) {
  for (int titles = 0; titles < 2 * kMaxSide; ++titles) {
    std::string_view rest = text;
    const std::string_view line = takeLineWithWords(rest);
    if (!common::looksLikeTitle(line) || findBoard(line).hasBoardLength()) break;
    text = rest;
  }
  std::string_view word = common::takeWord(text);
  if (numbersOn(word).size() == 1) word = common::takeWord(text);
  for (int numbers = 0; numbers < 3; ++numbers) {
    if (numbersOn(common::takeWord(text)).size() != 1) return false;
  }
  return isOrientation(word);
}

// Between the rows of a 6x6 board, these are taken away.
void skipGaps(std::string_view& text) {
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const std::string_view line = common::takeLine(rest);
    if (rowOf(line).size() == kSide || (hasToken(line) && !isComment(line))) return;
  }
}

// Damaged rows too, so that the reader names them.
std::vector<std::string> rowsAtStartOf(std::string_view text) {
  std::vector<std::string> rows;
  while (rows.size() <= kMaxSide) {
    const std::string row = charactersOf(common::takeLine(text));
    const bool followsSixBySix = rows.size() >= kSide && rows[0].size() == kSide;
    if (row.size() < kMinSide || (followsSixBySix && rowOf(row).size() != kSide)) break;
    rows.push_back(row);
    if (rows[0].size() == kSide) skipGaps(text);
  }
  return rows;
}

InputKind gridKindOf(std::string_view text) {
  std::vector<std::string> rows = rowsAtStartOf(text);
  if (rows.size() < kMinSide || isTitleRow(rows[0], rows[1])) return InputKind::kStatementOrTitle;
  const auto hasEmptyCell = [](const std::string& row) { return row.find_first_of("._o") != std::string::npos; };
  if (rows[0][0] == '#' && std::none_of(rows.begin(), rows.end(), hasEmptyCell))
    return InputKind::kStatementOrTitle;  // a comment's frame
  // Whole boards of six rows, or with one row lost or doubled.
  const bool isNearlyWhole = rows.size() >= kSide - 1 && (rows.size() + 1) % kSide <= 2;
  if (rows[0].size() == kSide && isNearlyWhole) return InputKind::kList;
  const auto mayBeComment = [](const std::string& row) { return row[0] == '#'; };
  rows.erase(std::remove_if(rows.begin(), rows.end(), mayBeComment), rows.end());
  return rows.size() == kSide && rows[0].size() == kSide ? InputKind::kList : InputKind::kGrid;
}

}  // namespace

bool mayBeStatement(std::string_view text) {
  const auto mayBeOrientation = [](std::string_view word) { return word.empty() || isOrientation(word); };
  const std::string_view first = common::takeWord(text);
  if (mayBeOrientation(first)) return true;
  return !common::isLetter(first[0]) && mayBeOrientation(common::takeWord(text));
}

InputKind inputKindAtStartOf(std::string_view text) {
  std::string_view rest = text;
  const std::string_view line = common::takeLine(rest);
  if (carsSeparatorOf(line)) return InputKind::kCars;
  if (leadsToStatement(text)) return InputKind::kStatementOrTitle;
  if (numbersOn(line).size() == 2 && !findBoard(line).hasBoardLength()) return InputKind::kGrid;
  if (const InputKind kind = gridKindOf(text); kind != InputKind::kStatementOrTitle) return kind;
  const FoundBoard found = isComment(line) ? FoundBoard() : findBoard(line);
  const bool opensJson = line.substr(0, 1) == "[" || line.substr(0, 1) == "{";
  const bool isJson = opensJson && (!hasToken(line) || line.find("\":") != std::string_view::npos);
  return found.countsAsBoard() || isJson ? InputKind::kList : InputKind::kStatementOrTitle;
}

}  // namespace gridlock
