// Runs a contestant's command on one test, in a scratch folder and within limits of time and output.
#pragma once

#include <chrono>
#include <filesystem>
#include <string>

#include "common/toolkit/grade/submission.h"
#include "common/toolkit/judge/verdict.h"

namespace common {

struct Attempt {
  std::string grade;  // OK, WA, PE, TL, RE or FAIL
  std::string message;
  std::chrono::duration<double> time{};
  std::string answer;
};

// Thrown on Ctrl-C, so that destructors stop the command and remove its folder.
class Interrupted : public std::exception {};

// Throws an Error if the command cannot start.
Attempt attempt(const Submission& submission, const std::string& test, const Checker& checker);

// Empty unless it is a regular file: a command may leave a pipe in its place, which would make us wait for ever.
std::string contentsOf(const std::string& path);

// A new folder among the temporary files, removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }
  std::string pathOf(const std::string& name) const { return (path_ / std::filesystem::u8path(name)).u8string(); }

 private:
  std::filesystem::path path_;
};

}  // namespace common
