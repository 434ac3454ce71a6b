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

// For the formats that leave them open.
struct InputOptions {
  std::string target = {};
  std::optional<int> side = {};
  std::string boardField = {};
};

// Whether the first lines are meant for a board of any format, though they may have a mistake.
bool resemblesBoard(std::string_view text);

Input readAnyFormat(common::Source source, const InputOptions& options = {});

}  // namespace gridlock
