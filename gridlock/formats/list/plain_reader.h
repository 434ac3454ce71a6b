// Reads a plain line of a list: a board among other words, a row of one, a comment or a title.
#pragma once

#include "gridlock/formats/list/cursor.h"
#include "gridlock/formats/list/row_joiner.h"

namespace gridlock {

// `decoded` is the line at the cursor, as decodeText gives it.
Reading readPlainLine(Cursor& cursor, std::string_view decoded, RowJoiner& rows, const ListOptions& options);

}  // namespace gridlock
