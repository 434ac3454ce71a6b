#include "common/toolkit/grade/build.h"

#include "common/io/decode.h"
#include "common/toolkit/cli/output.h"
#include "common/toolkit/os/system.h"

namespace common {
namespace {

namespace fs = std::filesystem;

// A source in one of our languages becomes UTF-8. A coach's language may have files that are not text.
std::string readAsUtf8(const fs::path& path, std::string bytes) {
  if (!hasEnding(path, ".cpp .cc .cxx .c .h .hpp .pas .pp .dpr .inc .java .py")) return bytes;
  std::string text =
      decodeText(std::move(bytes), hasEnding(path, ".java") ? Decoder::Keep::kLetters : Decoder::Keep::kAll);
  // Python would believe a comment in the first two lines that names the old encoding.
  const std::size_t at = text.find("coding");
  if (hasEnding(path, ".py") && at < text.find('\n', text.find('\n') + 1) && text[text.rfind('\n', at) + 1] == '#')
    text[at] = 'C';
  return text;
}

}  // namespace

Build::Build(const GradeOptions& options, const fs::path& source, const fs::path& root,
             const std::vector<fs::path>& files)
    : scratch_(options.scratch), submission_{options, {}} {
  const Language& language = *languageOf(source, options.languages);
  const std::string ending = inLowerCase(source.extension().u8string());
  const bool isJava = ending == ".java";
  // Java finds a class in the folder of its package. Other files stay where the student has them.
  const auto folderOf = [&](const fs::path& file, const std::string& text) {
    const fs::path within = isJava ? fs::u8path(replaced("_/" + javaNamesOf(text).package, ".", "/"))
                                   : file.parent_path().lexically_relative(root);
    return (scratch_.path() / "build" / (root.empty() && !isJava ? "" : within) / "").lexically_normal();
  };
  const auto write = [](const fs::path& path, const std::string& text) {
    makeFolder(path.parent_path());
    os::writeInPlace(path.u8string(), text);
  };
  bool isMentioned = false;
  for (const bool isBeside : {false, true}) {  // of two classes of one name, the nearer wins
    for (const fs::path& file : files) {
      if (file == source || (file.parent_path() == source.parent_path()) != isBeside) continue;
      const std::string text = readAsUtf8(file, contentsOf(file.u8string()));
      write(folderOf(file, text) / file.filename(), text);
      isMentioned = isMentioned || (languageOf(file, options.languages) == &language &&
                                    text.find(source.stem().u8string()) != std::string::npos);
    }
  }
  // The source is compiled under a name of ours, as on a judge, since its own may be that of a module of the language.
  const std::string text = readAsUtf8(source, readSource(source.u8string()).bytes);
  const fs::path folder = folderOf(source, text);
  if (isMentioned && !isJava) write(folder / source.filename(), text);
  JavaNames names = isJava ? javaNamesOf(text) : JavaNames{"solution", "solution"};
  while (!isJava && fs::exists(folder / (names.file + ending))) names.mainClass = names.file += '_';
  const fs::path copy = folder / fs::u8path(names.file + ending);
  write(copy, text);

  submission_.language = language.name;
  submission_.builtIn = isJava ? scratch_.path() / "build" / "_" : folder.parent_path();
  submission_.copy = copy;
  submission_.sourceName = source.filename().u8string();
  const std::map<std::string_view, std::string> values{{"{source}", copy.u8string()},
                                                       {"{program}", (submission_.builtIn / "solution.exe").u8string()},
                                                       {"{folder}", submission_.builtIn.u8string()},
                                                       {"{class}", names.mainClass},
                                                       {"{megabytes}", concat(options.megabytes)},
                                                       {"{bytes}", concat(options.megabytes << 20)},
                                                       {"{stack}", concat(options.stackMegabytes() << 20)},
                                                       {"{judge}", options.usesStreams ? "ONLINE_JUDGE" : "FILES_ONLY"},
                                                       {"{dialect}", ending == ".dpr" ? "delphi" : "fpc"}};
  const auto filledIn = [&](CommandLine command) {
    for (std::string& word : command) {
      for (const auto& [placeholder, value] : values) word = replaced(word, placeholder, value);
    }
    return command;
  };
  submission_.command = filledIn(language.run);
  commands_ = filledIn(language.compile);
  if (!commands_.empty()) startCompiler();
}

void Build::startCompiler() {
  constexpr std::uint64_t kCompilerBytes = std::uint64_t{2} << 30;
  const GradeOptions& options = submission_.options;
  const auto end = std::find(commands_.begin() + 1, commands_.end(), "{else}");
  const CommandLine command(commands_.begin(), end);
  commands_.erase(commands_.begin(), end == commands_.end() ? end : end + 1);
  const os::File log = os::File::open(scratch_.pathOf("log"), os::Access::kOverwrite);
  os::writeInPlace(scratch_.pathOf("nothing"), "");
  const os::File nothing = os::File::open(scratch_.pathOf("nothing"), os::Access::kRead);
  const os::Limits limits{options.compileLimit, Seconds::max(), options.compileLimit, kCompilerBytes};
  useForTemporaryFiles(scratch_.path());
  compiler_.emplace(
      os::ProcessSpec{command, submission_.builtIn.u8string(), nothing, log, log, limits, options.scratch.u8string()});
}

std::optional<TestResult> Build::waitForEnd(std::chrono::milliseconds timeout) {
  if (!compiler_) return TestResult{};
  const std::optional<os::ProcessResult> ending = compiler_->waitForEnd(timeout);
  if (os::wasInterrupted()) throw Interrupted();
  if (!ending) return std::nullopt;
  compiler_.reset();
  const os::ExceededLimit limit = ending->meter.exceededLimit();
  if (limit == os::ExceededLimit::kNone && ending->failure.empty()) return TestResult{};
  requireRoomOnDisk(scratch_.path());
  // A shell's statuses for a command that is not there, and Windows' 9009, which is 49 in eight bits.
  for (const int status : {126, 127, 9009, 9009 % 256}) {
    if (ending->failure == concat("exit status ", status))
      throw Error(concat("the compiler of ", submission_.language, " is only a placeholder (", ending->failure,
                         "); install the real one"));
  }
  const char* message = limit == os::ExceededLimit::kNone ? "it does not compile"
                        : limit == os::ExceededLimit::kMemory
                            ? "compiling it takes more than 2 GB of memory"
                            : "compiling it takes too long; --compile-limit gives more time";
  if (!firstFailure_) {
    firstFailure_ = {Verdict{Outcome::kCompileError, message}, ending->meter.time(), "",
                     submission_.cleanErrors(contentsOf(scratch_.pathOf("log")))};
  }
  if (commands_.empty() || limit != os::ExceededLimit::kNone) return firstFailure_;
  startCompiler();
  return std::nullopt;
}

}  // namespace common
