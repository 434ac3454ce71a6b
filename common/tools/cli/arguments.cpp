#include "common/tools/cli/arguments.h"

#include <algorithm>

#include "common/tools/strings.h"

namespace common {
namespace {

const std::string& findOption(const std::string& name, const std::vector<std::string>& options) {
  for (const std::string& option : options) {
    if (option.substr(0, option.find(' ')) == name) return option;
  }
  throw UsageError(concat("unknown option ", inQuotes(name), "; allowed here: ", joinedWithAnd(options)));
}

}  // namespace

Arguments::Arguments(const CommandLine& words, const std::vector<std::string>& options, std::size_t maxFiles) {
  bool optionsEnded = false;
  for (std::size_t next = 0; next < words.size();) {
    const std::string& word = words[next];
    ++next;
    if (optionsEnded || !isOption(word)) {
      if (files_.size() == maxFiles) throw UsageError(concat(inQuotes(word), " is one word too many"));
      files_.push_back(word);
    } else if (word == "--") {
      optionsEnded = true;
    } else {
      next = addOption(word, options, words, next);
    }
  }
}

std::size_t Arguments::addOption(const std::string& word, const std::vector<std::string>& options,
                                 const CommandLine& words, std::size_t next) {
  const std::string name = word.substr(0, word.find('='));
  const std::string& option = findOption(name, options);
  if (has(name) && option.back() != '.') throw UsageError(name + " is given twice");
  std::vector<std::string>& values = values_[name];
  const std::size_t wanted = values.size() + static_cast<std::size_t>(std::count(option.begin(), option.end(), ' '));
  if (name != word) values.push_back(word.substr(name.size() + 1));
  for (; values.size() < wanted && next < words.size(); ++next) values.push_back(words[next]);
  if (values.size() != wanted) throw UsageError(concat(name, " is used like this: ", option));
  return next;
}

std::optional<std::string> Arguments::value(const std::string& option) const {
  if (!has(option)) return std::nullopt;
  return values_.at(option).front();
}

std::vector<std::string> Arguments::values(const std::string& option) const {
  return has(option) ? values_.at(option) : std::vector<std::string>();
}

std::optional<std::uint64_t> Arguments::number(const std::string& option, std::uint64_t min, std::uint64_t max) const {
  const std::optional<std::string> text = value(option);
  if (!text) return std::nullopt;
  const std::optional<std::uint64_t> number = parseNumber(*text, min, max);
  if (!number)
    throw UsageError(concat(option, " takes a whole number from ", min, " to ", max, ", not ", inQuotes(*text)));
  return number;
}

std::chrono::duration<double> parseSeconds(const std::string& option, const std::string& text, int max) {
  const double seconds = parseDecimal(text).value_or(0);
  if (seconds > 0 && seconds <= max) return std::chrono::duration<double>(seconds);
  throw UsageError(concat(option, " takes seconds above 0 and up to ", max, ", such as 0.5, not ", inQuotes(text)));
}

}  // namespace common
