// Tells a board on standard input from what a shell loop around us is reading, such as a list of files.
#pragma once

#include <string_view>

namespace gridlock {

// Whether the first lines are meant for a board of any format, though they may have a mistake.
bool resemblesBoard(std::string_view text);

}  // namespace gridlock
