#include "common/toolkit/grade/options.h"

#include <cstdlib>

#include "common/toolkit/cli/table.h"
#include "common/toolkit/os/system.h"
#include "common/wording.h"

namespace common {
namespace {

namespace fs = std::filesystem;

constexpr int kMaxSeconds = 3600;

// "2", "python=6" or "1,java=2,python=6".
void readCpuLimits(const std::string& text, GradeOptions& options) {
  for (const std::string& item : splitFields(text, ',')) {
    const std::size_t sign = item.find('=');
    const std::string name = sign == std::string::npos ? "" : inLowerCase(item.substr(0, sign));
    std::vector<std::string> known;
    for (const Language& language : options.languages) known.push_back(inLowerCase(language.name));
    if (!name.empty() && std::count(known.begin(), known.end(), name) == 0) {
      throw UsageError(
          concat("--cpu-limit: there is no language ", inQuotes(name), "; there are ", joinedWithAnd(known)));
    }
    const Seconds limit = parseSeconds("--cpu-limit", item.substr(sign + 1), kMaxSeconds);
    if (options.cpuLimits.count(name) > 0) {
      throw UsageError(concat("--cpu-limit ", inQuotes(text), " gives one limit twice; write a half as 0.5"));
    }
    options.cpuLimits[name] = limit;
  }
}

bool isPlainFileName(const std::string& name) {
  return name.find_first_not_of('.') != std::string::npos && name.find_first_of("/\\:") == std::string::npos;
}

std::string absoluteClassPath(const std::string& list) {
  constexpr char kSeparator = fs::path::preferred_separator == '/' ? ':' : ';';
  std::string absolute;
  for (const std::string& entry : splitFields(list, kSeparator)) {
    absolute += fs::absolute(fs::u8path(entry.empty() ? "." : entry)).u8string() + kSeparator;
  }
  absolute.pop_back();
  return absolute;
}

}  // namespace

os::Limits GradeOptions::limitsFor(const std::string& language) const {
  constexpr Seconds kUsualCpuLimit{2};
  os::Limits limits;
  if (!wallLimit) limits.cpu = kUsualCpuLimit;
  for (const std::string& name : {std::string(), inLowerCase(language)}) {
    if (cpuLimits.count(name) > 0) limits.cpu = cpuLimits.at(name);
  }
  if (wallLimit) {
    limits.wall = *wallLimit;
  } else {
    limits.idle = limits.cpu + Seconds(1);
  }
  limits.bytes = megabytes << 20;
  return limits;
}

bool GradeOptions::isFixedName(const std::string& name) const {
  return inEitherCase(inputFile).count(name) > 0 || inEitherCase(outputFile).count(name) > 0;
}

std::set<std::string> inEitherCase(const std::string& name) { return {name, inLowerCase(name), inUpperCase(name)}; }

GradeOptions gradeOptionsOf(const Arguments& arguments, const std::string& program) {
  GradeOptions options;
  options.languages = readLanguages(arguments.value("--languages"));
  if (arguments.has("--cpu-limit")) readCpuLimits(*arguments.value("--cpu-limit"), options);
  if (arguments.has("--time-limit"))
    options.wallLimit = parseSeconds("--time-limit", *arguments.value("--time-limit"), kMaxSeconds);
  options.compileLimit =
      parseSeconds("--compile-limit", arguments.value("--compile-limit").value_or("30"), kMaxSeconds);
  options.megabytes = arguments.number("--memory-limit", 1, 1 << 20).value_or(256);
  const std::string io = arguments.value("--io").value_or("both");
  if (io != "file" && io != "stdio" && io != "both")
    throw UsageError("--io takes file, stdio or both, not " + inQuotes(io));
  options.usesFiles = io != "stdio";
  options.usesStreams = io != "file";
  options.inputFile = arguments.value("--files", 0).value_or(program + ".in");
  options.outputFile = arguments.value("--files", 1).value_or(program + ".out");
  const bool areSame = inLowerCase(options.inputFile) == inLowerCase(options.outputFile);
  if (areSame || !isPlainFileName(options.inputFile) || !isPlainFileName(options.outputFile)) {
    throw UsageError("--files takes two different names without folders, such as input.txt output.txt");
  }
  return options;
}

void prepareEnvironment(const GradeOptions& options) {
  // By default, Java spends a third of its processor time in helper threads, and lets garbage fill the limit.
  const std::string stack = concat("-Xss", options.stackMegabytes(), "m ");
  os::setEnvironment(
      "JAVA_TOOL_OPTIONS",
      concat("-XX:+IgnoreUnrecognizedVMOptions -XX:+NeverActAsServerClassMachine -XX:TieredStopAtLevel=1 ",
             "-XX:-UsePerfData -XX:InitialRAMPercentage=0.1 -XX:MaxNewSize=24m ", stack,
             os::environment("JAVA_TOOL_OPTIONS")));
  os::setEnvironment("JDK_JAVA_OPTIONS",
                     stack + os::environment("JDK_JAVA_OPTIONS"));  // only this reaches the main thread
  // In the plain C locale, Java cannot name a file after a Cyrillic class.
  std::string locale;
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    if (locale.empty()) locale = os::environment(name);
  }
  if (locale.empty() || locale == "C" || locale == "POSIX") os::setEnvironment("LC_ALL", "C.UTF-8");
}

void useForTemporaryFiles(const fs::path& folder) {
  for (const char* name : {"TMPDIR", "TMP", "TEMP"}) os::setEnvironment(name, folder.u8string());
}

void requireRoomOnDisk(const fs::path& folder) {
  std::error_code ignored;
  const fs::space_info space = fs::space(folder, ignored);
  const bool hasNoFreeBlock = space.available > space.capacity;  // libc++ gives the greatest number in place of 0
  if (hasNoFreeBlock || space.available < 1 << 20) throw Error("the disk of the temporary files is full");
}

std::string Submission::cleanErrors(std::string errors) const {
  for (const char* line : {"NOTE: Picked up JDK_JAVA_OPTIONS", "Picked up JAVA_TOOL_OPTIONS"}) {
    if (errors.rfind(line, 0) == 0) errors.erase(0, errors.find('\n') + 1);
  }
  errors.erase(errors.find_last_not_of(" \t\r\n") + 1);
  if (builtIn.empty()) return errors;
  const std::string name = copy.filename().u8string();
  return replaced(replaced(errors, (builtIn / "").u8string(), ""), name, sourceName);
}

// The command runs in another folder, where the user's relative paths would mean nothing.
Submission submissionOf(const GradeOptions& options, CommandLine command, const std::string& program) {
  if (command.empty()) {
    command = {os::pathOfThisProgram()};
    if (!options.usesStreams)
      command.insert(command.end(), {"./" + options.inputFile, "-o", "./" + options.outputFile});
    return {options, command};
  }
  os::setEnvironment("CLASSPATH", absoluteClassPath(os::environment("CLASSPATH")));
  std::string previous;
  for (std::string& word : command) {
    std::error_code ignored;
    const fs::path path = fs::u8path(word);
    // A command, a Python module or our own name may be a folder's name by chance.
    const bool isArgument = !previous.empty() && previous != "-m";
    const bool mayBeFolder = isArgument && (word != program || fs::exists(path / "__main__.py", ignored));
    const bool isPath = fs::is_regular_file(path, ignored) || (mayBeFolder && fs::is_directory(path, ignored));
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
