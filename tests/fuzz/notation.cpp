#include <deque>

#include "common/io/decode.h"
#include "gridlock/tools/formats/list/puzzle_list.h"
#include "tests/fuzz/any_board.h"

namespace {

using namespace gridlock;

std::deque<Entry> entriesOf(const std::string& text, std::size_t piece, const ListOptions& options = {}) {
  PuzzleList list(streamOf(text, piece), "f", options);
  std::deque<Entry> entries;
  unlessRefused([&] {
    while (const std::optional<Entry> entry = list.next()) entries.push_back(*entry);
    return true;
  });
  return entries;
}

std::optional<Puzzle> puzzleOrNothing(const Entry& entry) try {
  return entry.puzzle();
} catch (const common::Error& error) {
  require(error.what() == common::printable(error.what()), "the cause is one printable line");
  return std::nullopt;
}

}  // namespace

void fuzz(const std::string& bytes) {
  const std::string text = common::decodeText(bytes);
  const std::size_t choice = bytes.size();
  const ListOptions options{choice % 2 == 1, choice % 3 == 1, choice % 5 == 1 ? "board" : "",
                            choice % 7 == 1 ? "2" : ""};
  const std::deque<Entry> entries = entriesOf(text, text.size(), options);
  const std::deque<Entry> streamed = entriesOf(text, 7, options);
  require(entries.size() == streamed.size(), "the pieces of a stream do not matter");
  int solved = 0;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    require(entries[i].line == streamed[i].line && entries[i].board == streamed[i].board, "nor do they change a board");
    require(i == 0 || entries[i - 1].line <= entries[i].line, "entries are in input order");
    const std::optional<Puzzle> puzzle = puzzleOrNothing(entries[i]);
    if (!puzzle || solved++ > 0) continue;
    solveAndCompare({Format::kNotation, *puzzle, "f", {}});
    const std::deque<Entry> again = entriesOf(writeResult(*puzzle, {}), 64);
    require(again.size() == 1 && again[0].board == puzzle->text, "our line reads back as its board");
  }
}
