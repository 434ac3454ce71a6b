#include "gridlock/tools/formats/list/cursor.h"

#include <algorithm>

namespace gridlock {

TextStream streamOf(std::string_view text, std::size_t piece) {
  return {[text, piece](std::string& buffer) mutable {
    const std::string_view next = text.substr(0, piece);
    buffer += next;
    text.remove_prefix(next.size());
    return !next.empty();
  }};
}

bool Cursor::readPiece() {
  const std::size_t size = buffer_.size();
  while (!hasEnded_ && buffer_.size() == size) hasEnded_ = !stream_.appendMore(buffer_);
  return buffer_.size() > size;
}

bool Cursor::staysSilent(std::chrono::milliseconds pause) const {
  if (hasEnded_ || !stream_.staysSilent(std::chrono::milliseconds(0))) return false;
  stream_.beforeWaiting();
  return stream_.staysSilent(pause);
}

bool Cursor::readMore() {
  using namespace std::chrono_literals;
  if (!hasEnded_ && stream_.staysSilent(0ms)) stream_.beforeWaiting();
  buffer_.erase(0, start_);
  start_ = 0;
  const std::size_t enough = 2 * buffer_.size();
  const std::chrono::milliseconds patience = buffer_.size() > kMaxLineBytes ? 20ms : 0ms;
  if (!readPiece()) return false;
  while (buffer_.size() < enough && !hasEnded_ && !stream_.staysSilent(patience)) readPiece();
  return true;
}

std::string_view Cursor::peekLine(std::size_t maxBytes) {
  std::size_t size = 0;
  do {
    size = std::min(rest().find('\n', size), rest().size());
  } while (size == rest().size() && size <= maxBytes && readMore());
  return rest().substr(0, size);
}

void Cursor::take(std::size_t size) {
  const std::string_view text = rest().substr(0, size);
  for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) ++line_;
  start_ += text.size();
}

Entry Cursor::takeRecord(std::size_t size) {
  Entry entry{line_, std::string(rest().substr(0, size))};
  take(size + 1);
  return entry;
}

Entry Cursor::takeLongLine(const std::string& limit) {
  Entry entry{line_, "", "the line is longer than the limit of " + limit};
  do {
    take(rest().find('\n'));
  } while (rest().empty() && readMore());
  take(1);
  return entry;
}

}  // namespace gridlock
