// Tells from a tool's own message that a source needs something that this machine lacks. Such work gets no zero.
#pragma once

#include <string>
#include <string_view>

namespace common {

// Both give a cause, such as "it needs the Python library numpy, which is not installed", or nothing.
std::string missingForCompiler(std::string_view messages, std::string_view source);
std::string missingForRun(std::string_view errors);

// The package or module that Python could not import, or nothing.
std::string missingModuleOf(std::string_view errors);

}  // namespace common
