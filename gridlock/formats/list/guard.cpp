#include "gridlock/formats/list/guard.h"

#include <algorithm>

#include "common/io/decode.h"
#include "gridlock/formats/moves.h"

namespace gridlock {
namespace {

using common::concat;
using common::pluralized;

// Checking a board takes time, and nearly every text has only one word that could be one.
bool hasSeveralBoards(std::string_view text) {
  std::string_view first;
  for (std::string_view word = takeToken(text); !word.empty(); word = takeToken(text)) {
    if (word.size() < kMinSide * kMinSide || sideOf(word.size()) == 0) continue;
    if (isValidBoard(first) && isValidBoard(word)) return true;
    if (!isValidBoard(first)) first = word;
  }
  return false;
}

}  // namespace

void Guard::SkippedLines::add(std::int64_t line) {
  first = count == 0 ? line : std::min(first, line);
  ++count;
}

std::optional<Entry> Guard::check(Reading reading, std::string_view text, std::int64_t line) {
  Entry& entry = reading.entry;
  if (reading.kind == Reading::Kind::kEntry) {
    if (lineWithSpareBoard_ == 0 && entry.fault.empty() && hasSeveralBoards(text)) lineWithSpareBoard_ = entry.line;
    return std::move(entry);
  }
  const bool isTitle = reading.kind == Reading::Kind::kTitle || reading.kind == Reading::Kind::kHeader;
  if (!isTitle && text.size() < kMinSide * kMinSide) return std::nullopt;
  const std::string decoded = common::decodeText(std::string(text));
  if (entry.line == 0) entry = {line, std::string(text.substr(0, text.find_last_not_of('\n') + 1))};
  entry.fault =
      reading.kind == Reading::Kind::kComment ? faultOfComment(decoded, line) : faultOfSkipped(reading.kind, decoded);
  if (!entry.fault.empty()) return std::move(entry);
  if (isTitle) titles_.add(entry.line);
  return std::nullopt;
}

std::string Guard::faultOfComment(const std::string& text, std::int64_t line) {
  const FoundBoard found = findBoard(std::string_view(text).substr(text.find('#') + 1));
  if (!found.hasBoardLength()) return "";
  const bool mayStartWithWall = found.before.empty() && !isValidBoard(found.cells);
  if (mayStartWithWall && options_.reportsEveryLine) {
    return "this may be a damaged board that starts with a wall; if it is a comment, put a space after the #";
  }
  commentedBoards_.add(line);
  return "";
}

std::string Guard::faultOfSkipped(Reading::Kind kind, const std::string& text) const {
  if (findBoard(text).countsAsBoard()) {
    return options_.boardField.empty() ? "this has a board, but is no line or record that can be read"
                                       : "this has a board, but no field " + common::inQuotes(options_.boardField);
  }
  if (options_.hasAnswers && hasMove(text)) return "found moves, but no board: each answer must stand with its board";
  if (kind == Reading::Kind::kTitle && options_.reportsEveryLine)
    return "found no board; if this is a title, put # before it";
  return "";
}

std::vector<std::pair<std::int64_t, std::string>> Guard::notes() const {
  std::vector<std::pair<std::int64_t, std::string>> notes;
  if (titles_.count > 0) {
    notes.emplace_back(titles_.first, concat("skipped ", pluralized(titles_.count, "line"),
                                             " with no board, such as a title or a header"));
  }
  if (commentedBoards_.count > 0) {
    notes.emplace_back(commentedBoards_.first, concat("skipped ", pluralized(commentedBoards_.count, "comment line"),
                                                      " with a board; take the # away to solve it"));
  }
  if (lineWithSpareBoard_ != 0) {
    notes.emplace_back(lineWithSpareBoard_,
                       "left a second board, here and in any later case: a line or a record gives one result");
  }
  return notes;
}

}  // namespace gridlock
