#include "support/files.h"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace sheetwright::test {

std::string textOfFile(const std::filesystem::path& path) {
    const std::ifstream file(SOURCE_DIR / path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot open " + path.string());
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

std::vector<std::filesystem::path> filesBelow(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(SOURCE_DIR / folder)) {
        if (entry.is_regular_file()) paths.push_back(entry.path());
    }
    // As text, which is the order in which the programs read the files of a pack.
    std::ranges::sort(paths, {}, [](const std::filesystem::path& path) { return path.generic_string(); });
    return paths;
}

}  // namespace sheetwright::test
