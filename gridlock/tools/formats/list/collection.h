// The records of a value of JSON that stands alone in its file. docs/records.md has the rules.
#pragma once

#include "gridlock/tools/formats/list/entry.h"
#include "gridlock/tools/formats/list/record.h"

namespace gridlock {

struct Member {
  std::string_view source;
  std::string_view key = {};  // only if the key is the board, as in {X: 2}
  bool isInList = false;
};

// Nothing if the value is itself the one record.
std::optional<std::vector<Member>> recordsIn(const Field& value, const ListOptions& options);

// Empty if those records may be scored: they are one list, and nothing beside it may be a record or an answer.
std::string whyNotScorable(const Field& value, const std::vector<Member>& records, const ListOptions& options);

}  // namespace gridlock
