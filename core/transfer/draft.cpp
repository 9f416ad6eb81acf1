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
