#include "transfer/refit.h"

#include "character/edits.h"
#include "evaluation/level_replay.h"
#include "gear/wearing.h"
#include "generator/filling.h"
#include "transfer/heritage.h"
#include "transfer/placing.h"

namespace sheetwright {
namespace {

bool isListOfPicks(const std::string& path) {
    return path.find("/choices/") != std::string::npos || path.starts_with("/prepared/") ||
           path.starts_with("/copied/");
}

void dropFaultyPicks(BuildDraft& draft) {
    while (true) {
        const auto faulty = std::ranges::find_if(draft.build().problems, [&](const Problem& problem) {
            return isListOfPicks(problem.path) && !picksAt(draft.character(), problem.path).empty();
        });
        if (faulty == draft.build().problems.end()) return;
        Character character = draft.character();
        setPicks(character, faulty->path, {});
        draft = BuildDraft(*draft.build().catalog, std::move(character));
    }
}

/// A choice of few options may find that others have taken them all. It then gets one, and leaves its room to be
/// filled.
void relieveStarvedChoice(BuildDraft& draft) {
    const BuildState& build = draft.build();
    const auto starved = std::ranges::find_if(build.choices, &ChoiceLine::needsPicks);
    if (starved == build.choices.end()) return;
    OptionsByPath options = LevelReplay::optionsIn(build, starved->path);
    for (const Option& option : options[starved->path]) {
        for (const ChoiceLine& holder : build.choices) {
            Picks left = holder.picks;
            if (holder.name == starved->name || std::erase(left, option.entry->key) == 0) continue;
            Character character = draft.character();
            Picks picks = starved->picks;
            picks.push_back(option.entry->key);
            setPicks(character, holder.path, std::move(left));
            setPicks(character, starved->path, std::move(picks));
            BuildDraft relieved(*build.catalog, std::move(character));
            if (relieved.build().problems.size() > build.problems.size()) continue;
            draft = std::move(relieved);
            return;
        }
    }
}

/// Gives the first level whose class is refused to the first class. Returns whether there was one.
bool replaceRefusedClass(BuildDraft& draft) {
    Character character = draft.character();
    for (std::size_t index = 1; index < character.levels.size(); ++index) {
        const std::string path = "/levels/" + std::to_string(index);
        const auto isRefusal = [&](const Problem& problem) {
            return problem.path == path || problem.path == path + "/class";
        };
        const std::string first = character.levels.front().classId;
        if (character.levels[index].classId == first || std::ranges::none_of(draft.build().problems, isRefusal))
            continue;
        character.levels[index] = {.classId = first, .hitDie = {}, .choices = {}, .other = {}};
        // Its picks may now stand at the wrong level of their class.
        for (std::size_t later = index; later < character.levels.size(); ++later)
            character.levels[later].choices.clear();
        draft = BuildDraft(*draft.build().catalog, std::move(character));
        return true;
    }
    return false;
}

/// Each heirloom that is still lacking tries its first substitute, then its second, and so on.
void placeSubstitutes(BuildDraft& draft, const std::vector<Heirloom>& heirlooms) {
    const Catalog& catalog = *draft.build().catalog;
    const std::vector<Wanted> wanted = wantedOf(heirlooms);
    for (const Want& lacking : unmetIn(draft.build(), wantsOf(catalog, wanted))) {
        const Entry& old = *heirlooms.at(static_cast<std::size_t>(lacking.wanted - wanted.data())).old;
        for (const Entry* nearest : nearestTo(old, catalog)) {
            const Wants instead{{.wanted = lacking.wanted, .meanings = {nearest}}};
            if (unmetIn(draft.build(), instead).empty()) continue;
            placeWants(draft, instead, Faithful::No);
            if (unmetIn(draft.build(), instead).empty()) break;
        }
    }
}

/// What the old race, background or archetype gave by itself, for the choices that would otherwise be drawn.
std::vector<Wanted> trainingOf(const Evaluation& old) {
    std::vector<Wanted> wanted;
    for (const ProficiencyLine& line : old.sheet().proficiencies)
        wanted.push_back({.meanings = {referenceTo(*line.entry)}});
    return wanted;
}

void becomeOwnItem(Possession& thing, const ItemLine& old) {
    const Entry* facts = old.item != nullptr ? old.item : old.magic;
    if (thing.name.empty()) thing.name = old.name;
    if (const std::optional<ItemFacts>& item = facts != nullptr ? facts->item() : std::nullopt; item && !thing.pounds)
        thing.pounds = item->pounds;
    thing.item.clear();
    thing.magic.clear();
    thing.choices.clear();
}

/// Takes the least step that may end a problem with one thing. Returns false if none is left.
bool mend(Possession& thing, const ItemLine& old, const Problem& problem, const Catalog& target) {
    const Possession before = thing;
    const bool isGone = problem.code == ProblemCode::Unknown || problem.code == ProblemCode::Unavailable;
    const Entries nearest =
        old.item != nullptr && thing.item == old.item->id ? nearestTo(*old.item, target) : Entries{};
    if (isGone && !nearest.empty()) {
        thing.item = nearest.front()->id;
    } else if (problem.reason.cause == Cause::TooManyInfused || problem.reason.cause == Cause::InfusedTwice) {
        thing.infused = false;
    } else if (!isGone && problem.path.find("/choices") != std::string::npos) {
        thing.choices.clear();
    } else if (!isGone && thing.attuned) {
        thing.attuned = false;
    } else if (!isGone && thing.equipped) {
        setEquipped(thing, false);
    }
    if (thing == before) becomeOwnItem(thing, old);
    return thing != before;
}

}  // namespace

void carryGearOver(Character& character, const Evaluation& old, const Rulebook& rulebook) {
    character.inventory = old.character().inventory;
    // Armor without its training would stop a caster's spells.
    const BuildDraft trained(rulebook.catalog(), character);
    for (std::size_t index = 0; index < character.inventory.size(); ++index) {
        const Entry* was = old.sheet().items.at(index).item;
        const Entry* armor =
            was != nullptr && was->hasTag(tags::armor) ? namesakeOf(*was, rulebook.catalog()) : nullptr;
        if (armor != nullptr && buildOf(old).proficient(*was) && !trained.build().proficient(*armor))
            setEquipped(character.inventory[index], false);
    }
    for (bool hasMended = true; hasMended;) {
        const Evaluation dressed(rulebook, character);
        hasMended = false;
        for (std::size_t index = character.inventory.size(); index-- > 0 && !hasMended;) {
            const std::string path = "/inventory/" + std::to_string(index) + "/";
            for (const Problem& problem : dressed.sheet().problems) {
                if (!hasMended && (problem.path + "/").starts_with(path))
                    hasMended =
                        mend(character.inventory[index], old.sheet().items.at(index), problem, rulebook.catalog());
            }
        }
    }
}

Character refitted(Character character, const Evaluation& old, const Rulebook& rulebook) {
    const Catalog& catalog = rulebook.catalog();
    const std::vector<Heirloom> heirlooms = heirloomsOf(old, catalog);
    const std::vector<Wanted> wanted = wantedOf(heirlooms);
    const Wants all = wantsOf(catalog, wanted);
    // Whether a class may be entered depends on scores alone, so spells wait until that is settled.
    Wants early = all;
    std::erase_if(early, [](const Want& want) { return want.meanings.empty() || want.meanings.front()->spell(); });

    character.inventory.clear();
    BuildDraft draft(catalog, std::move(character));
    for (bool hasChanged = true; hasChanged; hasChanged = replaceRefusedClass(draft)) {
        dropFaultyPicks(draft);
        placeWants(draft, early, Faithful::No);
    }
    placeSubstitutes(draft, heirlooms);
    placeWants(draft, all, Faithful::No);
    const std::vector<Wanted> training = trainingOf(old);
    placeWants(draft, wantsOf(catalog, training), Faithful::No);

    // A drawn pick may have room for more of the old ones, or take a later one's ground away, as at a score's maximum.
    constexpr int mostRounds = 8;
    SeededDice dice(0);
    for (int round = 0; round < mostRounds; ++round) {
        character = draft.character();
        fillChoices(catalog, character, dice, false, nullptr);
        draft = BuildDraft(catalog, std::move(character));
        relieveStarvedChoice(draft);
        dropFaultyPicks(draft);
        placeWants(draft, all, Faithful::No);
        if (draft.build().complete()) break;
    }
    character = draft.character();
    carryGearOver(character, old, rulebook);
    // An item may ask for a pick of its own.
    if (!Evaluation(rulebook, character).sheet().complete) fillChoices(catalog, character, dice, false, nullptr);
    return character;
}

}  // namespace sheetwright
