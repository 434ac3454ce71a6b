#include "common/toolkit/grade/tests.h"

#include <map>

#include "common/toolkit/cli/output.h"
#include "common/toolkit/judge/check.h"
#include "common/toolkit/os/scratch.h"
#include "common/toolkit/os/system.h"

namespace common {
namespace {

namespace fs = std::filesystem;

bool hasFileBeside(fs::path path, const char* ending) {
  std::error_code ignored;
  return fs::exists(path.replace_extension(ending), ignored);
}

// The 1 of input1.txt. Empty for any other name.
std::string numberOfInput(const fs::path& path) {
  const std::string stem = path.stem().u8string();
  const bool isInput = stem.rfind("input", 0) == 0 && path.extension() == ".txt" && parseNumber(stem.substr(5));
  return isInput ? stem.substr(5) : "";
}

std::vector<fs::path> answersOf(const fs::path& test) {
  std::vector<fs::path> paths;
  for (const char* ending : {".out", ".ans", ".a", ".OUT", ".ANS"})
    paths.push_back(fs::path(test).replace_extension(ending));
  if (const std::string number = numberOfInput(test); !number.empty()) {
    const fs::path folder = test.parent_path();
    const fs::path folderOfAnswer = folder.filename() == "input" ? folder.parent_path() / "output" : folder;
    paths.push_back(folderOfAnswer / concat("output", number, ".txt"));
  }
  std::error_code ignored;
  const auto isMissing = [&](const fs::path& path) { return !fs::is_regular_file(path, ignored); };
  paths.erase(std::remove_if(paths.begin(), paths.end(), isMissing), paths.end());
  return paths;
}

bool isNamedAsJudgesDo(const fs::path& path) {
  const std::string stem = path.stem().u8string();
  const std::string ending = inLowerCase(path.extension().u8string());
  const bool isNumbered = std::all_of(stem.begin(), stem.end(), isDigit);
  if (ending.empty()) return isNumbered || hasFileBeside(path, ".a");
  if (ending == ".dat") return isNumbered || hasFileBeside(path, ".ans");
  return !numberOfInput(path).empty();
}

bool isTestFile(const Problem& problem, const fs::path& path) {
  const std::string name = path.filename().u8string();
  const bool isLeftByAnotherProgram = name.rfind("._", 0) == 0 || name.rfind(".#", 0) == 0;  // macOS, or an editor
  const bool isInReport = path.stem() == "failed" && exists((path.parent_path() / "report.txt").u8string());
  if (isLeftByAnotherProgram || isInReport) return false;
  if (inLowerCase(path.extension().u8string()) == ".in") return true;
  if (!isNamedAsJudgesDo(path) || hasFileBeside(path, ".in")) return false;
  // A number may be the name of anything, so with no answer beside it, it has to read as a test.
  if (!answersOf(path).empty() || loadTest(problem, {"", path}).fault.empty()) return true;
  os::report(path.u8string() + ": note: skipped, since it does not read as a test");
  return false;
}

}  // namespace

bool isJunkFile(const fs::path& path) {
  const std::string name = inLowerCase(path.filename().u8string());
  return name.front() == '.' || name == "__macosx" || name == "__pycache__" || name == "thumbs.db" ||
         name == "desktop.ini";
}

std::vector<TestFile> testsIn(const Problem& problem, const std::string& folder) {
  const fs::path top = fs::u8path(folder);
  std::vector<TestFile> tests;
  std::error_code failure;
  std::error_code ignored;
  if (fs::is_regular_file(top, ignored)) return {{top.stem().u8string(), top}};
  for (fs::recursive_directory_iterator entry(top, failure), end; !failure && entry != end; entry.increment(failure)) {
    const fs::path& path = entry->path();
    if (isJunkFile(path)) entry.disable_recursion_pending();
    if (entry->is_directory(ignored) || !isTestFile(problem, path)) continue;
    tests.push_back({path.lexically_relative(top).replace_extension().generic_u8string(), path});
  }
  if (failure) throw Error(concat(folder, ": cannot open as a folder of tests: ", inLowerCase(failure.message())));
  if (tests.empty())
    throw Error(folder + ": there is no test here: a test is a file named like a.in, 001.dat, 01 or input1.txt");
  std::sort(tests.begin(), tests.end(), [](const TestFile& a, const TestFile& b) { return a.path < b.path; });
  return tests;
}

Test loadTest(const Problem& problem, const TestFile& file) try {
  std::error_code ignored;
  if (fs::is_other(file.path, ignored)) throw Error(file.path.u8string() + ": a test must be a regular file");
  const Source source = readSource(file.path.u8string());
  const Checker checker = problem.makeChecker(source);
  for (const fs::path& answer : answersOf(file.path)) checkReference(checker, answer.u8string());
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
