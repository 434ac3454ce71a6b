// Reads a test word by word, however it was saved, and refuses it with the line, what was expected and what was found.
#pragma once

#include "common/error.h"
#include "common/io/source.h"

namespace common {

constexpr bool isSeparator(char c) { return c == ' ' || c == ',' || c == ';' || (c >= '\t' && c <= '\r'); }

// Removes the first word from `text` and returns it. Empty if there is none.
std::string_view takeWord(std::string_view& text);

// For text that was pasted from a document, or typed on a Russian keyboard. Unusual spaces and dashes and the Cyrillic
// letters that look like H, x and y become ASCII, and invisible characters are dropped.
std::string withPlainCharacters(std::string text);

// Whether a line starts with #, or has a word of three letters.
bool looksLikeTitle(std::string_view line);

class WordReader {
 public:
  // Tells whether the first line of the remaining text is data, though it looks like a title.
  using IsData = bool (*)(std::string_view remaining);

  // Decodes the text and skips the titles above the data.
  explicit WordReader(Source source, IsData isData = nullptr);
  WordReader(const WordReader&) = delete;
  WordReader& operator=(const WordReader&) = delete;

  // Empty at the end of the input.
  std::string_view next() {
    skipSeparators();
    const char* end = next_;
    while (end != end_ && !isSeparator(*end)) ++end;
    return accept(end);
  }

  // The parts of `what` are joined only for an error, so they cost nothing otherwise.
  template <typename... Parts>
  int number(int min, int max, const Parts&... what) {
    skipSeparators();
    const char* end = next_;
    int value = 0;
    for (; isDigit(*end) && value <= max; ++end) value = value * 10 + (*end - '0');
    const bool isWholeWord = end != next_ && (end == end_ || isSeparator(*end));
    if (!isWholeWord || value < min || value > max) {
      next();
      failExpected(concat(what..., " (", min, min + 1 == max ? " or " : " to ", max, ')'));
    }
    accept(end);
    return value;
  }

  void expectEnd(const std::string& after);

  // For "Sample input 6", where the data starts on the last title's line. Does nothing unless that ends with a number.
  void startAtNumberInTitle();

  // These name the line of the last word that was read.
  [[noreturn]] void fail(const std::string& cause) const;
  [[noreturn]] void failExpected(const std::string& what) const;

  const std::string& name() const { return name_; }
  int line() const { return wordLine_; }
  std::string_view remaining() const { return {next_, static_cast<std::size_t>(end_ - next_)}; }
  // The same, from the start of its line.
  std::string_view remainingLines() const {
    return std::string_view(text_).substr(text_.rfind('\n', text_.size() - remaining().size()) + 1);
  }
  // Says which titles were skipped. Empty if none were.
  std::string note() const;

 private:
  void skipSeparators() {
    const char* start = next_;
    int line = nextLine_;
    for (; isSeparator(*start); ++start) line += *start == '\n' ? 1 : 0;  // the string's final '\0' stops this
    next_ = start;
    nextLine_ = line;
    if (start != end_) wordLine_ = line;
  }

  std::string_view accept(const char* end) {
    word_ = {next_, static_cast<std::size_t>(end - next_)};
    next_ = end;
    return word_;
  }

  std::string skippedTitles() const;

  std::string name_;
  std::string text_;
  const char* next_;
  const char* end_;
  std::string_view word_;
  int nextLine_ = 1;
  int wordLine_ = 1;
  int firstTitleLine_ = 0;
  int lastTitleLine_ = 0;
  std::string_view lastTitle_;
};

}  // namespace common
