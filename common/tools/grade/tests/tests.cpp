#include "common/tools/grade/tests/tests.h"

#include <map>
#include <set>

#include "common/io/decode.h"
#include "common/io/output.h"
#include "common/io/paths.h"
#include "common/tools/judge/check.h"
#include "common/tools/os/machine.h"
#include "common/tools/os/scratch.h"

namespace common {
namespace {

namespace fs = std::filesystem;

// A student's run may have left an old NAME.out beside the judge's NAME.ans, so the first that is there counts.
std::optional<fs::path> answerOf(const fs::path& test) {
  std::vector<fs::path> paths;
  for (const char* ending : {".ans", ".ANS", ".a", ".out", ".OUT"})
    paths.push_back(fs::path(test).replace_extension(ending));
  const fs::path folder = test.parent_path();
  const fs::path folderOfAnswer = folder.filename() == "input" ? folder.parent_path() / "output" : folder;
  paths.push_back(folderOfAnswer / fs::u8path(replaced(test.filename().u8string(), "input", "output")));
  for (const fs::path& path : paths) {
    if (path != test && isRegularFile(path)) return path;
  }
  return std::nullopt;
}

bool readsAsTest(const Problem& problem, const fs::path& path) try {
  return !problem.inExactLayout({"", contentsOf(path.u8string())}).empty();
} catch (const Error&) {
  return false;
}

// A damaged test must be reported, and not passed over. It is known by its name, or by how it starts.
bool isMeantForTest(const Problem& problem, const fs::path& path) {
  constexpr std::size_t kStartBytes = 1024;
  const std::string name = inLowerCase(path.filename().u8string());
  const std::string ending = inLowerCase(path.extension().u8string());
  const bool isInReport = path.stem() == "failed" && exists((path.parent_path() / "report.txt").u8string());
  if (isJunkFile(path) || isInReport) return false;
  if (ending == ".in" || readsAsTest(problem, path)) return true;
  const bool isNamedAsAnswer = hasPart(name, "out") || hasPart(name, "ans");
  const bool mayBeTest = ending.empty() || ending == ".txt" || ending == ".dat";
  if (isNamedAsAnswer || !mayBeTest) return false;
  return answerOf(path) || problem.resemblesTest(decodeText(contentsOf(path.u8string()).substr(0, kStartBytes)));
}

// An answer may read as a test by chance. A test is named without its ending, unless another has the same name.
std::vector<TestFile> namedTests(std::set<fs::path> paths, const fs::path& top) {
  std::multiset<fs::path> stems;
  for (const fs::path& path : std::set<fs::path>(paths)) {
    if (const std::optional<fs::path> answer = paths.count(path) > 0 ? answerOf(path) : std::nullopt)
      paths.erase(*answer);
  }
  for (fs::path path : paths) stems.insert(path.replace_extension());
  std::vector<TestFile> tests;
  for (const fs::path& path : paths) {
    const fs::path stem = fs::path(path).replace_extension();
    const bool keepsEnding = stems.count(stem) > 1 && path.extension() != ".in";
    tests.push_back({(keepsEnding ? path : stem).lexically_relative(top).generic_u8string(), path});
  }
  return tests;
}

}  // namespace

bool isJunkFile(const fs::path& path) {
  const std::string name = inLowerCase(path.filename().u8string());
  return name.front() == '.' || name.back() == '~' || name == "__macosx" || name == "__pycache__" ||
         name == "thumbs.db" || name == "desktop.ini";
}

std::vector<TestFile> testsIn(const Problem& problem, const std::string& folder, const IsOurs& isOurs) {
  const fs::path top = fs::u8path(folder);
  std::set<fs::path> paths;
  std::error_code failure;
  if (isRegularFile(top)) return {{top.stem().u8string(), top}};
  for (fs::recursive_directory_iterator entry(top, failure), end; !failure && entry != end; entry.increment(failure)) {
    const fs::path& path = entry->path();
    if (isJunkFile(path) || isOurs(path)) {
      entry.disable_recursion_pending();
    } else if (!isFolder(path) && isMeantForTest(problem, path)) {
      paths.insert(path);
    }
  }
  if (failure) throw Error(concat(folder, ": cannot open as a folder of tests: ", inLowerCase(failure.message())));
  if (paths.empty()) throw Error(folder + ": there is no test here: no file reads as one");
  return namedTests(paths, top);
}

Test loadTest(const Problem& problem, const TestFile& file) try {
  std::error_code ignored;
  if (fs::is_other(file.path, ignored)) throw Error(file.path.u8string() + ": a test must be a regular file");
  const Source source = readSource(file.path.u8string());
  const Checker checker = problem.makeChecker(source);
  const std::optional<fs::path> answer = answerOf(file.path);
  const bool isContestants = answer && inLowerCase(answer->filename().u8string()) == problem.name + ".out";
  if (answer && !isContestants) checkReference(checker, answer->u8string());
  const std::string text = problem.inExactLayout(source);
  const bool isSample = std::count(problem.samples.begin(), problem.samples.end(), text) > 0;
  return {file.name, text, checker, "", isSample};
} catch (const Error& error) {
  return {file.name, "", nullptr, error.what()};
}

std::string ownSamples(const Problem& problem) {
  const fs::path home = fs::u8path(os::pathOfThisProgram()).parent_path();
  // The first is for a program that is built or installed, and the second for the Windows zip.
  for (const char* place : {"../share/olympiad-solvers/samples", "samples"}) {
    std::string folder = (home / place / problem.name).lexically_normal().u8string();
    if (exists(folder)) return folder;
  }
  throw UsageError("the samples are not installed beside this program, so name a folder of tests");
}

Test randomTest(const Problem& problem, std::uint64_t seed) {
  constexpr std::uint64_t kLargeEvery = 15;
  std::map<Family::Size, std::vector<Family>> bySize;
  for (const Family& family : problem.families()) bySize[family.size].push_back(family);
  const bool isLarge = seed % kLargeEvery == 0 && bySize.count(Family::Size::kLarge) > 0;
  const std::vector<Family>& families = bySize[isLarge ? Family::Size::kLarge : Family::Size::kUsual];
  const std::uint64_t turn = isLarge ? seed / kLargeEvery : seed;
  const Family& family = families[static_cast<std::size_t>((turn - 1) % families.size())];
  Random random(seed);
  const Source test{concat(family.name, '-', seed), family.generate(random)};
  return {test.name, test.bytes, problem.makeChecker(test)};
}

}  // namespace common
