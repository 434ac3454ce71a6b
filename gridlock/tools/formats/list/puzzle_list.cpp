#include "gridlock/tools/formats/list/puzzle_list.h"

namespace gridlock {

std::optional<Entry> PuzzleList::next() try {
  using Kind = Container::Kind;
  while (container_.kind == Kind::kUnknown || container_.titleBytes > 0) {
    if (container_.titleBytes == 0) {
      findContainer();
      continue;
    }
    const std::size_t size = cursor_.peekLine().size();
    container_.titleBytes -= std::min(size + 1, container_.titleBytes);
    if (std::optional<Entry> error = skipped_.skip(cursor_.takeRecord(size))) return error;
  }
  if (reader_) return reader_->next();
  if (container_.kind == Kind::kPlain) reader_ = plainReader(cursor_, options_, skipped_);
  if (container_.kind == Kind::kCsv) reader_ = csvReader(cursor_, container_, options_, skipped_);
  if (container_.kind == Kind::kJson) reader_ = jsonReader(cursor_, options_);
  return reader_->next();
} catch (const ListError& error) {
  throw common::Error(file_, error.line(), error.what());
}

// Returns when it has found the container, or some titles that stand above it.
void PuzzleList::findContainer() {
  for (bool isWhole = false;; isWhole = !cursor_.readMore()) {
    const bool isLong = cursor_.rest().size() > kMaxLineBytes;
    container_ = containerOf(cursor_.rest().substr(0, kMaxLineBytes + 1), isWhole || isLong, options_);
    if (container_.kind != Container::Kind::kUnknown || container_.titleBytes > 0) return;
  }
}

}  // namespace gridlock
