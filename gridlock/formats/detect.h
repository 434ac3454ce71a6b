// Which format an input of one board has. This is the only place that decides it.
#pragma once

#include <string_view>

namespace gridlock {

enum class InputKind { kStatementOrTitle, kCars, kGrid, kList };

// By the first lines of a decoded text. The reader of lists takes a board on a line, a record, and grids of 6x6.
InputKind inputKindAtStartOf(std::string_view text);

// Whether it begins as a test of the statement does, with H or V after any count, or ends before that.
bool mayBeStatement(std::string_view text);

}  // namespace gridlock
