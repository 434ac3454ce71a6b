// Reads plain lines: a board among other words, six rows, a comment or a title. docs/lists.md has the rules.
#pragma once

#include "gridlock/tools/formats/list/cursor.h"
#include "gridlock/tools/formats/rows.h"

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

class PlainReader : public EntryReader {
 public:
  PlainReader(Cursor& cursor, const ListOptions& options, SkippedLines& skipped)
      : cursor_(cursor), options_(options), skipped_(skipped) {}

  std::optional<Entry> next() override;

 private:
  std::optional<Entry> readNextLine();
  std::optional<Entry> readWords(const std::string& line);
  bool writerWaitsForAnswers();
  std::optional<Entry> endRows();
  int countInvalidBoards() const;
  Entry nextBoardOfRows();

  Cursor& cursor_;
  const ListOptions& options_;
  SkippedLines& skipped_;
  Rows rows_{kSide};        // held until they end, since a lost row shifts every board after it
  std::size_t boards_ = 0;  // that the rows made
  std::size_t boardsGiven_ = 0;
};

}  // namespace gridlock
