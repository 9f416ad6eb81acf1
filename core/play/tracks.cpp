#include "sheetwright/play/tracks.h"

#include <algorithm>
#include <limits>

#include "character/tally.h"
#include "packs/action_rules.h"
#include "play/fitness.h"
#include "sheetwright/building/experience.h"
#include "sheetwright/building/spell_list.h"
#include "sheetwright/gear/trade.h"
#include "sheetwright/play/harm.h"
#include "sheetwright/play/uses.h"

namespace sheetwright {
namespace {

constexpr int deathSaveBoxes = 3;

struct Reading {
    int value = 0;
    int most = bounded(std::numeric_limits<int>::max());
};

std::optional<Reading> readSlots(const Evaluation& character, const std::string& key) {
    for (int level = 1; level <= highestSlotLevel; ++level) {
        if (slotKey(level) != key) continue;
        const auto index = static_cast<std::size_t>(level) - 1;
        const int count = character.sheet().spellSlots.at(index);
        return Reading{.value = std::max(0, count - vitalsOf(character).slots.at(index)), .most = count};
    }
    return std::nullopt;
}

std::optional<Reading> readUses(const Evaluation& character, const Track& track) {
    const auto& resources = character.sheet().resources;
    const auto resource = std::ranges::find(resources, track.key, &ResourceLine::id);
    if (resource == resources.end() || resource->unlimited) return std::nullopt;
    const int count = resource->maximum.total();
    const int left = usesLeft(character, *resource);
    return Reading{.value = track.kind == Track::Kind::UsesLeft ? left : count - left, .most = count};
}

std::optional<Reading> readQuantity(const Character& character, const std::string& id) {
    const std::vector<std::string> ids = inventoryIds(character);
    const auto index = static_cast<std::size_t>(std::ranges::find(ids, id) - ids.begin());
    if (index == ids.size()) return std::nullopt;
    return Reading{.value = character.inventory[index].quantity};
}

/// Its place in a list from which spells are prepared.
std::optional<SpellOffer> offerToPrepare(const Evaluation& character, const std::string& key) {
    const std::vector<ListedSpell> spells = allSpellsOf(character);
    const auto spell = std::ranges::find(spells, key, &ListedSpell::key);
    const SpellOffer* offer = spell == spells.end() ? nullptr : spell->firstOffer();
    return offer == nullptr ? std::nullopt : std::optional(*offer);
}

std::optional<Reading> readTrack(const Evaluation& character, const Track& track) {
    using enum Track::Kind;
    const Character& file = character.character();
    const Sheet& sheet = character.sheet();
    const Vitals vitals = vitalsOf(character);
    switch (track.kind) {
        case Experience: return file.experience ? std::optional(Reading{.value = *file.experience}) : std::nullopt;
        case ShortRests: return Reading{.value = file.state.shortRests};
        case HitDiceSpent: return Reading{.value = sheet.level - vitals.hitDiceInAll, .most = sheet.level};
        case SlotsSpent: return readSlots(character, track.key);
        case PactSlotsSpent: {
            const int count = sheet.stat(stats::pactSlotsCount);
            return Reading{.value = count - vitals.pactSlots, .most = count};
        }
        case UsesSpent:
        case UsesLeft: return readUses(character, track);
        case Coins:
            if (std::ranges::find(coinIds, track.key) == coinIds.end()) return std::nullopt;
            return Reading{.value = countOf(file.purse, track.key)};
        case Quantity: return readQuantity(file, track.key);
        case Exhaustion: return Reading{.value = file.state.exhaustion};
        case HitPoints: return Reading{.value = vitals.hitPoints, .most = sheet.stat(stats::hitPoints)};
        case TemporaryHitPoints: return Reading{.value = file.state.temporary};
        case DeathSuccesses: return Reading{.value = file.state.deathSuccesses, .most = deathSaveBoxes};
        case DeathFailures: return Reading{.value = file.state.deathFailures, .most = deathSaveBoxes};
        case PiecesUsed: {
            const auto pile = readQuantity(file, track.key);
            return pile ? std::optional(Reading{.most = pile->value}) : std::nullopt;
        }
        case Prepared: {
            const auto offer = offerToPrepare(character, track.key);
            return offer ? std::optional(Reading{.value = offer->taken ? 1 : 0, .most = 1}) : std::nullopt;
        }
    }
    return std::nullopt;
}

/// Paper does not say which dice they were, so the largest are spent first and come back first.
void spendHitDiceOnPaper(Change& change, int more) {
    std::map<int, int> owned;
    for (const ClassLine& line : change.sheet().classes) owned[line.entry->hitDie] += line.level;
    for (const auto& [sides, left] : vitalsOf(change.now()).hitDice) {
        const int spent = owned[sides] - left;
        const int taken = std::clamp(more, -spent, left);
        setCount(change.state().hitDiceSpent, dieKey(sides), spent + taken);
        more -= taken;
    }
}

void spendSlotsOnPaper(Change& change, std::string_view key, int count, int more) {
    Tally& spent = change.state().slotsSpent;
    setCount(spent, key, std::min(count, countOf(spent, key)) + more);
}

void markSuccesses(Change& change, int count) {
    if (count == deathSaveBoxes) {
        run(change, Stabilise{});
    } else {
        change.state().deathSuccesses = count;
    }
}

void markFailures(Change& change, int count) {
    if (count < deathSaveBoxes) {
        change.state().deathFailures = count;
    } else if (vitalsOf(change.now()).status == Status::Conscious) {
        throw Refused({.cause = Cause::NotDying});
    } else if (vitalsOf(change.now()).status != Status::Dead) {
        change.state().fate = Fate::Dead;
        change.state().deathSuccesses = 0;
        change.state().deathFailures = 0;
        change.journal("death");
    }
}

void prepareOnPaper(Change& change, const std::string& key) {
    const auto offer = offerToPrepare(change.now(), key);
    if (!offer) return;
    if (offer->taken) {
        run(change, DropOptions{.path = offer->path, .keys = {key}});
    } else {
        run(change, TakeOptions{.path = offer->path, .keys = {key}});
    }
}

}  // namespace

bool isSupply(const Evaluation& character, std::size_t index) {
    const Possession& pile = character.character().inventory.at(index);
    const ItemLine& line = character.sheet().items.at(index);
    if (pile.stored || pile.quantity <= 0) return false;
    if (line.item != nullptr && line.item->hasTag(tags::shot)) return true;
    return line.described != nullptr && line.described->hasTag(tags::consumable) &&
           (line.magic != nullptr || doingsOf(*line.described).actions);
}

std::optional<int> valueOf(const Evaluation& character, const Track& track) {
    const std::optional<Reading> reading = readTrack(character, track);
    return reading ? std::optional(reading->value) : std::nullopt;
}

void run(Change& change, const SetTrack& command) {
    using enum Track::Kind;
    const auto& [track, value] = command;
    const std::optional<Reading> before = readTrack(change.now(), track);
    if (!before || value < 0 || value > before->most) throw Refused({.cause = Cause::BadQuantity, .actual = value});
    const int more = value - before->value;
    if (more == 0) return;
    switch (track.kind) {
        case Experience: run(change, SetExperience{value}); break;
        case ShortRests: change.state().shortRests = value; break;
        case HitDiceSpent: spendHitDiceOnPaper(change, more); break;
        case SlotsSpent: spendSlotsOnPaper(change, track.key, before->most, more); break;
        case PactSlotsSpent: spendSlotsOnPaper(change, pactSlotKey, before->most, more); break;
        case UsesSpent: run(change, UseResource{.resource = track.key, .count = more}); break;
        case UsesLeft: run(change, UseResource{.resource = track.key, .count = -more}); break;
        case Coins: {
            Purse purse = change.next().purse;
            purse[track.key] = value;
            run(change, CountCoins{purse});
            break;
        }
        case Quantity: run(change, Consume{track.key, -more}); break;
        case Exhaustion: run(change, SetExhaustion{value}); break;
        case HitPoints:
            refuseIf(refusalIfDead(change.now()));
            setHitPoints(change, value);
            break;
        case TemporaryHitPoints: change.state().temporary = value; break;
        case DeathSuccesses: markSuccesses(change, value); break;
        case DeathFailures: markFailures(change, value); break;
        case PiecesUsed: run(change, Consume{track.key, value}); break;
        case Prepared: prepareOnPaper(change, track.key); break;
    }
}

}  // namespace sheetwright
