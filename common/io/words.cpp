#include "common/io/words.h"

#include "common/io/decode.h"

namespace common {

// Other letters count wherever they stand, since an unknown encoding may turn some of them into spaces.
bool looksLikeTitle(std::string_view line) {
  if (line.substr(0, 1) == "#") return true;
  constexpr int kLongWord = 3;
  int latin = 0;
  int other = 0;
  while (!line.empty() && latin + other < kLongWord) {
    const auto [code, bytes] = firstUtf8Character(line);
    latin = isLetter(line.front()) ? latin + 1 : 0;
    if ((code >= 0xC0 && code < 0x2000) || code == kUnknownCharacter) ++other;
    if (code >= 0x3040 && code < 0xD800) other += kLongWord;  // in Chinese, Japanese or Korean, one is a word
    line.remove_prefix(bytes);
  }
  return latin + other >= kLongWord;
}

std::string_view takeWord(std::string_view& text) {
  while (!text.empty() && isSeparator(text.front())) text.remove_prefix(1);
  std::size_t size = 0;
  while (size < text.size() && !isSeparator(text[size])) ++size;
  const std::string_view word = text.substr(0, size);
  text.remove_prefix(size);
  return word;
}

WordReader::WordReader(Source source, IsData isData)
    : name_(std::move(source.name)),
      text_(decodeText(std::move(source.bytes))),
      next_(text_.c_str()),
      end_(next_ + text_.size()) {
  for (skipSeparators(); next_ != end_; skipSeparators()) {
    const std::string_view line = remaining().substr(0, remaining().find('\n'));
    if (!looksLikeTitle(line) || (isData != nullptr && isData(remaining()))) break;
    if (firstTitleLine_ == 0) firstTitleLine_ = nextLine_;
    lastTitleLine_ = nextLine_;
    next_ += line.size();
  }
}

void WordReader::expectEnd(const std::string& after) {
  if (!next().empty()) failExpected("the end of the input after " + after);
}

void WordReader::fail(const std::string& cause) const { throw Error(name_, wordLine_, cause); }

void WordReader::failExpected(const std::string& what) const {
  std::string cause = concat("expected ", what, ", found ", word_.empty() ? "the end of the input" : inQuotes(word_));
  if (word_.find('\0') != std::string_view::npos) {
    cause += "; this is not plain text: save it as UTF-8";
  } else if (firstTitleLine_ != 0) {
    cause += "; " + skippedTitles();
  }
  fail(cause);
}

std::string WordReader::note() const { return firstTitleLine_ == 0 ? "" : concat(name_, ": note: ", skippedTitles()); }

std::string WordReader::skippedTitles() const {
  if (firstTitleLine_ == lastTitleLine_) return concat("line ", firstTitleLine_, " was skipped as a title");
  return concat("lines ", firstTitleLine_, " to ", lastTitleLine_, " were skipped as titles");
}

}  // namespace common
