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
  bool lacks(const std::string& tool) const { return shell.run("command -v " + tool).status != 0; }

  Shell shell;
};

}  // namespace tests
