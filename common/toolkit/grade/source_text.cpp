#include "common/toolkit/grade/source_text.h"

#include <algorithm>
#include <map>
#include <set>

#include "common/io/decode.h"
#include "common/toolkit/grade/languages.h"
#include "common/toolkit/os/scratch.h"

namespace common {
namespace {

namespace fs = std::filesystem;

struct Brackets {
  std::string_view open;
  std::string_view close;
};
using Comments = std::vector<Brackets>;

Comments commentsOf(const fs::path& path) {
  if (hasEnding(path, ".pas .pp .dpr")) return {{"//", "\n"}, {"{", "}"}, {"(*", "*)"}};
  if (hasEnding(path, ".py .sh .rb .pl")) return {{"#", "\n"}};
  return {{"//", "\n"}, {"/*", "*/"}};
}

bool isInName(char c) { return isLetter(c) || isDigit(c) || !isAscii(c) || c == '_' || c == '$' || c == '.'; }

bool isName(std::string_view token) {
  return isLetter(token.front()) || token.front() == '_' || !isAscii(token.front());
}

// 0 unless the text starts with one of them.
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

// Each is a name with its dots, a literal, or one other character.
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

// Follows the tokens that stand outside all braces.
struct OuterJavaType {
  std::string name;
  bool isPublic = false;

  void add(std::string_view token, std::string_view previous, JavaNames& names) {
    if (token == "public") isPublic = true;
    if (token == "}") isPublic = false;
    if (previous == "package") names.package = concat(token, '.');
    for (const char* kind : {"class", "enum", "interface", "record"}) {
      if (previous == kind) name = token;
    }
    if (isPublic && token == name && isName(token)) names.file = name;
  }
};

std::string textOf(const fs::path& path) { return convertedToUtf8(path, contentsOf(path.u8string())); }

std::vector<fs::path> directlyIncludedBy(const fs::path& file) {
  const std::string text = textOf(file);
  const std::vector<std::string_view> tokens = tokensOf(text, commentsOf(file));
  std::vector<fs::path> files;
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (tokens[i - 1] != "include" || tokens[i].size() < 3 || tokens[i].front() != '"') continue;
    const std::string name(tokens[i].substr(1, tokens[i].size() - 2));
    if (name == printable(name) && name.front() != '/')
      files.push_back((file.parent_path() / fs::u8path(name)).lexically_normal());
  }
  return files;
}

}  // namespace

std::string convertedToUtf8(const fs::path& path, std::string bytes) {
  if (!hasEnding(path, ".cpp .cc .cxx .c .h .hpp .pas .pp .dpr .inc .java .py")) return bytes;
  std::string text = decodeText(std::move(bytes));
  // Python would believe a comment in the first two lines that names the old encoding.
  const std::size_t at = text.find("coding");
  if (!hasEnding(path, ".py") || at >= text.find('\n', text.find('\n') + 1)) return text;
  const std::size_t lineStart = text.rfind('\n', at) + 1;
  if (text[text.find_first_not_of(" \t", lineStart)] == '#') text[at] = 'C';
  return text;
}

JavaNames javaNamesOf(std::string_view source) {
  JavaNames names;
  OuterJavaType outer;
  std::string_view previous;
  bool mainIsPublic = false;
  int depth = 0;
  for (const std::string_view token : tokensOf(source, commentsOf("a.java"))) {
    if (token == "{") ++depth;
    if (token == "}") --depth;
    if (depth == 0) outer.add(token, previous, names);
    if (previous == "void" && token == "main" && !mainIsPublic) {
      names.mainClass = names.package + outer.name;
      mainIsPublic = outer.isPublic;
    }
    previous = token;
  }
  return names;
}

bool isCOrCpp(const fs::path& path) { return hasEnding(path, ".cpp .cc .cxx .c"); }

bool isHelper(const fs::path& path) {
  if (!isCOrCpp(path)) return false;
  const std::string text = textOf(path);
  const std::vector<std::string_view> tokens = tokensOf(text, commentsOf(path));
  return std::count(tokens.begin(), tokens.end(), "main") == 0;
}

Included includedBy(const fs::path& source) {
  std::vector<fs::path> files{source.lexically_normal()};
  std::set<fs::path> included;
  const auto add = [&](const fs::path& file) {
    constexpr std::size_t kMaxFiles = 100;
    std::error_code ignored;
    const bool isNew = std::count(files.begin(), files.end(), file) == 0;
    if (isNew && files.size() < kMaxFiles && fs::is_regular_file(file, ignored)) files.push_back(file);
  };
  for (std::size_t read = 0; read != files.size(); ++read) {  // NOLINT(modernize-loop-convert): the list grows
    for (const fs::path& header : directlyIncludedBy(files[read])) {
      included.insert(header);
      add(header);
      add(fs::path(header).replace_extension(source.extension()));
    }
  }
  Included result{{files.begin() + 1, files.end()}, {}};
  for (const fs::path& file : result.files) {
    if (included.count(file) == 0 && isHelper(file)) result.toLink.push_back(file);
  }
  return result;
}

std::string outlineOf(const fs::path& source) {
  constexpr std::size_t kMinTokens = 60;
  const std::string text = hasEnding(source, ".pas .pp .dpr") ? inLowerCase(textOf(source)) : textOf(source);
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
