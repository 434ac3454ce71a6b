// Runs whole processes in turns, so that a noisy machine slows each of them alike.
#pragma once

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "common/error.h"

namespace benchmark {

struct Contender {
  std::string name;
  std::vector<std::string> command;
  std::string output = {};  // the file that holds its last answer
  unsigned maxSeconds = 0;  // after which it is stopped, if not 0
  int status = 0;           // of the last run
  std::vector<double> milliseconds = {};
  long peakKibibytes = 0;
  bool hasAnswers = true;  // to compare with the others

  double median() const {
    std::vector<double> sorted = milliseconds;
    std::sort(sorted.begin(), sorted.end());
    return sorted[sorted.size() / 2];
  }
};

constexpr int kStopped = -1;

struct Ending {
  int status;
  long peakKibibytes;
};

// A child's peak memory counts what its parent held, so anything large happens in a child too.
inline Ending inChild(const std::function<void()>& work) {
  const pid_t child = fork();
  if (child == 0) {
    work();
    _exit(0);
  }
  int status = 0;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) != child) throw common::Error("cannot start a process");
  return {WIFEXITED(status) ? WEXITSTATUS(status) : kStopped, usage.ru_maxrss};
}

inline void expectSuccess(const std::string& name, int status) {
  if (status != 0 && status != 1) throw common::Error(name + " failed");
}

inline void runOnce(Contender& contender, const std::string& input) {
  std::vector<char*> words(contender.command.size() + 1);
  std::transform(contender.command.begin(), contender.command.end(), words.begin(),
                 [](std::string& word) { return word.data(); });
  const int in = open(input.c_str(), O_RDONLY);
  const int out = open(contender.output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  const auto start = std::chrono::steady_clock::now();
  const auto [status, peak] = inChild([&] {
    alarm(contender.maxSeconds);
    if (contender.maxSeconds != 0) dup2(out, STDERR_FILENO);
    if (dup2(in, STDIN_FILENO) >= 0 && dup2(out, STDOUT_FILENO) >= 0) execvp(words[0], words.data());
    _exit(127);
  });
  contender.milliseconds.push_back(
      std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  contender.peakKibibytes = std::max(contender.peakKibibytes, peak);
  close(in);
  close(out);
  contender.status = status;
  if (contender.maxSeconds == 0) expectSuccess(contender.name, status);
}

}  // namespace benchmark
