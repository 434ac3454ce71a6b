#include "common/toolkit/grade/tests.h"

#include "common/toolkit/judge/check.h"

namespace common {

namespace fs = std::filesystem;

std::vector<fs::path> testsIn(const std::string& folder) {
  std::vector<fs::path> tests;
  std::error_code failure;
  for (const fs::directory_entry& entry : fs::directory_iterator(fs::u8path(folder), failure)) {
    if (inLowerCase(entry.path().extension().u8string()) == ".in") tests.push_back(entry.path());
  }
  if (failure) throw Error(concat(folder, ": cannot open as a folder of tests: ", inLowerCase(failure.message())));
  if (tests.empty()) throw Error(folder + ": there is no test here: a test is a file named NAME.in");
  std::sort(tests.begin(), tests.end());
  return tests;
}

Test loadTest(const Problem& problem, fs::path path) {
  const std::string name = path.stem().u8string();
  try {
    std::error_code ignored;
    if (fs::is_other(path, ignored)) throw Error(path.u8string() + ": a test must be a regular file");
    const Source source = readSource(path.u8string());
    const Checker checker = problem.makeChecker(source);
    for (const char* extension : {".out", ".ans", ".OUT", ".ANS"}) {
      if (fs::is_regular_file(path.replace_extension(extension), ignored)) checkReference(checker, path.u8string());
    }
    return {name, problem.inExactLayout(source), checker};
  } catch (const Error& error) {
    return {name, "", nullptr, error.what()};
  }
}

Test randomTest(const Problem& problem, std::uint64_t seed) {
  std::vector<Family> families = problem.families();
  families.erase(std::remove_if(families.begin(), families.end(), std::mem_fn(&Family::isHeavy)), families.end());
  const Family& family = families[static_cast<std::size_t>((seed - 1) % families.size())];
  Random random(seed);
  const Source test{concat(family.name, '-', seed), family.generate(random)};
  return {test.name, test.bytes, problem.makeChecker(test)};
}

}  // namespace common
