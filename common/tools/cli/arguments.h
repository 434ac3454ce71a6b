// A verb's command line, split into options and file names. A mistake is an Error that says what is allowed.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>

#include "common/io/file.h"

namespace common {

class Arguments {
 public:
  // Each option is written as in the help, with a word for each value that it takes: "--cluster", "--part I/N".
  // One that may be given several times ends with dots: "--files IN OUT...".
  Arguments(const CommandLine& words, const std::vector<std::string>& options, std::size_t maxFiles);

  bool has(const std::string& option) const { return values_.count(option) > 0; }
  std::optional<std::string> value(const std::string& option) const;
  // All of them, in order.
  std::vector<std::string> values(const std::string& option) const;
  std::optional<std::uint64_t> number(const std::string& option, std::uint64_t min, std::uint64_t max) const;

  const std::vector<std::string>& files() const { return files_; }
  std::string fileOrStandardInput() const { return files_.empty() ? "-" : files_.front(); }

 private:
  // Takes its values from `words`, starting at `next`. Returns where they end.
  std::size_t addOption(const std::string& word, const std::vector<std::string>& options, const CommandLine& words,
                        std::size_t next);

  std::map<std::string, std::vector<std::string>> values_;
  std::vector<std::string> files_;
};

// The value of an option, such as 0.5.
std::chrono::duration<double> parseSeconds(const std::string& option, const std::string& text, int max);

}  // namespace common
