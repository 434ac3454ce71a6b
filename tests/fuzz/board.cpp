#include "gridlock/search/bfs/fast_search.h"
#include "gridlock/statement_format.h"
#include "gridlock/tools/formats/input.h"
#include "gridlock/tools/judge/check.h"
#include "gridlock/tools/judge/validate.h"
#include "tests/fuzz/fuzz.h"
#include "tests/gridlock/naive.h"

void fuzz(const std::string& bytes) {
  using namespace gridlock;
  const std::optional<Input> input = unlessRefused([&] { return readAnyFormat({"f", bytes}); });
  if (!input || input->format != Format::kStatement) return;
  const Board board = input->puzzle.board;
  const std::string exact = writeBoard(board);
  require(writeBoard(readBoard({"f", exact})) == exact, "a board round-trips");

  const std::optional<Solution> solution = FastSearch().solve(board);
  const std::optional<bool> valid = unlessRefused([&] {
    validate({"f", bytes});
    return true;
  });
  require(!valid || (solution && bytes == exact), "a valid test is solvable and in the exact layout");
  if (!solution) return;
  require(tests::solves(tests::toNotation(board), *solution), "our answer replays on the naive twin");
  require(makeChecker({"f", exact})(writeSolution(*solution)).isOk(), "our answer passes check");
}
