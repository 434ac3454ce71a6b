#include "common/io/decode.h"
#include "gridlock/formats/puzzle_list.h"
#include "gridlock/solver/search.h"
#include "tests/fuzz/fuzz.h"
#include "tests/gridlock/naive.h"

namespace {

using namespace gridlock;

std::deque<Entry> entriesOf(const std::string& text, std::size_t piece) {
  PuzzleList list;
  for (std::size_t at = 0; at < text.size(); at += piece) list.add(text.substr(at, piece));
  list.finish();
  return list.entries;
}

void solveAndCompare(const Puzzle& puzzle) {
  Search search;
  const std::string text = tests::toNotation(puzzle.board);
  require(tests::toNotation(parsePuzzle(text).board).find('A') == text.find('A'), "the target survives new letters");
  const std::optional<Solution> solution = search.solve(puzzle.board);
  require(!solution || tests::solves(text, *solution), "our answer replays on the naive twin");
  require(entriesOf(writeResult(puzzle, solution), 64).at(0).board == puzzle.text, "our line reads back as its board");
  if (search.statesVisited() > 100 || search.countReachable(puzzle.board) > 300) return;  // too slow for the twin
  const tests::NaiveResult naive = tests::naiveSearch(text);
  require(naive.reachable == search.statesVisited(), "the twin reaches as many states");
  require(naive.movesBeforeLast == (solution ? static_cast<int>(solution->size()) : -1),
          "the twin needs as many moves");
}

}  // namespace

void fuzz(const std::string& bytes) {
  const std::string text = common::decodeText(bytes);
  const std::deque<Entry> entries = entriesOf(text, text.size());
  const std::deque<Entry> streamed = entriesOf(text, 7);
  require(entries.size() == streamed.size(), "the pieces of a stream do not matter");
  int solved = 0;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    require(entries[i].line == streamed[i].line && entries[i].board == streamed[i].board, "nor do they change a board");
    require(i == 0 || entries[i - 1].line < entries[i].line, "entries are in input order");
    const std::optional<Puzzle> puzzle = unlessRefused([&] { return puzzleOf(entries[i], "f"); });
    if (puzzle && solved++ == 0) solveAndCompare(*puzzle);
  }
}
