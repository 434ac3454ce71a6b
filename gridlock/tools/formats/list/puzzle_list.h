// Reads a list of boards as a stream. Memory stays bounded, but for rows that follow one another, which are held until
// they end.
#pragma once

#include "gridlock/tools/formats/list/readers.h"

namespace gridlock {

class PuzzleList {
 public:
  // `file` is the name that messages give it.
  PuzzleList(TextStream stream, std::string file, ListOptions options = {})
      : file_(std::move(file)), options_(std::move(options)), cursor_(std::move(stream)) {}
  PuzzleList(const PuzzleList&) = delete;
  PuzzleList& operator=(const PuzzleList&) = delete;

  // Nothing at the end. A bad record is an entry with a fault.
  // It throws an Error only if the rest cannot be read, or if an option must say how.
  std::optional<Entry> next();

  bool hasTitles() const { return skipped_.hasTitles(); }
  std::vector<std::string> notes() const { return skipped_.notes(file_); }

 private:
  void findContainer();

  std::string file_;
  ListOptions options_;
  Cursor cursor_;
  SkippedLines skipped_{options_};
  Container container_;
  std::unique_ptr<EntryReader> reader_;
};

}  // namespace gridlock
