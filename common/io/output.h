// Writing a result so that nothing is lost: neither the input, nor an earlier result if this run fails.
#pragma once

#include "common/io/file.h"
#include "common/io/paths.h"

namespace common {

// Refuses a file that the output would overwrite. For a terminal, it says that it waits, and how to end the input.
os::File openInput(const std::string& path, const std::string& outputPath);

// A file that holds something is written as a draft, which is renamed at the end, or copied where a rename would
// lose a link or the owner. "-", devices and pipes are written in place.
class Output {
 public:
  enum class NewFile { kAppearsWhole, kFillsAsWeGo };

  Output(std::string path, NewFile newFile);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output() { abandon(); }

  os::File& file() { return *file_; }
  // Empty if the file is written in place.
  std::string draft() const { return draft_.u8string(); }

  void finish();
  void abandon();

 private:
  bool openDraftFor(const std::filesystem::path& target);
  bool openDraftIn(const std::filesystem::path& folder);
  void copyDraft();

  std::string path_;
  std::filesystem::path draft_;
  std::optional<std::filesystem::path> renamedTo_;  // or else the draft is copied
  std::optional<os::File> file_;
};

void writeOutput(const std::string& path, std::string_view bytes);

}  // namespace common
