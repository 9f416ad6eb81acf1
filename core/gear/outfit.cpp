#include "gear/outfit.h"

#include <algorithm>

#include "character/edits.h"
#include "character/tally.h"
#include "sheetwright/character/journal.h"

namespace sheetwright {
namespace {

/// Armor stays on only if it helps; a weapon, if it is allowed.
void equipWhatSuits(const Rulebook& rulebook, Character& character, std::size_t firstNew) {
    Evaluation before(rulebook, character);
    for (std::size_t index = firstNew; index < character.inventory.size(); ++index) {
        const Entry* item = before.sheet().items[index].item;
        if (item == nullptr || !(item->hasTag(tags::weapon) || item->hasTag(tags::armor))) continue;
        character.inventory[index].equipped = true;
        const Evaluation after(rulebook, character);
        const Sheet& with = after.sheet();
        const Sheet& without = before.sheet();
        if (with.problems.size() > without.problems.size() ||
            with.stat(stats::armorClass) < without.stat(stats::armorClass)) {
            character.inventory[index].equipped = false;
        } else {
            before = after;
        }
    }
}

/// Only the difference is paid or taken back. What has been spent stays on the account, so it is never paid twice.
void replaceStartingGold(Character& character, int gold) {
    int& purseGold = character.purse["gp"];
    const int difference = std::max(bounded(std::int64_t{gold} - character.startingGold), -std::max(0, purseGold));
    purseGold = bounded(std::int64_t{purseGold} + difference);
    character.startingGold += difference;
    if (purseGold == 0) character.purse.erase("gp");
}

/// Replaces the untouched starting gear and gold.
void replaceStartingGear(const Rulebook& rulebook, Character& character, std::vector<Possession> gear, int gold) {
    std::erase_if(character.inventory, [](const Possession& possession) { return !possession.source.empty(); });
    const std::size_t firstNew = character.inventory.size();
    for (Possession& possession : gear) {
        const auto twin = std::find_if(
            character.inventory.begin() + static_cast<std::ptrdiff_t>(firstNew), character.inventory.end(),
            [&](const Possession& other) { return other.item == possession.item && other.name == possession.name; });
        if (twin != character.inventory.end()) {
            twin->quantity += possession.quantity;
        } else {
            addPossession(character, std::move(possession));
        }
    }
    for (Possession& possession : character.inventory) {
        const bool containerLeft =
            std::ranges::find(character.inventory, possession.inside, &Possession::id) != character.inventory.end();
        if (!containerLeft) possession.inside.clear();
    }
    replaceStartingGold(character, gold);
    equipWhatSuits(rulebook, character, firstNew);
}

/// Nothing if the picks are not those of this alternative.
std::optional<std::vector<Possession>> gearOf(const KitLine& line, const std::vector<KitItem>& alternative,
                                              const std::vector<std::string>& picks) {
    if (picks.size() != alternative.size()) return std::nullopt;
    std::vector<Possession> gear;
    for (const KitItem& item : alternative) {
        const std::string& pick = picks[gear.size()];
        const auto candidate = std::ranges::find(item.candidates, pick, &Entry::id);
        const bool isKeepsake = item.candidates.empty();
        if (isKeepsake ? pick != item.name : candidate == item.candidates.end()) return std::nullopt;
        Possession& possession = gear.emplace_back();
        possession.item = isKeepsake ? "" : pick;
        possession.name = item.name;
        possession.quantity = item.quantity;
        possession.source = line.source;
        possession.stored = !isKeepsake && (*candidate)->hasTag(tags::transport);
    }
    return gear;
}

void addLine(std::vector<Possession>& gear, const KitLine& line, const std::vector<std::string>& picks) {
    for (const auto& alternative : line.alternatives) {
        if (auto found = gearOf(line, alternative, picks)) {
            std::ranges::move(*found, std::back_inserter(gear));
            return;
        }
    }
    throw Refused({.cause = Cause::NotOnOffer});
}

std::vector<std::string> firstPicks(const KitLine& line) {
    std::vector<std::string> picks;
    for (const KitItem& item : line.alternatives.front()) picks.push_back(item.pick(0));
    return picks;
}

/// The picks of an alternative, which are then taken from what is left. Nothing if they are not all there.
std::optional<std::vector<std::string>> claimPicks(const std::vector<KitItem>& alternative, Tally& left) {
    Tally rest = left;
    std::vector<std::string> picks;
    for (const KitItem& item : alternative) {
        const auto isLeft = [&](const Entry* candidate) { return rest[candidate->id] >= item.quantity; };
        const auto held = std::ranges::find_if(item.candidates, isLeft);
        if (!item.candidates.empty() && held == item.candidates.end()) return std::nullopt;
        picks.push_back(item.candidates.empty() ? item.name : (*held)->id);
        rest[picks.back()] -= item.quantity;
    }
    left = std::move(rest);
    return picks;
}

}  // namespace

TakeStartingKit heldPicksOf(const Character& character, const StartingKit& kit) {
    Tally left;
    for (const Possession& possession : character.inventory) {
        if (!possession.source.empty())
            left[possession.item] = bounded(std::int64_t{left[possession.item]} + possession.quantity);
    }
    TakeStartingKit held;
    for (const KitLine& line : kit.lines) {
        std::optional<std::vector<std::string>> picks;
        for (const auto& alternative : line.alternatives) {
            if (!picks) picks = claimPicks(alternative, left);
        }
        held.picks.push_back(picks.value_or(firstPicks(line)));
    }
    return held;
}

Outfitting outfittingOf(const Character& character) {
    const std::int64_t copper = copperIn(character.purse);
    if (character.inventory.empty() && copper == 0 && character.startingGold == 0) return Outfitting::None;
    const auto isAsTaken = [](const Possession& possession) {
        return !possession.source.empty() && possession.inside.empty();
    };
    const bool hasTheSameGold = copper == std::int64_t{character.startingGold} * copperPerGold;
    return hasTheSameGold && std::ranges::all_of(character.inventory, isAsTaken) ? Outfitting::AsTaken
                                                                                 : Outfitting::Changed;
}

std::size_t alternativeWith(const KitLine& line, const std::vector<std::string>& picks) {
    for (std::size_t position = 0; position < line.alternatives.size(); ++position) {
        if (gearOf(line, line.alternatives[position], picks)) return position;
    }
    return 0;
}

void takeKit(const Rulebook& rulebook, Character& character, const StartingKit& kit, const TakeStartingKit& picks) {
    if (picks.picks.size() != kit.lines.size()) throw Refused({.cause = Cause::NotOnOffer});
    std::vector<Possession> gear;
    for (std::size_t index = 0; index < kit.lines.size(); ++index) addLine(gear, kit.lines[index], picks.picks[index]);
    replaceStartingGear(rulebook, character, std::move(gear), kit.gold);
}

void run(Change& change, const TakeStartingKit& command) {
    takeKit(change.rulebook(), change.next(), startingKit(change.now()), command);
    change.continueJournal(entry_types::outfit);
}

void run(Change& change, const TakeStartingGold& command) {
    const StartingKit kit = startingKit(change.now());
    if (command.gold < kit.leastGold() || command.gold > kit.mostGold())
        throw Refused({.cause = Cause::BadStake, .needed = kit.leastGold(), .actual = kit.mostGold()});
    replaceStartingGear(change.rulebook(), change.next(), {}, command.gold);
    change.continueJournal(entry_types::outfit);
}

void renewStartingGear(Change& change) {
    Character& character = change.next();
    const std::string ofClass =
        character.levels.empty() ? "" : referenceTo(Kind::Class, character.levels.front().classId);
    const std::string ofBackground = referenceTo(Kind::Background, character.background);
    const auto isCurrent = [&](const Possession& possession) {
        return !possession.source.empty() && (possession.source == ofClass || possession.source == ofBackground);
    };
    const auto isStale = [&](const Possession& possession) {
        return !possession.source.empty() && !isCurrent(possession);
    };
    if (std::ranges::none_of(character.inventory, isStale)) return;

    const StartingKit kit = startingKit(change.draft());
    std::vector<Possession> gear;
    for (const KitLine& line : kit.lines) {
        const bool isHeld =
            std::ranges::find(character.inventory, line.source, &Possession::source) != character.inventory.end();
        if (!isHeld) addLine(gear, line, firstPicks(line));
    }
    std::ranges::copy_if(character.inventory, std::back_inserter(gear), isCurrent);
    replaceStartingGear(change.rulebook(), character, std::move(gear), kit.gold);
    change.continueJournal(entry_types::outfit);
    change.tell(GearRenewed{});
}

}  // namespace sheetwright
