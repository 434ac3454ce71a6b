// One board, in whichever format it comes.
#pragma once

#include "common/io/source.h"
#include "gridlock/tools/formats/notation.h"

namespace gridlock {

enum class Format { kStatement, kNotation, kCars };

struct Input {
  Format format = Format::kStatement;
  Puzzle puzzle;
  std::string name;
  std::vector<std::string> notes;
};

// For the formats that leave them open.
struct InputOptions {
  std::string target = {};
  std::optional<int> side = {};
  std::string boardField = {};
};

Input readAnyFormat(common::Source source, const InputOptions& options = {});

}  // namespace gridlock
