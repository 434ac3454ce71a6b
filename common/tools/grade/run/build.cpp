#include "common/tools/grade/run/build.h"

#include "common/io/output.h"
#include "common/io/streams.h"
#include "common/tools/grade/run/environment.h"
#include "common/tools/grade/run/source_text.h"

namespace common {
namespace {

namespace fs = std::filesystem;

// Moodle calls a student's game.py "Anna_123_assignsubmission_file_game.py".
fs::path ownNameOf(const fs::path& file) {
  constexpr std::string_view kMark = "_assignsubmission_file_";
  const std::string name = file.filename().u8string();
  const std::size_t at = name.find(kMark);
  const bool hasOwnName =
      at != std::string::npos && name.find_first_not_of('.', at + kMark.size()) != std::string::npos;
  return fs::u8path(hasOwnName ? name.substr(at + kMark.size()) : name);
}

void writeCopy(const fs::path& path, const std::string& text) {
  makeFolder(path.parent_path());
  os::writeInPlace(path.u8string(), text);
}

// A shell gives 126 or 127 for a command that it cannot run. Windows gives 9009, which a Unix shell cuts to 8 bits.
void refusePlaceholder(const os::ProcessResult& ending, const Submission& submission) {
  const std::uint32_t status = ending.exitStatus.value_or(0);
  if (status != 126 && status != 127 && status != kStatusOfPlaceholder && status != kStatusOfPlaceholder % 256) return;
  throw Error(concat("the compiler of ", submission.language->name, " is only a placeholder (", ending.failure,
                     "); install the real one",
                     submission.options.sandbox ? ", or if it cannot run confined, give --trust" : ""));
}

}  // namespace

Build::Build(const GradeOptions& options, WorkFiles& work, fs::path source, Paths needed)
    : work_(work),
      source_(std::move(source)),
      needed_(std::move(needed)),
      scratch_(options.scratch),
      submission_{options, {}, nullptr, scratch_.path() / "build"} {
  makeFolder(scratch_.path() / "temporary");
  listWays();
  startNextWay();
}

void Build::listWays() {
  const std::string ending = endingOf(source_);
  // Python finds a wrong encoding only when it runs, so no failure to compile would tell that it must be converted.
  const bool isCompiled = ending != ".py" && !languageOf(source_, submission_.options.languages)->compile.empty();
  const auto isConverted = [&](const fs::path& file) {
    return work_.read(file).text != replaced(work_.read(file).bytes, "\r\n", "\n");
  };
  const bool differsAsItCame =
      isCompiled && (isConverted(source_) || std::any_of(needed_.begin(), needed_.end(), isConverted));
  const auto add = [&](const std::string& itsEnding, const Paths& linked, bool isWorthReporting) {
    if (differsAsItCame) ways_.push_back({itsEnding, false, linked, false});
    ways_.push_back({itsEnding, true, linked, isWorthReporting});
  };
  add(ending, {}, true);
  const std::vector<Paths> sets = work_.setsToLink(source_);
  for (const Paths& linked : sets) add(ending, linked, &linked == sets.data());
  const Paths javaParts = ending == ".java" ? javaFilesWithoutMain() : Paths();
  if (!javaParts.empty()) add(ending, javaParts, false);
  if (source_.extension() == ".C") add(".c", {}, false);  // DOS and old editors name C so too
}

// javac finds a class by itself only in a file of its name.
Paths Build::javaFilesWithoutMain() {
  Paths files;
  for (const fs::path& file : needed_) {
    if (hasEnding(file, ".java") && file != source_ && !hasMain(work_.read(file).text)) files.push_back(file);
  }
  return files;
}

void Build::startNextWay() {
  const GradeOptions& options = submission_.options;
  const Way way = ways_.front();
  ways_.pop_front();
  reportsNextFailure_ = way.isWorthReporting;
  const Language& language = *languageOf("a" + way.ending, options.languages);
  submission_.language = &language;
  const std::string mainClass = copyFiles(way);
  const std::map<std::string_view, std::string> values{{"{source}", submission_.copy.u8string()},
                                                       {"{program}", (submission_.builtIn / "solution.exe").u8string()},
                                                       {"{folder}", submission_.builtIn.u8string()},
                                                       {"{class}", mainClass},
                                                       {"{megabytes}", concat(options.megabytes)},
                                                       {"{bytes}", concat(options.megabytes << 20)},
                                                       {"{stack}", concat(options.stackMegabytes() << 20)},
                                                       {"{judge}", options.judgeMacro()},
                                                       {"{dialect}", way.ending == ".dpr" ? "delphi" : "fpc"}};
  submission_.command = filledIn(language.run, values);
  commands_.clear();
  for (const std::string& word : filledIn(language.compile, values)) {
    commands_.push_back(word);
    if (word != submission_.copy.u8string()) continue;
    for (const fs::path& file : way.linked) commands_.push_back(copyPathOf(file).u8string());
  }
  if (!commands_.empty()) startCompiler();
}

// Java finds a class in the folder of its package. Other files stay where the student has them.
fs::path Build::copyPathOf(const fs::path& file) const {
  if (hasEnding(source_, ".java")) {
    const std::string package = javaNamesOf(work_.read(file).text).package;
    return submission_.top / fs::u8path(replaced("_/" + package, ".", "/")) / ownNameOf(file);
  }
  const fs::path root = fs::absolute(work_.root() / ".").lexically_normal();
  const fs::path relative = fs::absolute(file).lexically_normal().lexically_relative(root);
  return (submission_.top / relative.parent_path() / ownNameOf(file)).lexically_normal();
}

std::string Build::copyFiles(const Way& way) {
  const bool isJava = way.ending == ".java";
  const auto copy = [&](const fs::path& file, const fs::path& to) {
    writeCopy(to, way.isConverted ? work_.read(file).text : work_.read(file).bytes);
  };
  removeFolder(submission_.top);
  // Of two classes of one name, the one beside the source is copied last, and so wins.
  std::stable_partition(needed_.begin(), needed_.end(),
                        [&](const fs::path& file) { return file.parent_path() != source_.parent_path(); });
  for (const fs::path& file : needed_) {
    // For Java, a file with no ending could take the name of a package's folder.
    if (!isJava || (file != source_ && file.has_extension())) copy(file, copyPathOf(file));
  }

  // The source is compiled under a name of ours, as on a judge, since its own may be that of a module of the language.
  const fs::path folder = copyPathOf(source_).parent_path();
  JavaNames names = isJava ? javaNamesOf(work_.read(source_).text) : JavaNames{"solution"};
  while (!isJava && exists((folder / (names.file + way.ending)).u8string())) names.file += '_';
  submission_.copy = folder / fs::u8path(names.file + way.ending);
  submission_.builtIn = isJava ? submission_.top / "_" : folder;
  submission_.sourceName = source_.filename().u8string();
  copy(source_, submission_.copy);
  return isJava ? names.mainClass : names.file;
}

void Build::startCompiler() {
  const GradeOptions& options = submission_.options;
  const auto end = std::find(commands_.begin() + 1, commands_.end(), "{else}");
  const CommandLine command(commands_.begin(), end);
  commands_.erase(commands_.begin(), end == commands_.end() ? end : end + 1);
  const os::File log = os::File::open(scratch_.pathOf("log"), os::Access::kOverwrite);
  os::writeInPlace(scratch_.pathOf("nothing"), "");
  const os::File nothing = os::File::open(scratch_.pathOf("nothing"), os::Access::kRead);
  const std::string temporary = scratch_.pathOf("temporary");
  const std::vector<std::string> own{submission_.top.u8string(), temporary, log.name()};
  compiler_.emplace(os::ProcessSpec{command, submission_.builtIn.u8string(), nothing, log, log,
                                    options.compilersLimits(), options.scratch.u8string(),
                                    variablesFor(submission_, Role::kCompiler, fs::u8path(temporary)),
                                    confinementFor(submission_, Role::kCompiler, own)});
}

std::optional<TestResult> Build::waitForEnd(std::chrono::milliseconds timeout) {
  if (!compiler_) return TestResult{};
  const std::optional<os::ProcessResult> ending = compiler_->waitForEnd(timeout);
  if (os::wasInterrupted()) throw Interrupted();
  if (!ending) return std::nullopt;
  compiler_.reset();
  const bool isOverLimit = ending->meter.exceededLimit() != os::ExceededLimit::kNone;
  if (!isOverLimit && ending->failure.empty()) return success();
  requireRoomOnDisk(scratch_.path());
  refusePlaceholder(*ending, submission_);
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

// A confined compiler cannot mark a file as a program, so we do.
TestResult Build::success() const {
  forEachEntry(submission_.top, [](const fs::directory_entry& entry) {
    std::error_code ignored;
    if (!entry.is_symlink(ignored))
      fs::permissions(entry.path(), fs::perms::owner_exec, fs::perm_options::add, ignored);
  });
  return {Verdict{}, {}, "", submission_.cleanErrors(contentsOf(scratch_.pathOf("log")))};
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
