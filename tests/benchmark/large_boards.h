// Times boards over 6x6, each with default options. No baseline finishes them, so the rival is another build.
#pragma once

#include <cstdio>

#include "common/io/file.h"
#include "common/tools/judge/random.h"
#include "common/tools/os/scratch.h"
#include "gridlock/game/board.h"
#include "tests/benchmark/timing.h"

namespace benchmark {

// A table of cars, whose blocks cover up to that part of the cells.
inline std::string randomTable(common::Random& random, int side, int percent) {
  gridlock::Board board{{{false, (side - 1) / 2, random.between(0, 1), 2}}, side, side};
  std::string table = common::concat("car,orientation,col,row,length\nX,H,", board.blocks[0].position + 1, ',',
                                     board.blocks[0].lane + 1, ",2\n");
  int cells = 2;
  for (int tries = 0; tries < 5000 && cells * 100 < side * side * percent; ++tries) {
    gridlock::Block block{random.oneIn(2), random.between(0, side - 1), 0, random.oneIn(4) ? 3 : 2};
    block.position = random.between(0, side - block.length);
    if (board.overlapOf(block) || block.sharesLaneWith(board.blocks[0])) continue;
    table += common::concat('B', board.blocks.size(), block.vertical ? ",V," : ",H,", block.column() + 1, ',',
                            block.row() + 1, ',', block.length, '\n');
    board.blocks.push_back(block);
    cells += block.length;
  }
  return table;
}

// Of 7 to 16 cells a side, and 10% to 85% full. Returns their files.
inline std::vector<std::string> writeRandomBoards(std::uint64_t count, const common::ScratchFolder& folder) {
  common::Random random(1);
  std::vector<std::string> files;
  while (files.size() < count) {
    const int side = random.between(7, gridlock::kMaxSide);
    const int percent = random.between(10, 85);
    files.push_back(folder.pathOf(common::concat("random", side, 'x', side, '-', files.size() + 1, ".csv")));
    common::os::writeInPlace(files.back(), randomTable(random, side, percent));
  }
  return files;
}

// The number of moves, "none", or "?" if it was stopped.
inline std::string resultOf(const Contender& solver) {
  if (solver.status == 1) return "none";
  if (solver.status != 0) return "?";
  const std::string answer = common::contentsOf(solver.output);
  const bool isTable = answer.rfind("car,move", 0) == 0;
  return common::concat(isTable ? std::count(answer.begin(), answer.end(), '\n') - 1 : std::stoi(answer));
}

// Prints a line with the result, the seconds and the megabytes of each program. They must agree.
inline void timeLargeBoard(const std::string& board, const std::vector<std::string>& programs, std::uint64_t turns,
                           unsigned maxSeconds, const common::ScratchFolder& folder) {
  std::vector<Contender> solvers;
  for (const std::string& program : programs)
    solvers.push_back({program, {program, "--", board}, folder.pathOf(common::concat(solvers.size())), maxSeconds});
  for (std::uint64_t turn = 0; turn < turns; ++turn) {
    for (Contender& solver : solvers) {
      if (solver.status != kStopped) runOnce(solver, "/dev/null");
    }
  }
  std::printf("  %-24s", board.substr(board.rfind('/') + 1).c_str());
  const std::string ours = resultOf(solvers.front());
  for (const Contender& solver : solvers) {
    const std::string result = resultOf(solver);
    if (result != ours && result != "?" && ours != "?") throw common::Error(board + ": the results differ");
    std::printf(" %6s %9.3f %6ld", result.c_str(), solver.median() / 1000, solver.peakKibibytes / 1024);
  }
  std::printf(" %9.2fx\n", solvers.back().median() / solvers.front().median());
  std::fflush(stdout);
}

}  // namespace benchmark
