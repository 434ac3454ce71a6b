// Questions about files and folders, by their names in UTF-8.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace common {

// These follow links, and are false if the system cannot tell.
bool exists(const std::string& path);
bool isFolder(const std::filesystem::path& path);
bool isRegularFile(const std::filesystem::path& path);
bool isSameFile(const std::string& first, const std::string& second);
void makeFolder(const std::filesystem::path& folder);

// As much of the folder as can be listed.
std::vector<std::filesystem::path> entriesOf(const std::filesystem::path& folder);

// A part of a file name that no other running process is likely to choose.
std::string uniqueName();

}  // namespace common
