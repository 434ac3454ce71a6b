// The place in a list that arrives as a stream. A reader looks ahead as far as it needs, and then takes what it has
// read.
#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>

#include "gridlock/tools/formats/list/entry.h"

namespace gridlock {

constexpr std::size_t kMaxLineBytes = 1 << 20;

struct TextStream {
  std::function<bool(std::string& text)> appendMore;  // decoded text; returns false at the end
  std::function<bool(std::chrono::milliseconds)> staysSilent = [](auto) { return false; };
  // The writer may be waiting too, for the results so far.
  std::function<void()> beforeWaiting = [] {};
};
TextStream streamOf(std::string_view text, std::size_t piece = 1 << 16);

class Cursor {
 public:
  explicit Cursor(TextStream stream) : stream_(std::move(stream)) {}

  std::int64_t line() const { return line_; }
  // What has arrived and is not yet taken. Reading more moves it.
  std::string_view rest() const { return std::string_view(buffer_).substr(start_); }
  // Whether nothing more arrives in that time, though the input has not ended.
  bool staysSilent(std::chrono::milliseconds pause) const;

  // Waits for more, and returns false at the end. It takes what else is ready, until the rest has doubled, so that a
  // long record is parsed anew only a few times.
  bool readMore();
  bool atEnd() { return rest().empty() && !readMore(); }
  // Without its line end. It stops soon after `maxBytes`.
  std::string_view peekLine(std::size_t maxBytes = kMaxLineBytes);

  void take(std::size_t size);
  // Takes that much and the line end after it, as the input of an entry.
  Entry takeRecord(std::size_t size);
  // For a line that may be too long to keep. The entry is an error.
  Entry takeLongLine(const std::string& limit);

 private:
  bool readPiece();

  TextStream stream_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::int64_t line_ = 1;
  bool hasEnded_ = false;
};

}  // namespace gridlock
