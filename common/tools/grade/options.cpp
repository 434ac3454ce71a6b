#include "common/tools/grade/options.h"

#include <algorithm>

#include "common/tools/csv.h"
#include "common/tools/strings.h"

namespace common {
namespace {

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

std::vector<FixedFiles> fixedFilesOf(const Arguments& arguments, const std::string& program) {
  const std::vector<std::string> names = arguments.values("--files");
  if (names.empty()) return {{program + ".in", program + ".out"}};
  std::vector<FixedFiles> files;
  for (std::size_t i = 0; i < names.size(); i += 2) files.push_back({names[i], names[i + 1]});
  for (const FixedFiles& each : files) {
    const auto overwritesInput = [&](const FixedFiles& other) {
      return inLowerCase(other.output) == inLowerCase(each.input);
    };
    if (!isPlainFileName(each.input) || !isPlainFileName(each.output) ||
        std::any_of(files.begin(), files.end(), overwritesInput))
      throw UsageError("--files takes two different names without folders, such as input.txt output.txt");
  }
  return files;
}

}  // namespace

os::Limits GradeOptions::limitsFor(const Language* language) const {
  constexpr Seconds kUsualCpuLimit{2};
  os::Limits limits;
  if (!wallLimit) limits.cpu = kUsualCpuLimit * (language == nullptr ? 1 : language->timeFactor);
  for (const std::string& name : {std::string(), language == nullptr ? "" : inLowerCase(language->name)}) {
    if (cpuLimits.count(name) > 0) limits.cpu = cpuLimits.at(name);
  }
  if (wallLimit) {
    limits.wall = *wallLimit;
  } else {
    limits.idle = limits.cpu + Seconds(1);
  }
  limits.bytes = megabytes << 20;
  limits.namelessBytes = kMaxBytes;
  return limits;
}

bool GradeOptions::isFixedName(const std::string& name) const {
  return std::any_of(files.begin(), files.end(), [&](const FixedFiles& each) {
    return inEitherCase(each.input).count(name) > 0 || inEitherCase(each.output).count(name) > 0;
  });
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
  options.files = fixedFilesOf(arguments, program);
  return options;
}

}  // namespace common
