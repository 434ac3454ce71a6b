// Hands out a stream of puzzles to threads, a few at a time.
#pragma once

#include <array>
#include <mutex>

#include "common/io/decode.h"
#include "common/toolkit/os/system.h"
#include "gridlock/formats/puzzle_list.h"

namespace gridlock {

class ListReader {
 public:
  ListReader(common::os::File& file, bool hasAnswers) : file_(file), list_(1, hasAnswers) {}

  // Returns the chunk's number. Waits for input only while it has no board at all. There are no entries at the end.
  std::size_t next(std::vector<Entry>& entries) {
    const std::lock_guard<std::mutex> lock(mutex_);
    while (list_.entries.empty() && !ended_) readMore();
    entries.clear();
    for (; !list_.entries.empty() && entries.size() < kChunkBoards; list_.entries.pop_front()) {
      if (!entries.empty() && entries.back().board.size() > kCellCount) break;  // a large board ends its chunk
      entries.push_back(std::move(list_.entries.front()));
    }
    foundNothing_ = foundNothing_ && entries.empty();
    return chunksRead_++;
  }

  // For after the threads have ended.
  const PuzzleList& list() const { return list_; }
  bool foundNothing() const { return foundNothing_; }

 private:
  static constexpr std::size_t kChunkBoards = 32;
  static constexpr std::chrono::milliseconds kPause{20};  // a writer that is silent so long may be waiting for us
  static constexpr std::chrono::milliseconds kLongPause{1000};

  void readMore() {
    for (const std::chrono::milliseconds pause : {kPause, kLongPause}) {
      if (list_.hasPendingRows() && common::os::waitForData(file_, pause) == common::os::Readiness::kSilent)
        list_.answerWaitingWriter(pause == kLongPause);
    }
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
  bool foundNothing_ = true;
};

}  // namespace gridlock
