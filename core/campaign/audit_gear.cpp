// The audit of the inventory.

#include <algorithm>

#include "campaign/auditor.h"
#include "character/tally.h"
#include "evaluation/attacks.h"
#include "evaluation/item_details.h"
#include "evaluation/sheet_paths.h"
#include "sheetwright/campaign/awards.h"
#include "sheetwright/campaign/excerpt.h"
#include "sheetwright/character/journal.h"
#include "sheetwright/gear/shop.h"
#include "sheetwright/gear/trade.h"

namespace sheetwright {
namespace {

/// Mundane things up to this worth are ordinary loot, which needs no entry.
constexpr int ordinaryLootCopper = 100 * copperPerGold;

bool isOfOneKind(const Possession& one, const Possession& other) {
    return one.item == other.item && one.magic == other.magic;
}

bool hasSamePowers(const Possession& one, const Possession& other) {
    const auto numbersOf = [](std::optional<CustomWeapon> weapon) {
        if (weapon) weapon->other.clear();
        return weapon;
    };
    return numbersOf(one.weapon) == numbersOf(other.weapon) && one.effects == other.effects &&
           one.needsAttunement == other.needsAttunement;
}

/// Also if that is not known yet.
const Entry* magicOf(const Possession& item, const Rulebook& rulebook) {
    return rulebook.find(Kind::MagicItem, item.magic.empty() ? item.item : item.magic);
}

/// What it is, whatever it is called.
std::string trueNameOf(const Possession& item, const Rulebook& rulebook) {
    if (item.item.empty()) return item.name;
    const Possession unnamed;
    const std::string name = displayName(
        {.possession = &unnamed, .item = rulebook.find(Kind::Item, item.item), .magic = magicOf(item, rulebook)});
    return name.empty() ? item.item : name;
}

std::string placeOfItem(const std::string& id) { return "/inventory/" + pointerToken(id); }

/// Sets these keys of an entry back.
std::vector<Correction> restoringKeys(const std::string& id, const Possession& was,
                                      std::initializer_list<const char*> keys) {
    const Json earlier = toJson(was);
    std::vector<Correction> corrections;
    for (const char* key : keys)
        corrections.push_back(
            {.place = placeOfItem(id) + "/" + key, .value = earlier.contains(key) ? earlier[key].dump() : ""});
    return corrections;
}

}  // namespace

/// An id is free again once its entry has gone, so the journal must tell a new thing from a changed one.
bool Auditor::isAnotherThing(const Possession& was, const Possession& now) {
    if (isOfOneKind(was, now) && (!was.item.empty() || was.name == now.name)) return false;
    if (was.quantity <= 0 || (!was.source.empty() && m_evidence.count(entry_types::outfit) > 0)) return true;
    return std::ranges::any_of(m_evidence.entries(), [&](const Evidence::Fresh& fresh) {
        const bool onlyDescribes =
            isRunning(fresh.entry) || fresh.entry.type == "identify" || fresh.entry.type == entry_types::award;
        return !onlyDescribes && countOf(fresh.amounts, amountIdOf(was)) < 0;
    });
}

void Auditor::pairItems() {
    std::map<std::string, std::size_t> byId;
    for (std::size_t later = 0; later < m_itemIds.size(); ++later) byId.emplace(m_itemIds[later], later);
    const std::vector<std::string> earlierIds = inventoryIds(m_old);
    std::vector<bool> isPaired(m_itemIds.size());
    std::vector<std::size_t> unpaired;
    for (std::size_t earlier = 0; earlier < earlierIds.size(); ++earlier) {
        const Possession& was = m_old.inventory[earlier];
        const auto twin = byId.find(earlierIds[earlier]);
        // An entry without an id has one by its place, which holds only while nothing has come or gone.
        const bool isSure =
            twin != byId.end() &&
            (was.id.empty() ? earlierIds.size() == m_itemIds.size() && !lacksEquipment(m_old) && !lacksEquipment(*m_new)
                            : was.id == m_new->inventory[twin->second].id);
        const bool isElsewhere = isSure && was.id.empty() && !isOfOneKind(was, m_new->inventory[twin->second]) &&
                                 countOf(m_evidence.surplus(), amountIdOf(was)) >= 0;
        if (!isSure || isElsewhere || isAnotherThing(was, m_new->inventory[twin->second])) {
            unpaired.push_back(earlier);
            continue;
        }
        isPaired[twin->second] = true;
        m_items.emplace_back(earlier, twin->second);
    }
    std::multimap<std::string, std::size_t> byKind;
    for (std::size_t later = 0; later < isPaired.size(); ++later) {
        if (!isPaired[later]) byKind.emplace(amountIdOf(m_new->inventory[later]), later);
    }
    for (const std::size_t earlier : unpaired) {
        const auto twin = byKind.extract(amountIdOf(m_old.inventory[earlier]));
        if (!twin.empty()) m_items.emplace_back(earlier, twin.mapped());
    }
}

void Auditor::judgeIdentified(Finding& finding, std::size_t earlier, const Possession& now) const {
    const Possession& was = m_old.inventory[earlier];
    const Award* revelation = m_dms != nullptr ? revelationOf(*m_dms, now.id) : nullptr;
    const auto isIt = [&](const Possession& truth) {
        return truth.id == now.id && isOfOneKind(truth, now) && hasSamePowers(truth, now);
    };
    const Entry* base = evidentBaseOf(m_earlier, earlier);
    if (revelation != nullptr && std::ranges::any_of(revelation->reveals, isIt)) {
        finding.standing = Standing::InOrder;
        finding.why = Why::Award;
    } else if (m_dms != nullptr && awardOfItem(*m_dms, now.id) != nullptr) {
        finding.why = Why::NotRevealed;
    } else if (magicOf(was, m_later.rulebook()) == nullptr && (base == nullptr || base->id == now.item)) {
        finding.standing = Standing::Claimed;
        finding.why = Why::None;
    }
}

void Auditor::compareNature(std::size_t earlier, std::size_t later) {
    const Possession& was = m_old.inventory[earlier];
    const Possession& now = m_new->inventory[later];
    const std::string laterKind = amountIdOf(now);
    if (amountIdOf(was) != laterKind) {
        // It is the same thing under another id in the journal, so it has neither come nor gone.
        const int moved = std::clamp(countOf(m_evidence.surplus(), laterKind), 0, std::max(0, was.quantity));
        addAmounts(m_evidence.surplus(), {{laterKind, -moved}, {amountIdOf(was), moved}});
    }
    // A PDF does not say what an unidentified thing is.
    if (m_now->pages != Pages::None && now.unidentified) return;
    if (isOfOneKind(was, now)) {
        comparePowers(earlier, later);
        return;
    }
    Finding finding{.type = Type::ItemBecame,
                    .standing = Standing::Unexplained,
                    .why = Why::NoSource,
                    .subject = was.name,
                    .from = trueNameOf(was, m_later.rulebook()),
                    .to = trueNameOf(now, m_later.rulebook()),
                    .corrections = restoringKeys(m_itemIds[later], was,
                                                 {"item", "magic", "name", "unidentified", "choices", "infused"})};
    if (was.unidentified) {
        judgeIdentified(finding, earlier, now);
    } else if (was.item == now.item && (now.magic.empty() || (now.infused && (was.infused || was.magic.empty())))) {
        // The rules check an infusion.
        finding.standing = Standing::InOrder;
        finding.why = now.magic.empty() ? Why::Loss : Why::None;
    }
    const bool isRevealed = finding.why == Why::Award;
    report(placeOfItem(m_itemIds[later]) + " " + now.item + "+" + now.magic, std::move(finding));
    if (!isRevealed && (now.weapon || !now.effects.empty())) comparePowers(earlier, later);
}

void Auditor::comparePowers(std::size_t earlier, std::size_t later) {
    const Possession& was = m_old.inventory[earlier];
    const Possession& now = m_new->inventory[later];
    const std::string& id = m_itemIds[later];
    const std::string& name = m_later.sheet().items[later].name;
    if (!hasSamePowers(was, now)) {
        Finding finding{.type = Type::ItemPowers,
                        .standing = Standing::Unexplained,
                        .why = Why::NoSource,
                        .subject = name,
                        .item = now,
                        .corrections = restoringKeys(id, was, {"weapon", "effects", "needs_attunement"})};
        if (was.unidentified && !now.unidentified) judgeIdentified(finding, earlier, now);
        report(placeOfItem(id) + " " + toJson(now).value("weapon", Json()).dump() + now.effects, std::move(finding));
    }
    const auto doubtful = [&](const char* key) {
        report(placeOfItem(id) + "/" + key, {.type = Type::ItemDetail,
                                             .standing = Standing::Unexplained,
                                             .why = Why::NoSource,
                                             .subject = name,
                                             .from = key,
                                             .corrections = restoringKeys(id, was, {key})});
    };
    // Picks that are not in force stand in no line of the sheet.
    const auto isChangedUnseen = [&](const Choices::value_type& picks) {
        const std::string path = elementPath("/inventory", later) + "/choices/" + pointerToken(picks.first);
        return now.choices.contains(picks.first) && now.choices.at(picks.first) != picks.second &&
               std::ranges::count(m_later.sheet().choices, path, &ChoiceLine::path) == 0;
    };
    if (std::ranges::any_of(was.choices, isChangedUnseen)) doubtful("choices");
    // Either would make a thing worth more than it was.
    if (was.infused && !now.infused) doubtful("infused");
    if (was.madeBy != now.madeBy && !now.madeBy.empty() && m_evidence.count(entry_types::downtime) == 0)
        doubtful("made_by");
}

bool Auditor::wasAwarded(const Possession& item) {
    const auto isIt = [&](const Possession& given) { return isOfOneKind(given, item) && hasSamePowers(given, item); };
    return std::ranges::any_of(m_evidence.entries(), [&](const Evidence::Fresh& fresh) {
        if (m_dms == nullptr)
            return fresh.entry.type == entry_types::award && countOf(fresh.amounts, amountIdOf(item)) > 0;
        return fresh.award != nullptr &&
               (std::ranges::any_of(fresh.award->items, isIt) || std::ranges::any_of(fresh.award->reveals, isIt));
    });
}

/// The last of the weeks in which so many were made and paid for; null if there are none.
Evidence::Fresh* Auditor::weekThatMade(const ItemLine& line, int count, bool onlyOldWeeks) {
    std::vector<ActivityKind> kinds{line.magic != nullptr ? ActivityKind::CraftMagic : ActivityKind::CraftMundane};
    if (line.magic != nullptr && isEveryday(*line.magic) && line.magic->hasTag(tags::consumable))
        kinds.push_back(ActivityKind::Brew);
    if (line.magic != nullptr && spellChoiceOf(*line.magic) != nullptr) kinds = {ActivityKind::Scribe};
    for (const ActivityKind kind : kinds) {
        std::vector<Evidence::Fresh*> weeks = m_evidence.weeksOf(kind);
        std::erase_if(weeks, [&](const Evidence::Fresh* week) { return onlyOldWeeks && !week->isOld; });
        if (weeks.empty()) continue;
        std::int64_t paid = 0;
        for (const Evidence::Fresh* week : weeks) paid -= week->copper;
        const auto wasUnderWay = [&](const Project& project) {
            return line.magic != nullptr ? project.magic == line.magic->id
                                         : line.item != nullptr && project.item == line.item->id;
        };
        // Making costs half the market price, and some features make it cheaper.
        const bool isPaid = paid * 3 >= marketPrice(line.item, line.magic, count);
        if (isPaid || (count == 1 && std::ranges::any_of(m_old.state.projects, wasUnderWay))) return weeks.back();
    }
    return nullptr;
}

void Auditor::judgeUnjournaledGain(Finding& finding, std::size_t later) {
    const Possession& item = m_new->inventory[later];
    const ItemLine& line = m_later.sheet().items[later];
    const std::string kind = amountIdOf(item);
    const Entry* magic = magicOf(item, m_later.rulebook());
    const std::int64_t worth = marketPrice(line.item, magic, bounded(finding.amount));
    const Evidence::Fresh* disposal = m_evidence.moving(kind, -1);
    const bool isSoldAndKept = disposal != nullptr && disposal->entry.type == "sell";
    const bool isSpecial = magic != nullptr || item.weapon || !item.effects.empty();
    const bool mayBeLeftOut = lacksEquipment(m_old) || (lacksEquipment(*m_new) && !m_evidence.entries().empty());
    // A week of the first release names its activity and its cost, but not what it made.
    if (Evidence::Fresh* week = weekThatMade(line, bounded(finding.amount), true)) {
        cite(finding, *week);
        return;
    }
    if (item.infused || (!item.source.empty() && !isSpecial && m_old.inventory.empty())) return;
    if (!isSoldAndKept && !isSpecial && worth <= ordinaryLootCopper) {
        finding.why = Why::OrdinaryLoot;
    } else if (!isSoldAndKept && worth > 0 && (magic == nullptr || isEveryday(*magic)) && m_evidence.pay(worth)) {
        finding.why = Why::PaidFor;
    } else if (mayBeLeftOut || (m_isNewcomer && m_evidence.doubtOf(kind) == Why::NoSource)) {
        // A newcomer may have been played on paper.
        finding.standing = Standing::Claimed;
    } else {
        finding.standing = Standing::Unexplained;
        finding.why = m_evidence.doubtOf(kind);
    }
}

void Auditor::gain(std::size_t later, int count, bool isNew) {
    const Possession& item = m_new->inventory[later];
    const ItemLine& line = m_later.sheet().items[later];
    const std::string kind = amountIdOf(item);
    const int surplus = countOf(m_evidence.surplus(), kind);
    if (count <= 0 && surplus <= 0) return;
    Finding finding{.type = Type::Item, .subject = line.name, .amount = surplus > 0 ? surplus : count, .item = item};
    const std::string trueName = trueNameOf(item, m_later.rulebook());
    if (!item.name.empty() && trueName != item.name) finding.to = trueName;
    const Entry* magic = magicOf(item, m_later.rulebook());
    if (surplus > 0) {
        judgeUnjournaledGain(finding, later);
    } else if (Evidence::Fresh* fresh = m_evidence.moving(kind, 1)) {
        cite(finding, *fresh);
        const std::string& type = fresh->entry.type;
        const bool isValuable =
            magic != nullptr || item.weapon || marketPrice(line.item, nullptr, count) > ordinaryLootCopper;
        const bool hadAnOffer = m_evidence.count(entry_types::downtime) > 0 || !m_old.state.deals.empty() ||
                                !answersTo(*m_new).wares.empty();
        const bool isByTheRules =
            type == entry_types::award || type == "unpack" ||
            (type == entry_types::downtime && weekThatMade(line, count, false) != nullptr) ||
            (type == entry_types::outfit && magic == nullptr) ||
            (type == "buy" && !item.weapon && (magic == nullptr || isEveryday(*magic) || hadAnOffer));
        if (isValuable && !isByTheRules) finding.standing = Standing::Claimed;
    }
    const bool isSecret = m_dms != nullptr && awardOfItem(*m_dms, item.id) != nullptr;
    if (isNew && (!item.effects.empty() || isSecret) && !wasAwarded(item)) {
        finding.standing = Standing::Unexplained;
        finding.why = isSecret ? Why::NotRevealed : Why::NoSource;
        finding.entry.reset();
    }
    const std::string place = placeOfItem(m_itemIds[later]);
    const bool goesWhole = isNew && finding.amount >= item.quantity;
    finding.corrections = {goesWhole ? Correction{place}
                                     : Correction{.place = place + "/quantity", .by = -bounded(finding.amount)}};
    report("/inventory " + kind + " " + std::to_string(finding.amount) + item.effects, finding);
}

void Auditor::items() {
    struct Pile {
        std::int64_t change = 0;
        std::optional<std::size_t> later{};  ///< The entry that stands for it: a new one, or else the last.
        bool isNew = false;
        std::string name{};
    };
    std::map<std::string, Pile> piles;
    std::vector<bool> wasThere(m_new->inventory.size());
    std::vector<bool> isThere(m_old.inventory.size());
    for (const auto& [earlier, later] : m_items) {
        compareNature(earlier, later);
        wasThere[later] = true;
        isThere[earlier] = true;
        piles[amountIdOf(m_new->inventory[later])].change -= std::max(0, m_old.inventory[earlier].quantity);
    }
    for (std::size_t earlier = 0; earlier < isThere.size(); ++earlier) {
        if (isThere[earlier]) continue;
        Pile& pile = piles[amountIdOf(m_old.inventory[earlier])];
        pile.change -= std::max(0, m_old.inventory[earlier].quantity);
        pile.name = m_earlier.sheet().items[earlier].name;
    }
    for (std::size_t later = 0; later < wasThere.size(); ++later) {
        const Possession& item = m_new->inventory[later];
        Pile& pile = piles[amountIdOf(item)];
        pile.change += std::max(0, item.quantity);
        // Of several new ones, one with powers of its own must be the one that is looked at.
        if (pile.isNew && (wasThere[later] || (!item.weapon && item.effects.empty()))) continue;
        pile = {.change = pile.change,
                .later = later,
                .isNew = !wasThere[later],
                .name = m_later.sheet().items[later].name};
    }
    for (const auto& [kind, pile] : piles) {
        if (pile.later) gain(*pile.later, bounded(pile.change), pile.isNew);
        // All that can be said of equipment that was left out is that it was.
        if (pile.change >= 0 || (lacksEquipment(*m_new) && !lacksEquipment(m_old))) continue;
        Finding loss{.type = Type::Item, .why = Why::Loss, .subject = pile.name, .amount = pile.change};
        if (Evidence::Fresh* fresh = m_evidence.moving(kind, -1); fresh != nullptr && !isRunning(fresh->entry))
            cite(loss, *fresh);
        report("/inventory " + kind + " gone", std::move(loss));
    }
}

}  // namespace sheetwright
