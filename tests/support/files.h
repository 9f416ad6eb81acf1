#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace sheetwright::test {

/// A file's bytes. A relative path starts at the root of the source. Throws if the file cannot be opened.
std::string textOfFile(const std::filesystem::path& path);
/// The full paths of all files below a folder, in order. A relative path starts at the root of the source.
std::vector<std::filesystem::path> filesBelow(const std::filesystem::path& folder);

}  // namespace sheetwright::test
