// Plain files: all that the one-file bundles ask of the operating system.
// Paths are UTF-8 and contents are bytes, on every platform. A failure is an Error that names the file.
#pragma once

#include <optional>

#include "common/error.h"

namespace common {
using CommandLine = std::vector<std::string>;

// "-" alone is a file: standard input or output.
inline bool isOption(const std::string& word) { return word.size() > 1 && word.front() == '-'; }
}  // namespace common

namespace common::os {

enum class Access {
  kRead,
  kOverwrite,  // creates the file, or empties it
  kCreateNew,  // fails if the file exists
  kUpdate,     // fails unless the file exists, and keeps its contents
  kAppend,     // the same, and writes at its end
};

class File {
 public:
  // The path "-" is standard input or standard output.
  static File open(const std::string& path, Access access);
  // Leaves the cause of a failure in errno.
  static std::optional<File> tryOpen(const std::string& path, Access access);
  static File standardError() { return {2, "standard error", false}; }

  File(File&& other) noexcept;
  File& operator=(File&&) = delete;
  ~File();

  // Waits for at least one byte. Returns 0 at the end.
  std::size_t read(char* buffer, std::size_t size);
  void write(std::string_view bytes);
  // Some file systems report a full disk only here.
  void close();

  const std::string& name() const { return name_; }
  void setName(const std::string& name) { name_ = name; }
  int descriptor() const { return descriptor_; }

 private:
  File(int descriptor, std::string name, bool owned);

  int descriptor_;
  std::string name_;
  bool owned_;
};

// "NAME: cannot ACTION: cause", with the cause taken from errno.
Error fileError(const std::string& name, const char* action);

bool isFileWithData(const std::string& path);

void writeInPlace(const std::string& path, std::string_view bytes);

// One printable line on standard error. Does nothing for an empty message, or if there is nowhere to write.
void report(std::string_view message);

// The words after the program's name, in UTF-8.
CommandLine argumentsOf(int argc, char** argv);

#ifdef _WIN32
std::wstring toWide(std::string_view text);
std::string fromWide(std::wstring_view text);
#endif

}  // namespace common::os
