// Text for the tools' messages and pictures.
#pragma once

#include "common/text.h"

namespace common {

// "a, b and c".
std::string joinedWithAnd(const std::vector<std::string>& items);

// Printable, and safe inside an XML element or attribute in any encoding.
std::string escapedForXml(std::string_view text);

}  // namespace common
