// How threads share one stream of puzzles: each takes a numbered chunk, and the results are written by their numbers.
#pragma once

#include <algorithm>
#include <array>
#include <condition_variable>
#include <cstdlib>
#include <map>
#include <mutex>

#include "common/io/decode.h"
#include "common/toolkit/cli/progress.h"
#include "gridlock/formats/puzzle_list.h"

namespace gridlock {

struct Chunk {
  std::size_t number = 0;
  std::vector<Entry> entries;
  std::string output;
  std::vector<std::string> errors;
  int status = common::kSuccess;
};

class ChunkReader {
 public:
  explicit ChunkReader(common::os::File& file) : file_(file) {}

  // Waits for input only while it has no board at all. The chunk is empty at the end.
  Chunk next() {
    const std::lock_guard<std::mutex> lock(mutex_);
    while (list_.entries.empty() && !ended_) readMore();
    Chunk chunk;
    chunk.number = chunksRead_++;
    for (; !list_.entries.empty() && chunk.entries.size() < kChunkBoards; list_.entries.pop_front()) {
      chunk.entries.push_back(std::move(list_.entries.front()));
    }
    return chunk;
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

class ChunkWriter {
 public:
  ChunkWriter(common::os::File& file, std::size_t mostWaiting) : file_(file), mostWaiting_(mostWaiting) {}

  void handIn(Chunk chunk) {
    std::unique_lock<std::mutex> lock(mutex_);
    advanced_.wait(lock, [&] { return chunk.number < chunksWritten_ + mostWaiting_; });
    waiting_.emplace(chunk.number, std::move(chunk));
    while (const auto next = waiting_.extract(chunksWritten_)) {
      write(next.mapped());
      ++chunksWritten_;
      advanced_.notify_all();
    }
  }

  // Ends the process: another thread may be waiting for input that will never come, and cannot be woken.
  [[noreturn]] void fail(const char* message) {
    mutex_.lock();
    progress_.clear();
    common::os::report(message);
    std::_Exit(common::kRefused);
  }

  // For after the threads have ended.
  int finish() {
    progress_.clear();
    file_.close();
    return status_;
  }

 private:
  void write(const Chunk& chunk) {
    if (!chunk.errors.empty() || outputIsTerminal_) progress_.clear();
    file_.write(chunk.output);
    for (const std::string& error : chunk.errors) common::os::report(error);
    status_ = std::max(status_, chunk.status);
    boards_ += chunk.entries.size() - chunk.errors.size();
    if (progress_.isDue()) progress_.show(common::counted(boards_, "board") + " so far");
  }

  std::mutex mutex_;
  std::condition_variable advanced_;
  common::os::File& file_;
  std::size_t mostWaiting_;
  std::map<std::size_t, Chunk> waiting_;
  std::size_t chunksWritten_ = 0;
  std::uint64_t boards_ = 0;
  int status_ = common::kSuccess;
  bool outputIsTerminal_ = common::os::kindOf(file_) == common::os::FileKind::kTerminal;
  common::Progress progress_;
};

}  // namespace gridlock
