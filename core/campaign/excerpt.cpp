#include "sheetwright/campaign/excerpt.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "evaluation/numbers.h"
#include "evaluation/outward_form.h"
#include "sheetwright/evaluation/unidentified.h"
#include "sheetwright/play/tracks.h"

namespace sheetwright {
namespace {

/// The `source` of the entry that stands for the equipment left out.
constexpr std::string_view leftOutSource = "left-out";

JournalEntry amountsOnly(JournalEntry entry) {
    entry.note.clear();
    entry.other.clear();
    return entry;
}

JournalEntry withoutGoods(JournalEntry entry) {
    const auto isOfGoods = [](const auto& amount) {
        const std::string& id = amount.first;
        return id.starts_with("item:") || id.starts_with("own:") || id.starts_with("charges:");
    };
    std::erase_if(entry.amounts, isOfGoods);
    entry.what.clear();
    return entry;
}

/// Only a gift's note is printed, among the features.
LastingChange withoutUnprinted(LastingChange change, bool showsFeatures) {
    change.other.clear();
    if (!showsFeatures || !change.swap.empty() || !change.event.empty()) change.note.clear();
    return change;
}

bool isReached(const LastingChange& change, const Character& character) {
    return change.afterLevel <= std::max<std::ptrdiff_t>(1, std::ssize(character.levels));
}

void dropWhatNoPageShows(Character& character) {
    character.spellSets.clear();
    character.planned.clear();
    character.portrait.clear();
    character.notes.clear();
    character.campaign = rulesOnly(character.campaign);
    character.other.clear();
    for (Level& level : character.levels) level.other.clear();
    std::erase_if(character.changes, [&](const LastingChange& change) { return !isReached(change, character); });
    for (Possession& possession : character.inventory) {
        possession.other.clear();
        if (possession.weapon) possession.weapon->other.clear();
    }
    for (JournalEntry& entry : character.journal) entry = amountsOnly(std::move(entry));
    character.state.other.clear();
    character.state.concentration.clear();
    character.state.running.clear();
    character.state.allies.clear();
    character.state.pinned.clear();
    character.state.turn.clear();
    character.state.projects.clear();
    character.state.deals.clear();
}

// Spells and companions.

/// The keys of the spells and creatures that only a section left out would name.
std::set<std::string> unshownPicks(const Sheet& sheet, const Shown& shown) {
    std::set<std::string> keys;
    for (const SpellLine& spell : sheet.spells) {
        if (!shown.spells && spell.entry->definition().effects.empty()) keys.insert(spell.entry->key);
    }
    for (const CompanionLine& companion : sheet.companions) {
        if (!shown.companions) keys.insert(companion.entry->key);
    }
    return keys;
}

/// Such picks go from the lists that stand outside the levels, unless the verdict rests on them.
void dropUnshownPicks(Character& character, const Evaluation& whole, const Shown& shown) {
    const std::set<std::string> keys = unshownPicks(whole.sheet(), shown);
    if (keys.empty()) return;
    for (Choices Character::* const lists : {&Character::prepared, &Character::copied}) {
        Character shorter = character;
        for (auto& [list, picks] : shorter.*lists)
            std::erase_if(picks, [&](const std::string& pick) { return keys.contains(pick); });
        const Evaluation trial(whole.rulebook(), shorter);
        const bool judgedAlike = trial.sheet().complete == whole.sheet().complete &&
                                 trial.sheet().problems.size() == whole.sheet().problems.size();
        if (judgedAlike) character = std::move(shorter);
    }
}

// Equipment.

bool bearsOnNumbers(const Carried& carried) {
    const Possession& possession = *carried.possession;
    if (possession.attuned || possession.infused || possession.weapon || possession.hand != Hand::Unstated) return true;
    if (!possession.effects.empty()) return true;
    const auto doesSomething = [](const Entry* entry) {
        if (entry == nullptr) return false;
        const bool hasRules = !entry->definition().effects.empty() || !entry->definition().choices.empty();
        return hasRules || entry->hasTag(tags::weapon) || entry->hasTag(tags::armor);
    };
    const bool enchantsItsBase = carried.item != nullptr && carried.magic != nullptr;
    return carried.inUse && (enchantsItsBase || doesSomething(carried.item) || doesSomething(carried.magic));
}

/// The paths of the inventory's entries that have a problem or an open choice.
std::set<std::string> faultyPossessions(const Sheet& sheet) {
    constexpr std::string_view list = "/inventory/";
    std::set<std::string> paths;
    const auto add = [&](const std::string& path) {
        if (path.starts_with(list)) paths.insert(path.substr(0, path.find('/', list.size())));
    };
    for (const Problem& problem : sheet.problems) add(problem.path);
    for (const ChoiceLine& choice : sheet.choices) {
        if (choice.needsPicks()) add(choice.path);
    }
    return paths;
}

std::set<std::size_t> possessionsToKeep(const Evaluation& whole, Shown::Equipment shown) {
    const std::set<std::string> faulty = faultyPossessions(whole.sheet());
    std::set<std::size_t> kept;
    for (const Carried& carried : whole.numbers().scope().build->gear) {
        const bool isListed = shown == Shown::Equipment::Supplies && isSupply(whole, carried.index);
        // A fault may lie between two things in use, such as two helmets.
        const bool isJudged =
            faulty.contains("/inventory/" + std::to_string(carried.index)) || (carried.inUse && !faulty.empty());
        if (!isListed && !isJudged && !bearsOnNumbers(carried)) continue;
        const Carried* withItsContainers = &carried;
        while (withItsContainers != nullptr && kept.insert(withItsContainers->index).second)
            withItsContainers = withItsContainers->container;
    }
    return kept;
}

void dropUnshownEquipment(Character& character, const Evaluation& whole, Shown::Equipment shown,
                          const std::string& nameOfTheRest) {
    const std::vector<std::string> ids = inventoryIds(character);
    const std::vector<Possession> all = std::exchange(character.inventory, {});
    for (const std::size_t index : possessionsToKeep(whole, shown)) {
        Possession& possession = character.inventory.emplace_back(all[index]);
        // A form field names it by the id that its old place gave it.
        if (shown == Shown::Equipment::Supplies && isSupply(whole, index)) possession.id = ids[index];
    }
    character.purse.clear();
    character.startingGold = 0;
    for (JournalEntry& entry : character.journal) entry = withoutGoods(std::move(entry));

    constexpr double hundredths = 100;
    constexpr double heaviest = 1e6;
    const double missing = whole.sheet().carriedPounds - Evaluation(whole.rulebook(), character).sheet().carriedPounds;
    Possession& rest = character.inventory.emplace_back();
    rest.name = nameOfTheRest;
    rest.source = leftOutSource;
    rest.pounds = std::clamp(std::round(missing * hundredths) / hundredths, 0.0, heaviest);
}

// Comparing.

std::set<std::string> unidentifiedNames(const Character& one, const Character& other) {
    std::set<std::string> names;
    for (const Character* character : {&one, &other}) {
        for (const Possession& possession : character->inventory) {
            if (possession.unidentified) names.insert(possession.name);
        }
    }
    return names;
}

bool mentionsAny(const JournalEntry& entry, const std::set<std::string>& names) {
    return std::ranges::any_of(
        names, [&](const std::string& name) { return entry.what == name || entry.amounts.contains("own:" + name); });
}

void levelJournal(Character& earlier, const Character& later, bool ignoresGoods) {
    const std::set<std::string> disguised = unidentifiedNames(earlier, later);
    for (std::size_t index = 0; index < std::min(earlier.journal.size(), later.journal.size()); ++index) {
        JournalEntry& was = earlier.journal[index];
        const JournalEntry& now = later.journal[index];
        const bool notesDiffer = !was.note.empty() && !now.note.empty() && was.note != now.note;
        if (was == now || notesDiffer || (!was.other.empty() && !now.other.empty() && was.other != now.other)) continue;
        const bool goodsMayDiffer = ignoresGoods || mentionsAny(was, disguised) || mentionsAny(now, disguised);
        const bool isSame = goodsMayDiffer ? withoutGoods(amountsOnly(was)) == withoutGoods(amountsOnly(now))
                                           : amountsOnly(was) == amountsOnly(now);
        if (isSame) was = now;
    }
}

void levelChanges(Character& earlier, const Character& later, bool comparesNotes) {
    for (LastingChange& was : earlier.changes) {
        if (std::ranges::find(later.changes, was) != later.changes.end()) continue;
        const auto twin = std::ranges::find_if(later.changes, [&](const LastingChange& now) {
            return withoutUnprinted(was, comparesNotes) == withoutUnprinted(now, comparesNotes);
        });
        if (twin != later.changes.end()) was.note = twin->note;
    }
}

}  // namespace

Campaign rulesOnly(Campaign campaign) {
    campaign.id.clear();
    campaign.name.clear();
    campaign.rulesInWords.clear();
    campaign.rulings.clear();
    campaign.start = {};
    campaign.other.clear();
    for (auto& [sheet, answers] : campaign.answers) {
        answers = {.waivers = std::move(answers.waivers)};
        for (auto& [key, reason] : answers.waivers) reason.clear();
    }
    return campaign;
}

Character excerptOf(const Evaluation& character, const Shown& shown, const std::string& nameOfTheRest) {
    Character excerpt = character.character();
    excerpt.journal = knownJournal(character);
    for (Possession& possession : excerpt.inventory)
        possession = outwardFormOf(std::move(possession), character.rulebook().catalog());
    dropWhatNoPageShows(excerpt);
    std::erase_if(excerpt.details,
                  [&](const auto& detail) { return std::ranges::count(shown.details, detail.first) == 0; });
    for (LastingChange& change : excerpt.changes) change = withoutUnprinted(std::move(change), shown.features);
    dropUnshownPicks(excerpt, character, shown);
    if (shown.equipment < Shown::Equipment::Names)
        dropUnshownEquipment(excerpt, character, shown.equipment, nameOfTheRest);
    if (shown.equipment < Shown::Equipment::All) {
        for (Possession& possession : excerpt.inventory) possession.description.clear();
    }
    return excerpt;
}

bool lacksEquipment(const Character& character) {
    return std::ranges::count(character.inventory, leftOutSource, &Possession::source) > 0;
}

Character levelledWith(Character earlier, const Character& later) {
    const bool isPartial = lacksEquipment(earlier) || lacksEquipment(later);

    levelJournal(earlier, later, isPartial);
    levelChanges(earlier, later, !isPartial);
    return earlier;
}

}  // namespace sheetwright
