// Which files of the machine a source and its compiler may read: the system's, and those of its language's toolchain.
#pragma once

#include <map>
#include <set>

#include "common/tools/grade/run/languages.h"

namespace common {

class Sandbox {
 public:
  // `secrets` are the class, the tests and so on. With our programs and their samples, they stay out of reach even
  // inside the system's folders.
  explicit Sandbox(const std::vector<std::string>& secrets);

  const std::vector<std::string>& toolchainOf(const Language& language) const;

 private:
  using Path = std::filesystem::path;
  using Paths = std::set<std::string>;

  void hide(const Path& path);
  void hideOurPrograms();
  bool holdsUsersFiles(const Path& folder) const;
  void allow(const Path& path, Paths& allowed) const;
  void allowInstallation(const Path& folder, Paths& allowed) const;
  void allowFileAndItsInstallation(const Path& file, Paths& allowed) const;
  void allowWhatWordNames(const std::string& word, Paths& allowed) const;

  std::vector<Path> secrets_;
  Paths system_;
  mutable std::map<std::string, std::vector<std::string>> toolchains_;  // by language, once asked for
};

// Those of our environment that say where a toolchain is.
std::map<std::string, std::string> toolchainVariables();

}  // namespace common
