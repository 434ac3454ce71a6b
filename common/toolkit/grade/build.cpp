#include "common/toolkit/grade/build.h"

#include "common/toolkit/cli/output.h"
#include "common/toolkit/grade/source_text.h"
#include "common/toolkit/os/system.h"

namespace common {
namespace {

namespace fs = std::filesystem;

using Paths = std::vector<fs::path>;

bool isChangedByConversion(const fs::path& file) {
  const std::string bytes = contentsOf(file.u8string());
  return replaced(convertedToUtf8(file, bytes), "\r\n", "\n") != replaced(bytes, "\r\n", "\n");
}

void writeCopy(const fs::path& path, const std::string& text) {
  makeFolder(path.parent_path());
  os::writeInPlace(path.u8string(), text);
}

// The files that may be the rest of a program: those that its headers name, or else every part that lies beside it.
std::vector<Paths> setsToLink(const fs::path& source, const Paths& files) {
  if (!isCOrCpp(source) || isHelper(source)) return {};
  const Included included = includedBy(source);
  const auto isAmong = [](const Paths& paths, const fs::path& file) {
    return std::any_of(paths.begin(), paths.end(),
                       [&](const fs::path& each) { return each.lexically_normal() == file.lexically_normal(); });
  };
  Paths named;
  Paths all;
  for (const fs::path& file : files) {
    const bool isNamed = isAmong(included.toLink, file);
    const bool liesBeside = file.parent_path() == source.parent_path() && file.extension() == source.extension();
    if (isNamed) named.push_back(file);
    if (isNamed || (liesBeside && !isAmong(included.files, file) && isHelper(file))) all.push_back(file);
  }
  std::vector<Paths> sets;
  if (!named.empty()) sets.push_back(named);
  if (all != named) sets.push_back(all);
  return sets;
}

CommandLine filledIn(CommandLine command, const std::map<std::string_view, std::string>& values) {
  for (std::string& word : command) {
    for (const auto& [placeholder, value] : values) word = replaced(word, placeholder, value);
  }
  return command;
}

// A shell's statuses for a command that is not there. It keeps only eight bits of Windows' own.
bool isStatusOfMissingCommand(std::uint32_t status) {
  return status == 126 || status == 127 || status == kStatusOfPlaceholder || status == kStatusOfPlaceholder % 256;
}

}  // namespace

Build::Build(const GradeOptions& options, fs::path source, fs::path root, Paths files)
    : source_(std::move(source)),
      root_(std::move(root)),
      files_(std::move(files)),
      scratch_(options.scratch),
      submission_{options, {}} {
  listWays();
  startNextWay();
}

void Build::listWays() {
  const std::string ending = endingOf(source_);
  // Python finds a wrong encoding only when it runs, so no failure to compile would tell that it must be converted.
  const bool isCompiled = ending != ".py" && !languageOf(source_, submission_.options.languages)->compile.empty();
  const bool differsAsItCame = isCompiled && (isChangedByConversion(source_) ||
                                              std::any_of(files_.begin(), files_.end(), isChangedByConversion));
  const auto add = [&](const std::string& itsEnding, const Paths& linked, bool isWorthReporting) {
    if (differsAsItCame) ways_.push_back({itsEnding, false, linked, false});
    ways_.push_back({itsEnding, true, linked, isWorthReporting});
  };
  add(ending, {}, true);
  const std::vector<Paths> sets = setsToLink(source_, files_);
  for (const Paths& linked : sets) add(ending, linked, &linked == sets.data());
  if (source_.extension() == ".C") add(".c", {}, false);  // DOS and old editors name C so too
}

void Build::startNextWay() {
  const GradeOptions& options = submission_.options;
  const Way way = ways_.front();
  ways_.pop_front();
  reportsNextFailure_ = way.isWorthReporting;
  const Language& language = *languageOf("a" + way.ending, options.languages);
  submission_.language = language.name;
  const std::string mainClass = copyFiles(way);
  const std::map<std::string_view, std::string> values{{"{source}", submission_.copy.u8string()},
                                                       {"{program}", (submission_.builtIn / "solution.exe").u8string()},
                                                       {"{folder}", submission_.builtIn.u8string()},
                                                       {"{class}", mainClass},
                                                       {"{megabytes}", concat(options.megabytes)},
                                                       {"{bytes}", concat(options.megabytes << 20)},
                                                       {"{stack}", concat(options.stackMegabytes() << 20)},
                                                       {"{judge}", options.usesStreams ? "ONLINE_JUDGE" : "FILES_ONLY"},
                                                       {"{dialect}", way.ending == ".dpr" ? "delphi" : "fpc"}};
  submission_.command = filledIn(language.run, values);
  commands_.clear();
  for (const std::string& word : filledIn(language.compile, values)) {
    commands_.push_back(word);
    if (word != submission_.copy.u8string()) continue;
    for (const fs::path& file : way.linked) commands_.push_back(copyPathOf(file, "").u8string());
  }
  if (!commands_.empty()) startCompiler();
}

// Java finds a class in the folder of its package. Other files stay where the student has them.
fs::path Build::copyPathOf(const fs::path& file, const std::string& text) const {
  const bool isJava = hasEnding(source_, ".java");
  const fs::path top = scratch_.path() / "build";
  if (isJava) return top / fs::u8path(replaced("_/" + javaNamesOf(text).package, ".", "/")) / file.filename();
  const fs::path root = fs::absolute(root_ / ".").lexically_normal();
  return (top / fs::absolute(file).lexically_normal().lexically_relative(root)).lexically_normal();
}

std::string Build::copyFiles(const Way& way) {
  const bool isJava = way.ending == ".java";
  const std::vector<Language>& languages = submission_.options.languages;
  removeFolder(scratch_.path() / "build");
  bool isMentioned = false;
  Paths others = files_;
  others.erase(std::remove(others.begin(), others.end(), source_), others.end());
  // Of two classes of one name, the one beside the source is copied last, and so wins.
  std::stable_partition(others.begin(), others.end(),
                        [&](const fs::path& file) { return file.parent_path() != source_.parent_path(); });
  for (const fs::path& file : others) {
    const std::string bytes = contentsOf(file.u8string());
    const std::string text = convertedToUtf8(file, bytes);
    writeCopy(copyPathOf(file, text), way.isConverted ? text : bytes);
    const bool isSameLanguage = languageOf(file, languages) == languageOf(source_, languages);
    if (isSameLanguage && text.find(source_.stem().u8string()) != std::string::npos) isMentioned = true;
  }

  // The source is compiled under a name of ours, as on a judge, since its own may be that of a module of the language.
  const std::string bytes = readSource(source_.u8string()).bytes;
  const std::string text = convertedToUtf8(source_, bytes);
  const fs::path folder = copyPathOf(source_, text).parent_path();
  if (isMentioned && !isJava) writeCopy(folder / source_.filename(), text);
  JavaNames names = isJava ? javaNamesOf(text) : JavaNames{"solution"};
  while (!isJava && fs::exists(folder / (names.file + way.ending))) names.file += '_';
  submission_.copy = folder / fs::u8path(names.file + way.ending);
  submission_.builtIn = isJava ? scratch_.path() / "build" / "_" : folder;
  submission_.sourceName = source_.filename().u8string();
  writeCopy(submission_.copy, way.isConverted ? text : bytes);
  return isJava ? names.mainClass : names.file;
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
  const bool isOverLimit = ending->meter.exceededLimit() != os::ExceededLimit::kNone;
  if (!isOverLimit && ending->failure.empty()) return TestResult{};
  requireRoomOnDisk(scratch_.path());
  if (ending->exitStatus && isStatusOfMissingCommand(*ending->exitStatus)) {
    throw Error(concat("the compiler of ", submission_.language, " is only a placeholder (", ending->failure,
                       "); install the real one"));
  }
  if (reportsNextFailure_ || failure_.isOk()) failure_ = failureOf(*ending);
  reportsNextFailure_ = false;
  if (isOverLimit || (commands_.empty() && ways_.empty())) return failure_;
  if (commands_.empty()) {
    startNextWay();
  } else {
    startCompiler();
  }
  return std::nullopt;
}

TestResult Build::failureOf(const os::ProcessResult& ending) const {
  const os::ExceededLimit limit = ending.meter.exceededLimit();
  std::string message = "compiling it takes too long; --compile-limit gives more time";
  if (limit == os::ExceededLimit::kNone) message = "it does not compile";
  if (limit == os::ExceededLimit::kMemory) message = "compiling it takes more than 2 GB of memory";
  return {Verdict{Outcome::kCompileError, message}, ending.meter.time(), "",
          submission_.cleanErrors(contentsOf(scratch_.pathOf("log")))};
}

}  // namespace common
