// The files that a student handed in, and which of them a source needs. Each is read once, and only if it is needed.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "common/tools/grade/run/languages.h"

namespace common {

using Paths = std::vector<std::filesystem::path>;

// False for a symbolic link that leads out of the folder, perhaps to a classmate's work or to the answers.
bool isFileWithin(const std::filesystem::path& file, const std::filesystem::path& folder);

class WorkFiles {
 public:
  using Path = std::filesystem::path;

  struct Contents {
    std::string bytes;
    std::string text;  // in UTF-8
    bool isHelper;     // C or C++ with no `main`
  };

  // The files are under `root`.
  WorkFiles(Path root, const Paths& files);
  // A student's own folder may hold anything, so this has only the source and the files there that it includes.
  static WorkFiles around(const Path& source);

  const Path& root() const { return root_; }
  // Throws an Error if it cannot be read.
  const Contents& read(const Path& file);

  // The files that may be the rest of a C or C++ program: those that its headers name, or else every part beside it.
  std::vector<Paths> setsToLink(const Path& source);
  // The files to copy beside a source: those to link, those that it names, those that they name, and so on. It leaves
  // out `leftOut`, and also the source itself, unless another file names it.
  Paths neededBy(const Path& source, const std::vector<Language>& languages, const Paths& leftOut = {});
  // Adds the other files, as far as they are few and small. A source may use a file that it does not plainly name.
  Paths withOtherFiles(const Path& source, Paths files) const;

 private:
  struct Included {
    std::set<Path> headers;  // that some file includes
    std::set<Path> twins;    // the source of a header's name
  };

  void add(const Path& file);
  Included includedBy(const Path& source, const std::function<bool(const Path&)>& isTheirs);
  Paths namedIn(const Path& file, const Language* language, const std::vector<Language>& languages);

  Path root_;
  std::set<Path> files_;
  std::multimap<std::string, Path> byWord_;  // the first word of its name, in lower case
  std::map<Path, Contents> contents_;
};

}  // namespace common
