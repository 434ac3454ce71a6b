#include "gridlock/formats/input.h"

#include "gridlock/formats/cars.h"
#include "gridlock/formats/detect.h"
#include "gridlock/formats/grid.h"
#include "gridlock/formats/list/puzzle_list.h"
#include "gridlock/formats/statement.h"

namespace gridlock {
namespace {

using common::concat;
using common::Error;

// Rows are held until they end, so a long list of them is cut short. Any other is read only as far as is needed.
std::string_view startOfList(std::string_view text) {
  constexpr int kMaxRows = 100 * kSide;
  std::string_view rest = text;
  for (int rows = 0; rows < kMaxRows && !rest.empty();) {
    const std::string_view line = common::takeLine(rest);
    if (rowOf(line).size() == kSide) ++rows;
  }
  return text.substr(0, text.size() - rest.size());
}

void readOnlyEntry(const common::WordReader& words, const InputOptions& options, Input& input) {
  PuzzleList list(streamOf(startOfList(words.remainingLines())), {false, false, options.boardField}, words.line());
  const std::optional<Entry> first = list.next();
  if (!first) throw Error(words.name(), words.line(), "found no board");
  try {
    input.puzzle = puzzleOf(*first, options.target);
  } catch (const Error& error) {
    const char* const advice = "; if the board is not 6x6, write its rows and columns on a line above it";
    throw Error(words.name(), first->line, concat(error.what(), first->hasWrongRowCount ? advice : ""));
  }
  for (Warning& warning : input.puzzle.warnings) {
    warning.message = concat(words.name(), ':', first->line, ": note: ", warning.message);
  }
  if (const std::optional<Entry> extra = list.next()) {
    throw Error(words.name(), extra->line,
                extra->fault.empty() ? "found a second board; \"gridlock batch\" solves many"
                                     : "expected the end of the input after the board, found more text");
  }
  input.notes = list.notes(words.name());
}

// What does not even begin as a test of the statement may be meant for any format.
Board readStatementOrListFormats(common::WordReader& words) {
  if (mayBeStatement(words.remaining())) return readBoard(words);
  try {
    return readBoard(words);
  } catch (const Error& error) {
    throw Error(concat(error.what(),
                       "; the formats are the statement's, a board on a line, a grid, and a table with the header "
                       "car,orientation,col,row,length: see gridlock/docs/boards.md"));
  }
}

}  // namespace

Input readAnyFormat(common::Source source, const InputOptions& options) {
  // A field needs its header, so then no title is skipped here.
  const bool namesField = !options.boardField.empty();
  const common::WordReader::IsData isAnyLine = [](std::string_view) { return true; };
  const common::WordReader::IsData isInOtherFormat = [](std::string_view text) {
    return inputKindAtStartOf(text) != InputKind::kStatementOrTitle;
  };
  common::WordReader words(std::move(source), namesField ? isAnyLine : isInOtherFormat);
  Input input{Format::kNotation, {}, words.name(), {}};
  const InputKind kind = namesField ? InputKind::kList : inputKindAtStartOf(words.remaining());
  if (kind == InputKind::kCars) {
    input.format = Format::kCars;
    input.puzzle = readCars(words, options.target, options.side);
  } else if (kind == InputKind::kGrid) {
    input.puzzle = readGrid(words, options.target);
  } else if (kind == InputKind::kList) {
    readOnlyEntry(words, options, input);
  } else {
    input.format = Format::kStatement;
    input.puzzle = numbered(readStatementOrListFormats(words));
  }
  input.notes.insert(input.notes.begin(), words.note());
  for (const Warning& warning : input.puzzle.warnings) input.notes.push_back(warning.message);
  return input;
}

}  // namespace gridlock
