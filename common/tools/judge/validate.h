// `validate`: the ways in which judges call a validator, and the rules of layout that both problems share.
#pragma once

#include "common/io/source.h"
#include "common/tools/cli/arguments.h"

namespace common {

// For a caller that has more to do than open the file, such as telling a terminal that it waits.
using OpenTest = os::File (*)(const std::string& path);
// Throws an Error that names the line and the rule.
using Validator = void (*)(const Source& test);

int runValidate(const CommandLine& words, Validator validate, OpenTest open = nullptr);

// `exact` is the same test, as we would write it.
void requireLayout(const Source& test, std::string_view exact);

}  // namespace common
