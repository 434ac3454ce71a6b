#include "gridlock/formats/line.h"

#include <algorithm>
#include <array>

#include "common/io/words.h"
#include "gridlock/formats/notation.h"

namespace gridlock {
namespace {

// For each byte, whether it is punctuation or may begin some.
constexpr std::array<bool, 256> kMayEndToken = [] {
  std::array<bool, 256> table{};
  for (const char c : std::string_view(" ,;\t\n\v\f\r\"'`[]{}()<>:=|*\\/\xC2\xE2"))
    table[static_cast<unsigned char>(c)] = true;
  return table;
}();

// In bytes, or 0 if there is none at that place.
inline std::size_t punctuationAt(std::string_view text, std::size_t at) {
  if (!kMayEndToken[static_cast<unsigned char>(text[at])]) return 0;
  if (text[at] == '\\') return text.substr(at + 1, 1).find_first_of("nrt") == 0 ? 2 : 1;  // an escape of JSON
  if (common::isAscii(text[at])) return 1;
  const auto [code, bytes] = common::firstUtf8Character(text.substr(at));
  const bool isQuote = code == U'\u00AB' || code == U'\u00BB' || (code >= U'\u2018' && code <= U'\u201F');
  return isQuote ? bytes : 0;
}

bool isLoneLetter(std::string_view cells, std::size_t at, std::size_t width) {
  const auto isSame = [&](std::size_t other) { return other < cells.size() && cells[other] == cells[at]; };
  const char c = cells[at];
  const bool isEmptyOrWall = isEmptyMark(c) || c == 'o' || c == 'x' || c == '#';
  if (isEmptyOrWall) return false;
  const bool goesOnInRow = isSame(at - 1) || isSame(at + 1);
  return !goesOnInRow && !isSame(at - width) && !isSame(at + width);
}

// So many digits with no point are rather a board.
bool isNumber(std::string_view word) {
  if (word.find_first_not_of(".0123456789") != std::string_view::npos) return false;
  const auto points = std::count(word.begin(), word.end(), '.');
  return points == 1 || (points == 0 && word.size() < kCellCount - 1);
}

// On a board, each character is empty, a wall, or beside an equal one. In a damaged board, most are.
bool isMadeOfCells(std::string_view word) {
  constexpr std::size_t kMinCells = 5;
  if (word.size() < kMinCells) return false;
  const bool isRuler = word.find_first_not_of("-_#0") == std::string_view::npos;
  if (isRuler || isNumber(word)) return false;
  const auto width = static_cast<std::size_t>(sideOf(word.size()) > 0 ? sideOf(word.size()) : kSide);
  std::size_t fitting = 0;
  for (std::size_t at = 0; at < word.size(); ++at)
    fitting += isCell(word[at]) && !isLoneLetter(word, at, width) ? 1U : 0U;
  return 3 * fitting > 2 * word.size();
}

// 0 for what is nothing like a board. Any other word scores its length, and one of 36 cells scores one of these.
constexpr std::size_t kScoreOfRowsOrDigits = SIZE_MAX - 2;
constexpr std::size_t kScoreOfDamagedWord = SIZE_MAX - 1;

std::size_t boardScoreOf(std::string_view cells, bool isOneWord) {
  const auto isPlain = [](char c) { return c == '.' || common::isLetter(c); };
  if (isOneWord && cells.size() == kCellCount && std::all_of(cells.begin(), cells.end(), isPlain))
    return FoundBoard::kBestScore;
  if (!isMadeOfCells(cells)) return 0;
  if (cells.size() != kCellCount) return cells.size();
  if (!isOneWord || std::none_of(cells.begin(), cells.end(), common::isLetter)) return kScoreOfRowsOrDigits;
  return isValidBoard(cells) ? FoundBoard::kBestScore : kScoreOfDamagedWord;
}

class BoardFinder {
 public:
  explicit BoardFinder(std::string_view text) : text_(text) {}

  void addWord(std::string_view word) {
    offer(word, word);
    if (word.size() != width_) {
      offerRun();
      width_ = word.size();
      runStart_ = word.data();
      runCount_ = 0;
    }
    runEnd_ = word.data() + word.size();
    ++runCount_;
  }

