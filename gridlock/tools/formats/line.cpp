#include "gridlock/tools/formats/line.h"

#include <algorithm>
#include <array>

#include "common/io/word_reader.h"
#include "gridlock/tools/formats/moves.h"

namespace gridlock {
namespace {

using common::Error;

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

// 35 or more digits with no point are taken for a board whose blocks are digits.
bool isDecimalNumber(std::string_view word) {
  if (word.find_first_not_of(".0123456789") != std::string_view::npos) return false;
  const auto points = std::count(word.begin(), word.end(), '.');
  return points == 1 || (points == 0 && word.size() < kCellCount - 1);
}

bool hasEmptyCell(std::string_view cells) { return cells.find_first_of("._o") != std::string_view::npos; }

// A short word may be a row or a part of a title, so it counts only if it is valid.
bool isBoardWord(std::string_view word) {
  if (word.size() < kMinSide * kMinSide) return false;
  if (isPlainSixBySix(word)) return true;
  const std::size_t side = sideOf(word.size());
  if (!isMadeOfCells(word, side > 0 ? side : kSide)) return false;
  return word.size() > kMaxSide || isValidBoard(word);
}

// Words of one width that follow one another may be the rows of a board, or its single cells.
class BoardFinder {
 public:
  explicit BoardFinder(std::string_view text) : text_(text) {}

  std::vector<FoundBoard> run() {
    std::string_view rest = text_;
    for (std::string_view word = takeToken(rest); !word.empty(); word = takeToken(rest)) {
      if (word.size() != width_) startRun(word);
      run_ = {run_.data(), static_cast<std::size_t>(rest.data() - run_.data())};
      ++wordsInRun_;
    }
    startRun({});
    return std::move(boards_);
  }

 private:
  static constexpr std::size_t kMinRows = 4;  // three moves such as B-1 B-1 B-1 would be a valid board
  static constexpr std::size_t kMinDamagedCells = 20;

  void startRun(std::string_view word) {
    if (!addRunAsRows() && width_ >= kMinSide * kMinSide) addRunAsWords();
    run_ = word;
    width_ = word.size();
    wordsInRun_ = 0;
  }

  void addRunAsWords() {
    for (std::string_view word = takeToken(run_); !word.empty(); word = takeToken(run_)) {
      if (isBoardWord(word)) add(word, 0, word);
    }
  }

  // A word such as "Expert" may stand before the rows of a square, or after them.
  std::vector<std::string_view> rowsOfRun() const {
    std::vector<std::string_view> rows;
    for (std::string_view rest = run_; rows.size() < wordsInRun_;) rows.push_back(takeToken(rest));
    if (rows.size() == width_ + 1 && isTitleRow(rows[0], "", rows[1])) rows.erase(rows.begin());
    if (rows.size() == width_ + 1 && isTitleRow(rows[width_], rows[width_ - 1], "")) rows.pop_back();
    return rows;
  }

  // For a run of single cells. It is 0 unless line ends cut them into rows.
  std::size_t widthOfSpacedRows() const {
    std::string_view line = common::firstLineOf(run_);
    std::size_t cells = 0;
    while (!takeToken(line).empty()) ++cells;
    return cells > 1 && cells < wordsInRun_ ? cells : 0;
  }

  bool addRunAsRows() {
    const bool mayBeRows = width_ >= kMinRows && width_ <= kMaxSide + 1 && wordsInRun_ >= kMinSide;
    if (!mayBeRows && (width_ != 1 || wordsInRun_ < kMinRows * kMinRows)) return false;
    const std::vector<std::string_view> rows = rowsOfRun();
    std::string cells;
    for (const std::string_view row : rows) cells += row;
    const std::size_t width = width_ > 1 ? width_ : widthOfSpacedRows();
    const bool isSquare = width == 0 || width * width == cells.size();
    const bool isDamaged =
        cells.size() >= kMinDamagedCells && hasEmptyCell(cells) && isMadeOfCells(cells, width > 0 ? width : kSide);
    if (!isDamaged && !(isSquare && isValidBoard(cells))) return false;
    add(cells, width,
        {rows.front().data(), static_cast<std::size_t>(rows.back().data() - rows.front().data()) + width_});
    return true;
  }

  // `place` is the part of the text that holds the cells. No caller needs more than two boards.
  void add(std::string_view cells, std::size_t width, std::string_view place) {
    if (boards_.size() == 2 || (boards_.size() == 1 && boards_[0].cells == cells)) return;
    const auto start = static_cast<std::size_t>(place.data() - text_.data());
    boards_.push_back({std::string(cells), width, text_.substr(0, start), text_.substr(start + place.size())});
  }

