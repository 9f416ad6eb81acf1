#include "transfer/draft.h"

#include "character/edits.h"
#include "evaluation/level_replay.h"

namespace sheetwright {

BuildDraft::BuildDraft(const Catalog& catalog, Character character)
    : m_character(std::make_shared<const Character>(std::move(character))),
      m_build(LevelReplay::run(catalog, *m_character)) {}

const ChoiceLine* BuildDraft::lineAt(std::string_view path) const {
    const auto found = std::ranges::find(m_build->choices, path, &ChoiceLine::path);
    return found != m_build->choices.end() ? &*found : nullptr;
}

std::map<std::string, std::vector<Option>, std::less<>> BuildDraft::options(
    std::optional<std::string_view> path) const {
    OptionRequest request{.path = path, .finished = m_build.get(), .options = {}};
    LevelReplay::run(*m_build->catalog, *m_character, &request);
    return std::move(request.options);
}

Entries BuildDraft::offeredAt(const std::string& path) const {
    auto found = options(path);
    Entries offered;
    for (const Option& option : found[path]) {
        if (!option.refusal) offered.push_back(option.entry);
    }
    return offered;
}

BuildDraft BuildDraft::with(const std::vector<Placement>& picks) const {
    Character next = *m_character;
    for (const Placement& pick : picks) {
        Picks keys = picksAt(next, pick.path);
        keys.push_back(pick.key);
        setPicks(next, pick.path, std::move(keys));
    }
    return {*m_build->catalog, std::move(next)};
}

bool BuildDraft::adoptIfSound(BuildDraft other) {
    if (other.build().problems.size() > m_build->problems.size()) return false;
    *this = std::move(other);
    return true;
}

}  // namespace sheetwright
