#include "common/tools/grade/run/sandbox.h"

#include <algorithm>

#include "common/io/paths.h"
#include "common/io/word_reader.h"
#include "common/tools/csv.h"
#include "common/tools/judge/problem.h"
#include "common/tools/os/machine.h"
#include "common/tools/os/scratch.h"

namespace common {
namespace {

namespace fs = std::filesystem;

constexpr const char* kSystemPaths =
    "/usr /bin /sbin /lib /lib32 /lib64 /etc /nix/store /gnu/store /snap /dev/zero /dev/random /dev/urandom "
    "/proc/cpuinfo /proc/meminfo /sys/devices/system/cpu";

// A toolchain may share its folder with other things, so only these parts of it are taken.
constexpr const char* kPartsOfInstallation = "bin lib lib32 lib64 libexec include conf jre jmods release pyvenv.cfg";

constexpr const char* kVariablesOfSettings = "PATH PYENV_VERSION PYTHONUSERBASE";
constexpr const char* kVariablesOfFolders =
    "JAVA_HOME PYTHONHOME PYTHONPATH GOROOT RUSTUP_HOME DOTNET_ROOT LD_LIBRARY_PATH LIBRARY_PATH CPATH C_INCLUDE_PATH "
    "CPLUS_INCLUDE_PATH";

Row partsOf(const char* list) { return splitFields(list, ' '); }

// Empty if there is no such file.
fs::path realPathOf(const fs::path& path) {
  std::error_code ignored;
  return fs::canonical(path, ignored);
}

// Empty if it is no program on the PATH.
fs::path programNamed(const std::string& name) {
  for (const std::string& folder : splitFields(os::environment("PATH"), ':')) {
    fs::path path = fs::path(folder) / name;
    if (path.is_absolute() && isRegularFile(path)) return path;
  }
  return {};
}

// The home folder is never an installation, though it may have a `bin`.
bool holdsHome(const fs::path& folder) { return liesIn(realPathOf(os::environment("HOME")), realPathOf(folder)); }

}  // namespace

Sandbox::Sandbox(const std::vector<std::string>& secrets) {
  for (const std::string& secret : secrets) hide(secret);
  hide(os::environment("HOME"));
  hideOurPrograms();
  // Root could read the passwords and keys that no other user can.
  forEachEntry("/etc", [&](const fs::directory_entry& entry) {
    std::error_code ignored;
    if ((entry.symlink_status(ignored).permissions() & fs::perms::others_read) == fs::perms::none) hide(entry.path());
  });
  for (const std::string& path : partsOf(kSystemPaths)) allow(path, system_);
  system_.insert("/proc/self");  // the command's own, when it opens this
  const std::map<std::string, std::string> variables = toolchainVariables();
  for (const std::string& name : partsOf(kVariablesOfFolders)) {
    if (variables.count(name) == 0) continue;
    for (const fs::path folder : splitFields(variables.at(name), ':')) {
      if (folder.is_absolute() && !holdsUsersFiles(folder)) allow(folder, system_);
    }
  }
  allow(fs::path(variables.at("PYTHONUSERBASE")) / "lib", system_);
}

// The file need not exist yet.
void Sandbox::hide(const Path& path) {
  std::error_code ignored;
  if (!path.empty()) secrets_.push_back(fs::weakly_canonical(fs::absolute(path, ignored), ignored));
}

void Sandbox::hideOurPrograms() {
  const Path self = os::pathOfThisProgram();
  hide(self);
  for (const Path folder :
       splitFields(concat(self.parent_path().string(), ":/usr/bin:/usr/local/bin:", os::environment("PATH")), ':')) {
    for (const Row& names : namesOfPrograms()) {
      const Path program = realPathOf(folder / names.front());
      if (program.empty()) continue;
      hide(program);
      hide(program.parent_path().parent_path() / "share" / "olympiad-solvers");
    }
  }
}

// True for ~/work if the class is in ~/work/class. A compiler in such a folder must not open all of it to a source.
bool Sandbox::holdsUsersFiles(const Path& folder) const {
  const Path real = realPathOf(folder);
  const auto isInside = [&](const Path& secret) { return liesIn(secret, real); };
  return isInside(fs::current_path()) || std::any_of(secrets_.begin(), secrets_.end(), isInside);
}

// Landlock has no rule that forbids, so a folder that holds a secret is allowed entry by entry.
void Sandbox::allow(const Path& path, Paths& allowed) const {
  const Path real = realPathOf(path);
  if (real.empty() || std::count(secrets_.begin(), secrets_.end(), real) > 0) return;
  const auto isInside = [&](const Path& secret) { return liesIn(secret, real); };
  if (std::none_of(secrets_.begin(), secrets_.end(), isInside)) {
    allowed.insert(real.string());
    return;
  }
  for (const Path& entry : entriesOf(real)) {
    std::error_code ignored;
    if (!fs::is_symlink(entry, ignored)) allow(entry, allowed);
  }
}

// For the folder above a `bin`.
void Sandbox::allowInstallation(const Path& folder, Paths& allowed) const {
  if (holdsHome(folder)) return;
  for (const std::string& part : partsOf(kPartsOfInstallation)) allow(folder / part, allowed);
  for (const Path& entry : entriesOf(folder)) {
    if (entry.filename().string().find("-linux-") != std::string::npos) allow(entry, allowed);  // a compiler's headers
  }
  // A virtual environment names the Python that it was made from.
  const std::string settings = contentsOf((folder / "pyvenv.cfg").string());
  for (std::string_view rest = settings; !rest.empty();) {
    const Row setting = splitFields(takeLine(rest), '=');
    if (setting.size() != 2 || setting[0] != "home" || holdsHome(Path(setting[1]).parent_path())) continue;
    for (const char* part : {"bin", "lib", "lib64"}) allow(Path(setting[1]).parent_path() / part, allowed);
  }
}

void Sandbox::allowFileAndItsInstallation(const Path& file, Paths& allowed) const {
  const Path folder = file.parent_path();
  allow(file, allowed);
  if (folder.filename() == "bin") return allowInstallation(folder.parent_path(), allowed);
  const Path whole = folder.filename() == "shims" ? folder.parent_path() : folder;  // pyenv and its kind
  if (!holdsUsersFiles(whole)) allow(whole, allowed);
}

// A word such as "g++", "/opt/pabc/pabcnetc.exe" or "-I/home/me/library".
void Sandbox::allowWhatWordNames(const std::string& word, Paths& allowed) const {
  const std::size_t slash = word.find('/');
  const bool isFlagOrSetting = word.front() == '-' || word.find('=') < slash;
  if (word.front() == '{' || (slash != 0 && slash != std::string::npos && !isFlagOrSetting)) return;
  const Path path = slash == std::string::npos ? programNamed(word) : Path(word.substr(slash));
  if (isFolder(path) && !holdsUsersFiles(path)) allow(path, allowed);
  if (!isRegularFile(path)) return;
  allowFileAndItsInstallation(path, allowed);
  allowFileAndItsInstallation(realPathOf(path), allowed);
}

const std::vector<std::string>& Sandbox::toolchainOf(const Language& language) const {
  std::vector<std::string>& toolchain = toolchains_[language.name];
  if (!toolchain.empty()) return toolchain;
  Paths allowed = system_;
  std::vector<CommandLine> commands = language.compile;
  commands.push_back(language.run);
  for (const CommandLine& command : commands) {
    for (std::string_view words : command) {  // one may be a whole command for a shell
      if (!realPathOf(words).empty()) allowWhatWordNames(std::string(words), allowed);
      for (std::string_view word = takeWord(words); !word.empty(); word = takeWord(words))
        allowWhatWordNames(std::string(word), allowed);
    }
  }
  toolchain.assign(allowed.begin(), allowed.end());
  return toolchain;
}

std::map<std::string, std::string> toolchainVariables() {
  // These two are found through the home folder, and a solution has another.
  const std::string home = os::environment("HOME");
  std::map<std::string, std::string> variables{{"PYTHONUSERBASE", home + "/.local"}};
  if (!realPathOf(home + "/.rustup").empty()) variables["RUSTUP_HOME"] = home + "/.rustup";
  for (const char* names : {kVariablesOfSettings, kVariablesOfFolders}) {
    for (const std::string& name : partsOf(names)) {
      if (!os::environment(name).empty()) variables[name] = os::environment(name);
    }
  }
  return variables;
}

}  // namespace common
