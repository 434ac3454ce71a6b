// One board of any size, drawn as rows. A line with its rows and columns, and one with its number of other blocks, may
// stand above it. Then P is the target, and a K just outside the grid marks the exit.
#pragma once

#include "common/io/word_reader.h"
#include "gridlock/tools/formats/notation.h"

namespace gridlock {

// Whether the text starts with a line of two numbers, or with three rows of one width.
bool startsWithGrid(std::string_view text);

// Reads to the end of the input.
Puzzle readGrid(const common::WordReader& words, const std::string& target);

// Throws an Error unless only blank lines and comments are left after a board. The text starts on that line.
void expectNothingMore(std::string_view text, const std::string& file, std::int64_t line);

}  // namespace gridlock
