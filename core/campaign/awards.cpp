#include "sheetwright/campaign/awards.h"

#include <algorithm>
#include <set>

#include "character/purse.h"
#include "character/tally.h"
#include "evaluation/outward_form.h"
#include "gear/belongings.h"
#include "gear/resolved_ware.h"
#include "sheetwright/building/experience.h"
#include "sheetwright/character/journal.h"
#include "sheetwright/downtime/granted.h"

namespace sheetwright {
namespace {

const Award* awardWith(const Campaign& campaign, std::vector<Possession> Award::* list, std::string_view itemId) {
    const auto found = std::ranges::find_if(campaign.awards, [&](const Award& award) {
        return !award.withdrawn && !itemId.empty() && std::ranges::count(award.*list, itemId, &Possession::id) > 0;
    });
    return found != campaign.awards.end() ? &*found : nullptr;
}

Award& appended(Campaign& campaign, Award award) {
    const auto last = std::ranges::max_element(campaign.awards, {}, &Award::number);
    award.number = last != campaign.awards.end() ? bounded(std::int64_t{last->number} + 1) : 1;
    award.day = campaign.day;
    return campaign.awards.emplace_back(std::move(award));
}

void showTheTruth(Character& character, const Possession& truth) {
    const auto held = std::ranges::find(character.inventory, truth.id, &Possession::id);
    if (held == character.inventory.end() || truth.id.empty()) return;
    held->unidentified = false;
    held->item = truth.item;
    held->magic = truth.magic;
    held->name = truth.name;
    held->pounds = truth.pounds;
    held->weapon = truth.weapon;
    held->effects = truth.effects;
    held->needsAttunement = truth.needsAttunement;
    held->choices = truth.choices;
}

/// Returns the names.
std::string takeItems(Change& change, const Award& award) {
    std::string names;
    const auto name = [&](const Possession& goods) {
        const Evaluation alone = evaluatedAlone(change.rulebook(), goods);
        refuseIf(refusalOfGoods(alone));
        names += (names.empty() ? "" : ", ") + alone.sheet().items.front().name;
        if (goods.quantity > 1) names += " ×" + std::to_string(goods.quantity);
    };
    for (const Possession& goods : award.items) {
        name(goods);
        stock(change.next(), change.rulebook(), goods);
    }
    for (const Possession& truth : award.reveals) {
        name(truth);
        showTheTruth(change.next(), truth);
    }
    for (LastingChange gift : award.gifts) {
        names += (names.empty() ? "" : ", ") + gift.label;
        gift.afterLevel = std::max(1, change.sheet().level);
        change.next().changes.push_back(std::move(gift));
    }
    return names;
}

void takeAward(Change& change, const Campaign& campaign, const Award& award) {
    if (award.experience > 0) run(change, CountExperience{});
    Character& character = change.next();
    if (character.experience) {
        const int ofTheLevel = experienceFor(change.rulebook(), award.level);
        character.experience = bounded(std::int64_t{std::max(*character.experience, ofTheLevel)} + award.experience);
    }
    int& allowed = character.campaign.levelAllowed;
    if (allowed > 0) allowed = std::max(allowed, award.level);
    receive(character.purse, award.copper);
    const std::string names = takeItems(change, award);
    JournalEntry& entry = change.journal(entry_types::award, award.downtimeDays, names, award.note);
    entry.about = referenceTo(campaign, award);
    entry.secret = troubleSecretOf(award, sheetKeyOf(character));
}

bool givesAStart(const Award& start, const Character& character) {
    const bool isOutfitted = !character.inventory.empty() || !character.purse.empty();
    const bool raises = start.level > std::ssize(character.levels) && character.experience;
    return isOutfitted && (start.copper > 0 || !start.items.empty() || !start.gifts.empty() || raises);
}

}  // namespace

std::variant<Possession, Reason> itemToAward(const Rulebook& rulebook, const Ware& ware, int quantity) {
    try {
        const Evaluation nobody(rulebook, {});
        const ResolvedWare whole = completed(nobody, ResolvedWare::of(rulebook, ware));
        requireBase(nobody, whole);
        return whole.purchase(quantity).goods;
    } catch (const Refused& refused) {
        return refused.reason;
    }
}

Award sharedOut(Award whole) {
    const int shares = std::max(1, static_cast<int>(whole.to.size()));
    whole.experience /= shares;
    whole.copper /= shares;
    whole.shared = shares > 1;
    return whole;
}

Given give(Campaign& campaign, Award award, const Rulebook& rulebook) {
    Award& added = appended(campaign, std::move(award));
    Given given{.number = added.number};
    for (Possession& item : added.items) {
        if (!item.unidentified) continue;
        item.id = "award-" + std::to_string(added.number) + "-" + std::to_string(given.secrets.size() + 1);
        Possession& truth = given.secrets.emplace_back(item);
        truth.unidentified = false;
        if (!truth.item.empty()) truth.name.clear();
        // A thing's own weight would tell what it is.
        const std::optional<double> pounds = item.pounds;
        item = outwardFormOf(std::move(item), rulebook.catalog());
        item.pounds = pounds;
    }
    return given;
}

void reveal(Campaign& campaign, const Possession& secret) {
    const Award* giver = awardOfItem(campaign, secret.id);
    if (giver == nullptr || revelationOf(campaign, secret.id) != nullptr) return;
    appended(campaign, {.to = giver->to, .reveals = {secret}});
}

const Award* awardNumbered(const Campaign& campaign, int number) {
    if (number == 0) return &campaign.start;
    const auto found = std::ranges::find(campaign.awards, number, &Award::number);
    return found != campaign.awards.end() ? &*found : nullptr;
}

const Award* awardOfItem(const Campaign& campaign, std::string_view itemId) {
    return awardWith(campaign, &Award::items, itemId);
}

const Award* revelationOf(const Campaign& campaign, std::string_view itemId) {
    return awardWith(campaign, &Award::reveals, itemId);
}

void withdraw(Campaign& campaign, int number, const std::vector<Evaluation>& party) {
    const auto found = std::ranges::find(campaign.awards, number, &Award::number);
    if (found == campaign.awards.end()) return;
    std::vector<std::string> keepers;
    for (const Evaluation& member : party) {
        const std::string key = sheetKeyOf(member.character());
        if (isFor(*found, key) && hasTaken(member.character(), campaign, *found)) keepers.push_back(key);
    }
    found->withdrawn = keepers.empty();
    if (!keepers.empty()) found->to = std::move(keepers);
}

std::string referenceTo(const Campaign& campaign, const Award& award) {
    return "award:" + campaign.id + ":" + std::to_string(award.number);
}

bool hasTaken(const Character& character, const Campaign& campaign, const Award& award) {
    return std::ranges::count(character.journal, referenceTo(campaign, award), &JournalEntry::about) > 0;
}

std::vector<Award> awardsDueTo(const Character& character, const Campaign& campaign) {
    std::set<std::string_view> taken;
    for (const JournalEntry& entry : character.journal) {
        if (entry.type == entry_types::award) taken.insert(entry.about);
    }
    const std::string key = sheetKeyOf(character);
    std::vector<Award> due;
    const auto consider = [&](const Award& award) {
        if (isFor(award, key) && !taken.contains(referenceTo(campaign, award))) due.push_back(award);
    };
    if (givesAStart(campaign.start, character)) consider(campaign.start);
    std::ranges::for_each(campaign.awards, consider);
    return due;
}

void run(Change& change, const TakeAwards& command) {
    for (const Award& award : awardsDueTo(change.now().character(), command.campaign))
        takeAward(change, command.campaign, award);
}

}  // namespace sheetwright
