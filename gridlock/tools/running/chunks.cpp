#include "gridlock/tools/running/chunks.h"

#include <algorithm>
#include <cstdlib>

#include "common/threads.h"

namespace gridlock {

namespace os = common::os;

ChunkWriter::ChunkWriter(const std::string& path, std::size_t maxWaiting, DescribeProgress describe)
    : output_(path, common::Output::NewFile::kFillsAsWeGo), maxWaiting_(maxWaiting), describe_(std::move(describe)) {
  if (!output_.draft().empty()) os::removeIfInterrupted(output_.draft());
}

void ChunkWriter::runThreads(std::size_t threads, const std::function<void()>& work) {
  common::runOnThreads(threads, [&] {
    try {
      work();
    } catch (const std::bad_alloc&) {
      fail("gridlock: out of memory");
    } catch (const std::exception& error) {
      fail(error.what());
    }
  });
}

int ChunkWriter::finish() {
  progress_.clear();
  if (hasOutput_ || output_.draft().empty()) {
    output_.finish();
    return status_;
  }
  os::report(output_.file().name() + ": left as it was, since there was nothing to write");
  return status_ == common::kSuccess ? common::kError : status_;
}

void ChunkWriter::handIn(Chunk chunk) {
  std::unique_lock<std::mutex> lock(mutex_);
  advanced_.wait(lock, [&] { return chunk.number < chunksWritten_ + maxWaiting_; });
  waiting_.emplace(chunk.number, std::move(chunk));
  while (const auto next = waiting_.extract(chunksWritten_)) {
    write(next.mapped());
    ++chunksWritten_;
    advanced_.notify_all();
  }
}

void ChunkWriter::write(const Chunk& chunk) {
  if (!chunk.messages.empty() || (outputIsTerminal_ && !chunk.output.empty())) progress_.clear();
  output_.file().write(chunk.output);
  hasOutput_ = hasOutput_ || !chunk.output.empty();
  for (const std::string& message : chunk.messages) os::report(message);
  status_ = std::max(status_, chunk.status);
  work_ += chunk.work;
  if (progress_.isDue()) progress_.show(describe_(work_));
}

// Ends the process: another thread may be waiting for input that will never come, and cannot be woken.
void ChunkWriter::fail(const char* message) {
  mutex_.lock();
  progress_.clear();
  output_.abandon();
  os::report(message);
  std::_Exit(common::kError);
}

}  // namespace gridlock
