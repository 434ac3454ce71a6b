// For the tests of `grade` that do not depend on the problem.
#pragma once

#include "common/tools/os/confine.h"
#include "tests/support.h"

namespace tests {

inline const std::string kLanguages =
    "Shell | .sh | sh -n {source} | sh {source}\nLost | .lost | no-such-compiler | x\n"
    "C++ | .cpp | sleep 60 | x\n";

// The folder `t` has a test whose answer is 1.
class Grading : public testing::Test {
 protected:
  Result grade(const std::string& rest, const std::string& before = "") const {
    const bool mustTrust = !common::os::whyCannotConfine().empty() && rest.find("--trust") == std::string::npos;
    return shell.run(common::concat("mkdir -p t; printf '1\\nH 3 1 2\\n' > t/a.in\n", before, "\ngridlock grade t ",
                                    mustTrust ? "--trust " : "", rest));
  }
  // For a class in the folder `c`, whose sources may be shell scripts that call our programs.
  Result gradeClass(const std::string& options, const std::string& before = "") const {
    shell.write("languages", kLanguages);
    return grade("--class c --languages languages --trust " + options, "mkdir -p c\n" + before);
  }
  // Without the record in its last column and with plain line ends.
  std::string sheetIn(const std::string& file) const { return withoutRecord(shell.read(file)); }
  static std::string withoutRecord(const std::string& sheet) {
    std::string rest;
    for (const std::string& line : linesOf(sheet)) {
      const std::size_t last = line.find_last_of(",;");
      rest += line.substr(0, last == std::string::npos ? line.find('\r') : last) + '\n';
    }
    return rest;
  }
  // The sheet that a confined class gets, without its record.
  std::string scoresOfClass(const std::string& options = "", const std::string& before = "") const {
    return withoutRecord(grade("--class c --scores - --cpu-limit 60 " + options, before).out);
  }
  bool lacks(const std::string& tool) const { return shell.run("command -v " + tool).status != 0; }

  Shell shell;
};

// A source that needs a tool of its own, so that one missing tool skips only its own cases.
struct SourceCase {
  std::string name;  // of the test
  std::string tool;
  std::map<std::string, std::string> files;
  std::string expected = {};
};

class EachSource : public Grading, public testing::WithParamInterface<SourceCase> {
 protected:
  void SetUp() override {
    if (lacks(GetParam().tool)) GTEST_SKIP() << GetParam().tool << " is missing";
    for (const auto& [name, text] : GetParam().files) shell.write("c/anna/" + name, text);
  }
};

#define FOR_EACH_SOURCE(Suite, cases) \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::ValuesIn(cases), [](const auto& each) { return each.param.name; })

}  // namespace tests