  std::string_view text_;
  std::vector<FoundBoard> boards_;
  std::string_view run_;
  std::size_t width_ = 0;  // of each word of the run
  std::size_t wordsInRun_ = 0;
};

std::string whyNotSquare(std::string_view word) {
  const std::size_t good = common::prefixWhile(word, isCell).size();
  if (good < word.size()) {
    return concat("character ", good + 1, " of the board is not a Latin letter, a digit or a dot: the rest reads ",
                  common::inQuotes(word.substr(good)));
  }
  return concat(common::inQuotes(word), " has ", word.size(), " cells, but a board on a line is a square, such as 36");
}

// Some courses write how far each car can drive after the board: "B0 C12".
bool isFollowedByFuel(const FoundBoard& board) {
  std::string_view rest = board.after;
  for (std::string_view word = takeToken(rest); !word.empty(); word = takeToken(rest)) {
    const bool namesCar = common::isLetter(word[0]) && board.cells.find(word[0]) != std::string::npos;
    if (!namesCar || !common::parseNumber(word.substr(1))) return false;
  }
  return hasToken(board.after);
}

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

bool isPlainSixBySix(std::string_view word) {
  const auto isPlain = [](char c) { return c == '.' || common::isLetter(c); };
  return word.size() == kCellCount && std::all_of(word.begin(), word.end(), isPlain);
}

std::size_t sideOf(std::size_t cells) {
  std::size_t side = kMinSide;
  while (side * side < cells) ++side;
  return side * side == cells ? side : 0;
}

bool isValidBoard(std::string_view cells) try {
  const std::size_t side = sideOf(cells.size());
  return side > 0 && side <= kMaxSide && !parseCells(cells, static_cast<int>(side), "").names.empty();
} catch (const Error&) {
  return false;
}

bool isMadeOfCells(std::string_view cells, std::size_t width) {
  const bool isRuler = cells.find_first_not_of("-_#0") == std::string_view::npos;
  if (isRuler || isDecimalNumber(cells)) return false;
  std::size_t fitting = 0;
  for (std::size_t at = 0; at < cells.size(); ++at)
    fitting += isCell(cells[at]) && !isLoneLetter(cells, at, width) ? 1U : 0U;
  return 3 * fitting > 2 * cells.size();
}

bool isTitleRow(std::string_view row, std::string_view rowAbove, std::string_view rowBelow) {
  if (row.find('.') != std::string_view::npos) return false;
  const std::string cells = concat(rowAbove, row, rowBelow);
  const bool isRuler = row.find_first_of("#-_") == 0 && row.find_first_not_of(row[0]) == std::string_view::npos;
  if (isRuler) return concat(rowAbove, rowBelow).find(row[0]) == std::string::npos;
  int lone = 0;
  for (std::size_t at = 0; at < row.size(); ++at) lone += isLoneLetter(cells, rowAbove.size() + at, row.size()) ? 1 : 0;
  return lone >= 2;
}

std::vector<FoundBoard> findBoards(std::string_view text) { return BoardFinder(text).run(); }

bool isWholeBoard(std::string_view text) {
  if (text.size() < kMinSide * kMinSide) return false;
  if (isPlainSixBySix(text)) return true;
  const std::vector<FoundBoard> boards = findBoards(text);
  return boards.size() == 1 && !hasToken(boards[0].before) && !hasToken(boards[0].after);
}

void requireAllowedSize(std::size_t rows, std::size_t columns) {
  if (std::min(rows, columns) >= kMinSide && std::max(rows, columns) <= kMaxSide) return;
  throw Error(
      concat("a board has ", kMinSide, " to ", kMaxSide, " cells a side, but this one is ", rows, " by ", columns));
}

Puzzle parseSquare(std::string_view cells, std::size_t width, const TargetClues& clues) {
  const std::size_t side = sideOf(cells.size());
  if (width > 0 && width != side) {
    throw Error(concat("the board has ", cells.size() / width, " rows of ", width,
                       " cells, but here it must be a square; plain \"gridlock\" reads one grid of any shape"));
  }
  if (side == 0) throw Error(whyNotSquare(cells));
  requireAllowedSize(side, side);
  return parsePuzzle(cells, static_cast<int>(side), clues);
}

std::optional<std::string> checkPlainLine(const std::vector<FoundBoard>& boards) {
  if (boards.size() > 1) throw Error("expected one board on the line, found more");
  const FoundBoard& board = boards.front();
  if (isFollowedByFuel(board))
    throw Error(
        "the board is followed by the cars' fuel, which is not counted; take it off the line to solve the board");
  // `batch` writes "02 BOARD B+3 A+4", or "02 BOARD 14" with the number of states.
  const std::size_t countSize = board.before.find_first_not_of("-0123456789?");
  const bool hasCount = countSize >= 2 && countSize + 1 == board.before.size();
  if (!hasCount) return std::nullopt;
  const std::string_view last = board.after.substr(board.after.rfind(' ') + 1);
  const WrittenMove move = parseMove(std::string(last));
  if (move.direction != 0 || common::parseNumber(last) || board.before == "00 " || board.before == "-- ")
    return move.name;
  return std::nullopt;
}

bool isComment(std::string_view line) {
  const std::string_view word = common::takeWord(line);
  if (word.substr(0, 1) != "#") return false;
  std::string_view rest = word;
  const std::string_view cells = takeToken(rest);
  const bool mayBeBoard =
      cells.size() > kMaxSide && hasEmptyCell(cells) && isBoardWord(cells) && !isValidBoard(cells.substr(1));
  return !mayBeBoard && !isValidBoard(cells);
}

}  // namespace gridlock
