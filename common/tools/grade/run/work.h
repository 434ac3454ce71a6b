// The files of a student's work, which lie beside a source when it is compiled and when it runs.
#pragma once

#include "common/tools/grade/options.h"

namespace common {

struct WorkFile {
  std::filesystem::path path;
  std::filesystem::path place;  // of its copy, under the folder of all the copies
  std::string bytes = {};
  std::string text = {};  // in UTF-8, if it is a source
};
using Work = std::vector<WorkFile>;
using FileSet = std::vector<const WorkFile*>;

// False for a symbolic link that leads out of the folder, perhaps to a classmate's work or to the answers.
bool isFileWithin(const std::filesystem::path& file, const std::filesystem::path& folder);

// Throws an Error if it cannot be read.
WorkFile withContents(WorkFile file);

// Reads those that fit under a cap: the sources and headers first, and then the smallest. It leaves out an old test or
// answer, and what a compiler has made.
Work smallFilesOf(Work files, const GradeOptions& options);

// The folder of one source may hold answers, or be the home folder. So this has only the sources and headers beside it,
// and those in the subfolders that it or one of its modules names.
Work filesAround(const WorkFile& source, const GradeOptions& options);

FileSet allOf(const Work& work);
bool isSourceOrHeader(const std::filesystem::path& file, const GradeOptions& options);

// The files whose names, without the ending, are words of the source, or of those files in turn.
FileSet namedBy(const WorkFile& source, const FileSet& files);

// A file of C, C++ or Java with no `main`.
bool isPartOfProgram(const WorkFile& file);

}  // namespace common
