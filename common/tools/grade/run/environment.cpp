#include "common/tools/grade/run/environment.h"

#include "common/tools/csv.h"
#include "common/tools/os/machine.h"

namespace common {
namespace {

namespace fs = std::filesystem;

constexpr char kListSeparator = fs::path::preferred_separator == '/' ? ':' : ';';

// By default, Java spends a third of its processor time in helper threads, sizes its heap by the machine, and prints
// its warnings among the solution's output.
std::string javaOptions(const GradeOptions& options, Role role) {
  constexpr std::uint64_t kMegabytesBesideHeap = 40;
  constexpr std::uint64_t kMinHeap = 16;
  constexpr std::uint64_t kCompilersHeap = 1024;
  const std::uint64_t solutionsHeap =
      std::max(options.megabytes, kMinHeap + kMegabytesBesideHeap) - kMegabytesBesideHeap;
  const std::uint64_t heap = role == Role::kCompiler ? kCompilersHeap : solutionsHeap;
  return concat("-XX:+IgnoreUnrecognizedVMOptions -XX:+DisplayVMOutputToStderr ",
                "-XX:ActiveProcessorCount=1 -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xms", kMinHeap, "m -Xmx", heap,
                "m -XX:MaxNewSize=", std::min<std::uint64_t>(heap / 3, 24), "m ");
}

}  // namespace

os::Variables variablesFor(const Submission& submission, Role role, const fs::path& temporary) {
  const GradeOptions& options = submission.options;
  const bool isConfined = options.sandbox && submission.language != nullptr;
  const auto inherited = [&](const char* name) { return isConfined ? "" : os::environment(name); };
  os::Variables variables = isConfined ? toolchainVariables() : os::Variables();
  if (isConfined) variables["HOME"] = temporary.u8string();
  if (isConfined) variables.insert({{"USER", "student"}, {"USERNAME", "student"}, {"LOGNAME", "student"}});
  for (const char* name : {"TMPDIR", "TMP", "TEMP"}) variables[name] = temporary.u8string();
  variables.insert({{"LC_ALL", "C.UTF-8"}, {"LANG", "C.UTF-8"}, {"LANGUAGE", ""}});  // the user's own may be missing
  const std::string stack = concat("-Xss", options.stackMegabytes(), "m ");
  const std::string javasTemporary = isConfined ? concat("-Djava.io.tmpdir=\"", temporary.u8string(), "\" ") : "";
  variables["JAVA_TOOL_OPTIONS"] =
      concat(javaOptions(options, role), stack, javasTemporary, inherited("JAVA_TOOL_OPTIONS"));
  // Only this reaches the main thread. JDK 8 does not read it, and would refuse -Xlog.
  variables["JDK_JAVA_OPTIONS"] =
      concat(stack, "-Xlog:disable -Xlog:all=warning:stderr ", inherited("JDK_JAVA_OPTIONS"));
  if (submission.language == nullptr) variables["CLASSPATH"] = absoluteClassPath(os::environment("CLASSPATH"));
  if (role == Role::kCompiler) {
    const std::string others = os::environment("CPLUS_INCLUDE_PATH");
    variables["CPLUS_INCLUDE_PATH"] =
        options.headerFolder().u8string() + (others.empty() ? "" : kListSeparator + others);
  }
  return variables;
}

std::optional<os::Confinement> confinementFor(const Submission& submission, Role role, std::vector<std::string> own) {
  const GradeOptions& options = submission.options;
  if (!options.sandbox || submission.language == nullptr) return std::nullopt;
  os::Confinement confinement{options.sandbox->toolchainOf(*submission.language), std::move(own)};
  confinement.readable.push_back(submission.top.u8string());
  if (role == Role::kCompiler) confinement.readable.push_back(options.headerFolder().u8string());
  confinement.writable.emplace_back("/dev/null");
  return confinement;
}

std::string absoluteClassPath(const std::string& list) {
  std::string absolute;
  for (const std::string& entry : splitFields(list, kListSeparator)) {
    absolute += fs::absolute(fs::u8path(entry.empty() ? "." : entry)).u8string() + kListSeparator;
  }
  absolute.pop_back();
  return absolute;
}

void requireRoomOnDisk(const fs::path& folder) {
  std::error_code ignored;
  const fs::space_info space = fs::space(folder, ignored);
  const bool hasNoFreeBlock = space.available > space.capacity;  // libc++ gives the greatest number in place of 0
  if (hasNoFreeBlock || space.available < 1 << 20) throw Error("the disk of the temporary files is full");
}

}  // namespace common
