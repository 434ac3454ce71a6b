// Writing a result so that nothing is lost: neither the input, nor an earlier result if this run fails.
#pragma once

#include <string>
#include <string_view>

#include "common/io/file.h"

namespace common {

bool exists(const std::string& path);
bool isSameFile(const std::string& first, const std::string& second);

void refuseToOverwrite(const os::File& input, const std::string& outputPath);

// Replaces a regular or new file by a rename, through any symbolic link. Writes in place where no rename can work:
// to "-", a device, a pipe, or a file in a folder that we cannot write.
void writeOutput(const std::string& path, std::string_view bytes);

}  // namespace common
