#include "common/tools/grade/run/build.h"

#include "common/io/decode.h"
#include "common/io/output.h"
#include "common/tools/grade/run/environment.h"
#include "common/tools/grade/run/source_text.h"

namespace common {
namespace {

namespace fs = std::filesystem;

// One way to hand a source to its compiler.
struct Way {
  std::string ending;  // which chooses the language
  bool isConverted;    // to UTF-8
  FileSet linked;
  bool isWorthReporting;  // if all ways fail, the student sees the errors of the last such way
};

FileSet filesWhere(const FileSet& files, const std::function<bool(const WorkFile&)>& isWanted) {
  FileSet wanted;
  std::copy_if(files.begin(), files.end(), std::back_inserter(wanted),
               [&](const WorkFile* file) { return isWanted(*file); });
  return wanted;
}

std::vector<Way> waysFor(const WorkFile& source, const FileSet& others, const GradeOptions& options) {
  const std::string ending = endingOf(source.path);
  const FileSet named = namedBy(source, others);
  // Python finds a wrong encoding only when it runs, so no failure to compile would tell that it must be converted.
  const bool isCompiled = ending != ".py" && !languageOf(source.path, options.languages)->compile.empty();
  const auto isConverted = [](const WorkFile& file) { return file.text != replaced(file.bytes, "\r\n", "\n"); };
  const bool differsAsItCame = isCompiled && (isConverted(source) || !filesWhere(named, isConverted).empty());
  std::vector<Way> ways;
  const auto add = [&](const std::string& itsEnding, const FileSet& linked, bool isWorthReporting) {
    if (differsAsItCame) ways.push_back({itsEnding, false, linked, false});
    ways.push_back({itsEnding, true, linked, isWorthReporting});
  };
  add(ending, {}, true);
  const auto isItsPart = [&](const WorkFile& file) {
    return endingOf(file.path) == ending && isPartOfProgram(file) && !isPartOfProgram(source);
  };
  const FileSet namedParts = filesWhere(named, isItsPart);
  const FileSet allParts = filesWhere(others, isItsPart);
  if (!namedParts.empty()) add(ending, namedParts, true);
  if (allParts.size() > namedParts.size()) add(ending, allParts, false);
  if (source.path.extension() == ".C") add(".c", {}, false);  // DOS and old editors name C so too
  return ways;
}

bool isInFolderOf(const WorkFile& source, const WorkFile& file) {
  return *file.place.lexically_relative(source.place.parent_path()).begin() != "..";
}

// Java finds a class in the folder of its package, and runs in the top folder. Other files stay where they are.
fs::path placeOf(const WorkFile& file, const WorkFile& source) {
  if (!hasEnding(source.path, ".java")) return file.place;
  if (hasEnding(file.path, ".java"))
    return fs::u8path(replaced(javaNamesOf(file.text).package, ".", "/")).relative_path() / file.place.filename();
  return isInFolderOf(source, file) ? file.place.lexically_relative(source.place.parent_path()) : file.place;
}

// Returns the name of Java's main class.
std::string copyFiles(const WorkFile& source, const Way& way, Build& build) {
  Submission& submission = build.submission;
  const auto copy = [&](const WorkFile& file, const fs::path& to) {
    makeFolder(to.parent_path());
    os::writeInPlace(to.u8string(), way.isConverted ? file.text : file.bytes);
  };
  removeFolder(submission.top);
  const fs::path folder = (submission.top / placeOf(source, source)).parent_path();
  makeFolder(folder);
  // The nearest files come first, and win where two would have one place.
  for (const WorkFile* file : build.others) {
    const fs::path to = submission.top / placeOf(*file, source);
    if (!exists(to.u8string())) copy(*file, to);
  }
  // The source is compiled under a name of ours, as on a judge, since its own may be that of a module of the language.
  const bool isJava = way.ending == ".java";
  JavaNames names = isJava ? javaNamesOf(source.text) : JavaNames{"solution"};
  while (!isJava && (isRegularFile(folder / (names.file + way.ending)) || isFolder(folder / names.file)))
    names.file += '_';
  submission.copy = folder / fs::u8path(names.file + way.ending);
  submission.builtIn = isJava ? submission.top : folder;
  submission.sourceName = source.path.filename().u8string();
  copy(source, submission.copy);
  return isJava ? names.mainClass : names.file;
}

// Sets the submission's command, and returns the compiler's, which may be empty.
CommandLine prepare(const WorkFile& source, const Way& way, const CommandLine& compile, Build& build) {
  Submission& submission = build.submission;
  const GradeOptions& options = submission.options;
  const std::string mainClass = copyFiles(source, way, build);
  const std::map<std::string_view, std::string> values{{"{source}", submission.copy.u8string()},
                                                       {"{program}", (submission.builtIn / "solution.exe").u8string()},
                                                       {"{folder}", submission.builtIn.u8string()},
                                                       {"{class}", mainClass},
                                                       {"{megabytes}", concat(options.megabytes)},
                                                       {"{bytes}", concat(options.megabytes << 20)},
                                                       {"{stack}", concat(options.stackMegabytes() << 20)},
                                                       {"{judge}", options.judgeMacro()},
                                                       {"{dialect}", way.ending == ".dpr" ? "delphi" : "fpc"}};
  submission.command = filledIn(submission.language->run, values);
  CommandLine command;
  for (const std::string& word : filledIn(compile, values)) {
    command.push_back(word);
    if (word != submission.copy.u8string()) continue;
    for (const WorkFile* file : way.linked) command.push_back((submission.top / placeOf(*file, source)).u8string());
  }
  return command;
}

os::ProcessResult runCompiler(const CommandLine& command, const Build& build) {
  const Submission& submission = build.submission;
  const GradeOptions& options = submission.options;
  const os::File log = os::File::open(build.scratch.pathOf("log"), os::Access::kOverwrite);
  os::writeInPlace(build.scratch.pathOf("nothing"), "");
  const os::File nothing = os::File::open(build.scratch.pathOf("nothing"), os::Access::kRead);
  const std::string temporary = build.scratch.pathOf("temporary");
  makeFolder(fs::u8path(temporary));
  const std::vector<std::string> own{submission.top.u8string(), temporary, log.name()};
  return *runProcess(options,
                     {command, submission.builtIn.u8string(), nothing, log, log, options.compilersLimits(),
                      options.scratch.u8string(), variablesFor(submission, Role::kCompiler, fs::u8path(temporary)),
                      confinementFor(submission, Role::kCompiler, own)});
}

TestResult resultOfCompiler(const os::ProcessResult& ending, const Build& build) {
  const os::ExceededLimit limit = ending.meter.exceededLimit();
  TestResult result{{Outcome::kCompileError, "it does not compile"}, ending.meter.time()};
  result.errors = build.submission.cleanErrors(contentsOf(build.scratch.pathOf("log")));
  if (limit == os::ExceededLimit::kNone && ending.failure.empty()) {
    result.outcome = Outcome::kOk;
  } else if (limit == os::ExceededLimit::kMemory) {
    result.message = "compiling it takes more than 2 GB of memory";
  } else if (limit != os::ExceededLimit::kNone) {
    result.message = "compiling it takes too long";
    result.advice = "--compile-limit gives more time";
  }
  return result;
}

// A confined compiler cannot mark a file as a program, so we do.
void makeRunnable(const fs::path& folder) {
  forEachEntry(folder, [](const fs::directory_entry& entry) {
    std::error_code ignored;
    if (!entry.is_symlink(ignored))
      fs::permissions(entry.path(), fs::perms::owner_exec, fs::perm_options::add, ignored);
  });
}

// Returns whether another way is worth trying.
bool tryWay(const WorkFile& source, const Way& way, std::size_t turn, Build& build) {
  const Language& language = *languageOf("a" + way.ending, build.submission.options.languages);
  if (turn >= std::max<std::size_t>(language.compile.size(), 1)) return true;
  build.submission.language = &language;
  const CommandLine command =
      prepare(source, way, language.compile.empty() ? CommandLine() : language.compile[turn], build);
  if (command.empty()) {
    build.result = {};
    return false;
  }
  const os::ProcessResult ending = runCompiler(command, build);
  const TestResult result = resultOfCompiler(ending, build);
  const bool isLast = result.isOk() || ending.meter.exceededLimit() != os::ExceededLimit::kNone;
  if (isLast || (turn == 0 && way.isWorthReporting)) build.result = result;
  return !isLast;
}

// Without data files, without the parts in other folders, and with fewer modules.
std::vector<FileSet> smallerSetsOf(const FileSet& all, const WorkFile& source, const GradeOptions& options) {
  constexpr std::size_t kMaxLeftOutSingly = 4;
  std::vector<FileSet> sets;
  const auto add = [&](const FileSet& set) {
    if (set != all && std::count(sets.begin(), sets.end(), set) == 0) sets.push_back(set);
  };
  const auto isCode = [&](const WorkFile& file) { return isSourceOrHeader(file.path, options); };
  if (!filesWhere(namedBy(source, all), std::not_fn(isCode)).empty()) add(filesWhere(all, isCode));
  add(filesWhere(all, [&](const WorkFile& file) { return isInFolderOf(source, file) || !isPartOfProgram(file); }));
  add(filesWhere(all, [&](const WorkFile& file) {
    return file.place.parent_path() == source.place.parent_path() || !isPartOfProgram(file);
  }));
  // These languages look for a module beside the source before they look among their own.
  if (!hasEnding(source.path, ".py .java .pas .pp .dpr .lpr")) return sets;
  const auto isModule = [&](const WorkFile& file) { return endingOf(file.path) == endingOf(source.path); };
  const auto addWith = [&](const FileSet& modules) {
    add(filesWhere(all, [&](const WorkFile& file) {
      return !isModule(file) || std::count(modules.begin(), modules.end(), &file) > 0;
    }));
  };
  const FileSet named = filesWhere(namedBy(source, all), isModule);
  addWith(named);
  for (std::size_t i = 0; i < std::min(named.size(), kMaxLeftOutSingly); ++i)
    addWith(filesWhere(named, [&](const WorkFile& file) { return &file != named[i]; }));
  addWith({});
  return sets;
}

std::string digitsOf(std::string text) {
  text.erase(std::remove_if(text.begin(), text.end(), std::not_fn(isDigit)), text.end());
  return text;
}

// A source that reads an old test in place of ours may still pass the sample, so trying would not show it.
FileSet withoutOldTests(const FileSet& files, const GradeOptions& options, const Problem& problem) {
  constexpr std::size_t kStartBytes = 1024;
  return filesWhere(files, [&](const WorkFile& file) {
    return isSourceOrHeader(file.path, options) ||
           !problem.resemblesTest(decodeText(file.bytes.substr(0, kStartBytes)));
  });
}

// How far a source gets, from least to most.
enum class Reach { kNowhere, kRuns, kAnswers, kRight };

Reach reachOnSample(const Build& build, const Problem& problem) {
  if (!build.result.isOk()) return Reach::kNowhere;
  const std::string& text = problem.samples.back();
  const TestResult result = runTest(build.submission, {"sample", text, problem.makeChecker({"", text})});
  if (result.outcome == Outcome::kWrongAnswer) return Reach::kAnswers;
  if (result.isOk()) return Reach::kRight;
  return isRun(result) ? Reach::kRuns : Reach::kNowhere;
}

}  // namespace

Build::Build(const GradeOptions& options, FileSet files)
    : others(std::move(files)), scratch(options.scratch), submission{options, {}, nullptr, scratch.path() / "build"} {}

// Every way is tried with the row's first command before any with its second, since that one is seldom needed.
std::unique_ptr<Build> buildBeside(const FileSet& others, const WorkFile& source, const GradeOptions& options) {
  auto build = std::make_unique<Build>(options, others);
  const std::vector<Way> ways = waysFor(source, others, options);
  const std::size_t turns = std::max<std::size_t>(languageOf(source.path, options.languages)->compile.size(), 1);
  for (std::size_t i = 0; i < turns * ways.size(); ++i) {
    if (!tryWay(source, ways[i % ways.size()], i / ways.size(), *build)) break;
  }
  if (!build->result.isOk()) requireRoomOnDisk(build->scratch.path());
  makeRunnable(build->submission.top);
  return build;
}

std::unique_ptr<Build> buildInWork(const Work& work, const WorkFile& source, const GradeOptions& options,
                                   const Problem& problem) {
  const auto isSample = [&](const WorkFile& file) {
    return !isSourceOrHeader(file.path, options) && digitsOf(file.bytes) == digitsOf(problem.samples.back());
  };
  FileSet all = filesWhere(allOf(work), std::not_fn(isSample));
  std::stable_partition(all.begin(), all.end(), [&](const WorkFile* file) { return isInFolderOf(source, *file); });
  // The source keeps its own name too only if one of its modules names it.
  const auto isSource = [&](const WorkFile& file) { return file.path == source.path; };
  if (filesWhere(namedBy(source, all), isSource).empty()) all = filesWhere(all, std::not_fn(isSource));
  const FileSet usual = withoutOldTests(all, options, problem);
  std::unique_ptr<Build> best = buildBeside(usual, source, options);
  std::vector<FileSet> sets = smallerSetsOf(usual, source, options);
  if (namedBy(source, all) != namedBy(source, usual)) sets.push_back(all);
  if (sets.empty()) return best;
  Reach bestReach = reachOnSample(*best, problem);
  for (std::size_t i = 0; i < sets.size() && bestReach != Reach::kRight; ++i) {
    std::unique_ptr<Build> other = buildBeside(sets[i], source, options);
    const Reach reach = reachOnSample(*other, problem);
    // Only a right answer shows that what looks like a test is a table that the source needs.
    if (reach <= bestReach || (sets[i] == all && reach != Reach::kRight)) continue;
    best = std::move(other);
    bestReach = reach;
  }
  return best;
}

}  // namespace common
