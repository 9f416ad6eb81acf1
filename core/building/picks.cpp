#include <algorithm>

#include "building/decision_place.h"
#include "building/spell_copying.h"
#include "change/change.h"
#include "character/edits.h"
#include "evaluation/numbers.h"
#include "gear/outfit.h"
#include "json/spelling.h"
#include "packs/catalog.h"
#include "sheetwright/building/decisions.h"

namespace sheetwright {
namespace {

/// How many picks the place takes; 0 if the character has no such decision.
int capacityOf(const Evaluation& judge, const DecisionPlace& place) {
    const Sheet& sheet = judge.sheet();
    switch (place.type) {
        case Decision::Type::Race:
        case Decision::Type::Background: return 1;
        case Decision::Type::Class: return place.levelIndex <= judge.character().levels.size() ? 1 : 0;
        case Decision::Type::RestSwap:
            return static_cast<int>(std::ranges::count(sheet.restSwaps, place.path, &RestSwap::pool));
        case Decision::Type::Choice: break;
    }
    const auto line = std::ranges::find(sheet.choices, place.path, &ChoiceLine::path);
    return line == sheet.choices.end() ? 0 : line->count;
}

/// The candidates as they are with nothing picked at the place.
std::vector<Option> replacementsAt(const Evaluation& judge, const DecisionPlace& place) {
    Character emptied = judge.character();
    if (place.type == Decision::Type::Class) {
        emptied.levels.resize(place.levelIndex);
        return Evaluation(judge.rulebook(), std::move(emptied)).nextClasses();
    }
    setPicks(emptied, place, {});
    const std::string path = place.type == Decision::Type::RestSwap
                                 ? "/changes/" + std::to_string(emptied.changes.size() - 1) + "/choices/drop"
                                 : place.path;
    return Evaluation(judge.rulebook(), std::move(emptied)).options(path);
}

std::vector<Option> candidatesAt(const Evaluation& judge, const DecisionPlace& place, const Picks& picks) {
    if (place.type == Decision::Type::Race) return judge.origins(Kind::Race);
    if (place.type == Decision::Type::Background) return judge.origins(Kind::Background);
    const int capacity = capacityOf(judge, place);
    if (capacity == 0) return {};
    const bool adds = place.type == Decision::Type::Choice && (capacity > 1 || picks.empty());
    return adds ? judge.options(place.path) : replacementsAt(judge, place);
}

/// Why a key that is not among the options is refused.
Reason refusalOfStranger(const Evaluation& character, const std::vector<OptionRow>& options, const std::string& key) {
    const Entries& meanings = character.rulebook().catalog().withKey(key);
    if (!meanings.empty()) {
        const Entry& entry = *meanings.front();
        if (entry.banned.empty()) return concerning(entry.name, {.cause = Cause::NotOnOffer});
        return concerning(entry.name, {.cause = Cause::Banned, .subject = entry.banned});
    }
    NearestWord nearest(key);
    for (const OptionRow& option : options) nearest.consider(option.key);
    return concerning(key, {.cause = Cause::UnknownId, .subject = nearest.best()});
}

std::string holderOf(const std::string& path) { return path.substr(0, path.rfind('/')); }

/// Drops the picks beside the place whose choice was there before, and is gone now.
void dropOrphans(Change& change, const Evaluation& before, const DecisionPlace& place) {
    std::string beside = place.type == Decision::Type::Choice ? holderOf(place.path) : "/choices";
    if (place.type == Decision::Type::Class) beside = place.path + "/choices";
    const Evaluation after = change.draft();
    const auto& earlier = before.sheet().choices;
    for (const Problem& problem : after.sheet().problems) {
        const bool wasLive = std::ranges::find(earlier, problem.path, &ChoiceLine::path) != earlier.end();
        if (problem.reason.cause != Cause::NoSuchChoice || !wasLive || holderOf(problem.path) != beside) continue;
        setPicks(change.next(), std::string_view(problem.path), {});
        change.tell(PicksDropped{problem.subject});
    }
}

/// A swap on a rest is nothing without what it gives up.
void dropEmptiedSwap(Character& character, const DecisionPlace& place) {
    for (std::size_t index = 0; index < character.changes.size(); ++index) {
        const LastingChange& swap = character.changes[index];
        const bool isThisOne = place.path == "/changes/" + std::to_string(index) + "/choices/drop";
        if (isThisOne && !swap.swap.empty() && swap.swap != trainingSwap && !swap.choices.contains("drop"))
            character.changes.erase(character.changes.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

/// The swaps that followed a level go with its class, if they were sound and no longer are.
void dropSwapsOfOldClass(Change& change, const Evaluation& before, int level) {
    const Evaluation after = change.draft();
    const auto isFaultyIn = [](const Evaluation& character, std::size_t index) {
        const std::string path = "/changes/" + std::to_string(index);
        return std::ranges::any_of(character.sheet().problems, [&](const Problem& problem) {
            return problem.path == path || problem.path == path + "/choices/drop";
        });
    };
    std::vector<LastingChange>& changes = change.next().changes;
    for (std::size_t index = changes.size(); index-- > 0;) {
        if (changes[index].swap.empty() || changes[index].afterLevel != level) continue;
        if (isFaultyIn(before, index) || !isFaultyIn(after, index)) continue;
        changes.erase(changes.begin() + static_cast<std::ptrdiff_t>(index));
        change.tell(SwapUndone{level});
    }
}

void replacePicks(Change& change, const DecisionPlace& place, Picks picks) {
    Character& character = change.next();
    const Evaluation before = judgedIn(change.now(), place);
    const std::size_t reached = character.levels.size();
    if (place.planned) takePlannedLevels(character);
    setPicks(character, place, std::move(picks));
    dropOrphans(change, before, place);
    dropEmptiedSwap(character, place);
    if (place.type == Decision::Type::Class)
        dropSwapsOfOldClass(change, before, static_cast<int>(place.levelIndex) + 1);
    if (place.planned) returnLevelsToPlan(character, reached);
    const bool isFirstClass = place.type == Decision::Type::Class && place.levelIndex == 0;
    if (isFirstClass || place.type == Decision::Type::Background) renewStartingGear(change);
}

void takeOption(Change& change, const std::string& path, const std::string& key) {
    const std::vector<OptionRow> options = optionsOf(change.now(), path);
    const auto option = std::ranges::find(options, key, &OptionRow::key);
    if (option == options.end() || option->entry == nullptr)
        throw Refused(refusalOfStranger(change.now(), options, key));
    if (option->refusal) throw Refused(concerning(option->entry->name, *option->refusal));
    const DecisionPlace place = placeOfDecision(change.next(), path);
    const Evaluation judge = judgedIn(change.now(), place);
    Picks picks = capacityOf(judge, place) == 1 ? Picks{} : picksAt(judge.character(), place);
    picks.push_back(key);
    replacePicks(change, place, std::move(picks));
    payForCopy(change, path, *option->entry);
}

}  // namespace

Entries heldPicksOf(const Evaluation& character, const ChoiceLine& choice) {
    const BuildState& build = *character.numbers().scope().build;
    Entries picks;
    for (const Grant& grant : build.grants) {
        const bool isHeld = grant.active || grant.replacedBy == &grant;
        if (isHeld && grant.choice != nullptr && build.choices.at(grant.line).path == choice.path)
            picks.push_back(grant.entry);
    }
    return picks;
}

std::vector<OptionRow> optionsOf(const Evaluation& character, const std::string& path) {
    const DecisionPlace place = placeOfDecision(character.character(), path);
    const Evaluation judge = judgedIn(character, place);
    const Picks picks = picksAt(judge.character(), place);
    const bool replaces = capacityOf(judge, place) == 1;
    // A level always has a class. It goes with LevelDown.
    const bool droppable = place.type != Decision::Type::Class;
    std::vector<OptionRow> rows;
    for (const Option& option : candidatesAt(judge, place, picks)) {
        const int taken = static_cast<int>(std::ranges::count(picks, option.entry->key));
        rows.push_back({.key = option.entry->key,
                        .entry = option.entry,
                        .cost = option.cost,
                        .taken = taken,
                        .refusal = replaces && taken > 0 ? Reason{.cause = Cause::AlreadyHeld} : option.refusal,
                        .canDrop = droppable && taken > 0});
    }
    for (const std::string& pick : picks) {
        if (std::ranges::find(rows, pick, &OptionRow::key) != rows.end()) continue;
        rows.insert(rows.begin(),
                    {.key = pick, .taken = 1, .refusal = Reason{.cause = Cause::NotOnOffer}, .canDrop = droppable});
    }
    refuseUnaffordableCopies(character, path, rows);
    return rows;
}

void run(Change& change, const TakeOptions& command) {
    const DecisionPlace place = placeOfDecision(change.next(), command.path);
    const int capacity = capacityOf(judgedIn(change.now(), place), place);
    if (capacity == 0) throw Refused({.cause = Cause::NoSuchPlace, .subject = command.path});
    if (capacity == 1 && command.keys.size() > 1) throw Refused({.cause = Cause::TooMany, .needed = 1});
    for (const std::string& key : command.keys) {
        takeOption(change, command.path, asId(key));
        change.settle();
    }
}

void run(Change& change, const DropOptions& command) {
    const DecisionPlace place = placeOfDecision(change.next(), command.path);
    Picks picks = picksAt(judgedIn(change.now(), place).character(), place);
    for (const std::string& key : command.keys) {
        const auto pick = std::ranges::find(picks, asId(key));
        if (pick == picks.end() || place.type == Decision::Type::Class)
            throw Refused(concerning(key, {.cause = Cause::NotHeld}));
        picks.erase(pick);
    }
    if (!command.keys.empty()) replacePicks(change, place, std::move(picks));
}

void run(Change& change, const ClearPicks& command) {
    const DecisionPlace place = placeOfDecision(change.next(), command.path);
    const Picks picks = picksAt(judgedIn(change.now(), place).character(), place);
    if (picks.empty()) throw Refused({.cause = Cause::NoSuchPlace, .subject = command.path});
    run(change, DropOptions{.path = command.path, .keys = picks});
}

}  // namespace sheetwright
