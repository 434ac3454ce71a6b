// What the user is told about a search that takes long, or that stops at a limit.
#pragma once

#include <string>

#include "gridlock/search/solve.h"
#include "gridlock/tools/formats/puzzle.h"

namespace gridlock {

// Calls `solve` with those options. At Ctrl-C or SIGTERM, it reports the best solution found, and ends the program.
Finding solveUntilInterrupted(const Puzzle& puzzle, const std::string& place, SolveOptions& options,
                              const std::function<Finding()>& solve);

// The same, and a terminal gets a line that says how it is going.
Finding solveWithProgress(const Puzzle& puzzle, const std::string& place, SolveOptions options,
                          const Finding& known = {});

// A proved result may be printed, and under --time-limit so may any solution.
bool isPrintable(const Finding& found, const SolveOptions& options);
// For any other: what stopped it, what was found, and the option that allows more.
std::string whyNotPrintable(const Puzzle& puzzle, const Finding& found, const SolveOptions& options);

// Empty if it is proved.
std::string noteIfUnproved(const Finding& found, Metric metric, const std::string& place);

}  // namespace gridlock
