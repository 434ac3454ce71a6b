// What can be told from the text of a student's source.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace common {

// A source in one of our languages becomes UTF-8. A coach's language may have files that are not text.
std::string convertedToUtf8(const std::filesystem::path& path, std::string bytes);

// Java wants a file named after its public class, and is started by the class that has main.
struct JavaNames {
  std::string file = "Main";
  std::string mainClass = "Main";  // with its package
  std::string package = {};        // with a dot after it, unless it is empty
};
JavaNames javaNamesOf(std::string_view source);

// Whether a text of C, C++ or Java has a `main`. One that has none is only a part of a program.
bool hasMain(std::string_view source);

// Its words with no spacing and no comments, and with a number for each name. Empty for a source so short that two
// students may well write the same.
std::string outlineOf(const std::filesystem::path& source);

}  // namespace common
