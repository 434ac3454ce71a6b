#include "common/tools/grade/run/source_text.h"

#include <algorithm>
#include <map>
#include <utility>

#include "common/io/decode.h"
#include "common/tools/grade/run/languages.h"
#include "common/tools/os/scratch.h"
#include "common/tools/strings.h"

namespace common {
namespace {

namespace fs = std::filesystem;

struct Brackets {
  std::string_view open;
  std::string_view close;
};
using Comments = std::vector<Brackets>;

Comments commentsOf(const fs::path& path) {
  if (hasEnding(path, ".pas .pp .dpr .lpr")) return {{"//", "\n"}, {"{", "}"}, {"(*", "*)"}};
  if (hasEnding(path, ".py .sh .rb .pl")) return {{"#", "\n"}};
  return {{"//", "\n"}, {"/*", "*/"}};
}

bool isInName(char c) { return isLetterOrDigit(c) || !isAscii(c) || c == '_' || c == '$' || c == '.'; }

bool isName(std::string_view token) {
  return isLetter(token.front()) || token.front() == '_' || !isAscii(token.front());
}

// The size of the comment or literal at the start of the text, or 0 if there is none.
std::size_t sizeOfBracketed(std::string_view text, const std::vector<Brackets>& kinds, bool hasEscapes) {
  for (const auto& [open, close] : kinds) {
    if (text.substr(0, open.size()) != open) continue;
    std::size_t size = open.size();
    while (size < text.size() && text.substr(size, close.size()) != close)
      size += hasEscapes && text[size] == '\\' ? 2U : 1U;
    return std::min(size + close.size(), text.size());
  }
  return 0;
}

// A token is a name such as System.out, a literal, or one other character.
std::vector<std::string_view> tokensOf(std::string_view text, const Comments& comments) {
  const std::vector<Brackets> literals{{R"(""")", R"(""")"}, {"\"", "\""}, {"'", "'"}};
  std::vector<std::string_view> tokens;
  while (!text.empty()) {
    const bool isSpace = isAscii(text.front()) && text.front() <= ' ';
    const std::size_t skipped = isSpace ? 1 : sizeOfBracketed(text, comments, false);
    const auto name = static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), isInName) - text.begin());
    const std::size_t size =
        skipped > 0 ? skipped : std::max<std::size_t>({name, sizeOfBracketed(text, literals, true), 1});
    if (skipped == 0) tokens.push_back(text.substr(0, size));
    text.remove_prefix(size);
  }
  return tokens;
}

// Follows the classes of a Java source, token by token.
class JavaReader {
 public:
  void add(std::string_view token) {
    if (token == "public" && classes_.empty()) isPublic_ = true;
    if (previous_ == "package") names_.package = concat(token, '.');
    for (const char* kind : {"class", "enum", "interface", "record"}) {
      if (previous_ == kind && isName(token)) declare(token);
    }
    if (token == "{") classes_.push_back(std::exchange(declared_, ""));
    if (token == "}" && !classes_.empty()) classes_.pop_back();
    if (token == "}" && classes_.empty()) isPublic_ = false;
    if (previous_ == "void" && token == "main") noteMain();
    previous_ = token;
  }

  // Since Java 25, a source may have its `main` outside any class. Then the file gives the class its name.
  JavaNames names() const { return isCompact_ ? JavaNames() : names_; }

 private:
  void declare(std::string_view name) {
    declared_ = name;
    if (classes_.empty() && isPublic_) names_.file = name;
  }

  // A main in the public class wins over one in another class. After that, an outer class wins over a nested one.
  void noteMain() {
    isCompact_ = isCompact_ || classes_.empty();
    const std::pair<bool, std::size_t> rank{!isPublic_, classes_.size()};
    if (classes_.empty() || std::count(classes_.begin(), classes_.end(), "") > 0 || rank > rankOfMain_) return;
    rankOfMain_ = rank;
    names_.mainClass = names_.package;
    for (const std::string& name : classes_) names_.mainClass += name + '$';
    names_.mainClass.pop_back();
  }

  JavaNames names_;
  std::vector<std::string> classes_;  // for each open brace, its class, or nothing if it is a block of code
  std::string declared_;
  std::string_view previous_;
  bool isPublic_ = false;  // the outermost class
  bool isCompact_ = false;
  std::pair<bool, std::size_t> rankOfMain_{true, SIZE_MAX};
};

}  // namespace

std::string convertedToUtf8(const fs::path& path, std::string bytes) {
  if (!hasEnding(path, ".cpp .cc .cxx .c .h .hpp .pas .pp .dpr .lpr .inc .java .py")) return bytes;
  const bool wasUtf8 = isValidUtf8(bytes);
  std::string text = decodeText(std::move(bytes));
  // Python would believe a comment in the first two lines that names the old encoding.
  const std::size_t at = text.find("coding");
  if (wasUtf8 || !hasEnding(path, ".py") || at >= text.find('\n', text.find('\n') + 1)) return text;
  const std::size_t lineStart = text.rfind('\n', at) + 1;
  if (text[text.find_first_not_of(" \t", lineStart)] == '#') text[at] = 'C';
  return text;
}

JavaNames javaNamesOf(std::string_view source) {
  JavaReader reader;
  for (const std::string_view token : tokensOf(source, commentsOf("a.java"))) reader.add(token);
  return reader.names();
}

bool hasMain(std::string_view source) {
  const std::vector<std::string_view> tokens = tokensOf(source, commentsOf("a.c"));
  return std::count(tokens.begin(), tokens.end(), "main") > 0;
}

std::string outlineOf(const fs::path& source) {
  constexpr std::size_t kMinTokens = 60;
  std::string text = convertedToUtf8(source, contentsOf(source.u8string()));
  if (hasEnding(source, ".pas .pp .dpr .lpr")) text = inLowerCase(text);
  const std::vector<std::string_view> tokens = tokensOf(text, commentsOf(source));
  if (tokens.size() < kMinTokens) return "";
  std::map<std::string_view, std::size_t> numbers;
  std::string outline;
  for (const std::string_view token : tokens) {
    if (isName(token)) numbers.emplace(token, numbers.size());
    outline += isName(token) ? concat('$', numbers[token], ' ') : concat(token, ' ');
  }
  return outline;
}

}  // namespace common
