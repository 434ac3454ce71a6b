#include "common/toolkit/grade/submission.h"

#include <cstdlib>
#include <filesystem>

#include "common/toolkit/os/system.h"

namespace common {
namespace {

namespace fs = std::filesystem;

std::chrono::duration<double> parseTimeLimit(const std::string& text) {
  constexpr int kMostSeconds = 3600;
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (*end == '\0' && seconds > 0 && seconds <= kMostSeconds) return std::chrono::duration<double>(seconds);
  throw UsageError(
      concat("--time-limit takes seconds above 0 and up to ", kMostSeconds, ", such as 0.5, not ", inQuotes(text)));
}

}  // namespace

Submission submissionOf(const Arguments& arguments, CommandLine command, const std::string& program) {
  const std::string io = arguments.value("--io").value_or("both");
  if (io != "file" && io != "stdio" && io != "both")
    throw UsageError("--io takes file, stdio or both, not " + inQuotes(io));
  const std::string input = arguments.value("--files", 0).value_or(program + ".in");
  const std::string output = arguments.value("--files", 1).value_or(program + ".out");
  for (const std::string& name : {input, output}) {
    if (name.find_first_not_of('.') == std::string::npos || name.find_first_of("/\\:") != std::string::npos ||
        inLowerCase(input) == inLowerCase(output)) {
      throw UsageError("--files takes two different names without folders, such as input.txt output.txt");
    }
  }
  // The command runs in another folder, where the user's relative paths would mean nothing.
  // The fixed names mean the files in that folder, even if the user has files of those names too.
  for (std::string& word : command) {
    std::error_code ignored;
    const bool isFixedName = inLowerCase(word) == inLowerCase(input) || inLowerCase(word) == inLowerCase(output);
    if (!isFixedName && fs::is_regular_file(fs::u8path(word), ignored))
      word = fs::absolute(fs::u8path(word)).u8string();
  }
  if (command.empty()) {
    command = {os::pathOfThisProgram()};
    if (io == "file" && arguments.has("--files")) command.insert(command.end(), {"./" + input, "-o", "./" + output});
  }
  return {command, parseTimeLimit(arguments.value("--time-limit").value_or("2")), io != "stdio", io != "file", input,
          output};
}

}  // namespace common
