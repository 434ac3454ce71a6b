#include "common/tools/grade/run/languages.h"

#include <algorithm>

#include "common/io/decode.h"
#include "common/io/source.h"

namespace common {
namespace {

CommandLine wordsOf(std::string_view text) {
  CommandLine words(1);
  bool inQuotes = false;
  for (const char c : text) {
    if (c == '"') {
      inQuotes = !inQuotes;
    } else if (inQuotes || (c != ' ' && c != '\t')) {
      words.back() += c;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

std::vector<CommandLine> commandsOf(const std::string& text) {
  std::vector<CommandLine> commands(1);
  for (const std::string& word : wordsOf(text)) {
    if (word != "{else}") {
      commands.back().push_back(word);
    } else if (!commands.back().empty()) {
      commands.emplace_back();
    }
  }
  if (commands.back().empty()) commands.pop_back();
  return commands;
}

bool isRowOfLanguage(const Row& row) {
  if (row.size() != 4 && row.size() != 5) return false;
  const bool hasEndings = row[1].rfind('.', 0) == 0;
  return !row[0].empty() && hasEndings && !wordsOf(row[3]).empty();
}

// 0 if the row gives none.
double timeFactorOf(const Row& row, const std::string& file, int line) {
  constexpr double kMaxFactor = 1000;
  if (row.size() < 5 || row[4].empty()) return 0;
  const double factor = parseDecimal(row[4]).value_or(0);
  if (factor > 0 && factor <= kMaxFactor) return factor;
  throw Error(file, line, "expected a factor of the time limit, such as 2, found " + inQuotes(row[4]));
}

// A row that gives no factor takes that of a later row of its name.
void addRows(const Source& table, std::vector<Language>& languages) {
  std::string_view rest = table.bytes;
  for (int line = 1; !rest.empty(); ++line) {
    const Row row = splitFields(takeLine(rest), '|');
    if (row == Row{""} || row[0].rfind('#', 0) == 0) continue;
    if (!isRowOfLanguage(row)) {
      throw Error(table.name, line, "expected NAME | ENDINGS | COMPILE | RUN, such as: Ruby | .rb | | ruby {source}");
    }
    const double factor = timeFactorOf(row, table.name, line);
    const auto isNamesake = [&](const Language& other) { return isSameName(other.name, row[0]); };
    const auto earlier = std::find_if(languages.begin(), languages.end(), isNamesake);
    if (earlier == languages.end()) {
      languages.push_back({row[0], wordsOf(inLowerCase(row[1])), commandsOf(row[2]), wordsOf(row[3]), factor});
    } else if (earlier->timeFactor == 0) {
      earlier->timeFactor = factor;
    }
  }
}

}  // namespace

CommandLine filledIn(CommandLine command, const std::map<std::string_view, std::string>& values) {
  for (std::string& word : command) {
    for (const auto& [placeholder, value] : values) word = replaced(word, placeholder, value);
  }
  return command;
}

std::string usualLanguages() {
#ifdef _WIN32
  const std::string link = " -Wl,--stack,{stack}";  // here a program's stack is set when it is linked
  const std::string pascalStack = " -Cs67107839";   // fpc takes no more
  const std::string python = "python";
#else
  const std::string link;
  const std::string pascalStack;
  const std::string python = "python3";
#endif
  // Each standard takes names that older solutions use for their own things, such as `size` or `numbers`.
  std::string cpp;
  for (const char* standard : {"2a", "17", "14", "11"})
    cpp +=
        concat(cpp.empty() ? "" : " {else} ", "g++ -std=gnu++", standard, " -O2 -D{judge} -o {program} {source}", link);
  // gcc 14 refuses the old C that gcc 12 took, unless it is permissive.
  const std::string c = " -O2 -std=gnu11 -D{judge} -o {program} {source} -lm" + link;
  const std::string pascal = " -O2 -l- -v0e -d{judge} -o{program} {source}" + pascalStack;
  return concat("# name | endings | compile | run | factor of the default time limit\n", "C++ | .cpp .cc .cxx | ", cpp,
                " | {program}\n", "C | .c | gcc", c, " {else} gcc -fpermissive", c, " | {program}\n",
                "Pascal | .pas .pp .dpr .lpr | fpc -M{dialect}", pascal, " {else} fpc -Mobjfpc", pascal,
                " | {program}\n", "Java | .java | javac -encoding UTF-8 -cp {folder} -d {folder} {source}",
                " | java -Xss{stack} -D{judge}=true -cp {folder} {class} | 2\n", "Python | .py | ", python,
                " -I -m py_compile {source} | ", python, " {source} | 5\n");
}

std::vector<Language> readLanguages(const std::optional<std::string>& path) {
  std::vector<Language> languages;
  if (path) addRows({*path, decodeText(readSource(*path).bytes)}, languages);
  addRows({"", usualLanguages()}, languages);
  for (Language& language : languages) {
    if (language.timeFactor == 0) language.timeFactor = 1;
  }
  return languages;
}

bool hasEnding(const std::filesystem::path& path, std::string_view endings) {
  return path.has_extension() &&
         concat(endings, ' ').find(inLowerCase(path.extension().u8string()) + ' ') != std::string::npos;
}

std::string endingOf(const std::filesystem::path& source) {
  return source.extension() == ".C" ? ".cpp" : inLowerCase(source.extension().u8string());
}

const Language* languageOf(const std::filesystem::path& source, const std::vector<Language>& languages) {
  const std::string ending = endingOf(source);
  for (const Language& language : languages) {
    if (std::count(language.endings.begin(), language.endings.end(), ending) > 0) return &language;
  }
  return nullptr;
}

}  // namespace common
