#include "gridlock/formats/list/cursor.h"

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

bool Cursor::readMore() {
  buffer_.erase(0, readingStart_);
  start_ -= readingStart_;
  readingStart_ = 0;
  const std::size_t enough = std::min(2 * rest().size(), kMaxRecordBytes);
  if (!readPiece()) return false;
  while (rest().size() < enough && !hasEnded_ && !staysSilent(std::chrono::milliseconds(0))) readPiece();
  return true;
}

std::string_view Cursor::peekLine() {
  std::size_t size = 0;
  do {
    size = std::min(rest().find('\n', size), rest().size());
  } while (size == rest().size() && size <= kMaxRecordBytes && readMore());
  return rest().substr(0, size);
}

void Cursor::take(std::size_t size) {
  const std::string_view text = rest().substr(0, size);
  for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) ++line_;
  start_ += text.size();
}

Entry Cursor::takeEntry(std::size_t size) {
  Entry entry{line_, std::string(rest().substr(0, size))};
  take(size);
  return entry;
}

void Cursor::takeLineEnd() {
  if (rest().substr(0, 1) == "\n") take(1);
}

void Cursor::skipLine() {
  do {
    take(rest().find('\n'));
    startReading();
  } while (rest().empty() && readMore());
  takeLineEnd();
}

}  // namespace gridlock
