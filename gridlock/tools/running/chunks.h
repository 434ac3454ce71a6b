// How threads share one job: each takes a numbered chunk, and the results are written by their numbers.
#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>

#include "common/io/output.h"
#include "common/tools/cli/progress.h"

namespace gridlock {

struct Chunk {
  std::size_t number = 0;
  std::string output = {};
  std::vector<std::string> messages = {};  // for standard error
  int status = common::kSuccess;
  std::size_t work = 0;  // in the unit that the progress counts
};

class ChunkWriter {
 public:
  using DescribeProgress = std::function<std::string(std::uint64_t work)>;

  // `maxWaiting` bounds the memory while one slow chunk holds up the output.
  ChunkWriter(const std::string& path, std::size_t maxWaiting, DescribeProgress describe);

  // Runs `work` on that many threads, which may hand in chunks.
  void runThreads(std::size_t threads, const std::function<void()>& work);
  // Returns the worst status. A run that writes nothing leaves an earlier output as it was, and does not succeed.
  int finish();
  void handIn(Chunk chunk);

 private:
  void write(const Chunk& chunk);
  [[noreturn]] void fail(const char* message);

  std::mutex mutex_;
  std::condition_variable advanced_;
  common::Output output_;
  std::size_t maxWaiting_;
  DescribeProgress describe_;
  std::map<std::size_t, Chunk> waiting_;
  std::size_t chunksWritten_ = 0;
  std::uint64_t work_ = 0;
  bool hasOutput_ = false;
  int status_ = common::kSuccess;
  bool outputIsTerminal_ = common::os::kindOf(output_.file()) == common::os::FileKind::kTerminal;
  common::Progress progress_;
};

}  // namespace gridlock
