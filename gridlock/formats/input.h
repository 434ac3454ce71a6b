// One board, in whichever format it comes.
#pragma once

#include "common/io/source.h"
#include "gridlock/formats/notation.h"

namespace gridlock {

enum class Format { kStatement, kNotation, kCars };

struct Input {
  Format format = Format::kStatement;
  Puzzle puzzle;
  std::string name;
  std::vector<std::string> notes;
};

// `target` and `side` are for the formats that leave them open.
Input readAnyFormat(common::Source source, const std::string& target = "", std::optional<int> side = std::nullopt);

}  // namespace gridlock
