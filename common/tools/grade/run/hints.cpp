#include "common/tools/grade/run/hints.h"

#include "common/io/word_reader.h"
#include "common/tools/os/scratch.h"
#include "common/tools/strings.h"

namespace common {
namespace {

namespace fs = std::filesystem;

constexpr const char* kCharactersOfNumbers = "-0123456789 \t\r\n";

std::size_t countWords(std::string_view text) {
  std::size_t count = 0;
  while (!takeWord(text).empty()) ++count;
  return count;
}

std::string linesOfNumbers(std::string_view output) {
  std::string kept;
  while (!output.empty()) {
    const std::string_view line = takeLine(output);
    if (countWords(line) > 0 && line.find_first_not_of(kCharactersOfNumbers) == std::string_view::npos)
      kept += concat(line, '\n');
  }
  return kept;
}

// The ways to take the other text away: all of it, its whole lines, or all but the longest stretch with none.
std::vector<std::string> withoutOtherText(std::string_view output) {
  std::string all;
  std::string_view longest;
  for (std::string_view rest = output; !rest.empty();) {
    const std::string_view stretch = rest.substr(0, rest.find_first_not_of(kCharactersOfNumbers));
    if (countWords(stretch) > countWords(longest)) longest = stretch;
    all += concat(stretch, ' ');
    rest.remove_prefix(std::min(rest.find_first_of(kCharactersOfNumbers, stretch.size()), rest.size()));
  }
  return {all, linesOfNumbers(output), std::string(longest)};
}

bool hasRightShape(const SolutionSigns& signs, const std::string& output) {
  const std::string numbers = linesOfNumbers(output);
  std::string_view rest = numbers;
  const std::size_t onFirstLine = countWords(takeLine(rest));
  if (rest.empty()) return onFirstLine == signs.numbersOnFirstLine;
  while (!rest.empty()) {
    if (countWords(takeLine(rest)) != signs.numbersOnLaterLines) return false;
  }
  return true;
}

// What a command runs: the files that it names, and its classes.
std::vector<fs::path> filesOf(const Submission& submission) {
  std::vector<fs::path> files;
  for (const std::string& word : submission.command) {
    const fs::path path = fs::u8path(word);
    if (path.is_absolute()) files.push_back(path);
    files.push_back(fs::u8path(word + ".class"));
  }
  forEachEntry(submission.builtIn, [&](const fs::directory_entry& entry) {
    if (entry.path().extension() == ".class") files.push_back(entry.path());
  });
  return files;
}

}  // namespace

NearMiss nearMissOf(const Problem& problem, const Test& test, const TestResult& result) {
  constexpr std::size_t kMaxSearched = 1 << 16;
  // Any program may print nothing, or one number, by chance.
  const auto isRight = [&](const std::string& text) { return countWords(text) > 1 && test.checker(text).isOk(); };
  const std::string& output = result.answer;
  if (!test.fault.empty() || output.size() > kMaxSearched) return {};
  if (isRight(output)) {
    if (result.outcome != Outcome::kRuntimeError) return {Nearness::kRightAnswer};
    return {
        Nearness::kRightAnswer,
        "it gives a right answer, but then crashes or returns an error; it may be reading past the end of the input"};
  }
  const std::vector<std::string> cleaned = withoutOtherText(output);
  if (std::any_of(cleaned.begin(), cleaned.end(), isRight)) {
    return {Nearness::kRightAnswer,
            "its output holds a right answer beside other text, such as a prompt; print only the numbers"};
  }
  return {hasRightShape(problem.signs, output) ? Nearness::kRightShape : Nearness::kNothing};
}

// Reads what was compiled and not the source, which often names input.txt under #ifdef.
std::string adviceOnFileNames(const Submission& submission, const std::string& program) {
  const GradeOptions& options = submission.options;
  std::set<std::string> names;
  for (const fs::path& file : filesOf(submission)) {
    const std::string bytes = contentsOf(file.u8string());
    const std::string lowerCase = inLowerCase(bytes);
    for (const std::string& name :
         CommandLine{"input.txt", "output.txt", program + ".in", program + ".out", program + ".txt"}) {
      const std::size_t at = lowerCase.find(name);
      if (at == std::string::npos) continue;
      const std::string spelled = bytes.substr(at, name.size());
      if (!options.usesFiles || !options.isFixedName(spelled)) names.insert(spelled);
    }
  }
  if (names.empty()) return "";
  const std::string ours = concat("the files are ", options.files[0].input, " and ", options.files[0].output,
                                  "; --files IN OUT takes other names");
  return concat("the solution names ", joinedWithAnd({names.begin(), names.end()}), ", but here ",
                options.usesFiles ? ours : "it gets only the standard streams");
}

}  // namespace common
