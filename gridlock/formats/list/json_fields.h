// What a value of JSON holds: its fields, as if it were a record, and where its boards are.
#pragma once

#include "gridlock/formats/json.h"
#include "gridlock/formats/list/fields.h"

namespace gridlock {

// The boards in a value. One among other words, as in a prompt, counts only if none stands alone.
struct BoardCount {
  std::size_t alone = 0;
  std::size_t amongWords = 0;
  bool hasListOfSeveral = false;
  bool hasSeveralKeys = false;  // that are boards

  std::size_t total() const { return alone > 0 ? alone : amongWords; }
  void add(const BoardCount& other);
};

struct JsonFields {
  Fields fields;
  BoardCount boards;
  bool isOneBoard = false;  // a list that is a board, or its rows, and nothing else
  bool keyIsBoard = false;
};

// A key of the value itself is a field only if it is a board.
JsonFields fieldsOf(const std::vector<JsonNode>& nodes);

}  // namespace gridlock
