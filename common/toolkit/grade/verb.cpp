#include "common/toolkit/grade/verb.h"

#include "common/toolkit/grade/shrink.h"
#include "common/toolkit/grade/transcript.h"
#include "common/toolkit/os/system.h"

namespace common {
namespace {

int gradeFolder(const Problem& problem, const Submission& submission, const std::string& folder) {
  const std::vector<std::filesystem::path> paths = testsIn(folder);
  std::size_t nameWidth = 0;
  for (const std::filesystem::path& path : paths) nameWidth = std::max(nameWidth, path.stem().u8string().size());
  Transcript transcript(problem.name, nameWidth);
  for (const std::filesystem::path& path : paths) {
    const Test test = loadTest(problem, path);
    transcript.add(test, runTest(submission, test));
  }
  return transcript.finish();
}

int gradeRandom(const Problem& problem, const Submission& submission, std::uint64_t count, std::uint64_t firstSeed) {
  constexpr std::size_t kNameWidth = 18;
  Transcript transcript(problem.name, kNameWidth);
  for (std::uint64_t done = 0; done < count; ++done) {
    Test test = randomTest(problem, firstSeed + done);
    TestResult result = runTest(submission, test);
    if (!result.passed()) shrink(problem, submission, test, result);
    transcript.add(test, result);
    if (!result.passed()) break;
  }
  return transcript.finish();
}

}  // namespace

int runGrade(const CommandLine& words, const Problem& problem) {
  const auto dashes = std::find(words.begin(), words.end(), "--");
  const Arguments arguments({words.begin(), dashes},
                            {"--random N", "--seed S", "--time-limit SECONDS", "--io MODE", "--files IN OUT"},
                            SIZE_MAX);
  const std::optional<std::uint64_t> count = arguments.number("--random", 1, 1000000000);
  if (arguments.files().size() != (count ? 0 : 1))
    throw UsageError("give one folder of tests or --random N, and then -- before the command");
  if (!count && arguments.has("--seed")) throw UsageError("--seed goes with --random N");
  if (dashes != words.end() && dashes + 1 == words.end()) throw UsageError("expected a command after --");
  const Submission submission =
      submissionOf(arguments, {dashes == words.end() ? dashes : dashes + 1, words.end()}, problem.name);

  os::catchInterrupts();
  try {
    if (!count) return gradeFolder(problem, submission, arguments.files().front());
    return gradeRandom(problem, submission, *count, arguments.number("--seed", 0, UINT64_MAX).value_or(1));
  } catch (const Interrupted&) {
    os::exitAsInterrupted();
  }
}

}  // namespace common
