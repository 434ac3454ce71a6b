#include "gridlock/tools/judge/validate.h"

#include "common/tools/judge/validate.h"
#include "gridlock/tools/formats/puzzle.h"
#include "gridlock/tools/judge/reference.h"
#include "gridlock/tools/making/guarantees.h"

namespace gridlock {

void validate(const common::Source& test) {
  const Board board = readBoard(test);
  common::requireLayout(test, writeBoard(board));
  std::vector<Block> earlier;
  for (const Block& block : board.blocks) {
    const auto line = static_cast<int>(earlier.size()) + 2;
    if (const char* guarantee = guaranteeBrokenBy(block, earlier)) throw common::Error(test.name, line, guarantee);
    earlier.push_back(block);
  }
  solveOrThrow(board, test.name + ":2");  // the target's line
}

}  // namespace gridlock
