#include "common/tools/judge/validate.h"

#include <algorithm>

#include "common/tools/judge/verdict.h"

namespace common {
namespace {

std::string brokenRule(std::string_view line, std::string_view expected) {
  if (!std::all_of(line.begin(), line.end(), isAscii))
    return "a test must be plain ASCII, but this line is " + inQuotes(line);
  if (line.find('\r') != std::string_view::npos) return "a line must end with LF alone, but this one has a CR";
  const std::string found = line.empty() ? "a blank line" : inQuotes(line);
  if (expected.empty()) return "expected the end of the file, found " + found;
  return concat("a test has one item a line, spelled as in the statement, with single spaces: expected ",
                inQuotes(expected), ", found ", found);
}

}  // namespace

int runValidate(const CommandLine& words, Validator validate, OpenTest open) {
#ifdef EJUDGE
  const bool ejudge = true;  // it sets no variable for a validator, unless the problem asks
#else
  const bool ejudge = isUnderEjudge();
#endif
  // All but the first are what Polygon passes to a testlib validator.
  const Arguments arguments(words,
                            {"--kattis", "--testset NAME", "--group NAME", "--testOverviewLogFileName FILE",
                             "--testMarkupFileName FILE", "--testCase N", "--testCaseFileName FILE"},
                            ejudge ? 2 : 1);  // a contestant's test comes with their answer
  constexpr int kFailed = 3;                  // Kattis and ejudge read this as a failure of the validator
  const bool kattis = arguments.has("--kattis");
  int ifInvalid = ejudge ? 1 : kFailed;
  if (kattis) ifInvalid = 43;
  bool isOpen = false;
  try {
    const std::string path = arguments.fileOrStandardInput();
    os::File file = open != nullptr ? open(path) : os::File::open(path, os::Access::kRead);
    char nothing = 0;
    file.read(&nothing, 0);  // a folder fails here
    isOpen = true;
    validate(readSource(file));
    return kattis ? 42 : 0;
  } catch (const Error& error) {
    os::report(error.what());
    return isOpen ? ifInvalid : kFailed;
  }
}

void requireLayout(const Source& test, std::string_view exact) {
  std::string_view rest = test.bytes;
  for (int number = 1; !rest.empty() || !exact.empty(); ++number) {
    const bool hasLineEnd = rest.find('\n') != std::string_view::npos;
    std::string_view line = takeLine(rest);
#ifdef _WIN32
    if (!line.empty() && line.back() == '\r') line.remove_suffix(1);
#endif
    const std::string_view expected = takeLine(exact);
    if (line != expected || expected.empty()) throw Error(test.name, number, brokenRule(line, expected));
    if (!hasLineEnd) throw Error(test.name, number, "the last line must end with a newline");
  }
}

}  // namespace common
