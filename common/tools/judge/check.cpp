#include "common/tools/judge/check.h"

#include <algorithm>
#include <array>
#include <new>

#include "common/io/decode.h"
#include "common/io/word_reader.h"
#include "common/tools/strings.h"

namespace common {
namespace {

struct Names {
  const char* prefix;
  const char* inXml;
  int kattisStatus;
};

const Names& namesOf(Outcome outcome) {
  static constexpr std::array<Names, 4> kNames{{{"ok", "accepted", 42},
                                                {"wrong answer", "wrong-answer", 43},
                                                {"wrong output format", "presentation-error", 43},
                                                {"FAIL", "fail", 3}}};
  return kNames[static_cast<std::size_t>(outcome)];
}

struct Call {
  enum class Report { kPlain, kXml, kKattis };
  std::string input;
  std::string output;
  std::optional<std::string> reference;
  std::optional<std::string> reportPath;
  Report report = Report::kPlain;
};

// An earlier report is XML, or one line of words. It may start with a number, as "4 moves" does.
bool readsAsTestOrAnswer(const std::string& path) {
  constexpr std::size_t kLongestNoun = 8;
  std::optional<os::File> file = os::isFileWithData(path) ? os::File::tryOpen(path, os::Access::kRead) : std::nullopt;
  const std::string text = file ? decodeText(readUpToLimit(*file)) : "";
  if (text.rfind("<?xml", 0) == 0) return false;
  const std::string ending = inLowerCase(path.substr(std::min(path.rfind('.'), path.size())));
  const bool isNamedSo = ending == ".in" || ending == ".out" || ending == ".ans" || ending == ".got";
  std::string_view rest = text;
  std::string_view line = takeLine(rest);
  const bool hasLineEnd = line.size() < text.size();  // our reports have none
  const bool hasMoreLines = !takeWord(rest).empty();
  if (hasMoreLines || (isNamedSo && hasLineEnd)) return true;
  const std::string_view first = takeWord(line);
  const std::string_view second = takeWord(line);
  const bool isNoun = second.size() > 1 && second.size() <= kLongestNoun && isLetter(second.front());
  return !first.empty() && first.find_first_not_of("-+0123456789") == std::string_view::npos && !isNoun;
}

// Without what Polygon and ejudge add.
CommandLine filesAmong(const CommandLine& words) {
  CommandLine files;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] == "--testset" || words[i] == "--group") {
      ++i;  // each has a value
    } else {
      files.push_back(words[i]);
    }
  }
  if (isUnderEjudge() && files.size() > 3) files.resize(3);
  return files;
}

// The report is the last of the files.
void refuseHarmfulReport(const CommandLine& files, IsSameFile isSameFile) {
  const std::string& report = files.back();
  const auto isReport = [&](const std::string& path) { return isSameFile != nullptr && isSameFile(path, report); };
  if (std::any_of(files.begin(), files.end() - 1, isReport))
    throw Error(report + ": the report would overwrite this file");
  if (readsAsTestOrAnswer(report)) {
    throw Error(report +
                ": a fourth file is the report, and this one holds something else; check one answer at a time");
  }
}

Call parseCall(const CommandLine& words, IsSameFile isSameFile) {
  CommandLine files = filesAmong(words);
  if (files.size() >= 3 && !files[2].empty()) {
    // Only a folder can hold a file, and this test needs no call that a judge's sandbox might forbid.
    const std::string message = files[2] + "/judgemessage.txt";
    if (os::File::tryOpen(message, os::Access::kOverwrite))
      return {files[0], "-", files[1], message, Call::Report::kKattis};
  }
  const bool xml = files.size() == 5 && inLowerCase(files[4]) == "-appes";
  if (xml) files.pop_back();
  if (files.size() < 2 || files.size() > 4 || std::any_of(files.begin(), files.end(), isOption)) {
    throw Error("call the checker with IN OUT [ANS [REPORT [-appes]]], or with IN ANS FEEDBACK_DIR < OUT");
  }
  if (files.size() == 4) refuseHarmfulReport(files, isSameFile);
  Call call{files[0], files[1], {}, {}, xml ? Call::Report::kXml : Call::Report::kPlain};
  if (files.size() > 2) call.reference = files[2];
  if (files.size() > 3) call.reportPath = files[3];
  return call;
}

std::string reportText(Call::Report report, const Verdict& verdict) {
  if (report == Call::Report::kPlain) return printable(verdict.message);
  if (report == Call::Report::kKattis) return printable(describe(verdict, " ")) + '\n';
  return concat(R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = ")", namesOf(verdict.outcome).inXml,
                "\">", escapedForXml(verdict.message), "</result>\n");
}

// A file that cannot be read is a malformed answer.
Verdict checkFile(const Checker& checker, const std::string& path) {
  std::string answer;
  try {
    os::File file = os::File::open(path, os::Access::kRead);
    answer = readUpToLimit(file);
  } catch (const Error& error) {
    return {Outcome::kWrongFormat, error.what()};
  }
  return checker(answer);
}

Verdict judge(const Call& call, MakeChecker makeChecker) {
  const Checker checker = makeChecker(readSource(call.input));
  if (call.reference) checkReference(checker, *call.reference);
  return checkFile(checker, call.output);
}

template <typename Step>
void failOnError(Verdict& verdict, Step step) {
  try {
    step();
  } catch (const Error& error) {
    verdict = {Outcome::kFail, error.what()};
  } catch (const std::bad_alloc&) {
    verdict = {Outcome::kFail, "the checker is out of memory"};
  }
}

}  // namespace

int runCheck(const CommandLine& words, MakeChecker makeChecker, IsSameFile isSameFile) {
  Call call;
  Verdict verdict;
  failOnError(verdict, [&] {
    call = parseCall(words, isSameFile);
    verdict = judge(call, makeChecker);
  });
  if (call.reportPath)
    failOnError(verdict, [&] { os::writeInPlace(*call.reportPath, reportText(call.report, verdict)); });
  os::report(describe(verdict, " "));
#ifdef DMOJ
  failOnError(verdict, [&] { os::writeInPlace("-", printable(verdict.message)); });  // all that a contestant is shown
#endif
  return call.report == Call::Report::kKattis ? namesOf(verdict.outcome).kattisStatus
                                              : static_cast<int>(verdict.outcome);
}

int runCmsCheck(const CommandLine& words, MakeChecker makeChecker) {
  Verdict verdict;
  failOnError(verdict, [&] {
    if (words.size() != 3) throw Error("call the checker with IN ANS OUT");
    verdict = judge({words[0], words[2], words[1], {}}, makeChecker);
    if (verdict.outcome != Outcome::kFail) os::writeInPlace("-", verdict.isOk() ? "1.0\n" : "0.0\n");
  });
  // CMS refuses the characters from U+0080 to U+00BF, which in UTF-8 all begin with this byte.
  std::string message = printable(describe(verdict));
  for (std::size_t at = message.find('\xC2'); at != std::string::npos; at = message.find('\xC2', at)) {
    message.replace(at, 2, "?");
  }
  os::report(message);
  return verdict.outcome == Outcome::kFail ? static_cast<int>(Outcome::kFail) : kSuccess;
}

void checkReference(const Checker& checker, const std::string& path) {
  const Verdict verdict = checkFile(checker, path);
  if (!verdict.isOk()) throw Error(concat("the expected answer ", path, " is not right itself: ", verdict.message));
}

std::string describe(const Verdict& verdict, const char* separator) {
  return concat(namesOf(verdict.outcome).prefix, separator, verdict.message);
}

}  // namespace common
