// What `batch` prints for one entry of a list.
#pragma once

#include "gridlock/search/bfs/fast_search.h"
#include "gridlock/tools/formats/list/entry.h"
#include "gridlock/tools/running/chunks.h"
#include "gridlock/tools/running/options.h"
#include "gridlock/tools/running/shared_memory.h"

namespace gridlock {

struct BatchOptions {
  enum class Mode { kSolve, kCluster, kHardest, kVerify, kPositions };

  Mode mode;
  bool isJson;
  BoardOptions board;
  std::string file;
  SharedMemory& memory;
};

// Adds the result or the error to the chunk, with its status.
void answerEntry(const Entry& entry, const BatchOptions& options, FastSearch& search, Chunk& chunk);

}  // namespace gridlock
