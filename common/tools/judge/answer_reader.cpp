#include "common/tools/judge/answer_reader.h"

#include <algorithm>
#include <charconv>

#include "common/io/source.h"

namespace common {
namespace {

constexpr bool isSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

std::string whyNotANumber(std::string_view word) {
  if (word.substr(0, 2) == "\xFF\xFE" || word.substr(0, 2) == "\xFE\xFF") {
    return "; the file is UTF-16, which PowerShell's > writes: let the program write the file itself";
  }
  const std::string_view digits = word.substr(word.front() == '+' || word.front() == '-' ? 1 : 0);
  if (digits.empty() || !std::all_of(digits.begin(), digits.end(), isDigit)) return "";
  if (word.front() == '+') return "; write numbers without a plus sign";
  if (word == "-0") return "; write 0 without a sign";
  return digits.front() == '0' ? "; write numbers without leading zeros" : "; that is too large for 64 bits";
}

}  // namespace

AnswerReader::AnswerReader(std::string_view answer) : rest_(answer), isTooLong_(answer.size() > kMaxBytes) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (rest_.substr(0, kByteOrderMark.size()) == kByteOrderMark) rest_.remove_prefix(kByteOrderMark.size());
}

std::string_view AnswerReader::nextWord() {
  if (isTooLong_) return {};
  while (!rest_.empty() && isSpace(rest_.front())) {
    if (rest_.front() == '\n') ++line_;
    rest_.remove_prefix(1);
  }
  return rest_.substr(0, static_cast<std::size_t>(std::find_if(rest_.begin(), rest_.end(), isSpace) - rest_.begin()));
}

bool AnswerReader::tryNumber(std::int64_t& value) {
  const std::string_view word = nextWord();
  const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (failure != std::errc() || end != word.data() + word.size()) return false;
  const char firstDigit = word.front() == '-' ? word[1] : word[0];
  if (firstDigit == '0' && word != "0") return false;
  rest_.remove_prefix(word.size());
  hasReadNumber_ = true;
  return true;
}

void AnswerReader::expectEnd(const std::string& after) {
  if (!atEnd()) failExpected("the end of the output after " + after);
}

void AnswerReader::failExpected(const std::string& what) {
  if (isTooLong_) throw FormatError(concat("the output is larger than the limit of ", kMaxMebibytes, " MiB"));
  const std::string_view word = nextWord();
  if (word.empty())
    throw FormatError(hasReadNumber_ ? "the output ends too early: expected " + what : "the output is empty");
  std::int64_t unused = 0;
  throw FormatError(concat("line ", line_, ": expected ", what, ", found ", inQuotes(word),
                           tryNumber(unused) ? "" : whyNotANumber(word)));
}

}  // namespace common
