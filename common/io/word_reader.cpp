#include "common/io/word_reader.h"

#include "common/io/decode.h"

namespace common {
namespace {

char32_t plainTwinOf(char32_t code) {
  constexpr std::u32string_view kUnusual = U"\u00A0\u202F\u3000\u2212\u041D\u043D\u0425\u0445\u0423\u0443";
  constexpr std::u32string_view kUsual = U"   -HhXxYy";
  static_assert(kUnusual.size() == kUsual.size());
  if (code >= 0x2000 && code <= 0x200A) return ' ';
  if (code >= 0x2010 && code <= 0x2015) return '-';
  if (code == 0x85 || code == 0x2028 || code == 0x2029) return '\n';
  const std::size_t place = kUnusual.find(code);
  return place == std::u32string_view::npos ? code : kUsual[place];
}

}  // namespace

std::string withPlainCharacters(std::string text) {
  constexpr char32_t kSoftHyphen = 0xAD;
  unsigned char allBits = 0;  // no early exit, so that the compiler tests many bytes at once
  for (const char c : text) allBits |= static_cast<unsigned char>(c);
  if (allBits < 0x80) return text;
  std::string plain;
  plain.reserve(text.size());
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t code = takeCharacter(rest);
    if (!isZeroWidth(code) && code != kSoftHyphen) appendUtf8(plain, plainTwinOf(code));
  }
  return plain;
}

// Latin letters must stand together. Other letters need not, since an unknown encoding may turn some into spaces.
bool looksLikeTitle(std::string_view line) {
  if (line.substr(0, 1) == "#") return true;
  constexpr int kLongWord = 3;
  int latin = 0;
  int other = 0;
  while (!line.empty() && latin + other < kLongWord) {
    latin = isLetter(line.front()) ? latin + 1 : 0;
    const char32_t code = takeCharacter(line);
    if (code >= 0x80) ++other;
    if (code >= 0x3040 && code < 0xD800) other += kLongWord;  // in Chinese, Japanese or Korean, one is a word
  }
  return latin + other >= kLongWord;
}

std::string_view takeWord(std::string_view& text) {
  while (!text.empty() && isSeparator(text.front())) text.remove_prefix(1);
  const std::string_view word = prefixWhile(text, [](char c) { return !isSeparator(c); });
  text.remove_prefix(word.size());
  return word;
}

WordReader::WordReader(Source source, IsData isData)
    : name_(std::move(source.name)),
      text_(withPlainCharacters(decodeText(std::move(source.bytes)))),
      next_(text_.c_str()),
      end_(next_ + text_.size()) {
  for (skipSeparators(); next_ != end_; skipSeparators()) {
    const std::string_view line = remaining().substr(0, remaining().find('\n'));
    if (!looksLikeTitle(line) || (isData != nullptr && isData(remaining()))) break;
    next_ += line.size();
    if (line.substr(0, 4) == "sep=") continue;  // Excel's line says nothing that a reader would miss
    if (firstTitleLine_ == 0) firstTitleLine_ = nextLine_;
    lastTitleLine_ = nextLine_;
    lastTitle_ = line;
  }
}

void WordReader::startAtNumberInTitle() {
  std::string_view lastWord;
  for (std::string_view word = takeWord(lastTitle_); !word.empty(); word = takeWord(lastTitle_)) lastWord = word;
  if (!parseNumber(lastWord)) return;
  next_ = lastWord.data();
  nextLine_ = lastTitleLine_;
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
