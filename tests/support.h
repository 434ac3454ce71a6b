// What many tests need: running the real programs, and reading errors and pictures.
#pragma once

#include <gtest/gtest.h>

#include <array>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "common/io/source.h"
#include "common/tools/os/scratch.h"
#include "common/tools/strings.h"

namespace tests {

inline const std::string kSource = SOURCE_FOLDER;
inline const std::string kGridlockSample = "6\nH 3 1 2\nV 1 2 2\nV 1 4 3\nV 1 6 3\nH 4 5 2\nH 6 1 2\n";
inline const std::string kBoard = "ooBoooooBoooAABooooooooooooooooooooo";
inline const std::string kRows = "ooBooo\nooBooo\nAABooo\noooooo\noooooo\noooooo\n";
inline const std::string kLine = "02 " + kBoard + " B+3 A+4\n";
inline const std::string kTetrisSample = "3 3 3\n1\n4\n2 2 2\n3 2 2\n2 3 2\n2 2 3\n2\nrotate y\nrotate z\n";

struct Result {
  int status = 0;
  std::string out;
  std::string err;
};

// An empty folder in which shell commands find our programs, and the project as $SOURCE.
class Shell {
 public:
  Shell();
  Result run(const std::string& script) const;
  void write(const std::string& name, const std::string& bytes) const;
  std::string read(const std::string& name) const;

 private:
  common::ScratchFolder scratch_;
};

// For tests that run once for each program.
class EachProgram : public testing::TestWithParam<std::string> {
 protected:
  // The script has the program as $P, and its first sample as $IN with the answer $ANS.
  Result run(const std::string& script) const;
  static std::string sample(const std::string& extension);

  Shell shell;
};

#define FOR_EACH_PROGRAM(Suite)                                              \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::Values("gridlock", "tetris3d"), \
                           [](const auto& each) { return each.param; })

// For an output that is compared with another. Fails the test unless the call succeeded and printed something.
std::string outputOf(const Result& result);
// Refuses an empty part.
testing::AssertionResult has(const std::string& text, const std::string& part);
// For a table in which an empty message means that nothing is to be said.
testing::AssertionResult saysOrIsSilent(const std::string& text, const std::string& message);
// Whether the whole text is like that extended regular expression, in which \n is a line end.
testing::AssertionResult matches(const std::string& text, const std::string& pattern);
std::vector<std::string> linesOf(const std::string& text);
std::vector<std::string> filesIn(const std::string& folder, const std::string& extension);

// The message of the Error that it throws, or "no error".
std::string errorOf(const std::function<void()>& action);

struct XmlElement {
  std::string name;
  std::map<std::string, std::string> attributes;
  std::string text;  // up to the first child
};

// The elements in document order. Fails the test unless the document is well formed.
std::vector<XmlElement> parseXml(const std::string& xml);

}  // namespace tests
