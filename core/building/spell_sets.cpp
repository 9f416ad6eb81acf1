#include "sheetwright/building/spell_sets.h"

#include <algorithm>

#include "change/change.h"
#include "character/edits.h"

namespace sheetwright {
namespace {

constexpr std::string_view preparedPrefix = "/prepared/";
/// Well below what a sheet file may hold.
constexpr int mostSpellSets = 200;

/// What is prepared now, by the list's key. Lists that are chosen for good, such as mastered spells, are not of the
/// day.
Choices listsOfTheDay(const Evaluation& character) {
    Choices lists;
    for (const ChoiceLine& choice : character.sheet().choices) {
        if (choice.ofSpells && choice.kind == "prepared" && choice.path.starts_with(preparedPrefix))
            lists[choice.path.substr(preparedPrefix.size())] = choice.picks;
    }
    return lists;
}

bool isAlwaysPrepared(const Sheet& sheet, const std::string& key) {
    return std::ranges::any_of(sheet.spells, [&](const SpellLine& spell) {
        return spell.entry->key == key && spell.access == SpellAccess::AlwaysPrepared;
    });
}

SpellSetRow rowOfSet(const Evaluation& character, const SpellSet& set, const Choices& today) {
    SpellSetRow row{.name = set.name, .isPrepared = true};
    for (const auto& [list, keys] : set.prepared) {
        const auto found = today.find(list);
        const Picks prepared = found != today.end() ? found->second : Picks{};
        if (!std::ranges::is_permutation(keys, prepared)) row.isPrepared = false;
        for (const std::string& key : keys) {
            const Entry* spell = character.rulebook().find(Kind::Spell, key);
            row.spellNames.push_back(spell != nullptr ? spell->name : key);
            if (std::ranges::count(prepared, key) == 0 && !isAlwaysPrepared(character.sheet(), key))
                row.missingNames.push_back(row.spellNames.back());
        }
    }
    return row;
}

SpellSet& spellSetAt(Change& change, std::size_t index) {
    std::vector<SpellSet>& sets = change.next().spellSets;
    if (index >= sets.size())
        throw Refused({.cause = Cause::NoSuchPlace, .subject = "/spell_sets/" + std::to_string(index)});
    return sets[index];
}

void requireSetName(const std::string& name) {
    if (name.find_first_not_of(" \t") == std::string::npos) throw Refused({.cause = Cause::NoName});
}

/// Takes out one of the picks that the sheet faults at the path. Returns whether there was one.
bool skipFaultyPick(const Sheet& sheet, const std::string& path, Picks& picks) {
    for (const std::vector<Problem>* faults : {&sheet.problems, &sheet.warnings}) {
        for (const Problem& fault : *faults) {
            // After training, a warning stands for what would be a problem.
            const bool counts = faults == &sheet.problems || fault.reason.cause == Cause::Retrained;
            const auto pick = std::ranges::find(picks, fault.subjectId);
            if (!counts || fault.path != path || pick == picks.end()) continue;
            picks.erase(pick);
            return true;
        }
    }
    return false;
}

}  // namespace

std::vector<SpellSetRow> spellSetRowsOf(const Evaluation& character) {
    const Choices today = listsOfTheDay(character);
    std::vector<SpellSetRow> rows;
    for (const SpellSet& set : character.character().spellSets) rows.push_back(rowOfSet(character, set, today));
    return rows;
}

bool preparesSpells(const Evaluation& character) { return !listsOfTheDay(character).empty(); }

void run(Change& change, const SaveSpellSet& command) {
    requireSetName(command.name);
    Choices today = listsOfTheDay(change.now());
    if (today.empty()) throw Refused({.cause = Cause::NoSuchPlace, .subject = "/prepared"});
    std::vector<SpellSet>& sets = change.next().spellSets;
    const auto namesake = std::ranges::find(sets, command.name, &SpellSet::name);
    if (namesake != sets.end()) {
        namesake->prepared = std::move(today);
        return;
    }
    if (std::ssize(sets) >= mostSpellSets) throw Refused({.cause = Cause::TooMany, .needed = mostSpellSets});
    sets.push_back({.name = command.name, .prepared = std::move(today)});
}

void run(Change& change, const PrepareSpellSet& command) {
    Choices wanted = spellSetAt(change, command.index).prepared;
    const Choices today = listsOfTheDay(change.now());
    std::erase_if(wanted, [&](const auto& list) { return !today.contains(list.first); });
    const auto pathOf = [](const std::string& list) { return std::string(preparedPrefix) + list; };
    // All lists first, since a spell may have moved from one of a class's lists to another.
    for (const auto& [list, picks] : wanted) setPicks(change.next(), std::string_view(pathOf(list)), picks);
    for (auto& [list, picks] : wanted) {
        const std::string path = pathOf(list);
        while (skipFaultyPick(change.draft().sheet(), path, picks))
            setPicks(change.next(), std::string_view(path), picks);
    }
}

void run(Change& change, const RenameSpellSet& command) {
    requireSetName(command.name);
    SpellSet& set = spellSetAt(change, command.index);
    const bool isTaken = std::ranges::count(change.next().spellSets, command.name, &SpellSet::name) > 0;
    if (isTaken && set.name != command.name) throw Refused(concerning(command.name, {.cause = Cause::AlreadyHeld}));
    set.name = command.name;
}

void run(Change& change, const DeleteSpellSet& command) {
    spellSetAt(change, command.index);
    std::vector<SpellSet>& sets = change.next().spellSets;
    sets.erase(sets.begin() + static_cast<std::ptrdiff_t>(command.index));
}

}  // namespace sheetwright
