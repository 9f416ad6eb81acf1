#include "sheetwright/building/outlook.h"

#include <algorithm>
#include <map>
#include <utility>

#include "evaluation/numbers.h"
#include "packs/definition.h"

namespace sheetwright {
namespace {

bool holdsForAll(const Effect& effect) {
    return effect.onGain.test == Condition::Test::Always && effect.when.test == Condition::Test::Always;
}

/// The entry and its features; for a subrace, those of its race too.
Entries entryWithItsParts(const Entry& entry) {
    Entries parts;
    if (entry.kind == Kind::Race && entry.parent != nullptr) parts = entryWithItsParts(*entry.parent);
    parts.push_back(&entry);
    parts.insert(parts.end(), entry.features.begin(), entry.features.end());
    return parts;
}

int valueAtLevel(const Expression& expression, int level) {
    return evaluate(expression, [level](const Expression& read) {
        return read.variable == Variable::Level || read.variable == Variable::ClassLevel ? level : 0;
    });
}

Entries spellsNamedBy(const Rulebook& rulebook, const Effect& effect) {
    if (const auto* given = std::get_if<effect::Spells>(&effect.action)) return given->entries;
    const auto* list = std::get_if<effect::SpellList>(&effect.action);
    if (list == nullptr || list->change != effect::SpellList::Change::Add) return {};
    Entries spells;
    for (const std::string& id : list->filter.ids) {
        if (const Entry* spell = rulebook.find(Kind::Spell, id)) spells.push_back(spell);
    }
    return spells;
}

void noteGainsOf(std::map<int, LevelAhead>& levels, const Rulebook& rulebook, const Entry& part) {
    const Definition& definition = part.definition();
    if (part.parent != nullptr && part.kind == Kind::Feature && isWorthReading(part)) {
        const std::vector<int> gained = definition.levels.empty() ? std::vector{part.level} : definition.levels;
        for (const int level : gained) levels[level].features.push_back(&part);
    }
    for (const Effect& effect : definition.effects) {
        if (!holdsForAll(effect)) continue;
        for (const Entry* spell : spellsNamedBy(rulebook, effect))
            levels[std::max(effect.level, part.level)].spells.push_back(spell);
    }
    if (!definition.spellcasting) return;
    int highest = 0;
    for (int level = part.level; level <= maxLevel; ++level) {
        const int open = valueAtLevel(definition.spellcasting->maxSpellLevel, level);
        if (open > highest) levels[level].newSpellLevel = open;
        highest = std::max(highest, open);
    }
}

std::vector<Ability> abilitiesOfferedBy(const Sheet& sheet, const Choice& choice) {
    std::vector<Ability> offered;
    for (const Ability ability : allAbilities) {
        const std::string& id = sheet.abilities[ability].entry->id;
        const auto offers = [&](const Query& query) {
            const bool isListed = query.filter.ids.empty() || std::ranges::count(query.filter.ids, id) > 0;
            return isListed && std::ranges::count(query.filter.notIds, id) == 0;
        };
        if (choice.from.empty() || std::ranges::any_of(choice.from, offers)) offered.push_back(ability);
    }
    return offered;
}

}  // namespace

bool isWorthReading(const Entry& feature) {
    if (feature.summary().empty()) return false;
    if (!feature.hidden || feature.parent == nullptr) return true;
    return std::ranges::count(feature.parent->features, feature.name, &Entry::name) == 1;
}

std::vector<LevelAhead> levelsAhead(const Evaluation& character, const Entry& entry) {
    std::map<int, LevelAhead> byLevel;
    for (const Entry* part : entryWithItsParts(entry)) noteGainsOf(byLevel, character.rulebook(), *part);
    for (const ClassLine& held : character.sheet().classes) {
        if (held.entry != &entry || held.archetype == nullptr) continue;
        for (const Entry* part : entryWithItsParts(*held.archetype)) noteGainsOf(byLevel, character.rulebook(), *part);
    }
    std::vector<LevelAhead> levels;
    for (auto& [level, gains] : byLevel) {
        gains.level = level;
        levels.push_back(std::move(gains));
    }
    return levels;
}

int classLevelAt(const Character& character, int level, const Entry& ofClass) {
    const auto earlier = std::clamp<std::ptrdiff_t>(level - 1, 0, std::ssize(character.levels));
    const auto first = character.levels.begin();
    return static_cast<int>(std::ranges::count(first, first + earlier, ofClass.id, &Level::classId)) + 1;
}

std::optional<int> casterLevelsFrom(const Evaluation& character, const Entry& ofClass, int levels) {
    for (const HeldClass& held : character.numbers().scope().build->classes) {
        if (held.entry != &ofClass || held.casting == nullptr) continue;
        const std::optional<Expression>& share = held.casting->entry->definition().spellcasting->sharedLevel;
        return share ? std::optional(valueAtLevel(*share, levels)) : std::nullopt;
    }
    return 0;
}

Increases increasesOf(const Evaluation& character, const Entry& entry) {
    Increases increases;
    for (const Entry* part : entryWithItsParts(entry)) {
        for (const Effect& effect : part->definition().effects) {
            const auto* increase = std::get_if<effect::Increase>(&effect.action);
            if (increase == nullptr || increase->ofMaximum || !holdsForAll(effect)) continue;
            for (const Ability ability : increase->abilities) increases.fixed[ability] += increase->raise.by;
        }
        for (const Choice& choice : part->definition().choices) {
            if (choice.role != Role::Increase || choice.onGain.test != Condition::Test::Always) continue;
            increases.chosen.push_back({.by = choice.raise.by,
                                        .count = valueAtLevel(choice.count, 1),
                                        .among = abilitiesOfferedBy(character.sheet(), choice)});
        }
    }
    return increases;
}

}  // namespace sheetwright
