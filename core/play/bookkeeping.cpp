#include "play/bookkeeping.h"

#include <algorithm>

#include "gear/belongings.h"

namespace sheetwright {
namespace {

/// Without the number that tells twins apart, which changes when one of them goes.
std::string_view tallyKey(const ResourceLine& resource) {
    return std::string_view(resource.id).substr(0, resource.id.find('#'));
}

auto& tallyOf(auto& character, const ResourceLine& resource) {
    return resource.possession ? character.inventory.at(*resource.possession).used : character.state.used;
}

}  // namespace

int countOf(const Tally& tally, std::string_view key) {
    const auto found = tally.find(key);
    return found == tally.end() ? 0 : found->second;
}

void setCount(Tally& tally, std::string_view key, std::int64_t count) {
    if (count > 0) {
        tally[std::string(key)] = bounded(count);
    } else {
        tally.erase(std::string(key));
    }
}

int usesLeft(const Evaluation& character, const ResourceLine& resource) {
    const int spent = countOf(tallyOf(character.character(), resource), tallyKey(resource));
    return std::max(0, resource.maximum.total() - spent);
}

void setSpent(Character& character, const ResourceLine& resource, std::int64_t count) {
    setCount(tallyOf(character, resource), tallyKey(resource), count);
}

std::string slotKey(std::size_t index) { return std::to_string(index + 1); }

std::string dieKey(int sides) { return "d" + std::to_string(sides); }

JournalEntry& addToJournal(Character& character, std::string type, int quantity) {
    return character.journal.emplace_back(JournalEntry{.type = std::move(type),
                                                       .level = static_cast<int>(character.levels.size()),
                                                       .quantity = quantity,
                                                       .day = character.state.day});
}

DieSource recording(const DieSource& source, std::vector<int>& rolls) {
    return [&source, &rolls](int sides, const Entry* purpose) { return rolls.emplace_back(source(sides, purpose)); };
}

Vitals vitalsOf(const Evaluation& character) {
    const Sheet& sheet = character.sheet();
    const PlayState& state = character.character().state;
    Vitals vitals;
    vitals.hitPoints = std::max(0, sheet.stat(stats::hitPoints) - state.damage);
    if (state.fate == Fate::Dead || state.fate == Fate::TrulyDead) {
        vitals.status = Status::Dead;
        vitals.hitPoints = 0;
    } else if (vitals.hitPoints == 0 && state.damage > 0) {
        vitals.status = state.fate == Fate::Stable ? Status::Stable : Status::Dying;
    }
    for (const ClassLine& line : sheet.classes) vitals.hitDice[line.entry->hitDie] += line.level;
    for (auto& [sides, left] : vitals.hitDice) {
        left = std::max(0, left - countOf(state.hitDiceSpent, dieKey(sides)));
        vitals.hitDiceInAll += left;
    }
    for (std::size_t index = 0; index < vitals.slots.size(); ++index) {
        vitals.slots.at(index) = std::max(0, sheet.spellSlots.at(index) - countOf(state.slotsSpent, slotKey(index))) +
                                 countOf(state.slotsMade, slotKey(index));
    }
    vitals.pactSlots = std::max(0, sheet.stat(stats::pactSlotsCount) - countOf(state.slotsSpent, pactSlotKey));
    return vitals;
}

Vitals vitalsOfTheLiving(const Evaluation& character) {
    Vitals vitals = vitalsOf(character);
    if (vitals.status == Status::Dead) throw Refused(Bar::Dead);
    return vitals;
}

void setHitPoints(Character& character, const Evaluation& before, int hitPoints) {
    PlayState& state = character.state;
    const int maximum = std::max(0, before.sheet().stat(stats::hitPoints));
    state.damage = maximum - std::clamp(hitPoints, 0, maximum);
    const bool down = hitPoints <= 0;
    if (down == (vitalsOf(before).status != Status::Conscious)) return;
    state.deathSuccesses = state.deathFailures = 0;
    state.fate = Fate::Open;
    for (const Entry* condition : before.rulebook().list(Kind::Condition)) {
        if (!condition->hasTag(tags::atZero)) continue;
        std::erase(state.conditions, condition->id);
        if (down) state.conditions.push_back(condition->id);
    }
    if (down) state.concentration.clear();
}

}  // namespace sheetwright
