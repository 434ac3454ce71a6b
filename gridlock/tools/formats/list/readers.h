// The reader of each container, and the lines that the readers skip.
#pragma once

#include <memory>

#include "gridlock/tools/formats/list/container.h"
#include "gridlock/tools/formats/list/cursor.h"

namespace gridlock {

// The lines of a list that were skipped, for a note.
class SkippedLines {
 public:
  explicit SkippedLines(const ListOptions& options) : options_(options) {}

  // For a line with no board, or a comment. Returns an error if it must not be skipped.
  std::optional<Entry> skip(Entry line);
  void addTitle(std::int64_t line) { titles_.add(line); }

  bool hasTitles() const { return titles_.count > 0; }
  std::vector<std::string> notes(const std::string& file) const;

 private:
  struct Count {
    std::int64_t count = 0;
    std::int64_t firstLine = INT64_MAX;

    void add(std::int64_t line);
  };

  const ListOptions& options_;
  Count titles_;
  Count commentedBoards_;
};

std::unique_ptr<EntryReader> plainReader(Cursor& cursor, const ListOptions& options, SkippedLines& skipped);
std::unique_ptr<EntryReader> jsonReader(Cursor& cursor, const ListOptions& options);
// The cursor is at the header, which has arrived whole, or else at the first row.
std::unique_ptr<EntryReader> csvReader(Cursor& cursor, const Container& container, const ListOptions& options,
                                       SkippedLines& skipped);

}  // namespace gridlock
