#include "gridlock/judge/validate.h"

#include <algorithm>

#include "common/toolkit/judge/validate.h"
#include "gridlock/judge/reference.h"

namespace gridlock {

const char* guaranteeBrokenBy(const Block& block, const std::vector<Block>& earlier) {
  if (earlier.empty()) return block.length == 2 ? nullptr : "the target must have length 2";
  if (block.isAlongExitRow()) return "the target must be the only horizontal block in row 3";
  const auto alike = std::count_if(earlier.begin(), earlier.end(), [&](const Block& other) {
    return other.sharesLaneWith(block) && other.length == block.length;
  });
  if (block.length == 3) return alike < 1 ? nullptr : "a row or column must not hold, along it, two blocks of length 3";
  return alike < 2 ? nullptr : "a row or column must not hold, along it, three blocks of length 2";
}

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
