// Finds the answer among the fields of a record, when no option names it. docs/records.md has the rules.
#pragma once

#include "gridlock/formats/list/fields.h"

namespace gridlock {

// Makes one field of an answer that has a field for each move.
void joinSingleMoves(Fields& fields, RecordFormat format);

// Null if there is none. `settled` names the field of the earlier records, and is set by the first that is sure of one.
// Throws an Error if two fields may be meant.
const Field* findAnswerField(const Fields& fields, const Field& board, RecordFormat format, std::string& settled);

}  // namespace gridlock
