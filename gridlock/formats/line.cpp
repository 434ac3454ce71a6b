#include "gridlock/formats/line.h"

#include <algorithm>
#include <array>

#include "common/io/words.h"
#include "gridlock/formats/notation.h"

namespace gridlock {
namespace {

// In bytes, or 0 if the text starts with none.
std::size_t leadingPunctuation(std::string_view text) {
  if (isCell(text.front())) return 0;
  if (const std::string_view two = text.substr(0, 2); two == "\\n" || two == "\\r" || two == "\\t")
    return 2;  // in JSON
  if (common::isSeparator(text.front()) ||
      std::string_view("\"'`[]{}()<>:=|*\\/").find(text.front()) != std::string_view::npos)
    return 1;
  const auto [code, bytes] = common::firstUtf8Character(text);
  return code == U'\u00AB' || code == U'\u00BB' || (code >= U'\u2018' && code <= U'\u201F') ? bytes : 0;
}

bool isLoneLetter(std::string_view cells, std::size_t at, std::size_t width) {
  const auto isSame = [&](std::size_t other) { return other < cells.size() && cells[other] == cells[at]; };
  const char c = cells[at];
  return !isEmptyMark(c) && c != 'o' && c != 'x' && c != '#' && !isSame(at - 1) && !isSame(at + 1) &&
         !isSame(at - width) && !isSame(at + width);
}

bool isNumber(std::string_view word) {
  return word.find_first_not_of(".0123456789") == std::string_view::npos && word.find('.') == word.rfind('.');
}

// On a board, each character is empty, a wall, or beside its like. In a damaged one, most are. Numbers and rulers are
// not.
bool isMadeOfCells(std::string_view word) {
  constexpr std::size_t kMinCells = 5;
  if (word.size() < kMinCells || isNumber(word) || word.find_first_not_of("-_#") == std::string_view::npos)
    return false;
  const auto width = static_cast<std::size_t>(sideOf(word.size()) > 0 ? sideOf(word.size()) : kSide);
  std::size_t fitting = 0;
  for (std::size_t at = 0; at < word.size(); ++at)
    fitting += isCell(word[at]) && !isLoneLetter(word, at, width) ? 1U : 0U;
  return 3 * fitting > 2 * word.size();
}

// 0 for a word that is nothing like a board. One of 36 characters wins, and otherwise the longest.
std::size_t boardScoreOf(std::string_view word) {
  const auto isPlain = [](char c) { return c == '.' || common::isLetter(c); };
  if (word.size() == kCellCount && std::all_of(word.begin(), word.end(), isPlain)) return SIZE_MAX;
  if (!isMadeOfCells(word)) return 0;
  return word.size() == kCellCount ? SIZE_MAX - 1 : word.size();
}

}  // namespace

std::string_view takeField(std::string_view& text) {
  while (!text.empty() && leadingPunctuation(text) > 0) text.remove_prefix(leadingPunctuation(text));
  std::size_t size = 0;
  while (size < text.size() && leadingPunctuation(text.substr(size)) == 0) ++size;
  const std::string_view word = text.substr(0, size);
  text.remove_prefix(size);
  return word;
}

int sideOf(std::size_t cells) {
  for (std::size_t side = kMinSide; side <= kMaxSide; ++side) {
    if (side * side == cells) return static_cast<int>(side);
  }
  return 0;
}

FoundBoard findBoard(std::string_view line) {
  FoundBoard found;
  std::size_t best = 1;
  for (std::string_view word; !(word = takeField(line)).empty();) {
    const std::size_t score = boardScoreOf(word);
    if (score == best) ++found.count;
    if (score > best) found = {word, line, 1};
    best = std::max(best, score);
  }
  return found;
}

std::string rowOf(std::string_view line) {
  std::string row;
  std::size_t words = 0;
  for (std::string_view word; !(word = common::takeWord(line)).empty(); ++words) {
    if (word.size() > 2 && word.front() == '"' && word.back() == '"') word = word.substr(1, word.size() - 2);
    if (row.size() + word.size() > kMaxSide) return "";
    row += word;
  }
  return (words == 1 || words == row.size()) && std::all_of(row.begin(), row.end(), isCell) ? row : "";
}

bool hasLooseCells(std::string_view line) {
  const std::string row = rowOf(line);
  std::size_t singles = 0;
  for (std::string_view word; !(word = takeField(line)).empty();) singles += word.size() == 1 ? 1U : 0U;
  return singles >= kLongWord || (std::count(row.begin(), row.end(), '.') >= 2 &&
                                  std::any_of(row.begin(), row.end(), common::isLetter) && row.size() < kSide);
}

std::string_view fieldsWithMoves(std::string_view line) {
  constexpr std::string_view kFieldEnds = ",;\t";
  std::size_t start = std::string_view::npos;
  std::size_t end = 0;
  std::string_view rest = line;
  for (std::string_view word; !(word = takeField(rest)).empty();) {
    const bool isMove = word.size() > 2 && std::string_view("+-UDLRudlr").find(word[1]) != std::string_view::npos &&
                        std::all_of(word.begin() + 2, word.end(), common::isDigit);
    if (!isMove) continue;
    end = line.size() - rest.size();
    if (start == std::string_view::npos) start = line.find_last_of(kFieldEnds, end - 1) + 1;
  }
  return end == 0 ? std::string_view() : line.substr(0, line.find_first_of(kFieldEnds, end)).substr(start);
}

bool isComment(std::string_view line) {
  if (std::string_view rest = line; common::takeWord(rest).substr(0, 1) != "#") return false;
  const std::string_view first = takeField(line);
  return !(sideOf(first.size()) > 0 && isMadeOfCells(first) &&
           std::any_of(first.begin(), first.end(), common::isLetter));
}

bool isWord(std::string_view row, std::string_view rowBelow) {
  const std::string both = common::concat(row, rowBelow);
  int lone = 0;
  for (std::size_t at = 0; at < row.size(); ++at) lone += isLoneLetter(both, at, row.size()) ? 1 : 0;
  return lone >= 2 && row.find('.') == std::string_view::npos;
}

}  // namespace gridlock
