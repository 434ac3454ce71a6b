// Deals a stream of puzzles out to threads, a few at a time.
#pragma once

#include <array>
#include <mutex>

#include "common/io/decode.h"
#include "common/toolkit/os/system.h"
#include "gridlock/formats/puzzle_list.h"

namespace gridlock {

class ListReader {
 public:
  explicit ListReader(common::os::File& file) : file_(file) {}

  // Returns the chunk's number. Waits for input only while it has no board at all. There are no entries at the end.
  std::size_t next(std::vector<Entry>& entries) {
    const std::lock_guard<std::mutex> lock(mutex_);
    while (list_.entries.empty() && !ended_) readMore();
    entries.clear();
    for (; !list_.entries.empty() && entries.size() < kChunkBoards; list_.entries.pop_front()) {
      entries.push_back(std::move(list_.entries.front()));
    }
    return chunksRead_++;
  }

 private:
  static constexpr std::size_t kChunkBoards = 32;
  static constexpr std::chrono::milliseconds kPause{20};  // a writer that is silent so long may be waiting for us

  void readMore() {
    if (list_.holdsRows() && common::os::waitForData(file_, kPause) == common::os::Readiness::kSilent)
      list_.releaseWholeBoards();
    if (!list_.entries.empty()) return;
    const std::size_t size = file_.read(buffer_.data(), buffer_.size());
    std::string text;
    decoder_.decode({buffer_.data(), size}, text);
    list_.add(text);
    ended_ = size == 0;
    if (ended_) list_.finish();
  }

  std::mutex mutex_;
  common::os::File& file_;
  std::array<char, 1 << 13> buffer_{};
  common::Decoder decoder_;
  PuzzleList list_;
  std::size_t chunksRead_ = 0;
  bool ended_ = false;
};

}  // namespace gridlock
