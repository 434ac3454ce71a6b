// What the user is told about a search that takes long, or that stops at a limit.
#pragma once

#include <string>

#include "gridlock/search/solve.h"

namespace gridlock {

// A terminal gets a line that says how it is going.
Finding solveWithProgress(const Board& board, SolveOptions options, FastSearch& search, const Finding& known = {});

// For a search that has stopped at a limit: what was found, and the option that allows more.
std::string describeLimit(const Finding& found, const SolveOptions& options);

// A proved result may be printed, and under --time-limit so may any solution.
bool isPrintable(const Finding& found, const SolveOptions& options);
// For any other.
std::string whyNotPrintable(const Finding& found, const SolveOptions& options);

// Empty if it is proved.
std::string noteIfUnproved(const Finding& found, Metric metric, const std::string& place);

}  // namespace gridlock
