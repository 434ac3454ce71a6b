// Text in columns, for a terminal.
#pragma once

#include "common/tools/csv.h"

namespace common {

// The columns that printable text takes in a terminal: none for an accent, two for a Chinese character.
std::size_t widthOf(std::string_view text);

// With spaces added on the right, if it is narrower than `width`.
std::string paddedRight(std::string_view text, std::size_t width);
std::string paddedLeft(const std::string& text, std::size_t width);

// Printable lines of aligned cells. The widest columns are cut until it fits.
std::string alignedTable(const std::vector<Row>& rows, std::size_t columns);

// A program's own words, as printable lines, each indented. Of a long text, the start and the end.
std::string quotedLines(std::string_view text, std::size_t maxLines);

}  // namespace common
