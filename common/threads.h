// Doing one job on several threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace common {

// Runs `work` on that many threads, of which the caller's is one. When all have ended, throws what the first one threw.
inline void runOnThreads(std::size_t threads, const std::function<void()>& work) {
  std::mutex mutex;
  std::exception_ptr failure;
  const auto guarded = [&] {
    try {
      work();
    } catch (...) {
      const std::lock_guard<std::mutex> lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };
  std::vector<std::thread> helpers;
  try {
    while (helpers.size() + 1 < threads) helpers.emplace_back(guarded);
  } catch (const std::exception&) {
    // The system has no more threads to give, and those that started give the same result.
  }
  guarded();
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

// Calls `work` once with each index below `count`, in no particular order.
inline void forEachIndex(std::size_t count, std::size_t threads, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next{0};
  runOnThreads(std::min(threads, count), [&] {
    for (std::size_t index = next++; index < count; index = next++) work(index);
  });
}

}  // namespace common
