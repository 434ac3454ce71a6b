#include "gridlock/formats/cars.h"

#include <algorithm>

#include "common/toolkit/cli/arguments.h"
#include "gridlock/formats/line.h"
#include "gridlock/formats/statement.h"

namespace gridlock {
namespace {

using common::concat;
using common::Error;
using Fields = std::vector<std::string>;

Fields fieldsOf(std::string_view line) {
  constexpr std::size_t kMaxFields = 100;
  Fields fields;
  for (std::string_view word; fields.size() <= kMaxFields && !(word = takeField(line)).empty();)
    fields.emplace_back(word);
  return fields;
}

// The fields that we need, in our order. A spreadsheet may have moved the columns, and added more.
Fields neededFields(const Fields& header, Fields row) {
  if (row.size() == header.size() + 1 && common::isDigit(row[0][0])) row.erase(row.begin());  // pandas numbers its rows
  if (row.size() != header.size())
    throw Error(concat("expected ", header.size(), " values, as in the header, found ", row.size()));
  Fields needed;
  for (const char* name : {"car", "orientation", "col", "row", "length"}) {
    const auto column = static_cast<std::size_t>(std::find(header.begin(), header.end(), name) - header.begin());
    if (column < row.size()) needed.push_back(row[column]);
  }
  return needed;
}

Fields takeHeader(std::string_view& text) { return fieldsOf(common::inLowerCase(std::string(common::takeLine(text)))); }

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

void addCar(const Fields& fields, int side, Puzzle& puzzle) {
  constexpr std::size_t kLongestName = 8;
  const std::string& name = fields[0];
  if (name.size() > kLongestName ||
      !std::all_of(name.begin(), name.end(), [](char c) { return common::isLetter(c) || common::isDigit(c); })) {
    throw Error(
        concat("a car's name has up to ", kLongestName, " Latin letters and digits, found ", common::inQuotes(name)));
  }
  if (std::count(puzzle.names.begin(), puzzle.names.end(), name) > 0)
    throw Error("there is already a car named " + name);
  const std::string way = common::inUpperCase(fields[1]);
  if (way != "H" && way != "V")
    throw Error(concat("expected H or V for car ", name, ", found ", common::inQuotes(fields[1])));
  const auto number = [&](std::size_t field, const char* what, unsigned min) {
    if (const auto value = common::parseNumber(fields[field], min, static_cast<unsigned>(side)))
      return static_cast<int>(*value);
    throw Error(concat("expected the ", what, " of car ", name, " (", min, " to ", side, "), found ",
                       common::inQuotes(fields[field])));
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

}  // namespace

bool startsWithCarsHeader(std::string_view text) {
  const Fields header = takeHeader(text);
  return neededFields(header, header).size() == 5;
}

Puzzle readCars(const common::WordReader& words, const std::string& target, std::optional<int> side) {
  if (!side) side = sideInName(words.name());
  if (side && (*side < kMinSide || *side > kMaxSide)) {
    throw Error(concat(words.name(), ": the name says ", *side, 'x', *side, ", but a board has ", kMinSide, " to ",
                       kMaxSide, " cells a side; --size N overrides it"));
  }
  Puzzle puzzle;
  std::string_view text = words.remaining();
  int line = words.line();
  try {
    for (const Fields header = takeHeader(text); !text.empty();) {
      ++line;
      const Fields fields = fieldsOf(common::takeLine(text));
      if (!fields.empty() && fields[0][0] != '#') addCar(neededFields(header, fields), side.value_or(kMaxSide), puzzle);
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
  puzzle.board.rows = puzzle.board.columns = *side;
  return puzzle;
}

std::string writeCarMoves(const Puzzle& puzzle, const Solution& solution) {
  std::string table = "car,move\n";
  for (const Move& move : solution) table += concat(puzzle.names[move.block], ',', move.shift, '\n');
  return table;
}

}  // namespace gridlock
