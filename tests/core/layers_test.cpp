// Keeps core in layers, by reading the #include lines of the source.

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <optional>
#include <sstream>

#include "support/files.h"

namespace sheetwright::test {
namespace {

namespace fs = std::filesystem;

/// Core's folders. Each may use those before it.
constexpr std::array<std::string_view, 15> layers{"json",     "dice",  "packs",     "character", "evaluation",
                                                  "change",   "gear",  "building",  "play",      "downtime",
                                                  "campaign", "fight", "generator", "transfer",  "homebrew"};

/// One #include line. All paths here are relative to the root of the source.
struct IncludeLine {
    fs::path file;
    std::string header;  ///< As written, without its quotes or brackets.
    bool quoted = true;
};

std::vector<IncludeLine> includeLinesOf(const fs::path& file, const std::string& text) {
    std::vector<IncludeLine> includes;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        std::erase(line, ' ');
        if (!line.starts_with("#include")) continue;
        const std::size_t opening = line.find_first_of("\"<");
        const std::size_t closing = line.find_first_of("\">", opening + 1);
        const std::string header = line.substr(opening + 1, closing - opening - 1);
        includes.push_back({.file = file, .header = header, .quoted = line.at(opening) == '"'});
    }
    return includes;
}

std::vector<fs::path> sourcesBelow(const fs::path& folder) {
    std::vector<fs::path> sources;
    for (const fs::path& file : filesBelow(folder)) {
        if (file.extension() == ".cpp" || file.extension() == ".h")
            sources.push_back(file.lexically_relative(SOURCE_DIR));
    }
    return sources;
}

/// The file of ours that a line includes. None for a library's header.
std::optional<fs::path> includedFile(const IncludeLine& include) {
    const std::array<fs::path, 4> folders{include.file.parent_path(), "app", "core/include", "core"};
    for (const fs::path& folder : folders) {
        fs::path file = (folder / include.header).lexically_normal();
        if (fs::is_regular_file(SOURCE_DIR / file)) return file;
    }
    return std::nullopt;
}

bool liesBelow(const fs::path& file, const std::string& folder) {
    return file.generic_string().starts_with(folder + "/");
}

/// The place in `layers` of a file's folder. For a file in none of them, the place after the last.
std::size_t layerOf(const fs::path& file) {
    const auto* const layer = std::ranges::find_if(layers, [&](std::string_view name) {
        const std::string folder(name);
        return liesBelow(file, "core/" + folder) || liesBelow(file, "core/include/sheetwright/" + folder);
    });
    return static_cast<std::size_t>(layer - layers.begin());
}

bool allowedInCore(const IncludeLine& include) {
    if (const auto file = includedFile(include)) return layerOf(*file) <= layerOf(include.file);
    const bool ofQt = include.header.starts_with('Q') || (include.header.starts_with('q') && include.header != "queue");
    return !ofQt && !include.quoted;
}

bool allowedInApp(const IncludeLine& include) {
    const auto file = includedFile(include);
    return !file || !liesBelow(*file, "core") || liesBelow(*file, "core/include");
}

void expectAllowedIncludes(const fs::path& folder, bool (*allowed)(const IncludeLine&)) {
    int checked = 0;
    for (const fs::path& file : sourcesBelow(folder)) {
        for (const IncludeLine& include : includeLinesOf(file, textOfFile(file))) {
            if (!allowed(include)) ADD_FAILURE() << file.string() << " includes " << include.header;
            ++checked;
        }
    }
    EXPECT_GT(checked, 0);
}

TEST(Layers, EveryFolderOfCoreIsOne) {
    const auto sources = sourcesBelow("core");
    EXPECT_FALSE(sources.empty());
    for (const fs::path& file : sources) EXPECT_LT(layerOf(file), layers.size()) << file << " is in no layer";
}

TEST(Layers, CoreIncludesNoLaterLayerAndNoQt) { expectAllowedIncludes("core", allowedInCore); }

TEST(Layers, TheAppIncludesNoPrivateHeaderOfCore) { expectAllowedIncludes("app", allowedInApp); }

TEST(Layers, TheChecksTellAllowedFromForbidden) {
    const auto inDice = [](const std::string& line) {
        return allowedInCore(includeLinesOf("core/dice/example.cpp", line).at(0));
    };
    EXPECT_TRUE(inDice("#include <vector>"));
    EXPECT_TRUE(inDice(R"(#include "json/node.h")"));
    EXPECT_TRUE(inDice(R"(#include "sheetwright/dice/dice.h")"));
    EXPECT_FALSE(inDice("#include <sheetwright/packs/rulebook.h>"));
    EXPECT_FALSE(inDice(R"(#include "packs/catalog.h")"));
    EXPECT_FALSE(inDice(R"(#include "../packs/catalog.h")"));
    EXPECT_FALSE(inDice(R"(#include "wording/wording.h")"));
    EXPECT_FALSE(inDice("#include <QString>"));

    EXPECT_TRUE(allowedInApp({.file = "app/cli/example.cpp", .header = "sheetwright/packs/rulebook.h"}));
    EXPECT_FALSE(allowedInApp({.file = "app/cli/example.cpp", .header = "packs/catalog.h"}));
    EXPECT_FALSE(allowedInApp({.file = "app/cli/example.cpp", .header = "../../core/packs/catalog.h"}));
}

}  // namespace
}  // namespace sheetwright::test
