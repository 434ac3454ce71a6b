// How each language is compiled and run. A language is a row of data.
#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "common/io/file.h"
#include "common/tools/csv.h"

namespace common {

struct Language {
  std::string name;
  std::vector<std::string> endings;
  std::vector<CommandLine> compile;  // each is tried if the one before it fails; there may be none
  CommandLine run;
  double timeFactor = 1;  // of the default limit
};

// With each word such as {source} replaced by its value.
CommandLine filledIn(CommandLine command, const std::map<std::string_view, std::string>& values);

// Our own rows, as a coach would write them.
std::string usualLanguages();

// The rows of the coach's file, if there is one, and then those of ours that it does not replace.
std::vector<Language> readLanguages(const std::optional<std::string>& path);

// `endings` are in lower case, with spaces between them.
bool hasEnding(const std::filesystem::path& path, std::string_view endings);

// The ending that chooses its language. Case does not matter, but .C is C++, as it is for g++.
std::string endingOf(const std::filesystem::path& source);

// Null if no language has the file's ending.
const Language* languageOf(const std::filesystem::path& source, const std::vector<Language>& languages);

}  // namespace common
