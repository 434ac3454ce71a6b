// The sheet of --csv: a row for each student, with a verdict for each test.
#pragma once

#include "common/tools/grade/class/sheet.h"

namespace common {

// The teacher's titles, columns and rows stay. A student who is not done keeps the row that they had, and so does one
// who has left the class, if the teacher has added to it.
Sheet verdictSheet(const Gradebook& book, Sheet earlier);

}  // namespace common
