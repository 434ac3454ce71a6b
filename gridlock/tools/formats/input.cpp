#include "gridlock/tools/formats/input.h"

#include "common/io/decode.h"
#include "common/tools/strings.h"
#include "gridlock/tools/formats/cars.h"
#include "gridlock/tools/formats/grid.h"
#include "gridlock/tools/formats/list/puzzle_list.h"

namespace gridlock {
namespace {

using common::Error;
using common::firstLineOf;

bool startsWithBoardLine(std::string_view text) {
  return !isComment(firstLineOf(text)) && !findBoards(firstLineOf(text)).empty();
}

bool startsInOtherFormat(std::string_view text) {
  return startsWithBoardLine(text) || startsWithGrid(text) || carsSeparatorOf(text);
}

bool holdsRecords(const common::Source& source, const InputOptions& options) {
  const std::string start = common::decodeText(source.bytes.substr(0, kMaxLineBytes));
  return !options.boardField.empty() || containerOf(start, true, {}).kind != Container::Kind::kPlain;
}

Input readOnlyRecord(const common::Source& source, const InputOptions& options) {
  const std::string text = common::decodeText(source.bytes);
  PuzzleList list(streamOf(text), source.name, {false, false, options.boardField});
  const std::optional<Entry> first = list.next();
  if (!first) throw Error(source.name + ": found no board");
  Puzzle puzzle;
  try {
    puzzle = first->puzzle(options.target);
  } catch (const Error& error) {
    throw Error(source.name, first->line, error.what());
  }
  if (const std::optional<Entry> extra = list.next())
    throw Error(source.name, extra->line,
                extra->fault.empty() ? "found a second board; \"gridlock batch\" solves many" : extra->fault);
  return {Format::kNotation, puzzle, source.name, list.notes()};
}

Puzzle readBoardLine(const common::WordReader& words, const std::string& target) {
  std::string_view text = words.remainingLines();
  const std::vector<FoundBoard> boards = findBoards(common::takeLine(text));
  Puzzle puzzle;
  try {
    const std::optional<std::string> lastMoved = checkPlainLine(boards);
    puzzle = parseSquare(boards[0].cells, boards[0].width, {target, std::nullopt, lastMoved});
  } catch (const Error& error) {
    throw Error(words.name(), words.line(), error.what());
  }
  expectNothingMore(text, words.name(), words.line() + 1);
  return puzzle;
}

// If the input does not even begin like the statement's format, the error also lists the other formats.
Board readStatementOrListFormats(common::WordReader& words) {
  std::string_view text = words.remaining();
  const std::string_view first = common::takeWord(text);
  const std::string_view second = common::takeWord(text);
  try {
    return readBoard(words);
  } catch (const Error& error) {
    if (isOrientation(first) || (isOrientation(second) && !common::isLetter(first[0])) ||
        (second.empty() && !common::isLetter(first.empty() ? ' ' : first[0])))
      throw;
    throw Error(concat(error.what(),
                       "; the formats are the statement's, a board on a line, a grid, and a table with the header "
                       "car,orientation,col,row,length: see gridlock/docs/boards.md"));
  }
}

// Names of one length, such as 01.in and 02.in, also stand like the rows of a grid. But they have no empty cells side
// by side, and no target such as AA.
bool resemblesGrid(std::string_view text) {
  if (!startsWithGrid(text) || GridRow(firstLineOf(text)).cells.size() < kMinSide) return false;
  const auto isPair = [](char first, char second) {
    return first == second && (isEmptyMark(first) || (first >= 'A' && first <= 'Z'));
  };
  while (!text.empty()) {
    const std::string cells = GridRow(common::takeLine(text)).cells;
    if (common::hasPart(cells, "ooo") || std::adjacent_find(cells.begin(), cells.end(), isPair) != cells.end())
      return true;
  }
  return false;
}

// As in "1" above "G 3 1 2".
bool hasCountAboveWords(std::string_view text) {
  std::string_view count = common::takeLine(text);
  std::string_view block = common::takeLine(text);
  int words = 0;
  while (!common::takeWord(block).empty()) ++words;
  return common::parseNumber(common::takeWord(count)) && !hasToken(count) && words >= 3;
}

}  // namespace

bool resemblesBoard(std::string_view text) {
  const std::vector<FoundBoard> boards = findBoards(text);
  if (hasCountAboveWords(text) || (!boards.empty() && isValidBoard(boards[0].cells))) return true;
  for (; !text.empty(); common::takeLine(text)) {
    if (beginsAsStatement(firstLineOf(text)) || startsWithBoardLine(text)) return true;
    if (carsSeparatorOf(text) || resemblesGrid(text)) return true;
  }
  return false;
}

Input readAnyFormat(common::Source source, const InputOptions& options) {
  const std::optional<common::Source> records = holdsRecords(source, options) ? std::optional(source) : std::nullopt;
  common::WordReader words(std::move(source), startsInOtherFormat);
  std::vector<std::string> notes{words.note()};
  const auto inputOf = [&](Format format, Puzzle puzzle) {
    return Input{format, std::move(puzzle), words.name(), notes};
  };
  const std::string_view text = words.remaining();
  if (beginsAsStatement(text) && options.boardField.empty())
    return inputOf(Format::kStatement, numbered(readBoard(words)));
  if (carsSeparatorOf(text)) return inputOf(Format::kCars, readCars(words, options.target, options.side, notes));
  if (records) return readOnlyRecord(*records, options);
  if (startsWithGrid(text)) return inputOf(Format::kNotation, readGrid(words, options.target));
  if (startsWithBoardLine(text)) return inputOf(Format::kNotation, readBoardLine(words, options.target));
  return inputOf(Format::kStatement, numbered(readStatementOrListFormats(words)));
}

}  // namespace gridlock
