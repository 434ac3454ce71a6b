// The one rule of every list: each board in the input gets a result, an error, or a note that says why it was left.
// The guard sees all the text that the readers take, and looks for boards in it by itself.
#pragma once

#include "gridlock/formats/list/entry.h"

namespace gridlock {

class Guard {
 public:
  explicit Guard(const ListOptions& options) : options_(options) {}

  // Returns the entry, or an error for a text that was skipped and must not be. The text starts on that line.
  std::optional<Entry> check(Reading reading, std::string_view text, std::int64_t line);
  // For a line of six letters that turned out to be no row.
  void countTitle(std::int64_t line) { titles_.add(line); }

  bool hasTitles() const { return titles_.count > 0; }
  // By their lines.
  std::vector<std::pair<std::int64_t, std::string>> notes() const;

 private:
  struct SkippedLines {
    std::int64_t count = 0;
    std::int64_t first = 0;

    void add(std::int64_t line);
  };

  std::string faultOfComment(const std::string& text, std::int64_t line);
  std::string faultOfSkipped(Reading::Kind kind, const std::string& text) const;

  const ListOptions& options_;
  SkippedLines titles_;
  SkippedLines commentedBoards_;
  std::int64_t lineWithSpareBoard_ = 0;  // the first
};

}  // namespace gridlock
