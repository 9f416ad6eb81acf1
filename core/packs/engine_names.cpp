#include "sheetwright/packs/engine_names.h"

#include <array>

namespace sheetwright {
namespace {

#define SHEETWRIGHT_ROW(constant, id, role, help) EngineName{(id), NameRole::role, (help)},
constexpr auto statRows = std::to_array<EngineName>({SHEETWRIGHT_ENGINE_STATS(SHEETWRIGHT_ROW)});
constexpr auto tagRows = std::to_array<EngineName>({SHEETWRIGHT_ENGINE_TAGS(SHEETWRIGHT_ROW)});
#undef SHEETWRIGHT_ROW

}  // namespace

std::span<const EngineName> engineStats() { return statRows; }

std::span<const EngineName> engineTags() { return tagRows; }

const EngineName* findDefinedEngineStat(std::string_view id) {
    for (const EngineName& stat : statRows) {
        const bool needsEntry = stat.role == NameRole::Essential || stat.role == NameRole::Optional;
        if (needsEntry && stat.covers(id)) return &stat;
    }
    return nullptr;
}

}  // namespace sheetwright
