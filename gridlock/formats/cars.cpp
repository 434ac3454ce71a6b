#include "gridlock/formats/cars.h"

#include <algorithm>
#include <cstdlib>

#include "common/csv.h"
#include "gridlock/formats/line.h"
#include "gridlock/formats/statement.h"

namespace gridlock {
namespace {

using common::concat;
using common::Error;
using common::Row;

constexpr std::array<const char*, 5> kColumns{"car", "orientation", "col", "row", "length"};

// A space as the separator stands for any run of spaces or punctuation, so then no field is empty.
Row takeFields(std::string_view& text, char separator) {
  Row fields;
  if (separator == ' ') {
    std::string_view line = common::takeLine(text);
    for (std::string_view word = takeToken(line); !word.empty(); word = takeToken(line)) fields.emplace_back(word);
    return fields;
  }
  const common::CsvRecord record = common::parseCsvRecord(text, separator);
  if (!record.fault.empty()) throw Error(record.fault);
  text.remove_prefix(std::min(record.size + 1, text.size()));
  return record.fields;
}

Row takeHeader(std::string_view& text, char separator) {
  Row header = takeFields(text, separator);
  for (std::string& name : header) name = common::inLowerCase(name);
  return header;
}

// The fields that we need, in our order. A spreadsheet may have moved the columns, and added more.
Row neededFields(const Row& header, Row row) {
  while (row.size() > header.size() && row.back().empty()) row.pop_back();
  if (row.size() == header.size() + 1 && common::isDigit(row[0][0])) row.erase(row.begin());  // R numbers its rows
  const auto isEmpty = [](const std::string& name) { return name.empty(); };
  const auto shared = static_cast<std::ptrdiff_t>(std::min(row.size(), header.size()));
  const bool lacksNamedColumn = !std::all_of(header.begin() + shared, header.end(), isEmpty);
  if (row.size() > header.size() || lacksNamedColumn)
    throw Error(concat("expected ", header.size(), " values, as in the header, found ", row.size()));
  Row needed;
  for (const char* name : kColumns)
    needed.push_back(row[static_cast<std::size_t>(std::find(header.begin(), header.end(), name) - header.begin())]);
  return needed;
}

std::optional<int> sideInName(const std::string& path) {
  const std::string name = '/' + common::inLowerCase(path.substr(path.find_last_of("/\\") + 1)) + '/';
  for (int side = 99; side > 0; --side) {
    const std::string size = concat(side, 'x', side);
    const std::size_t at = name.find(size);
    if (at != std::string::npos && !common::isDigit(name[at - 1]) && !common::isDigit(name[at + size.size()]))
      return side;
  }
  return std::nullopt;
}

int numberOfCar(const std::string& text, const std::string& what, int min, int max) {
  char* end = nullptr;  // pandas writes 2.0
  const double value = std::strtod(text.c_str(), &end);
  const bool isInRange = *end == '\0' && value >= min && value <= max;
  if (isInRange && value == static_cast<int>(value)) return static_cast<int>(value);
  const bool countsFromZero = min == 1 && text.substr(0, 1) == "0";
  throw Error(concat("expected ", what, " (", min, " to ", max, "), found ", common::inQuotes(text),
                     countsFromZero ? "; rows and columns count from 1" : ""));
}

void addCar(const Row& fields, int side, Puzzle& puzzle) {
  constexpr std::size_t kLongestName = 8;
  const std::string& name = fields[0];
  const auto isLetterOrDigit = [](char c) { return common::isLetter(c) || common::isDigit(c); };
  if (name.empty() || name.size() > kLongestName || !std::all_of(name.begin(), name.end(), isLetterOrDigit)) {
    throw Error(
        concat("a car's name has up to ", kLongestName, " Latin letters and digits, found ", common::inQuotes(name)));
  }
  if (std::count(puzzle.names.begin(), puzzle.names.end(), name) > 0)
    throw Error("there is already a car named " + name);
  const std::string way = common::inUpperCase(fields[1]);
  if (way != "H" && way != "V")
    throw Error(concat("expected H or V for car ", name, ", found ", common::inQuotes(fields[1])));
  const auto number = [&](std::size_t field, const char* what, int min) {
    return numberOfCar(fields[field], concat("the ", what, " of car ", name), min, side);
  };
  const int column = number(2, "col", 1);
  const int row = number(3, "row", 1);
  const Block block = blockAt(way == "V", row - 1, column - 1, number(4, "length", 2));
  if (block.end() > side) throw Error(concat("car ", name, " sticks out of the ", side, 'x', side, " board"));
  if (const std::optional<Collision> overlap = puzzle.board.overlapOf(block))
    throw Error(concat("car ", name, " overlaps car ", puzzle.names[*overlap->block], " at ", describe(overlap->cell)));
  puzzle.board.blocks.push_back(block);
  puzzle.names.push_back(name);
}

// A line that starts with # is a comment, unless the # belongs to a first column that we do not need: a colour such as
// #00ff00, or any value under a header that starts with # itself.
bool isCommentIn(const Row& header, const std::string& firstWord) {
  if (firstWord[0] != '#') return false;
  const bool isNeeded = std::count(kColumns.begin(), kColumns.end(), header[0]) > 0;
  const bool isHexadecimal = firstWord.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
  const bool isColour = isHexadecimal && (firstWord.size() == 4 || firstWord.size() == 7 || firstWord.size() == 9);
  return isNeeded || firstWord.size() == 1 || !(isColour || header[0][0] == '#');
}

bool hasOrientation(const Row& words) { return std::any_of(words.begin(), words.end(), isOrientation); }

// Takes a line of the table. Returns false if it is a comment that looks like a car.
bool takeCar(std::string_view& text, const Row& header, char separator, int side, Puzzle& puzzle) {
  std::string_view afterLine = text;
  const Row words = takeFields(afterLine, ' ');
  const bool isRemark = !words.empty() && words[0][0] == '#' && !hasOrientation(words);
  if (words.empty() || isRemark || isCommentIn(header, words[0])) {
    text = afterLine;
    return words.size() < kColumns.size() || !hasOrientation(words);
  }
  const Row fields = takeFields(text, separator);
  const bool isTypedByHand = fields.size() != header.size() && words.size() == header.size();
  addCar(neededFields(header, isTypedByHand ? words : fields), side, puzzle);
  return true;
}

}  // namespace

std::optional<char> carsSeparatorOf(std::string_view line) {
  constexpr std::size_t kMaxHeader = 1 << 16;
  if (common::inLowerCase(std::string(line.substr(0, kMaxHeader))).find("orientation") == std::string::npos)
    return std::nullopt;
  for (const char separator : {',', ';', '\t', ' '}) {
    std::string_view text = line.substr(0, kMaxHeader);
    if (separator != ' ' && !common::parseCsvRecord(text, separator).fault.empty()) continue;
    const Row header = takeHeader(text, separator);
    const auto isThere = [&](const char* name) { return std::count(header.begin(), header.end(), name) > 0; };
    if (std::all_of(kColumns.begin(), kColumns.end(), isThere)) return separator;
  }
  return std::nullopt;
}

Puzzle readCars(const common::WordReader& words, const std::string& target, std::optional<int> side) {
  if (!side) side = sideInName(words.name());
  if (side && (*side < kMinSide || *side > kMaxSide)) {
    throw Error(concat(words.name(), ": the name says ", *side, 'x', *side, ", but a board has ", kMinSide, " to ",
                       kMaxSide, " cells a side; --size N overrides it"));
  }
  Puzzle puzzle;
  std::string_view text = words.remainingLines();
  std::string_view firstLine = text;
  const char separator = carsSeparatorOf(common::takeLine(firstLine)).value_or(' ');
  int line = words.line();
  try {
    const Row header = takeHeader(text, separator);
    for (int next = line + 1; !text.empty();) {
      line = next;
      const std::string_view before = text;
      const bool isCommentedCar = !takeCar(text, header, separator, side.value_or(kMaxSide), puzzle);
      if (isCommentedCar && puzzle.warnings.empty()) {
        puzzle.warnings.push_back(
            {Warning::Kind::kComment,
             concat(words.name(), ':', line,
                    ": note: skipped a comment that looks like a car; take the # away to keep it")});
      }
      next += static_cast<int>(std::count(before.begin(), before.end() - text.size(), '\n'));
    }
    line = words.line();
    chooseTarget(puzzle, target.empty() ? "X" : target);
  } catch (const Error& error) {
    throw Error(words.name(), line, error.what());
  }
  if (!side) {
    side = kMinSide;
    for (const Block& block : puzzle.board.blocks) side = std::max({*side, block.lane + 1, block.end()});
    puzzle.warnings.push_back(
        {Warning::Kind::kSize, concat(words.name(), ": note: the board is taken to be ", *side, 'x', *side,
                                      ", the least that holds the cars; --size N settles it")});
  }
  puzzle.board.rows = *side;
  puzzle.board.columns = *side;
  return puzzle;
}

std::string writeCarMoves(const Puzzle& puzzle, const Solution& solution) {
  std::string table = "car,move\n";
  for (const Move& move : solution) table += concat(puzzle.names[move.block], ',', move.shift, '\n');
  return table;
}

}  // namespace gridlock
