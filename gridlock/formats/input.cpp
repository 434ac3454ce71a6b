#include "gridlock/formats/input.h"

#include "gridlock/formats/cars.h"
#include "gridlock/formats/detect.h"
#include "gridlock/formats/grid.h"
#include "gridlock/formats/line.h"
#include "gridlock/formats/puzzle_list.h"
#include "gridlock/formats/statement.h"

namespace gridlock {
namespace {

// Reads no more than the start of a long list.
void readOnlyEntry(const common::WordReader& words, const std::string& target, Input& input) {
  constexpr int kMaxRows = 100 * kSide;
  std::string_view rest = words.remaining();
  for (int rows = 0; rows < kMaxRows && !rest.empty();) rows += rowOf(common::takeLine(rest)).size() == kSide ? 1 : 0;
  PuzzleList list(streamOf(words.remaining().substr(0, words.remaining().size() - rest.size())), {}, words.line());
  std::optional<Entry> first = list.next();
  if (!first) throw common::Error(words.name(), words.line(), "found no board");
  if (first->fault.rfind("expected 6 rows", 0) == 0)
    first->fault += "; if the board is not 6x6, write its rows and columns on a line above it";
  try {
    input.puzzle = puzzleOf(*first, target);
  } catch (const common::Error& error) {
    throw common::Error(words.name(), first->line, error.what());
  }
  for (Warning& warning : input.puzzle.warnings) {
    warning.message = common::concat(words.name(), ':', first->line, ": note: ", warning.message);
  }
  if (const std::optional<Entry> extra = list.next()) {
    throw common::Error(words.name(), extra->line,
                        extra->fault.empty() ? "found a second board; \"gridlock batch\" solves many"
                                             : "expected the end of the input after the board, found more text");
  }
  input.notes = list.notes(words.name());
}

}  // namespace

Input readAnyFormat(common::Source source, const std::string& target, std::optional<int> side) {
  common::WordReader words(std::move(source), [](std::string_view text) {
    return inputKindAtStartOf(text) != InputKind::kStatementOrTitle;
  });
  Input input{Format::kNotation, {}, words.name(), {}};
  const InputKind kind = inputKindAtStartOf(words.remaining());
  if (kind == InputKind::kCars) {
    input.format = Format::kCars;
    input.puzzle = readCars(words, target, side);
  } else if (kind == InputKind::kGrid) {
    input.puzzle = readGrid(words, target);
  } else if (kind == InputKind::kList) {
    readOnlyEntry(words, target, input);
  } else {
    input.format = Format::kStatement;
    input.puzzle = numbered(readBoard(words));
  }
  input.notes.insert(input.notes.begin(), words.note());
  for (const Warning& warning : input.puzzle.warnings) input.notes.push_back(warning.message);
  return input;
}

}  // namespace gridlock
