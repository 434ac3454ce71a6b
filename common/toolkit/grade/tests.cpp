#include "common/toolkit/grade/tests.h"

#include "common/toolkit/judge/check.h"

namespace common {

namespace fs = std::filesystem;

bool isJunkFile(const fs::path& path) {
  const std::string name = inLowerCase(path.filename().u8string());
  return name.front() == '.' || name == "__macosx" || name == "__pycache__" || name == "thumbs.db" ||
         name == "desktop.ini";
}

std::vector<TestFile> testsIn(const std::string& folder) {
  const fs::path top = fs::u8path(folder);
  std::vector<TestFile> tests;
  std::error_code failure;
  std::error_code ignored;
  for (fs::recursive_directory_iterator entry(top, failure), end; !failure && entry != end; entry.increment(failure)) {
    fs::path path = entry->path();
    if (isJunkFile(path)) entry.disable_recursion_pending();
    const std::string stem = path.stem().u8string();
    const std::string ending = inLowerCase(path.extension().u8string());
    if (stem.rfind("._", 0) == 0 || entry->is_directory(ignored)) continue;
    if (stem == "failed" && fs::exists(path.parent_path() / "report.txt", ignored)) continue;  // from --report
    const auto has = [&](const char* other) { return fs::exists(path.replace_extension(other), ignored); };
    const bool isNumbered = std::all_of(stem.begin(), stem.end(), isDigit);
    const bool isJudges = ending.empty() ? isNumbered || has(".a") : ending == ".dat" && (isNumbered || has(".ans"));
    if (ending != ".in" && (!isJudges || has(".in"))) continue;
    tests.push_back({entry->path().lexically_relative(top).replace_extension().generic_u8string(), entry->path()});
  }
  if (failure) throw Error(concat(folder, ": cannot open as a folder of tests: ", inLowerCase(failure.message())));
  if (tests.empty()) throw Error(folder + ": there is no test here: a test is a file named like a.in, 001.dat or 01");
  std::sort(tests.begin(), tests.end(), [](const TestFile& a, const TestFile& b) { return a.path < b.path; });
  return tests;
}

Test loadTest(const Problem& problem, const TestFile& file) {
  auto [name, path] = file;
  try {
    std::error_code ignored;
    if (fs::is_other(path, ignored)) throw Error(path.u8string() + ": a test must be a regular file");
    const Source source = readSource(path.u8string());
    const Checker checker = problem.makeChecker(source);
    for (const char* extension : {".out", ".ans", ".a", ".OUT", ".ANS"}) {
      if (fs::is_regular_file(path.replace_extension(extension), ignored)) checkReference(checker, path.u8string());
    }
    return {name, problem.inExactLayout(source), checker};
  } catch (const Error& error) {
    return {name, "", nullptr, error.what()};
  }
}

Test randomTest(const Problem& problem, std::uint64_t seed) {
  constexpr std::uint64_t kLargeEvery = 15;
  std::map<Family::Size, std::vector<Family>> bySize;
  for (const Family& family : problem.families()) bySize[family.size].push_back(family);
  const bool isLarge = seed % kLargeEvery == 0 && bySize.count(Family::Size::kLarge) > 0;
  const std::vector<Family>& families = bySize[isLarge ? Family::Size::kLarge : Family::Size::kUsual];
  const Family& family =
      families[static_cast<std::size_t>(((isLarge ? seed / kLargeEvery : seed) - 1) % families.size())];
  Random random(seed);
  const Source test{concat(family.name, '-', seed), family.generate(random)};
  return {test.name, test.bytes, problem.makeChecker(test)};
}

}  // namespace common
