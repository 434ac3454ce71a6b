// The place in a list that arrives as a stream. A reader looks ahead as far as it needs, and then takes what it has
// read.
#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>

#include "gridlock/formats/list/entry.h"

namespace gridlock {

constexpr std::size_t kMaxRecordBytes = 1 << 20;
constexpr const char* kTooLong = "the line or record is longer than the limit of 1 MiB";

// A writer that is silent for this long is taken to wait for our reply.
constexpr std::chrono::milliseconds kLongPause{1000};

struct TextStream {
  std::function<bool(std::string& text)> appendMore;  // decoded text; returns false at the end
  std::function<bool(std::chrono::milliseconds)> staysSilent = [](auto) { return false; };
};
TextStream streamOf(std::string_view text, std::size_t piece = 1 << 16);

class Cursor {
 public:
  Cursor(TextStream stream, std::int64_t firstLine) : stream_(std::move(stream)), line_(firstLine) {}

  std::int64_t line() const { return line_; }
  // What has arrived and is not yet taken. Reading more moves it.
  std::string_view rest() const { return std::string_view(buffer_).substr(start_); }
  bool staysSilent(std::chrono::milliseconds pause) const { return !hasEnded_ && stream_.staysSilent(pause); }

  // Waits for more, and returns false at the end. It takes what else is ready, until the rest has doubled, so that a
  // long record is parsed anew only a few times.
  bool readMore();
  // Without its line end. It stops soon after kMaxRecordBytes.
  std::string_view peekLine();

  void take(std::size_t size);
  // The same, as the input of an entry.
  Entry takeEntry(std::size_t size);
  // Takes the line end, if one is next.
  void takeLineEnd();
  // For a line of any length, which is not kept.
  void skipLine();

  // What has been taken since `startReading`.
  void startReading() { readingStart_ = start_; }
  std::string_view taken() const { return std::string_view(buffer_).substr(readingStart_, start_ - readingStart_); }

 private:
  bool readPiece();

  TextStream stream_;
  std::string buffer_;
  std::size_t readingStart_ = 0;
  std::size_t start_ = 0;
  std::int64_t line_;
  bool hasEnded_ = false;
};

}  // namespace gridlock
