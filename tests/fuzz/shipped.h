#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>

#include "sheetwright/packs/rulebook.h"

namespace sheetwright::fuzz {

namespace fs = std::filesystem;

inline std::string textOf(const fs::path& path) { return (std::ostringstream() << std::ifstream(path).rdbuf()).str(); }

inline Pack shipped(const std::string& id) {
    std::vector<fs::path> paths;
    for (const auto& file : fs::recursive_directory_iterator(fs::path(SOURCE_DIR "/rules") / id)) {
        if (file.is_regular_file() && file.path().filename() != "pack.json" &&
            file.path().parent_path().filename() != "translations")
            paths.push_back(file.path());
    }
    std::ranges::sort(paths, {}, [](const fs::path& path) { return path.string(); });
    Pack pack{.manifest = {.id = id, .name = id, .version = "1", .needs = {}}, .files = {}};
    for (const fs::path& path : paths) pack.files.push_back({.name = path.string(), .text = textOf(path)});
    return pack;
}

}  // namespace sheetwright::fuzz
