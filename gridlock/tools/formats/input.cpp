#include "gridlock/tools/formats/input.h"

#include "common/io/decode.h"
#include "common/tools/strings.h"
#include "gridlock/tools/formats/cars.h"
#include "gridlock/tools/formats/grid.h"
#include "gridlock/tools/formats/list/puzzle_list.h"

namespace gridlock {
namespace {

using common::Error;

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

// For an input that begins like no format. It may be a test with a mistake in its first block.
Board readStatementOrListFormats(common::WordReader& words) try {
  return readBoard(words);
} catch (const Error& error) {
  throw Error(concat(error.what(), "; gridlock/docs/boards.md has the other formats"));
}

}  // namespace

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
