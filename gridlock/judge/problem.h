// What the verbs that both programs share need to know about this problem.
#pragma once

#include "common/toolkit/judge/problem.h"
#include "gridlock/formats/input.h"
#include "gridlock/picture/picture.h"

namespace gridlock {

common::Problem problem();

std::vector<common::Family> families();

// The shortest solution, or else the answer up to its first fault.
Picture pictureOf(const Input& input, const std::optional<Solution>& solution, const std::optional<std::string>& answer,
                  Metric metric = Metric::kMoves);

}  // namespace gridlock
