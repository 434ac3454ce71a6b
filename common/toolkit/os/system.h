// What the full programs ask of the operating system beyond plain files: terminals, pipes and child processes.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/io/file.h"

namespace common::os {

// After this, a closed pipe or a file size limit is an Error from File::write, and no longer kills the program.
void turnWriteSignalsIntoErrors();

enum class FileKind { kTerminal, kPipe, kFileWithData, kOther };
FileKind kindOf(const File& file);

// Whether both are one regular file, under whatever names.
bool isSameFile(const File& file, const std::string& path);

enum class Readiness { kHasData, kEnded, kSilent };
// Waits until a read would return, or until the time is up. Reads nothing.
Readiness waitForData(const File& file, std::chrono::milliseconds patience);

struct Terminal {
  int columns = 0;
  bool hasColour = false;
};
// The terminal behind standard output, if there is one.
std::optional<Terminal> outputTerminal();

// The cores that this process may use.
unsigned usableCores();
// Each thread reserves address space, which a limit on memory counts even while it is unused.
std::size_t threadsThatFitInMemory();

std::string pathOfThisProgram();

// After catchInterrupts, Ctrl-C and its kin only set a flag, so that the program can clean up first.
void catchInterrupts();
bool wasInterrupted();
[[noreturn]] void exitAsInterrupted();

struct Launch {
  std::vector<std::string> command;  // passed on as it is: no shell reads it
  std::string folder;
  const File& input;
  const File& output;
  const File& errors;
};

// A running command. The destructor kills its whole process group.
class Child {
 public:
  // Throws an Error if the command cannot start.
  static Child start(const Launch& launch);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  // Nothing while it runs. Then "" for success, or how it failed, such as "exit status 3".
  std::optional<std::string> waitForEnd(std::chrono::microseconds patience) const;

 private:
  Child(std::intptr_t process, std::intptr_t group) : process_(process), group_(group) {}

  std::intptr_t process_;
  std::intptr_t group_;
};

}  // namespace common::os
