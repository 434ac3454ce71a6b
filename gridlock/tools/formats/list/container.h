// Which container a list has: plain lines, CSV or JSON. Its start decides, once.
#pragma once

#include "gridlock/tools/formats/list/entry.h"

namespace gridlock {

struct Container {
  enum class Kind { kUnknown, kPlain, kCsv, kJson };

  Kind kind = Kind::kUnknown;
  // The bytes of titles and comments to skip. While the kind is unknown, more may follow.
  std::size_t titleBytes = 0;
  char separator = ',';
  bool hasHeader = false;
};

// For the start of a text. The kind is unknown if more of it could still change that.
Container containerOf(std::string_view text, bool isWhole, const ListOptions& options);

}  // namespace gridlock
