#include "gridlock/formats/input.h"

#include "gridlock/formats/cars.h"
#include "gridlock/formats/grid.h"
#include "gridlock/formats/line.h"
#include "gridlock/formats/puzzle_list.h"
#include "gridlock/formats/statement.h"

namespace gridlock {
namespace {

bool startsWithBoardLine(std::string_view text) try {
  const std::string_view line = common::takeLine(text);
  const std::string_view word = isComment(line) ? "" : findBoard(line).word;
  return word.size() >= kLongWord ||
         (sideOf(word.size()) > 0 && !parseCells(word, sideOf(word.size()), "").names.empty());
} catch (const common::Error&) {
  return false;
}

bool isData(std::string_view text) {
  return startsWithCarsHeader(text) || gridAtStartOf(text) != GridKind::kNone || startsWithBoardLine(text);
}

void readOnlyEntry(const common::WordReader& words, const std::string& target, Input& input) {
  PuzzleList list(words.line());
  for (std::string_view text = words.remaining(); !text.empty() && list.entries.size() < 2;) {
    list.add(common::takeLine(text));
    list.add("\n");
  }
  list.finish();
  if (list.entries.empty()) throw common::Error(words.name(), words.line(), "found no board");
  Entry& first = list.entries.front();
  if (first.isBrokenRun) first.fault += "; if the board is not 6x6, write its rows and columns on a line above it";
  input.puzzle = puzzleOf(first, words.name(), target);
  input.notes = list.notes(words.name());
  if (list.entries.size() == 1) return;
  const Entry& extra = list.entries[1];
  throw common::Error(words.name(), extra.line,
                      extra.fault.empty() ? "found a second board; \"gridlock batch\" solves many"
                                          : "expected the end of the input after the board, found more text");
}

}  // namespace

Input readAnyFormat(common::Source source, const std::string& target, std::optional<int> side) {
  common::WordReader words(std::move(source), isData);
  Input input{Format::kNotation, {}, words.name(), {}};
  const GridKind grid = gridAtStartOf(words.remaining());
  if (startsWithCarsHeader(words.remaining())) {
    input.format = Format::kCars;
    input.puzzle = readCars(words, target, side);
  } else if (grid == GridKind::kOther) {
    input.puzzle = readGrid(words, target);
  } else if (grid == GridKind::kSixWide || startsWithBoardLine(words.remaining())) {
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
