#include "common/tools/grade/tests/points.h"

#include <cmath>
#include <cstdlib>
#include <set>

#include "common/io/decode.h"
#include "common/tools/cli/table.h"
#include "common/tools/os/scratch.h"
#include "common/tools/strings.h"

namespace common {
namespace {

enum class NotRun { kFails, kPasses };

bool countsAsPassed(const std::optional<TestResult>& result, NotRun notRun) {
  return result ? result->isOk() : notRun == NotRun::kPasses;
}

bool isBadTest(const std::optional<TestResult>& result) { return result && result->outcome == Outcome::kFail; }

bool earnsGroup(const Group& group, const Results& results, NotRun notRun) {
  bool hasGoodTest = false;
  for (const std::size_t test : group.tests) {
    if (isBadTest(results.ofTests[test])) continue;
    if (!countsAsPassed(results.ofTests[test], notRun)) return false;
    hasGoodTest = true;
  }
  return hasGoodTest;
}

double pointsIf(NotRun notRun, const Groups& groups, const Results& results) {
  if (results.ofTests.empty()) return 0;
  double points = 0;
  for (const Group& group : groups) points += earnsGroup(group, results, notRun) ? group.points : 0;
  if (!groups.empty()) return points;
  const auto passes = [&](const std::optional<TestResult>& result) { return countsAsPassed(result, notRun); };
  const auto passed = static_cast<double>(std::count_if(results.ofTests.begin(), results.ofTests.end(), passes));
  const auto good = static_cast<double>(results.ofTests.size() - results.count(Outcome::kFail));
  return good == 0 ? 0 : 100 * passed / good;
}

// Empty if the manifest lists exactly these tests.
std::string describeMismatch(std::set<std::string> listed, const std::vector<TestFile>& files) {
  std::vector<std::string> unlisted;
  for (const TestFile& file : files) {
    if (listed.erase(file.name) == 0) unlisted.push_back(file.name);
  }
  std::vector<std::string> faults;
  if (!unlisted.empty()) faults.push_back("no group has the test " + joinedWithAnd(unlisted));
  if (!listed.empty()) faults.push_back("the folder lacks the test " + joinedWithAnd({listed.begin(), listed.end()}));
  return joinedWithAnd(faults);
}

}  // namespace

Manifest manifestOf(const std::string& folder, const std::vector<TestFile>& files) {
  const std::string path = (std::filesystem::u8path(folder) / "manifest.txt").u8string();
  const std::string text = decodeText(contentsOf(path));
  Groups groups;
  std::set<std::string> listed;
  std::string_view rest = text;
  for (int line = 1; !rest.empty(); ++line) {
    const Row row = splitFields(takeLine(rest), '|');
    if (row[0] == "group" && row.size() > 2) {
      const std::optional<std::uint64_t> points = parseNumber(row[2], 0, 1000000);
      if (!points) throw Error(path, line, "expected a group's points, found " + inQuotes(row[2]));
      groups.push_back({row[1], static_cast<double>(*points), row.size() > 3 ? row[3] : ""});
    } else if (row[0] == "test" && row.size() > 1 && !groups.empty()) {
      const auto file =
          std::find_if(files.begin(), files.end(), [&](const TestFile& each) { return each.name == row[1]; });
      const auto index = static_cast<std::size_t>(file - files.begin());
      groups.back().tests.push_back(index);
      listed.insert(row[1]);
    }
  }
  const std::string mismatch = groups.empty() ? "" : describeMismatch(listed, files);
  if (mismatch.empty()) return {groups, ""};
  return {{}, concat(path, ": ", mismatch)};
}

double pointsOf(const Groups& groups, const Results& results) { return pointsIf(NotRun::kFails, groups, results); }
double pointsInReach(const Groups& groups, const Results& results) {
  return pointsIf(NotRun::kPasses, groups, results);
}

std::string writePoints(double points) {
  const long long hundredths = std::llround(std::abs(points) * 100);
  const std::string fraction = hundredths % 100 == 0 ? "" : '.' + concat(100 + hundredths % 100).substr(1);
  return concat(points < 0 ? "-" : "", hundredths / 100, fraction);
}

std::string describeGroups(const Groups& groups, const Results& results, const std::vector<std::string>& testNames) {
  if (groups.empty() || results.ofTests.empty()) return "";
  std::vector<Row> rows{{"group", "points", "condition", "first failed test"}};
  for (const Group& group : groups) {
    const bool isEarned = earnsGroup(group, results, NotRun::kFails);
    const auto failed =
        std::find_if(group.tests.begin(), group.tests.end(), [&](std::size_t test) { return results.fails(test); });
    std::string failure = isEarned ? "" : "it has no good test";
    if (failed != group.tests.end())
      failure = concat(testNames[*failed], " (", nameOf(results.ofTests[*failed]->outcome), ')');
    rows.push_back({group.name, concat(writePoints(isEarned ? group.points : 0), " of ", writePoints(group.points)),
                    group.condition, failure});
  }
  return alignedTable(rows, SIZE_MAX);
}

}  // namespace common
