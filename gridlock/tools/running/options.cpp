#include "gridlock/tools/running/options.h"

#include <algorithm>

#include "common/io/decode.h"
#include "common/io/streams.h"
#include "common/tools/os/machine.h"

namespace gridlock {
namespace {

// The other half is for the rest of this program, and for other programs.
std::uint64_t defaultMegabytes() { return std::min(SolveOptions().maxBytes, common::os::usableMemory() / 2) >> 20; }

}  // namespace

std::vector<std::string> withBoardOptions(std::vector<std::string> options) {
  options.insert(options.end(), {"--target NAME", "--board FIELD", "--steps", "--memory-limit MB",
                                 "--time-limit SECONDS", "--threads N"});
  return options;
}

std::size_t threadsOf(const common::Arguments& arguments) {
  constexpr unsigned kMaxThreads = 256;
  const std::uint64_t wanted = arguments.number("--threads", 1, kMaxThreads).value_or(common::os::usableCores());
  return std::min(static_cast<std::size_t>(wanted), common::os::threadsThatFitInMemory());
}

TextStream streamOfFile(common::os::File& file, std::function<void()> beforeWaiting) {
  char nothing = 0;
  file.read(&nothing, 0);
  const auto read = [&file, decoder = common::Decoder()](std::string& text) mutable {
    std::array<char, 1 << 16> bytes;
    const std::size_t size = file.read(bytes.data(), bytes.size());
    decoder.decode({bytes.data(), size}, text);
    return size > 0;
  };
  const auto staysSilent = [&file](std::chrono::milliseconds pause) {
    return common::os::waitForData(file, pause) == common::os::Readiness::kSilent;
  };
  return {read, staysSilent, std::move(beforeWaiting)};
}

BoardOptions::BoardOptions(const common::Arguments& arguments) {
  reading.target = arguments.value("--target").value_or("");
  reading.boardField = arguments.value("--board").value_or("");
  if (const auto size = arguments.number("--size", kMinSide, kMaxSide)) reading.side = static_cast<int>(*size);
  const std::optional<std::uint64_t> megabytes = arguments.number("--memory-limit", 1, 1 << 20);
  solving.maxBytes = (megabytes ? *megabytes : defaultMegabytes()) << 20;
  if (arguments.has("--steps")) solving.metric = Metric::kCells;
  if (const auto seconds = arguments.value("--time-limit"))
    solving.maxTime = common::parseSeconds("--time-limit", *seconds, 1000000);
  solving.threads = threadsOf(arguments);
}

Input BoardOptions::read(common::Source source) const {
  Input input = readAnyFormat(std::move(source), reading);
  if (reading.side && input.format != Format::kCars) throw common::UsageError("--size is only for a table of cars");
  if (input.format == Format::kStatement && (!reading.target.empty() || solving.metric != Metric::kMoves)) {
    throw common::UsageError("--target and --steps are not for the statement's format");
  }
  return input;
}

}  // namespace gridlock
