// The door to the build of the search for AVX2 and BMI.
#pragma once

#include "gridlock/solver/bfs.h"

namespace gridlock {

// False if the processor has no AVX2 or BMI, or if the environment has GRIDLOCK_SEARCH=portable.
bool usesAvx2();

// Bfs::run, for when usesAvx2() is true.
void runWithAvx2(Bfs& bfs, const SlotTable& table, const Slots* starts, std::size_t count,
                 const SearchOptions& options);

}  // namespace gridlock
