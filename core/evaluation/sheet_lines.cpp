#include "evaluation/sheet_lines.h"

#include <algorithm>

#include "evaluation/attacks.h"
#include "evaluation/companions.h"
#include "evaluation/resource_lines.h"
#include "evaluation/spell_lines.h"

namespace sheetwright {
namespace {

void addIdentity(Sheet& sheet, const Progress& progress) {
    sheet.level = progress.level;
    for (const ClassProgress& held : progress.classes)
        sheet.classes.push_back({.entry = held.entry, .level = held.level});
    for (const Grant& grant : progress.grants) {
        if (!grant.active || grant.role != Role::Holding) continue;
        if (grant.entry->kind == Kind::Condition) sheet.conditions.push_back(grant.entry);
        if (grant.entry->kind == Kind::Race) sheet.race = grant.entry;
        if (grant.entry->kind == Kind::Background) sheet.background = grant.entry;
        for (ClassLine& line : sheet.classes) {
            if (grant.entry->kind == Kind::Archetype && grant.entry->parent == line.entry) line.archetype = grant.entry;
        }
    }
}

void addNumbers(Sheet& sheet, const Progress& progress, Numbers& numbers) {
    const Catalog& catalog = *progress.catalog;
    for (const Ability ability : allAbilities) {
        const std::string id(idOf(ability));
        const Definition* save = catalog.find(Kind::Proficiency, id + "-save");
        sheet.abilities[ability] = {.entry = &catalog.ability(ability),
                                    .score = numbers.number("score." + id),
                                    .save = numbers.number("save." + id),
                                    .saveTraining = save != nullptr ? progress.training(*save) : Training::None};
    }
    for (const Definition* entry : catalog.all(Kind::Proficiency)) {
        if (!entry->ability || !entry->hasTag("skill")) continue;
        sheet.skills.push_back({.entry = entry,
                                .ability = *entry->ability,
                                .training = progress.training(*entry),
                                .bonus = numbers.number("skill." + entry->id)});
    }
    for (const Definition* stat : catalog.all(Kind::Stat)) {
        sheet.stats.emplace(stat->id, StatLine{.entry = stat, .value = numbers.number(stat->id)});
    }
}

void addProficiencies(Sheet& sheet, const Progress& progress) {
    for (const Grant& grant : progress.grants) {
        if (!grant.active || grant.role != Role::Proficient || grant.entry->hasTag("save")) continue;
        if (std::ranges::find(sheet.proficiencies, grant.entry, &ProficiencyLine::entry) != sheet.proficiencies.end())
            continue;
        sheet.proficiencies.push_back({.entry = grant.entry, .training = progress.training(*grant.entry)});
    }
}

void addTraits(Sheet& sheet, const Progress& progress, Numbers& numbers) {
    progress.forEach<effect::Size>([&](const effect::Size& size, const LiveEffect& live) {
        if (numbers.scope().applies(live)) sheet.size = size.size;
    });
    progress.forEach<effect::Trait>([&](const effect::Trait& trait, const LiveEffect& live) {
        if (!numbers.scope().applies(live)) return;
        for (const std::string& roll : trait.rolls)
            sheet.rollRules.push_back({.kind = trait.kind, .roll = roll, .source = live.grant->entry});
        Words& words = sheet.traits[trait.kind];
        for (const std::string& word : trait.words) {
            if (std::ranges::find(words, word) == words.end()) words.push_back(word);
        }
    });
}

bool isListed(const Definition& entry) {
    constexpr std::array kinds{Kind::Feature, Kind::Feat, Kind::FightingStyle, Kind::Option, Kind::Event};
    return !entry.hidden && !entry.hasTag("plain") && std::ranges::find(kinds, entry.kind) != kinds.end();
}

void addFeatures(Sheet& sheet, const Progress& progress, Numbers& numbers) {
    for (const Grant& grant : progress.grants) {
        if (!grant.active) continue;
        const Definition& entry = *grant.entry;
        const bool usable = grant.role == Role::Holding || grant.use != nullptr;
        if (usable && entry.isSwitch &&
            std::ranges::find(sheet.switches, &entry, &SwitchLine::entry) == sheet.switches.end()) {
            const Words& on = progress.character->state.switchedOn;
            sheet.switches.push_back({.entry = &entry, .on = std::ranges::find(on, entry.key) != on.end()});
        }
        const bool singledOut = grant.choice != nullptr &&
                                (grant.role == Role::Mark || grant.role == Role::Expert || entry.hasTag("plain"));
        if (singledOut) {
            const auto owner = std::ranges::find(sheet.features, grant.parent->entry, &FeatureLine::entry);
            if (owner != sheet.features.end()) owner->marked.push_back(&entry);
        }
        if (grant.role != Role::Holding || !isListed(entry)) continue;
        if (std::ranges::find(sheet.features, &entry, &FeatureLine::entry) != sheet.features.end()) continue;
        sheet.features.push_back({.entry = &entry,
                                  .origin = &grant.origin(),
                                  .gainedAt = grant.gainedAt,
                                  .text = numbers.scope(&grant).render(entry.text),
                                  .marked = {}});
    }
}

void addRestSwaps(Sheet& sheet, const Progress& progress) {
    progress.forEach<effect::Swap>([&](const effect::Swap& swap, const LiveEffect&) {
        const bool listed = std::ranges::find(sheet.restSwaps, swap.pool, &RestSwap::pool) != sheet.restSwaps.end();
        const auto held =
            std::ranges::find_if(progress.grants, [&](const Grant& grant) { return grant.isIn(swap.pool); });
        if (swap.moment == effect::Swap::Moment::Rest && !listed && held != progress.grants.end()) {
            sheet.restSwaps.push_back(
                {.pool = swap.pool, .name = swap.name, .ofSpells = held->entry->spell.has_value()});
        }
    });
}

void addItems(Sheet& sheet, const Progress& progress, Numbers& numbers) {
    for (const Carried& carried : progress.gear) {
        ItemLine line{.item = carried.item,
                      .magic = carried.magic,
                      .name = displayName(carried),
                      .pounds = numbers.pounds(carried),
                      .carried = carried.weighs,
                      .text = carried.possession->description};
        for (const Definition* entry : {carried.magic, carried.item}) {
            if (entry == nullptr || entry->summary.empty()) continue;
            line.text += (line.text.empty() ? "" : " ") + numbers.scope().render(entry->text);
        }
        const std::string place = "/inventory/" + std::to_string(carried.index) + "/";
        for (const ChoiceLine& choice : progress.choices) {
            if (!choice.path.starts_with(place)) continue;
            for (const std::string& pick : choice.pickNames) line.name += ", " + pick;
        }
        sheet.items.push_back(std::move(line));
    }
    sheet.carriedPounds = numbers.carriedPounds();
    sheet.encumbrance = static_cast<Encumbrance>(
        std::clamp(numbers.total("encumbrance"), 0, static_cast<int>(Encumbrance::Overloaded)));
}

}  // namespace

Sheet sheetOf(const Progress& progress, Numbers& numbers) {
    Sheet sheet;
    addIdentity(sheet, progress);
    addNumbers(sheet, progress, numbers);
    addProficiencies(sheet, progress);
    addTraits(sheet, progress, numbers);
    addFeatures(sheet, progress, numbers);
    addResources(sheet, progress, numbers);
    addSpellcasting(sheet, progress, numbers);
    numberTwinResources(sheet);
    addRestSwaps(sheet, progress);
    addItems(sheet, progress, numbers);
    sheet.attacks = attackLines(progress, numbers);
    for (const Grant& grant : progress.grants) {
        if (grant.active && grant.role == Role::Holding && grant.entry->creature)
            sheet.companions.push_back(companionLine(grant, numbers));
    }
    sheet.choices = progress.choices;
    sheet.problems = progress.problems;
    sheet.warnings = progress.warnings;
    sheet.complete = progress.complete();
    return sheet;
}

}  // namespace sheetwright
