#include "sheetwright/transfer/arrival.h"

#include <nlohmann/json.hpp>

#include "change/change.h"
#include "character/tally.h"
#include "evaluation/spent_uses.h"
#include "gear/wearing.h"
#include "sheetwright/building/levels.h"
#include "sheetwright/character/journal.h"
#include "sheetwright/gear/item_powers.h"
#include "transfer/imported_gift.h"

namespace sheetwright {
namespace {

using GiftJson = nlohmann::ordered_json;

Ability castingAbilityFor(const Wanted& spell, const Sheet& sheet) {
    for (const CasterLine& caster : sheet.casters) {
        if (caster.casterClass->id == spell.classId) return caster.ability;
    }
    return itemCastingAbilityOf(sheet);
}

GiftJson effectThatGives(const Wanted& wanted, const Entry& entry, int uses, const Sheet& sheet) {
    if (wanted.as == Wanted::As::Expertise) return {{"expertise", entry.id}};
    if (entry.kind == Kind::Proficiency || entry.kind == Kind::Item)
        return {{"proficiency", entry.id}, {"if_known", "keep"}};
    if (entry.kind != Kind::Spell) return {{"grant", referenceTo(entry)}};
    GiftJson effect{{"spells", entry.id},
                    {"as", uses == 0 ? "known" : "innate"},
                    {"ability", idOf(castingAbilityFor(wanted, sheet))}};
    if (uses > 0) effect["uses"] = uses;
    return effect;
}

/// The entry of the inventory that is in the way of another, or for which no hand is left.
std::optional<std::size_t> firstTooMany(const Sheet& sheet, const Character& character) {
    for (std::size_t index = character.inventory.size(); index-- > 0;) {
        const std::string path = "/inventory/" + std::to_string(index) + "/";
        const auto clashes = [&](const Problem& problem) {
            const Cause cause = problem.reason.cause;
            return (problem.path + "/").starts_with(path) &&
                   (cause == Cause::AlreadyWearing || cause == Cause::NoFreeHand || cause == Cause::HandTaken);
        };
        if (character.inventory[index].equipped && std::ranges::any_of(sheet.problems, clashes)) return index;
    }
    return std::nullopt;
}

}  // namespace

void addImportedGift(Character& character, const std::string& label, const std::string& note, std::string effects) {
    character.changes.push_back({.afterLevel = std::max(1, static_cast<int>(character.levels.size())),
                                 .swap = {},
                                 .event = {},
                                 .effects = std::move(effects),
                                 .label = label,
                                 .note = note,
                                 .choices = {},
                                 .imported = true,
                                 .other = {}});
}

void run(Change& change, const StateOrigin& command) {
    Character& character = change.next();
    character.abilities = command.scores;
    character.race = command.race;
    character.background = command.background;
    character.levels = command.levels;
}

void run(Change& change, const KeepAsGifts& command) {
    for (const KeepAsGift& gift : command.gifts) {
        auto effects = GiftJson::array();
        for (const Wanted& wanted : gift.gives) {
            const Entry* entry = wanted.meanings.empty() ? nullptr : change.rulebook().find(wanted.meanings.front());
            if (entry != nullptr) effects.push_back(effectThatGives(wanted, *entry, gift.uses, change.sheet()));
        }
        if (gift.speed > 0) effects.push_back({{"stat", stats::speedWalk}, {"base", gift.speed}});
        if (!gift.size.empty()) effects.push_back({{"size", gift.size}});
        if (!gift.resistance.empty()) effects.push_back({{"resistance", gift.resistance}});
        addImportedGift(change.next(), gift.label, gift.note, effects.dump());
    }
}

void run(Change& change, const KeepModifier& command) {
    const bool isDistance =
        command.stat.starts_with(stats::speedPrefix) || command.stat.starts_with(stats::sensePrefix);
    const bool isNew = isDistance && change.sheet().stat(command.stat) == 0;
    const GiftJson effect{{"stat", command.stat}, {isNew ? "base" : "add", command.amount}};
    addImportedGift(change.next(), command.label, {}, GiftJson::array({effect}).dump());
}

void run(Change& change, const BringGear& command) {
    Character& character = change.next();
    character.inventory = command.things;
    for (const auto& [coin, count] : command.purse) setCount(character.purse, coin, count);
    while (const auto index = firstTooMany(change.draft().sheet(), character))
        setEquipped(character.inventory.at(*index), false);
    change.journal(entry_types::import, 1, command.program);
}

void run(Change& change, const ReachHitPoints& command) {
    Character& character = change.next();
    int missing = command.maximum - change.sheet().stat(stats::hitPoints);
    // One point at a time and level by level, so that the rolls stay alike.
    for (bool hasMoved = true; hasMoved && missing != 0;) {
        hasMoved = false;
        for (int level = 2; level <= std::ssize(character.levels) && missing != 0; ++level) {
            std::optional<int>& roll = character.levels.at(static_cast<std::size_t>(level) - 1).hitDie;
            const int sides = hitDieToRoll(change.now(), level);
            const int step = missing > 0 ? 1 : -1;
            const int next = roll.value_or((sides / 2) + 1) + step;
            if (next < 1 || next > sides) continue;
            roll = next;
            missing -= step;
            hasMoved = true;
        }
    }
    missing = command.maximum - change.draft().sheet().stat(stats::hitPoints);
    if (missing != 0) run(change, KeepModifier{std::string(stats::hitPoints), missing, command.label});
}

void run(Change& change, const TakeOverState& command) {
    constexpr int savesToDecide = 3;
    PlayState& state = change.state();
    const Sheet& sheet = change.sheet();
    const int fatal = sheet.stat(stats::fatalExhaustion);
    state.exhaustion = std::clamp(command.exhaustion, 0, std::max(0, fatal));
    state.damage = std::clamp(command.damage, 0, std::max(0, sheet.stat(stats::hitPoints)));
    state.temporary = std::max(0, command.temporary);
    state.conditions = command.conditions;
    if (state.damage > 0 && state.damage == sheet.stat(stats::hitPoints)) {
        if (command.deathFailures >= savesToDecide) state.fate = Fate::Dead;
        if (command.deathSuccesses >= savesToDecide) state.fate = Fate::Stable;
        state.deathSuccesses = state.fate == Fate::Open ? std::max(0, command.deathSuccesses) : 0;
        state.deathFailures = state.fate == Fate::Open ? std::max(0, command.deathFailures) : 0;
    }

    for (const ClassLine& line : sheet.classes)
        addCount(state.hitDiceSpent, dieKey(line.entry->hitDie),
                 std::min(line.level, countOf(command.hitDiceSpent, line.entry->id)));
    for (std::size_t index = 0; index < command.slotsSpent.size(); ++index)
        setCount(state.slotsSpent, slotKey(static_cast<int>(index) + 1),
                 std::min(command.slotsSpent.at(index), sheet.spellSlots.at(index)));
    setCount(state.slotsSpent, pactSlotKey, std::min(command.pactSlotsSpent, sheet.stat(stats::pactSlotsCount)));
    for (const ResourceLine& resource : sheet.resources) {
        const int used = std::min(countOf(command.used, resource.id), resource.maximum.total());
        if (used > 0) setSpent(change.next(), resource, used);
    }
    change.continueJournal(entry_types::import);
}

}  // namespace sheetwright