  FoundBoard finish() {
    offerRun();
    return std::move(found_);
  }

 private:
  // `place` is the part of the text that holds the cells.
  void offer(std::string_view cells, std::string_view place) {
    const std::size_t score = boardScoreOf(cells, cells.size() == place.size());
    if (score > 0 && score == found_.score && cells != found_.cells) found_.hasRival = true;
    if (score <= found_.score) return;
    const auto start = static_cast<std::size_t>(place.data() - text_.data());
    found_ = {std::string(cells), text_.substr(0, start), text_.substr(start + place.size()), score};
  }

  // Words of one width that follow one another may be the rows of a square, or its single cells. A word such as
  // "Expert" may stand beside the rows.
  void offerRun() {
    const bool mayBeCells = width_ == 1 && runCount_ >= FoundBoard::kLongSize && sideOf(runCount_) > 0;
    const bool isNearlySquare = runCount_ == width_ || runCount_ == width_ + 1;
    const bool mayBeRows = isNearlySquare && runCount_ > kMinSide && width_ <= kMaxSide;
    if (!mayBeCells && !mayBeRows) return;
    std::vector<std::string_view> rows;
    std::string_view run(runStart_, static_cast<std::size_t>(runEnd_ - runStart_));
    while (rows.size() < runCount_) rows.push_back(takeToken(run));
    if (rows.size() == width_ + 1 && isTitleRow(rows[0], rows[1])) rows.erase(rows.begin());
    if (rows.size() == width_ + 1 && isTitleRow(rows[width_], rows[width_ - 1])) rows.pop_back();
    if (rows.size() == width_ + 1) return;
    std::string cells;
    for (const std::string_view row : rows) cells += row;
    const auto size = static_cast<std::size_t>(rows.back().data() - rows.front().data()) + width_;
    if (cells.size() >= kCellCount || isValidBoard(cells)) offer(cells, {rows.front().data(), size});
  }

  std::string_view text_;
  FoundBoard found_;
  std::size_t width_ = 0;  // of each word of the run
  std::size_t runCount_ = 0;
  const char* runStart_ = nullptr;
  const char* runEnd_ = nullptr;
};

}  // namespace

std::string_view takeToken(std::string_view& text) {
  std::size_t start = 0;
  while (start < text.size() && punctuationAt(text, start) > 0) start += punctuationAt(text, start);
  std::size_t end = start;
  while (end < text.size() && punctuationAt(text, end) == 0) ++end;
  const std::string_view word = text.substr(start, end - start);
  text.remove_prefix(end);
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
  BoardFinder finder(text);
  for (std::string_view word = takeToken(text); !word.empty(); word = takeToken(text)) finder.addWord(word);
  return finder.finish();
}

std::string charactersOf(std::string_view line) {
  std::string row;
  std::size_t words = 0;
  for (std::string_view word = common::takeWord(line); !word.empty(); word = common::takeWord(line)) {
    if (word.size() > 2 && word.front() == '"' && word.back() == '"') word = word.substr(1, word.size() - 2);
    if (row.size() + word.size() > kMaxSide) return "";
    row += word;
    ++words;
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
  const auto start = std::find_if_not(line.begin(), line.end(), common::isSeparator);
  if (start == line.end() || *start != '#') return false;
  std::string_view rest = line;
  const FoundBoard found = findBoard(line);
  return !isValidBoard(takeToken(rest)) && (hasToken(found.before) || !isValidBoard(found.cells));
}

bool isTitleRow(std::string_view row, std::string_view rowBelow) {
  const std::string both = common::concat(row, rowBelow);
  int lone = 0;
  for (std::size_t at = 0; at < row.size(); ++at) lone += isLoneLetter(both, at, row.size()) ? 1 : 0;
  const bool fitsGrid = row.size() == rowBelow.size() && std::all_of(row.begin(), row.end(), isCell);
  const bool hasDot = row.find('.') != std::string_view::npos;
  const bool mayBeDamagedRow = hasDot && (fitsGrid || rowBelow.empty());
  return lone >= 2 && !mayBeDamagedRow;
}

}  // namespace gridlock
