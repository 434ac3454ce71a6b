#include "gridlock/tools/formats/cars.h"

#include <algorithm>

#include "common/tools/csv.h"
#include "gridlock/tools/formats/line.h"
#include "gridlock/tools/formats/moves.h"

namespace gridlock {
namespace {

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

std::optional<char> separatorOrSpaceOf(std::string_view text, bool (*fits)(const Row&)) {
  constexpr std::size_t kMaxLine = 1 << 16;
  std::string_view line = text.substr(0, std::min(text.find('\n'), kMaxLine));
  if (const std::optional<char> separator = common::separatorOf(line, fits)) return separator;
  return fits(takeFields(line, ' ')) ? std::optional(' ') : std::nullopt;
}

std::size_t columnNamed(const Row& header, std::string_view name) {
  const auto isIt = [&](const std::string& each) { return common::isSameName(each, name); };
  return static_cast<std::size_t>(std::find_if(header.begin(), header.end(), isIt) - header.begin());
}

// These two names tell the format. A table that lacks another of the five gets an error.
bool hasCarColumns(const Row& header) {
  return columnNamed(header, "car") < header.size() && columnNamed(header, "orientation") < header.size();
}

// The fields that we need, in our order. A spreadsheet may have moved the columns, and added more.
Row neededFields(const Row& header, Row row) {
  while (row.size() > header.size() && row.back().empty()) row.pop_back();
  const auto isEmpty = [](const std::string& name) { return name.empty(); };
  const auto shared = static_cast<std::ptrdiff_t>(std::min(row.size(), header.size()));
  const bool lacksNamedColumn = !std::all_of(header.begin() + shared, header.end(), isEmpty);
  if (row.size() > header.size() || lacksNamedColumn)
    throw Error(concat("expected ", header.size(), " values, as in the header, found ", row.size()));
  Row needed;
  for (const char* name : kColumns) needed.push_back(row[columnNamed(header, name)]);
  return needed;
}

int sideInName(const std::string& path) {
  const std::string name = '/' + common::inLowerCase(path.substr(path.find_last_of("/\\") + 1)) + '/';
  for (int side = kMaxSide; side >= kMinSide; --side) {
    const std::string size = concat(side, 'x', side);
    const std::size_t at = name.find(size);
    if (at != std::string::npos && !common::isDigit(name[at - 1]) && !common::isDigit(name[at + size.size()]))
      return side;
  }
  throw Error(concat(path, ": a table of cars does not say how large its board is; give --size N, from ", kMinSide,
                     " to ", kMaxSide));
}

int numberOfCar(const std::string& text, const std::string& what, int min, int max) {
  const double value = common::parseDecimal(text).value_or(0);  // pandas writes 2.0
  const bool isInRange = value >= min && value <= max;
  if (isInRange && value == static_cast<int>(value)) return static_cast<int>(value);
  throw Error(concat("expected ", what, " (", min, " to ", max, "), found ", common::inQuotes(text)));
}

void addCar(const Row& fields, int side, Puzzle& puzzle) {
  constexpr std::size_t kLongestName = 8;
  const std::string& name = fields[0];
  if (name.empty() || name.size() > kLongestName || !std::all_of(name.begin(), name.end(), common::isLetterOrDigit)) {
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

// In a first column of the user's own, # is text.
bool isCommentIn(const Row& header, std::string_view line, char separator) {
  std::string_view words = line;
  if (common::takeWord(words).substr(0, 1) != "#") return false;
  const auto isFirst = [&](const char* name) { return columnNamed(header, name) == 0; };
  if (std::any_of(kColumns.begin(), kColumns.end(), isFirst)) return true;
  const Row cells = separator == ' ' ? takeFields(line, ' ') : common::splitFields(line, separator);
  return cells.size() < kColumns.size();
}

bool looksLikeCar(const Row& words) {
  return words.size() >= kColumns.size() && std::any_of(words.begin(), words.end(), isOrientation);
}

// Takes a row of the table. Returns false if it is a comment that looks like a car.
bool takeCar(std::string_view& text, const Row& header, char separator, Puzzle& puzzle) {
  const std::string_view line = common::firstLineOf(text);
  if (!hasToken(line) || isCommentIn(header, line, separator)) return !looksLikeCar(takeFields(text, ' '));
  const std::string_view before = text;
  const Row row = takeFields(text, separator);
  const std::size_t column = columnNamed(header, "orientation");
  const auto isCar = [&](const Row& cells) {
    return looksLikeCar(cells) && column < cells.size() && isOrientation(cells[column]);
  };
  if (common::swallowsRow(before.substr(0, before.size() - text.size()), separator, isCar))
    throw Error(R"(a " here would swallow a later car; write it as """")");
  addCar(neededFields(header, row), puzzle.board.rows, puzzle);
  return true;
}

bool hasMoveColumns(const Row& header) {
  return columnNamed(header, "car") < header.size() && columnNamed(header, "move") < header.size();
}

// "+3" for 3, and for pandas' 3.0. Empty if it is no whole number.
std::string signedShiftOf(std::string_view cell) {
  if (cell.size() > 2 && cell.substr(cell.size() - 2) == ".0") cell.remove_suffix(2);
  const bool hasSign = cell.find_first_of("+-") == 0;
  return common::parseNumber(cell.substr(hasSign ? 1 : 0)) ? concat(hasSign ? "" : "+", cell) : "";
}

bool isCarAndMove(const Row& row) { return row.size() == 2 && !signedShiftOf(row[1]).empty(); }

// "B+3" and a line end. A bad row gives "B?", which is no move.
std::string moveOfRow(const Row& header, Row row) {
  const bool fits = row.size() <= header.size() || row[header.size()].empty();
  row.resize(header.size());
  const std::string shift = fits ? signedShiftOf(row[columnNamed(header, "move")]) : "";
  return concat(row[columnNamed(header, "car")], shift.empty() ? "?" : shift, '\n');
}

}  // namespace

std::optional<char> carsSeparatorOf(std::string_view text) { return separatorOrSpaceOf(text, hasCarColumns); }

Puzzle readCars(const common::WordReader& words, const std::string& target, std::optional<int> side,
                std::vector<std::string>& notes) {
  Puzzle puzzle;
  puzzle.board.rows = side ? *side : sideInName(words.name());
  puzzle.board.columns = puzzle.board.rows;
  std::string_view text = words.remainingLines();
  const char separator = carsSeparatorOf(text).value_or(' ');
  int line = words.line();
  int commentedLine = 0;
  try {
    const Row header = takeFields(text, separator);
    for (const char* name : kColumns) {
      if (columnNamed(header, name) == header.size())
        throw Error(concat("there is no column ", common::inQuotes(name),
                           "; a table of cars needs car,orientation,col,row,length"));
    }
    for (int next = line + 1; !text.empty();) {
      line = next;
      const std::string_view before = text;
      if (!takeCar(text, header, separator, puzzle) && commentedLine == 0) commentedLine = line;
      next += static_cast<int>(std::count(before.begin(), before.end() - text.size(), '\n'));
    }
    line = words.line();
    chooseTarget(puzzle, target.empty() ? "X" : target);
  } catch (const Error& error) {
    throw Error(words.name(), line, error.what());
  }
  if (commentedLine != 0)
    notes.push_back(
        concat(words.name(), ':', commentedLine, ": note: skipped a comment with a car; take the # away to keep it"));
  return puzzle;
}

std::string movesOfTable(const std::string& answer) {
  std::string_view text = answer;
  while (!text.empty() && !separatorOrSpaceOf(text, hasMoveColumns)) {
    if (hasMove(common::takeLine(text))) return answer;
  }
  const bool hasHeader = !text.empty();
  if (!hasHeader) text = answer;
  const std::optional<char> separator = separatorOrSpaceOf(text, hasHeader ? hasMoveColumns : isCarAndMove);
  if (!separator) return answer;
  const Row header = hasHeader ? takeFields(text, *separator) : Row{"car", "move"};
  std::string moves;
  while (!text.empty()) {
    std::string_view line = common::takeLine(text);
    if (!hasToken(line)) continue;
    moves +=
        moveOfRow(header, *separator == ' ' ? takeFields(line, ' ') : common::parseCsvRecord(line, *separator).fields);
  }
  return moves;
}

std::string writeCarMoves(const Puzzle& puzzle, const Solution& solution) {
  std::string table = "car,move\n";
  for (const Move& move : solution) table += concat(puzzle.names[move.block], ',', move.shift, '\n');
  return table;
}

}  // namespace gridlock
