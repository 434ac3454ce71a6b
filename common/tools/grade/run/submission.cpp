#include "common/tools/grade/run/submission.h"

#include "common/io/paths.h"
#include "common/tools/grade/run/environment.h"
#include "common/tools/os/machine.h"

namespace common {

namespace fs = std::filesystem;

std::string Submission::cleanErrors(std::string errors) const {
  for (const char* line : {"NOTE: Picked up JDK_JAVA_OPTIONS", "Picked up JAVA_TOOL_OPTIONS"}) {
    if (startsWith(errors, line)) errors.erase(0, errors.find('\n') + 1);
  }
  errors.erase(errors.find_last_not_of(" \t\r\n") + 1);
  if (language == nullptr) return errors;
  const std::string name = copy.filename().u8string();
  return replaced(replaced(errors, (builtIn / "").u8string(), ""), name, sourceName);
}

Submission Submission::copiedTo(const fs::path& folder) const {
  if (language == nullptr) {
    makeFolder(folder);
    return {options, command, nullptr, folder, folder};
  }
  std::error_code failure;  // the folder must be new, as MinGW takes any two folders for the same one
  fs::copy(top, folder, fs::copy_options::recursive | fs::copy_options::copy_symlinks, failure);
  if (failure) throw Error("cannot copy the solution among the temporary files: " + inLowerCase(failure.message()));
  const auto moved = [&](const std::string& text) { return replaced(text, top.u8string(), folder.u8string()); };
  Submission there{options, command, language, folder, fs::u8path(moved(builtIn.u8string())), copy, sourceName};
  for (std::string& word : there.command) word = moved(word);
  return there;
}

// The command runs in another folder, where the user's relative paths would mean nothing.
Submission submissionOf(const GradeOptions& options, CommandLine command, const std::string& program) {
  if (command.empty()) {
    command = {os::pathOfThisProgram()};
    if (!options.usesStreams)
      command.insert(command.end(), {"./" + options.files[0].input, "-o", "./" + options.files[0].output});
    return {options, command};
  }
  std::string previous;
  for (std::string& word : command) {
    const fs::path path = fs::u8path(word);
    // A command, a Python module or our own name may be a folder's name by chance.
    const bool isArgument = !previous.empty() && previous != "-m";
    const bool mayBeFolder = isArgument && (word != program || isRegularFile(path / "__main__.py"));
    const bool isPath = isRegularFile(path) || (mayBeFolder && isFolder(path));
    if (previous == "-cp" || previous == "-classpath" || previous == "--class-path") {
      word = absoluteClassPath(word);
    } else if (isPath && !options.isFixedName(word)) {  // a fixed name means the file in that folder
      word = fs::absolute(path).u8string();
    }
    previous = word;
  }
  return {options, command};
}

}  // namespace common
