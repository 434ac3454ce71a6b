// What safe reading and writing ask of the operating system beyond plain files: terminals, pipes and signals.
#pragma once

#include <chrono>
#include <optional>

#include "common/io/file.h"

namespace common::os {

// After this, a closed pipe or a file size limit is an Error from File::write, and no longer kills the program.
// And if standard error was closed, no file can take its place and get our messages.
void makeWritesSafe();

enum class FileKind { kTerminal, kPipe, kFileWithData, kOther };
FileKind kindOf(const File& file);

// For a regular file: where the next read begins. A parent process may share it.
std::int64_t positionIn(const File& file);

constexpr std::size_t kPeekBytes = 1024;
// What a read of a file or of a pipe with data would give, up to kPeekBytes. It stays there for the next reader.
// Nothing where the system cannot do that.
std::optional<std::string> peek(const File& file);

// True for "cat test | PROGRAM". False in "ls | while read d; do PROGRAM; done", where the shell reads it too.
bool isOursAlone(const File& pipe);

// Whether both are one regular file, under whatever names.
bool isSameFile(const File& file, const std::string& path);

// False if the old file has a hard link, or another owner or group than the draft.
bool renameLosesNothing(const std::string& draft, const std::string& old);

enum class Readiness { kHasData, kEnded, kSilent };
// Waits until a read would return, or until the time is up. Reads nothing.
Readiness waitForData(const File& file, std::chrono::milliseconds timeout);

// Whether the pipe is the output of another program of the same pipeline, and not just left open by a parent process.
// False where the system does not tell.
bool isFedByAnotherProgram(const File& pipe);

// From now on, the file is deleted on SIGINT, SIGTERM and SIGHUP.
void removeIfInterrupted(const std::string& path);

// While one exists, those signals only set the flag of wasInterrupted, so that a job can tell what it has found. After
// a signal, a thread gets no further than the end of its delay, and the last of them ends the program by that signal.
struct InterruptDelay {
  InterruptDelay();
  InterruptDelay(const InterruptDelay&) = delete;
  ~InterruptDelay();
};

// After catchInterrupts, SIGINT, SIGTERM, SIGHUP and SIGQUIT only set a flag, so that we can clean up first.
void catchInterrupts();
bool wasInterrupted();
[[noreturn]] void exitAsInterrupted();

}  // namespace common::os
