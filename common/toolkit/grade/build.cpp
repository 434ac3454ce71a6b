#include "common/toolkit/grade/build.h"

#include "common/io/decode.h"
#include "common/toolkit/os/system.h"

namespace common {

namespace fs = std::filesystem;

constexpr std::uint64_t kCompilerBytes = std::uint64_t{2} << 30;

Build::Build(const GradeOptions& options, const Language& language, const fs::path& source,
             const std::vector<fs::path>& helpers)
    : scratch_(options.scratch), submission_{options, {}, language.name, scratch_.path() / "build"} {
  fs::create_directory(submission_.builtIn);
  const auto inBuild = [&](const fs::path& name) { return (submission_.builtIn / name).u8string(); };
  for (const fs::path& helper : helpers) os::writeInPlace(inBuild(helper.filename()), contentsOf(helper.u8string()));

  // The source gets a name of ours, since the student's may look like an option, or like a module of the language.
  const std::string ending = inLowerCase(source.extension().u8string());
  std::string text = readSource(source.u8string()).bytes;
  if (ending == ".java") text = decodeText(text, Decoder::Keep::kLetters);  // javac refuses even a byte-order mark
  const JavaNames names = ending == ".java" ? javaNamesOf(text) : JavaNames{"solution", "solution"};
  const std::string copy = inBuild(fs::u8path(names.file + ending));
  os::writeInPlace(copy, text);

  const auto filledIn = [&](CommandLine command) {
    const std::map<std::string_view, std::string> values{{"{source}", copy},
                                                         {"{program}", inBuild("solution.exe")},
                                                         {"{folder}", submission_.builtIn.u8string()},
                                                         {"{class}", names.mainClass},
                                                         {"{megabytes}", concat(options.megabytes)},
                                                         {"{bytes}", concat(options.megabytes << 20)}};
    for (std::string& word : command) {
      for (const auto& [placeholder, value] : values) word = replaced(word, placeholder, value);
    }
    return command;
  };
  submission_.command = filledIn(language.run);
  if (language.compile.empty()) return;
  const os::File log = os::File::open(scratch_.pathOf("log"), os::Access::kCreateNew);
  os::writeInPlace(scratch_.pathOf("nothing"), "");
  const os::File nothing = os::File::open(scratch_.pathOf("nothing"), os::Access::kRead);
  const os::Limits limits{options.compileLimit, Seconds::max(), options.compileLimit, kCompilerBytes};
  compiler_.emplace(os::ProcessSpec{filledIn(language.compile), submission_.builtIn.u8string(), nothing, log, log,
                                    limits, options.scratch.u8string()});
}

std::optional<TestResult> Build::waitForEnd(std::chrono::milliseconds timeout) {
  if (!compiler_) return TestResult{};
  const std::optional<os::ProcessResult> ending = compiler_->waitForEnd(timeout);
  if (os::wasInterrupted()) throw Interrupted();
  if (!ending) return std::nullopt;
  compiler_.reset();
  const os::ExceededLimit exceededLimit = ending->meter.exceededLimit();
  if (exceededLimit == os::ExceededLimit::kNone && ending->failure.empty()) return TestResult{};
  const char* message = exceededLimit == os::ExceededLimit::kNone ? "it does not compile"
                        : exceededLimit == os::ExceededLimit::kMemory
                            ? "compiling it takes more than 2 GB of memory"
                            : "compiling it takes too long; --compile-limit gives more time";
  return TestResult{Verdict{Outcome::kCompileError, message}, ending->meter.time(), "",
                    cleanErrors(contentsOf(scratch_.pathOf("log")), submission_.builtIn)};
}

}  // namespace common
