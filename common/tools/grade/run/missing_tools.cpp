#include "common/tools/grade/run/missing_tools.h"

#include <algorithm>

#include "common/text.h"
#include "common/tools/strings.h"

namespace common {
namespace {

// The first of the parts that the text has, or nothing.
std::string firstIn(std::string_view text, std::initializer_list<const char*> parts) {
  const auto isThere = [&](const char* part) { return hasPart(text, part); };
  const auto found = std::find_if(parts.begin(), parts.end(), isThere);
  return found == parts.end() ? "" : *found;
}

bool hasAnyOf(std::string_view text, std::initializer_list<const char*> parts) { return !firstIn(text, parts).empty(); }

// The line of the source that a message such as "a.pas(2,3) Error" or "A.java:2: error" is about.
std::string_view lineNamedBy(std::string_view message, std::string_view source) {
  std::uint64_t number = 0;
  for (std::size_t at = 0; at + 1 < message.size() && number == 0; ++at) {
    if (message[at] == '(' || message[at] == ':')
      number = parseNumber(prefixWhile(message.substr(at + 1), isDigit)).value_or(0);
  }
  for (std::uint64_t line = 1; line < number && !source.empty(); ++line) takeLine(source);
  return number == 0 ? "" : takeLine(source);
}

// Free Pascal only says where it stopped, so that line must have what only PascalABC.NET has.
bool isPascalAbc(const std::string& message, std::string_view source) {
  if (!hasAnyOf(message, {") error: ", ") fatal: "})) return false;
  if (hasPart(message, "can't find unit")) return hasAnyOf(message, {"abc", "unit system.", "unit school "});
  if (hasPart(message, "identifier not found"))
    return hasAnyOf(message,
                    {"\"readint", "\"readlnint", "\"readarr", "\"readstr", "\"readlnstr", "\"readlex", "\"print",
                     "\"loop\"", "\"foreach\"", "\"list\"", "\"queue\"", "\"dictionary\"", "\"hashset\""});
  const std::string line = inLowerCase(std::string(lineNamedBy(message, source)));
  if (hasPart(message, "illegal qualifier"))
    return hasAnyOf(line, {".trim", ".split", ".toint", ".towords", ".length", ".contains", ".startswith", ".print"});
  const bool declaresInPlace =
      hasAnyOf(line, {"var ", "var("}) && hasAnyOf(concat(line, message), {":=", "illegal expression"});
  return declaresInPlace || hasAnyOf(line, {"foreach ", ":= new ", "##"});
}

// The message is one line, in lower case.
std::string missingFor(const std::string& message, std::string_view source) {
  if (hasAnyOf(message, {"must return", "return type of"}) && hasAnyOf(message, {"main'", "main\u2019"}))
    return "it has void main, which needs Visual Studio";
  if (isPascalAbc(message, source)) return "it needs PascalABC.NET, and our compiler is Free Pascal";
  if (!hasAnyOf(message, {"error: "})) return "";
  if (hasAnyOf(message, {"bits/stdc++.h"}) && hasAnyOf(message, {"no such file", "not found"}))
    return "it includes bits/stdc++.h, which our compiler does not have";
  const bool refusesCompactSource =
      hasAnyOf(message, {"class, interface,"}) && hasAnyOf(lineNamedBy(message, source), {"void main"});
  if (refusesCompactSource || hasAnyOf(message, {"preview feature"})) return "it needs a newer Java";
  const std::string name =
      firstIn(message, {"stdafx.h", "pch.h", "conio.h", "tchar.h", "windows.h", " intrin.h", "scanf_s", "printf_s",
                        "fopen_s", "freopen_s", "strcpy_s", "gets_s", "__int64", "_getch", "_tmain"});
  return name.empty() ? "" : concat("it uses ", replaced(name, " ", ""), ", which needs Visual Studio");
}

}  // namespace

std::string missingForCompiler(std::string_view messages, std::string_view source) {
  while (!messages.empty()) {
    const std::string message = inLowerCase(std::string(takeLine(messages)));
    if (message.empty() || message.front() == ' ') continue;  // a line of the source, quoted
    std::string missing = missingFor(replaced(message, "undefined reference", "error: undefined reference"), source);
    if (!missing.empty()) return missing;
  }
  return "";
}

std::string missingModuleOf(std::string_view errors) {
  constexpr std::string_view kNoModule = "ModuleNotFoundError: No module named '";
  const std::string_view last = errors.substr(errors.rfind('\n') + 1);
  if (!startsWith(last, kNoModule)) return "";
  return std::string(prefixWhile(last.substr(kNoModule.size()), [](char c) { return c != '\'' && c != '.'; }));
}

std::string missingForRun(std::string_view errors) {
  if (hasPart(errors, "\nPermissionError") && hasPart(errors, "_multiprocessing.SemLock("))
    return "it uses Python's multiprocessing, whose locks a confined program cannot make; --trust allows them";
  const std::string name = missingModuleOf(errors);
  return name.empty() ? "" : concat("it needs the Python library ", inQuotes(name), ", which is not installed");
}

}  // namespace common
