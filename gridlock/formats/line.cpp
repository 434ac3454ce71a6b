#include "gridlock/formats/line.h"

#include <algorithm>
#include <charconv>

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

// On a board, each character is empty, a wall, or beside an equal one. In a damaged board, most are. A ruler is no
// board, and nor is a number, unless it is very long.
bool isMadeOfCells(std::string_view word) {
  constexpr std::size_t kMinCells = 5;
  const bool isNumber = word.find_first_not_of(".0123456789") == std::string_view::npos &&
                        word.find('.') == word.rfind('.') &&
                        (word.size() < kCellCount - 1 || word.find('.') != std::string_view::npos);
  if (word.size() < kMinCells || isNumber || word.find_first_not_of("-_#0") == std::string_view::npos) return false;
  const auto width = static_cast<std::size_t>(sideOf(word.size()) > 0 ? sideOf(word.size()) : kSide);
  std::size_t fitting = 0;
  for (std::size_t at = 0; at < word.size(); ++at)
    fitting += isCell(word[at]) && !isLoneLetter(word, at, width) ? 1U : 0U;
  return 3 * fitting > 2 * word.size();
}

// 0 for what is nothing like a board. A word of 36 cells wins, then 36 as rows or as digits, and then the longest.
std::size_t boardScoreOf(std::string_view cells, bool isOneWord) {
  const auto isPlain = [](char c) { return c == '.' || common::isLetter(c); };
  if (isOneWord && cells.size() == kCellCount && std::all_of(cells.begin(), cells.end(), isPlain)) return SIZE_MAX;
  if (cells.size() < 5 || !isMadeOfCells(cells)) return 0;
  if (cells.size() != kCellCount) return cells.size();
  const bool hasLetter = std::any_of(cells.begin(), cells.end(), common::isLetter);
  return SIZE_MAX - (!isOneWord || !hasLetter ? 2 : isValidBoard(cells) ? 0 : 1);
}

// Of words of one width that follow one another, those that make a square. A word such as "Expert" may stand beside it.
std::vector<std::string_view> squareAmong(std::vector<std::string_view> words) {
  const std::size_t width = words[0].size();
  if (width == 1) return words.size() >= 25 && sideOf(words.size()) > 0 ? words : std::vector<std::string_view>();
  if (words.size() == width + 1 && isWord(words[0], words[1])) words.erase(words.begin());
  if (words.size() == width + 1 && isWord(words[width], words[width - 1])) words.pop_back();
  return words.size() == width && sideOf(width * width) > 0 ? words : std::vector<std::string_view>();
}

}  // namespace

std::string_view takeToken(std::string_view& text) {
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

bool isValidBoard(std::string_view cells) try {
  return sideOf(cells.size()) > 0 && !parseCells(cells, sideOf(cells.size()), "").names.empty();
} catch (const common::Error&) {
  return false;
}

FoundBoard findBoard(std::string_view text) {
  FoundBoard found;
  const auto offer = [&](std::string_view cells, std::string_view first, std::string_view last) {
    const std::size_t score = boardScoreOf(cells, first.data() == last.data());
    found.hasRival = found.hasRival || (score > 0 && score == found.score && cells != found.cells);
    if (score <= found.score) return;
    found = {std::string(cells), text.substr(0, static_cast<std::size_t>(first.data() - text.data())),
             text.substr(static_cast<std::size_t>(last.data() - text.data()) + last.size()), score};
  };
  std::vector<std::string_view> rows;
  for (std::string_view rest = text;;) {
    const std::string_view word = takeToken(rest);
    offer(word, word, word);
    if (rows.size() > kMinSide && word.size() != rows[0].size() && !(rows = squareAmong(rows)).empty()) {
      std::string cells;
      for (const std::string_view row : rows) cells += row;
      if (cells.size() >= kCellCount || isValidBoard(cells)) offer(cells, rows.front(), rows.back());
    }
    if (word.empty()) return found;
    if (!rows.empty() && word.size() != rows[0].size()) rows.clear();
    if (word.size() <= kMaxSide) rows.push_back(word);
  }
}

std::string charactersOf(std::string_view line) {
  std::string row;
  std::size_t words = 0;
  for (std::string_view word; !(word = common::takeWord(line)).empty(); ++words) {
    if (word.size() > 2 && word.front() == '"' && word.back() == '"') word = word.substr(1, word.size() - 2);
    if (row.size() + word.size() > kMaxSide) return "";
    row += word;
  }
  return words == 1 || words == row.size() ? row : "";
}

std::string rowOf(std::string_view line) {
  const std::string row = charactersOf(line);
  return std::all_of(row.begin(), row.end(), isCell) ? row : "";
}

std::string whyNotRow(std::string_view line, std::size_t width) {
  const std::string row = charactersOf(line);
  const std::string_view odd = std::string_view(row).substr(
      static_cast<std::size_t>(std::find_if_not(row.begin(), row.end(), isCell) - row.begin()));
  if (!odd.empty()) {
    return common::concat("a cell is a Latin letter, a digit or a dot, but this row has ",
                          common::inQuotes(odd.substr(0, common::firstUtf8Character(odd).bytes)));
  }
  return common::concat("expected a row of ", width, " cells, found ",
                        row.empty() ? "" : common::concat(row.size(), ": "), common::inQuotes(line));
}

bool isComment(std::string_view line) {
  if (std::string_view rest = line; common::takeWord(rest).substr(0, 1) != "#") return false;
  std::string_view rest = line;
  const FoundBoard found = findBoard(line);
  return !isValidBoard(takeToken(rest)) && (hasToken(found.before) || !isValidBoard(found.cells));
}

bool isWord(std::string_view row, std::string_view rowBelow) {
  const std::string both = common::concat(row, rowBelow);
  int lone = 0;
  for (std::size_t at = 0; at < row.size(); ++at) lone += isLoneLetter(both, at, row.size()) ? 1 : 0;
  const bool fitsGrid = row.size() == rowBelow.size() && std::all_of(row.begin(), row.end(), isCell);
  return lone >= 2 && (row.find('.') == std::string_view::npos || (!fitsGrid && !rowBelow.empty()));
}

WrittenMove parseMove(const std::string& word) {
  const std::size_t sign = word.find_last_not_of("0123456789");
  if (sign == std::string::npos || sign == 0 || sign + 1 == word.size()) return {word};
  const char direction = common::inUpperCase({word[sign]})[0];
  if (std::string_view("+-UDLR").find(direction) == std::string_view::npos) return {word};
  int cells = 1000;  // stays if the number is too large
  std::from_chars(&word[sign + 1], word.data() + word.size(), cells);
  return {word, word.substr(0, sign), direction, std::min(cells, 1000)};
}

WrittenMove takeMove(std::string_view& answer) {
  std::string_view word = takeToken(answer);
  while (answer.substr(0, 2) == "\":") word = takeToken(answer);
  if (!word.empty() && word.back() == '.' && !hasToken(answer)) word.remove_suffix(1);
  return parseMove(std::string(word));
}

}  // namespace gridlock
