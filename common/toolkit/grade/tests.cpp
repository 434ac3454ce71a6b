#include "common/toolkit/grade/tests.h"

#include <cmath>
#include <set>

#include "common/io/decode.h"
#include "common/toolkit/cli/output.h"
#include "common/toolkit/cli/table.h"
#include "common/toolkit/judge/check.h"
#include "common/toolkit/os/scratch.h"
#include "common/toolkit/os/system.h"

namespace common {

namespace fs = std::filesystem;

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
    // A number alone may be the name of anything, so with no answer beside it, it has to read as a test.
    if (ending != ".in" && !has(".a") && !has(".ans") && !has(".out") &&
        !loadTest(problem, {"", entry->path()}).fault.empty()) {
      os::report(entry->path().u8string() + ": note: skipped, since it does not read as a test");
      continue;
    }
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
    const std::string text = problem.inExactLayout(source);
    return {name, text, checker, "", std::count(problem.samples.begin(), problem.samples.end(), text) > 0};
  } catch (const Error& error) {
    return {name, "", nullptr, error.what()};
  }
}

std::string ownSamples(const Problem& problem) {
  const fs::path home = fs::u8path(os::pathOfThisProgram()).parent_path();
  for (const char* place :
       {"../share/olympiad-solvers/samples", "samples"}) {  // built or installed, and the Windows zip
    std::string folder = (home / place / problem.name).lexically_normal().u8string();
    if (exists(folder)) return folder;
  }
  throw UsageError("the samples are not installed beside this program, so name a folder of tests");
}

std::vector<Group> groupsOf(const std::string& folder, const std::vector<TestFile>& files) {
  const std::string path = (fs::u8path(folder) / "manifest.txt").u8string();
  const std::string text = decodeText(contentsOf(path), Decoder::Keep::kLetters);
  std::vector<Group> groups;
  std::set<std::size_t> listed;
  int line = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const Row row = splitFields(takeLine(rest), '|');
    ++line;
    if (row[0] == "group" && row.size() > 2) {
      const std::optional<std::uint64_t> points = parseNumber(row[2], 0, 1000000);
      if (!points) throw Error(path, line, "expected a group's points, found " + inQuotes(row[2]));
      groups.push_back({static_cast<double>(*points)});
    } else if (row[0] == "test" && row.size() > 1 && !groups.empty()) {
      const auto file =
          std::find_if(files.begin(), files.end(), [&](const TestFile& each) { return each.name == row[1]; });
      listed.insert(groups.back().tests.emplace_back(static_cast<std::size_t>(file - files.begin())));
    }
  }
  if (groups.empty() || (listed.size() == files.size() && listed.count(files.size()) == 0)) return groups;
  os::report(path + ": note: its groups do not list exactly these tests, so the tests share the points equally");
  return {};
}

double pointsOf(const std::vector<Group>& groups, const std::vector<Outcome>& outcomes) {
  const auto count = [&](Outcome outcome) {
    return static_cast<double>(std::count(outcomes.begin(), outcomes.end(), outcome));
  };
  if (groups.empty())
    return 100 * count(Outcome::kOk) / std::max(static_cast<double>(outcomes.size()) - count(Outcome::kFail), 1.0);
  const auto passes = [&](std::size_t test) {
    return outcomes[test] == Outcome::kOk || outcomes[test] == Outcome::kFail;
  };
  double points = 0;
  for (const Group& group : groups)
    points += std::all_of(group.tests.begin(), group.tests.end(), passes) ? group.points : 0;
  return points;
}

std::string writePoints(double points) {
  const long long hundredths = std::llround(points * 100);
  return concat(hundredths / 100, hundredths % 100 == 0 ? "" : '.' + concat(100 + hundredths % 100).substr(1));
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
