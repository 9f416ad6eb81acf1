// Puts an entry on a character, for the editor's preview.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "json/node.h"
#include "packs/definition.h"
#include "sheetwright/gear/inventory.h"
#include "sheetwright/homebrew/trial.h"

namespace sheetwright::homebrew {
namespace {

constexpr const char* triedItem = "tried-on";

/// What a character takes to get an entry: for a feature, its owner.
const Entry& carrierOf(const Entry& entry) {
    const Entry* carrier = &entry;
    while (carrier->kind == Kind::Feature && carrier->parent != nullptr) carrier = carrier->parent;
    return *carrier;
}

/// Equipping puts away what was in its place.
Character equipping(Character character, const Rulebook& rules, const std::string& item, const std::string& magic) {
    Possession& possession = character.inventory.emplace_back();
    possession.id = triedItem;
    possession.item = item;
    possession.magic = magic;
    const CommandResult result = apply(Evaluation(rules, character), Equip{triedItem});
    const auto* applied = std::get_if<Applied>(&result);
    return applied != nullptr ? applied->next.character() : character;
}

/// One that the character has already, if any fits.
const Entry* baseFor(const Evaluation& character, const Entry& magic) {
    const Entries bases = character.basesOf(magic);
    for (const ItemLine& line : character.sheet().items) {
        if (std::ranges::count(bases, line.item) > 0) return line.item;
    }
    return bases.empty() ? nullptr : bases.front();
}

void takeLevelsIn(Character& character, const Entry& ofClass, int least) {
    const auto held = std::ranges::count(character.levels, ofClass.id, &Level::classId);
    const auto wanted = static_cast<std::size_t>(std::clamp(least, 1, maxLevel));
    Level level;
    level.classId = ofClass.id;
    const bool fitsOnTop = held > 0 && character.levels.size() - static_cast<std::size_t>(held) + wanted <= maxLevel;
    if (!fitsOnTop) character.levels.assign(std::max(character.levels.size(), wanted), level);
    while (std::ranges::count(character.levels, ofClass.id, &Level::classId) < least &&
           character.levels.size() < maxLevel)
        character.levels.push_back(level);
}

void takeArchetype(Character& character, const Entry& archetype, const Rulebook& rules) {
    const Evaluation evaluation(rules, character);
    for (const ChoiceLine& choice : evaluation.sheet().choices) {
        if (choice.kind != "archetype" || choice.level < 1) continue;
        Level& level = character.levels.at(static_cast<std::size_t>(choice.level - 1));
        if (level.classId == archetype.parent->id)
            level.choices[choice.path.substr(choice.path.rfind('/') + 1)] = {archetype.key};
    }
}

void give(Character& character, const Entry& entry, const Rulebook& rules) {
    const Evaluation evaluation(rules, character);
    if (std::ranges::count(evaluation.sheet().features, &entry, &FeatureLine::entry) > 0) return;
    LastingChange& gift = character.changes.emplace_back();
    gift.afterLevel = std::max(1, evaluation.sheet().level);
    gift.label = entry.name;
    Json effect{{"grant", referenceTo(entry)}};
    if (entry.kind == Kind::Spell) effect = {{"spells", entry.id}};
    if (entry.kind == Kind::Proficiency) effect = {{"proficiency", entry.id}};
    gift.effects = Json::array({effect}).dump();
}

/// The character who stands to gain: of the class and the level, or with the plain weapon.
Character readyFor(Character character, const Entry& entry, const Rulebook& rules) {
    const Entry& carrier = carrierOf(entry);
    const int firstFeature = carrier.features.empty() ? 1 : carrier.features.front()->level;
    if (carrier.kind == Kind::Archetype && carrier.parent != nullptr) {
        takeLevelsIn(character, *carrier.parent, std::max(entry.level, firstFeature));
    } else if (carrier.kind == Kind::MagicItem) {
        if (const Entry* base = baseFor({rules, character}, carrier))
            return equipping(std::move(character), rules, base->id, {});
    }
    return character;
}

Character having(Character character, const Entry& entry, const Rulebook& rules) {
    const Entry& carrier = carrierOf(entry);
    const auto tried = [&] { return std::ranges::find(character.inventory, triedItem, &Possession::id); };
    switch (carrier.kind) {
        case Kind::Race: character.race = carrier.id; break;
        case Kind::Background: character.background = carrier.id; break;
        case Kind::Class: takeLevelsIn(character, carrier, entry.level); break;
        case Kind::Archetype: takeArchetype(character, carrier, rules); break;
        case Kind::Condition: character.state.conditions.push_back(carrier.id); break;
        case Kind::Item: character = equipping(std::move(character), rules, carrier.id, {}); break;
        case Kind::MagicItem:
            if (tried() == character.inventory.end())
                character = equipping(std::move(character), rules, {}, carrier.id);
            tried()->magic = carrier.id;
            tried()->equipped = true;
            tried()->attuned = carrier.needsAttunement();
            break;
        case Kind::Feature:
        case Kind::Feat:
        case Kind::FightingStyle:
        case Kind::Option:
        case Kind::Spell:
        case Kind::Proficiency:
        case Kind::Creature:
        case Kind::Event: give(character, carrier, rules); break;
        default: break;
    }
    if (entry.definition().isSwitch) character.state.switchedOn.push_back(entry.key);
    return character;
}

}  // namespace

Fitting tryOn(Character character, const Entry& entry, const Rulebook& with, const Rulebook& without) {
    character = atRest(std::move(character));
    character.packs.clear();
    character.planned.clear();
    // It is tried on once, also by one who owns it.
    std::erase_if(character.inventory, [&](const Possession& owned) {
        return (entry.kind == Kind::MagicItem && owned.magic == entry.id) ||
               (entry.kind == Kind::Item && owned.item == entry.id);
    });
    character.campaign.levelAllowed = 0;
    character.campaign.levelCap = maxLevel;
    const Character ready = readyFor(std::move(character), entry, with);
    const Character holder = having(ready, entry, with);
    // A house rule, or a new feature, is measured against one who has the entry as it was.
    const bool wasThere = without.find(referenceTo(carrierOf(entry))) != nullptr;
    if (wasThere) return {.before = {without, holder}, .after = {with, holder}};
    // Without the entry, others that name it are gone too, so those rules are only for one who has it already.
    return {.before = {holder == ready ? without : with, ready}, .after = {with, holder}};
}

}  // namespace sheetwright::homebrew
