#include "evaluation/sheet_lines.h"

#include <algorithm>
#include <unordered_set>

#include "evaluation/attacks.h"
#include "evaluation/companions.h"
#include "evaluation/item_details.h"
#include "evaluation/resource_lines.h"
#include "evaluation/roll_rules.h"
#include "evaluation/spell_lines.h"

namespace sheetwright {
namespace {

void addIdentity(Sheet& sheet, const BuildState& build) {
    sheet.level = build.level;
    for (const HeldClass& held : build.classes) sheet.classes.push_back({.entry = held.entry, .level = held.level});
    for (const Grant& grant : build.grants) {
        if (!grant.active || grant.role != Role::Holding) continue;
        if (grant.entry->kind == Kind::Condition) sheet.conditions.push_back(grant.entry);
        if (grant.entry->kind == Kind::Race) sheet.race = grant.entry;
        if (grant.entry->kind == Kind::Background) sheet.background = grant.entry;
        for (ClassLine& line : sheet.classes) {
            if (grant.entry->kind == Kind::Archetype && grant.entry->parent == line.entry) line.archetype = grant.entry;
        }
    }
}

void addNumbers(Sheet& sheet, const BuildState& build, Numbers& numbers) {
    const Catalog& catalog = *build.catalog;
    for (const Ability ability : allAbilities) {
        const std::string id(idOf(ability));
        const Entry* save = catalog.find(Kind::Proficiency, id + "-save");
        sheet.abilities[ability] = {.entry = &catalog.ability(ability),
                                    .score = numbers.number(memberOf(stats::scorePrefix, id)),
                                    .save = numbers.number(memberOf(stats::savePrefix, id)),
                                    .saveTraining = save != nullptr ? build.training(*save) : Training::None};
    }
    for (const Entry* entry : catalog.all(Kind::Proficiency)) {
        if (!entry->definition().ability || !entry->hasTag(tags::skill)) continue;
        sheet.skills.push_back({.entry = entry,
                                .ability = *entry->definition().ability,
                                .training = build.training(*entry),
                                .bonus = numbers.number(memberOf(stats::skillPrefix, entry->id))});
    }
    for (const Entry* stat : catalog.all(Kind::Stat)) {
        sheet.stats.emplace(stat->id, StatLine{.entry = stat, .value = numbers.number(stat->id)});
    }
}

void addProficiencies(Sheet& sheet, const BuildState& build) {
    for (const Grant& grant : build.grants) {
        if (!grant.active || grant.role != Role::Proficient || grant.entry->hasTag(tags::save)) continue;
        if (std::ranges::find(sheet.proficiencies, grant.entry, &ProficiencyLine::entry) != sheet.proficiencies.end())
            continue;
        sheet.proficiencies.push_back({.entry = grant.entry, .training = build.training(*grant.entry)});
    }
}

void addSize(Sheet& sheet, const BuildState& build, Numbers& numbers) {
    build.forEach<effect::Size>([&](const effect::Size& size, const LiveEffect& live) {
        if (numbers.scope().applies(live)) sheet.size = size.size;
    });
    std::ptrdiff_t steps = 0;
    build.forEach<effect::SizeStep>([&](const effect::SizeStep& step, const LiveEffect& live) {
        if (numbers.scope().applies(live)) steps += step.steps;
    });
    static const std::vector<std::string_view> sizes{"tiny", "small", "medium", "large", "huge", "gargantuan"};
    const auto own = std::ranges::find(sizes, sheet.size.empty() ? "medium" : sheet.size);
    if (steps == 0 || own == sizes.end()) return;
    const auto index = std::clamp<std::ptrdiff_t>(own - sizes.begin() + steps, 0, std::ssize(sizes) - 1);
    sheet.size = sizes.at(static_cast<std::size_t>(index));
}

void addTraits(Sheet& sheet, const BuildState& build, Numbers& numbers) {
    sheet.rollRules = rollRulesOf(numbers.scope());
    build.forEach<effect::Trait>([&](const effect::Trait& trait, const LiveEffect& live) {
        if (!numbers.scope().applies(live)) return;
        Words& words = sheet.traits[trait.kind];
        for (const std::string& word : trait.words) {
            if (std::ranges::find(words, word) == words.end()) words.push_back(word);
        }
    });
}

bool isListed(const Entry& entry) {
    constexpr std::array kinds{Kind::Feature, Kind::Feat, Kind::FightingStyle, Kind::Option, Kind::Event};
    return !entry.hidden && !entry.hasTag(tags::plain) && std::ranges::find(kinds, entry.kind) != kinds.end();
}

void addFeatures(Sheet& sheet, const BuildState& build, Numbers& numbers) {
    std::unordered_set<const Entry*> listed;
    for (const Grant& grant : build.grants) {
        if (!grant.active) continue;
        const Entry& entry = *grant.entry;
        const bool usable = grant.role == Role::Holding || grant.use != nullptr || grant.isLent();
        if (usable && entry.definition().isSwitch &&
            std::ranges::find(sheet.switches, &entry, &SwitchLine::entry) == sheet.switches.end()) {
            const Words& on = build.character->state.switchedOn;
            sheet.switches.push_back({.entry = &entry, .on = std::ranges::find(on, entry.key) != on.end()});
        }
        const bool singledOut = grant.choice != nullptr && (grant.role == Role::NamedOnly ||
                                                            grant.role == Role::Expert || entry.hasTag(tags::plain));
        if (singledOut) {
            const auto owner = std::ranges::find(sheet.features, grant.parent->entry, &FeatureLine::entry);
            if (owner != sheet.features.end()) owner->marked.push_back(&entry);
        }
        if (grant.role != Role::Holding || !isListed(entry)) continue;
        if (!listed.insert(&entry).second) continue;
        sheet.features.push_back({.entry = &entry,
                                  .origin = &grant.origin(),
                                  .gainedAt = grant.gainedAt,
                                  .text = numbers.scope(&grant).render(entry.definition().text),
                                  .marked = {}});
    }
}

void addRestSwaps(Sheet& sheet, const BuildState& build) {
    build.forEach<effect::Swap>([&](const effect::Swap& swap, const LiveEffect&) {
        const bool listed = std::ranges::find(sheet.restSwaps, swap.pool, &RestSwap::pool) != sheet.restSwaps.end();
        if (swap.moment != effect::Swap::Moment::Rest || listed) return;
        if (const Grant* held = build.firstIn(swap.pool)) {
            sheet.restSwaps.push_back(
                {.pool = swap.pool, .name = swap.name, .ofSpells = held->entry->spell().has_value()});
        }
    });
}

void addItems(Sheet& sheet, const BuildState& build, Numbers& numbers) {
    for (const Carried& carried : build.gear) {
        ItemLine line{.item = carried.item,
                      .magic = carried.magic,
                      .name = displayName(carried),
                      .pounds = numbers.pounds(carried),
                      .carried = carried.weighs,
                      .text = carried.possession->description};
        if (!carried.possession->unidentified) line.described = carried.magic != nullptr ? carried.magic : carried.item;
        for (const Entry* entry : {carried.magic, carried.item}) {
            if (entry == nullptr || entry->summary().empty() || carried.possession->unidentified) continue;
            line.text += (line.text.empty() ? "" : " ") + numbers.scope().render(entry->definition().text);
        }
        if (line.described != nullptr) line.text += notesOn(ItemUse::of(carried), numbers);
        appraise(line, *carried.possession, *build.catalog);
        const std::string place = "/inventory/" + std::to_string(carried.index) + "/";
        for (const ChoiceLine& choice : build.choices) {
            if (!choice.path.starts_with(place)) continue;
            for (const std::string& pick : choice.pickNames) line.name += ", " + pick;
        }
        sheet.items.push_back(std::move(line));
    }
    sheet.carriedPounds = numbers.carriedPounds();
    sheet.encumbrance = static_cast<Encumbrance>(
        std::clamp(numbers.total(stats::encumbrance), 0, static_cast<int>(Encumbrance::Overloaded)));
}

}  // namespace

Sheet sheetOf(const BuildState& build, Numbers& numbers) {
    Sheet sheet;
    addIdentity(sheet, build);
    addNumbers(sheet, build, numbers);
    addProficiencies(sheet, build);
    addSize(sheet, build, numbers);
    addTraits(sheet, build, numbers);
    addFeatures(sheet, build, numbers);
    addResources(sheet, build, numbers);
    addSpellcasting(sheet, build, numbers);
    repeatResourcesOfStacks(sheet, build);
    numberTwinResources(sheet);
    addRestSwaps(sheet, build);
    addItems(sheet, build, numbers);
    sheet.attacks = attackLines(build, numbers);
    for (const Grant& grant : build.grants) {
        if (grant.active && grant.role == Role::Holding && grant.entry->creature())
            sheet.companions.push_back(companionLine(grant, numbers));
    }
    sheet.choices = build.choices;
    sheet.problems = build.problems;
    if (const auto problem = numbers.problem()) sheet.problems.push_back(*problem);
    sheet.warnings = build.warnings;
    sheet.complete = build.complete();
    return sheet;
}

}  // namespace sheetwright
