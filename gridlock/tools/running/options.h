// The options that the verbs of `gridlock` share.
#pragma once

#include "common/io/file.h"
#include "common/tools/cli/arguments.h"
#include "gridlock/search/finding.h"
#include "gridlock/tools/formats/input.h"
#include "gridlock/tools/formats/list/cursor.h"

namespace gridlock {

// The verb's own options, and then --target, --board, --steps, --memory-limit, --time-limit and --threads.
std::vector<std::string> withBoardOptions(std::vector<std::string> options);

// From the option --threads.
std::size_t threadsOf(const common::Arguments& arguments);

// The file's text, as it comes. Throws at once if the file is a folder.
TextStream streamOfFile(
    common::os::File& file, std::function<void()> beforeWaiting = [] {});

struct BoardOptions {
  explicit BoardOptions(const common::Arguments& arguments);

  // Refuses an option that has no meaning for the format.
  Input read(common::Source source) const;

  InputOptions reading;
  SolveOptions solving;
};

}  // namespace gridlock
