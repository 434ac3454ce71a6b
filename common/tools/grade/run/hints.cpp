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

std::string nearMissOf(const Test& test, const TestResult& result) {
  constexpr std::size_t kMaxSearched = 1 << 16;
  // Any program may print nothing, or one number, by chance.
  const auto isRight = [&](const std::string& text) { return countWords(text) > 1 && test.checker(text).isOk(); };
  if (result.isOk() || !test.fault.empty() || result.answer.size() > kMaxSearched) return "";
  const std::vector<std::string> cleaned = withoutOtherText(result.answer);
  if (std::none_of(cleaned.begin(), cleaned.end(), isRight)) return "";
  if (result.outcome == Outcome::kRuntimeError)
    return "it gives a right answer, but then crashes or returns an error; it may be reading past the end of the input";
  if (isRight(result.answer)) return "";
  return "its output holds a right answer beside other text, such as a prompt; print only the numbers";
}

std::string tellingLineOf(std::string_view errors) {
  constexpr std::size_t kMaxBytesShown = 200;
  std::string_view telling;
  for (bool isFound = false; !isFound && !errors.empty();) {
    const std::string_view line = takeLine(errors);
    // Neither quoted code, nor a heading such as "In function 'f':", nor the linker's last word tells the cause.
    if (countWords(line) == 0 || line.front() == ' ' || line.back() == ':' || startsWith(line, "collect2:")) continue;
    for (const char* word : {"error", "exception", "fatal", "undefined"})
      isFound = isFound || hasPart(inLowerCase(std::string(line)), word);
    if (isFound || telling.empty()) telling = line;
  }
  return printable(telling.substr(0, kMaxBytesShown));
}

// Reads what was compiled and not the source, which often names input.txt under #ifdef.
Remark remarkOnFileNames(const Submission& submission, const std::string& program) {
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
  if (names.empty()) return {};
  const std::string named = concat("the solution names ", joinedWithAnd({names.begin(), names.end()}), ", but here ");
  if (!options.usesFiles) return {named + "it gets only the standard streams"};
  return {concat(named, "the files are ", options.files[0].input, " and ", options.files[0].output),
          "--files IN OUT takes other names"};
}

}  // namespace common
