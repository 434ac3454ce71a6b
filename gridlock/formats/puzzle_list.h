// Reads a list as a stream, and decides for each line whether it starts a record of JSON or CSV, or is a plain line.
// Memory stays bounded, but for rows that follow one another, which are held until they end.
#pragma once

#include <chrono>

#include "common/toolkit/cli/csv.h"
#include "gridlock/formats/fields.h"
#include "gridlock/formats/plain_lines.h"

namespace gridlock {

constexpr std::size_t kMaxRecordBytes = 1 << 20;

struct TextStream {
  std::function<bool(std::string& text)> appendMore;  // decoded text; returns false at the end
  std::function<bool(std::chrono::milliseconds)> staysSilent = [](auto) { return false; };
};
TextStream streamOf(std::string_view text, std::size_t piece = 1 << 16);

// An Error, or a warning, has the cause alone: the caller knows the place.
Puzzle puzzleOf(const Entry& entry, const std::string& target = "");

class PuzzleList {
 public:
  explicit PuzzleList(TextStream stream, const ListOptions& options = {}, std::int64_t firstLine = 1)
      : stream_(std::move(stream)), options_(options), line_(firstLine), chooser_(options), plain_(options) {}

  // Nothing at the end, or where it would have to wait for input and may not.
  std::optional<Entry> next(bool mayWait = true);

  bool hasTitles() const { return plain_.titles.count > 0; }
  std::vector<std::string> notes(const std::string& file) const;

 private:
  std::string_view rest() const { return std::string_view(buffer_).substr(start_); }
  bool readMore();
  std::size_t lineSize();
  Entry take(std::size_t size);
  template <typename Parse>
  auto parseRecord(std::size_t offset, Parse parse);

  void readLine();
  bool addPlain(std::string_view text, const Entry& entry, bool mayBeHeader = false);
  bool readJson(std::size_t size);
  void readArrayItem();
  bool addJsonRecord(JsonRecord& record, std::size_t offset);
  bool readCsv(std::string_view line);
  std::vector<Field> fieldsOf(const common::CsvRecord& record) const;

  TextStream stream_;
  ListOptions options_;
  std::string buffer_;
  std::size_t start_ = 0;  // of what is not yet taken
  std::int64_t line_;
  bool hasEnded_ = false;
  std::int64_t arrayLine_ = 0;  // where the array of JSON that we are in began
  char separator_ = 0;          // of the last record of CSV
  std::string header_;          // the last title before the first such record
  common::Row columns_;         // its fields
  FieldChooser chooser_;
  PlainLines plain_;
};

}  // namespace gridlock
