// The audit's course, and its parts for coins, experience, the journal and the house rules.

#include <algorithm>

#include "campaign/auditor.h"
#include "character/purse.h"
#include "character/tally.h"
#include "sheetwright/building/experience.h"
#include "sheetwright/campaign/excerpt.h"
#include "sheetwright/campaign/house_rules.h"
#include "sheetwright/character/journal.h"
#include "sheetwright/gear/starting_equipment.h"
#include "sheetwright/gear/wares.h"

namespace sheetwright {
namespace {

/// What the things that an entry moves fetch at the market; nothing if one of them has no known price.
std::optional<std::int64_t> worthOfGoods(const Tally& amounts, const Rulebook& rulebook) {
    constexpr std::string_view prefix = "item:";
    std::optional<std::int64_t> worth;
    for (const auto& [id, count] : amounts) {
        if (!id.starts_with(prefix)) continue;
        const Ware ware = wareNamed(rulebook, std::string_view(id).substr(prefix.size()));
        const std::int64_t price = marketPrice(rulebook.find(Kind::Item, ware.item),
                                               rulebook.find(Kind::MagicItem, ware.magic), std::abs(count));
        if (price == 0) return std::nullopt;
        worth = worth.value_or(0) + price;
    }
    return worth;
}

std::int64_t mostStartingCopper(const Evaluation& character) {
    const StartingKit kit = startingKit(character);
    return std::int64_t{std::max(kit.mostGold(), kit.gold)} * copperPerGold;
}

/// The same build, as it would be before its first day of play.
Character newbornOf(const Evaluation& character) {
    Character newborn = character.character();
    const auto isOutfit = [](const JournalEntry& entry) { return entry.type == entry_types::outfit; };
    newborn.purse.clear();
    if (std::ranges::none_of(newborn.journal, isOutfit)) receive(newborn.purse, bounded(mostStartingCopper(character)));
    newborn.inventory.clear();
    newborn.journal.clear();
    newborn.copied.clear();
    newborn.state = {};
    if (newborn.experience) newborn.experience = 0;
    std::erase_if(newborn.changes,
                  [](const LastingChange& change) { return change.swap.empty() || change.swap == trainingSwap; });
    return newborn;
}

}  // namespace

Auditor::Auditor(const Version& approved, const Version& now, const Campaign* dmsCampaign, bool isNewcomer)
    : m_approved(&approved),
      m_now(&now),
      m_dms(dmsCampaign),
      m_isNewcomer(isNewcomer),
      m_earlier(approved.judged),
      m_later(now.judged),
      m_old(levelledWith(m_earlier.character(), m_later.character())),
      m_new(&m_later.character()),
      m_evidence(m_old, m_earlier, m_later, dmsCampaign),
      m_itemIds(inventoryIds(*m_new)) {}

std::vector<Finding> Auditor::run() {
    if (m_now->pages == Pages::Differ) report("pages", {.type = Type::Pages, .standing = Standing::Unexplained});
    pairItems();
    origin();
    levels();
    lastingChanges();
    picks();
    experience();
    items();
    coins();
    amounts();
    life();
    projects();
    deals();
    otherPlaces();
    houseRules();
    journal();
    if (m_now->pages == Pages::Unsealed && !m_found.empty())
        report("pages", {.type = Type::Pages, .why = Why::Unsealed});
    std::ranges::stable_sort(m_found, {}, [](const Finding& found) {
        return found.level == 0 && found.type > Type::Swap ? maxLevel + 1 : found.level;
    });
    return std::move(m_found);
}

void Auditor::report(const std::string& place, Finding finding) {
    finding.key = place;
    m_found.push_back(std::move(finding));
}

void Auditor::cite(Finding& finding, Evidence::Fresh& fresh) {
    finding.why = fresh.award != nullptr ? Why::Award : Why::Journal;
    finding.entry = fresh.entry;
    fresh.isCited = true;
}

void Auditor::coins() {
    const auto lacksCoins = [](const Character& one) { return lacksEquipment(one) && one.purse.empty(); };
    if (lacksCoins(m_old) || lacksCoins(*m_new)) return;
    if (m_new->startingGold < m_old.startingGold && m_evidence.count(entry_types::outfit) == 0) {
        // With less on the account, another kit would pay its gold again.
        report("/starting_gold", {.type = Type::Place,
                                  .standing = Standing::Unexplained,
                                  .why = Why::PastChanged,
                                  .subject = "/starting_gold",
                                  .corrections = {restoring("/starting_gold", m_old.startingGold)}});
    } else if (m_new->startingGold != m_old.startingGold && m_evidence.count(entry_types::outfit) == 0) {
        report("/starting_gold", {.type = Type::Place, .why = Why::Loss, .subject = "/starting_gold"});
    }
    std::int64_t surplus = m_evidence.copperSurplus();
    // The first release wrote no entry for starting gold.
    const bool ownedNothing = m_old.inventory.empty() && m_old.purse.empty() && !m_isNewcomer;
    if (ownedNothing && surplus > 0) surplus = std::max<std::int64_t>(0, surplus - mostStartingCopper(m_later));
    Finding finding{.type = Type::Coins,
                    .why = surplus < 0 ? Why::Loss : Why::Journal,
                    .from = m_isNewcomer ? "" : std::to_string(copperIn(m_old.purse)),
                    .to = std::to_string(copperIn(m_new->purse)),
                    .amount = surplus};
    if (surplus > 0) {
        finding.standing = Standing::Unexplained;
        finding.why = m_evidence.doubtOf();
        finding.corrections = {{.place = "/purse", .by = -bounded(surplus)}};
    }
    if (surplus > 0 || finding.from != finding.to) report("/purse " + std::to_string(surplus), std::move(finding));
}

void Auditor::experience() {
    const int surplus = countOf(m_evidence.surplus(), "experience");
    if (m_old.experience.has_value() != m_new->experience.has_value()) {
        const bool counts = m_new->experience.has_value();
        const Advancement wanted = m_dms != nullptr ? m_dms->advancement : Advancement::Either;
        Finding finding{.type = Type::Counting, .amount = counts ? 1 : 0};
        if (!counts && wanted == Advancement::Experience) {
            finding.standing = Standing::Unexplained;
            finding.why = Why::NotTheDmsFile;
        } else if (!counts && wanted == Advancement::Either) {
            // Without experience, any level can be taken.
            finding.standing =
                m_evidence.count(entry_types::milestones) > 0 ? Standing::Claimed : Standing::Unexplained;
        }
        if (m_old.experience) finding.corrections = {restoring("/experience", *m_old.experience)};
        report("/experience counting", std::move(finding));
    }
    if (!m_new->experience || (m_old.experience == m_new->experience && surplus <= 0)) return;
    // A count that has just begun may stand anywhere within the level.
    const bool hasBegun = m_isNewcomer || !m_old.experience;
    const int unexplained =
        hasBegun ? std::min(surplus, *m_new->experience - m_later.sheet().stat(stats::nextLevelXp) + 1) : surplus;
    Finding finding{.type = Type::Experience,
                    .why = surplus < 0 ? Why::Loss : Why::Journal,
                    .from = hasBegun ? "" : std::to_string(*m_old.experience),
                    .to = std::to_string(*m_new->experience),
                    .amount = surplus};
    if (unexplained > 0 && (!hasBegun || m_later.sheet().level < maxLevel)) {
        finding.standing = Standing::Unexplained;
        finding.why = m_evidence.doubtOf("experience");
        finding.amount = unexplained;
        finding.corrections = {{.place = "/experience", .by = -unexplained}};
    } else if (surplus > 0) {
        finding.why = Why::None;
    }
    report("/experience " + std::to_string(finding.amount), finding);
}

Finding Auditor::findingOf(const Evidence::Fresh& fresh) const {
    const JournalEntry& entry = fresh.entry;
    Finding finding{.type = Type::Entry, .why = fresh.doubt, .entry = entry};
    if (fresh.award != nullptr && fresh.doubt == Why::None) finding.why = Why::Award;
    if (fresh.doubt != Why::None || entry.type == entry_types::award) {
        // What such an entry claims in coins, experience or items is reported with those.
        if (fresh.doubt == Why::NoSuchAward && entry.quantity > 0) finding.standing = Standing::Unexplained;
        return finding;
    }
    if (defiesARuling(fresh))
        return {.type = Type::Entry, .standing = Standing::Unexplained, .why = Why::NotTheDmsFile, .entry = entry};
    const auto worth = worthOfGoods(fresh.amounts, m_later.rulebook());
    const int experience = countOf(fresh.amounts, "experience");
    std::int64_t gained = fresh.copper;
    if (entry.type == "sell" && worth) {
        // Haggling and the best of buyers stay well within this.
        gained = fresh.copper > (2 * *worth) + copperPerGold ? fresh.copper - *worth : 0;
        if (gained > 0)
            finding = {.type = Type::Entry,
                       .standing = Standing::Unexplained,
                       .why = Why::OddPrice,
                       .expected = *worth,
                       .entry = entry};
    } else if (entry.type == "buy" && worth && -fresh.copper * 2 < *worth) {
        finding = {.type = Type::Entry,
                   .standing = fresh.copper > 0 ? Standing::Unexplained : Standing::Claimed,
                   .why = Why::OddPrice,
                   .expected = *worth,
                   .entry = entry};
    } else if (entry.type == entry_types::downtime) {
        // The dice of a great win were the player's own.
        constexpr int ordinaryWinnings = 100 * copperPerGold;
        if (gained <= ordinaryWinnings) gained = 0;
    } else if (entry.type == entry_types::outfit) {
        gained = std::max<std::int64_t>(0, fresh.copper - mostStartingCopper(m_later));
    }
    const bool resumes =
        entry.type == "counting" &&
        (m_old.experience ? experience <= *m_old.experience : experience < m_later.sheet().stat(stats::nextLevelXp));
    if (gained > 0) finding.corrections.push_back({.place = "/purse", .by = -bounded(gained)});
    if (experience > 0 && !resumes) finding.corrections.push_back({.place = "/experience", .by = -experience});
    if (!finding.corrections.empty() && finding.standing == Standing::InOrder) finding.standing = Standing::Claimed;
    return finding;
}

/// The journal keeps an entry whose gains were rejected, and a later one that takes them back.
bool Auditor::wasTakenBack(const Finding& claim) const {
    const auto taken = std::ranges::find(m_new->journal, claim.key, &JournalEntry::about);
    if (taken == m_new->journal.end() || claim.corrections.empty()) return false;
    return std::ranges::all_of(claim.corrections, [&](const Correction& correction) {
        const std::int64_t surplus =
            correction.place == "/purse" ? m_evidence.copperSurplus() : countOf(m_evidence.surplus(), "experience");
        return surplus <= correction.by;
    });
}

void Auditor::journal() {
    for (const JournalEntry& entry : m_evidence.gone()) {
        report("/journal gone " + entry.type + " " + std::to_string(entry.day) + " " + std::to_string(entry.copper) +
                   " " + entry.what,
               {.type = Type::EntryGone, .standing = Standing::Unexplained, .why = Why::PastChanged, .entry = entry});
    }
    if (m_evidence.isReordered())
        report(
            "/journal",
            {.type = Type::Place, .standing = Standing::Unexplained, .why = Why::PastChanged, .subject = "/journal"});
    for (const Evidence::Fresh& fresh : m_evidence.entries()) {
        Finding finding = findingOf(fresh);
        finding.key = "/journal/" + std::to_string(fresh.position) + " " + std::to_string(fresh.copper);
        if (wasTakenBack(finding)) finding.standing = Standing::InOrder;
        if (!fresh.isCited || finding.standing != Standing::InOrder || fresh.award != nullptr)
            m_found.push_back(std::move(finding));
    }
}

void Auditor::houseRules() {
    if (!m_approved->ownRules || !m_now->ownRules) return;
    const Rulebook& rulebook = m_later.rulebook();
    const Campaign& was = *m_approved->ownRules;
    const Campaign& now = *m_now->ownRules;
    const auto changesTo = [&](const Campaign& copy, const Campaign& other) {
        return isExcerpt() ? ruleChanges(rulesOnly(copy), rulesOnly(other), rulebook)
                           : ruleChanges(copy, other, rulebook);
    };
    const std::vector<RuleChange> changes = changesTo(was, now);
    const bool isAnother = !isExcerpt() && !was.id.empty() && was.id != now.id;
    if (changes.empty() && !isAnother) return;
    Finding finding{.type = Type::Campaign, .why = Why::OnlyLimits, .from = was.name, .to = now.name};
    if (was.packs != now.packs) finding = {.type = Type::Packs, .from = joined(was.packs), .to = joined(now.packs)};
    const auto loosens = [](const std::vector<RuleChange>& list) {
        return std::ranges::any_of(list, &RuleChange::loosens);
    };
    // The player may have taken a version between the approved one and today's, which can no longer be compared.
    const bool isBetween = m_dms != nullptr && was.revision < now.revision && now.revision < m_dms->revision;
    const bool isTheDms = m_dms != nullptr && (!isAnother || now.id == m_dms->id);
    if (isTheDms && (isBetween || changesTo(m_new->campaign, now).empty())) {
        finding.why = Why::DmsFile;
    } else if (isAnother || (loosens(changes) && (m_dms == nullptr || loosens(changesTo(m_new->campaign, now))))) {
        finding.standing = Standing::Unexplained;
        finding.why = m_dms != nullptr ? Why::NotTheDmsFile : Why::Loosened;
    }
    report("/campaign " + std::to_string(now.revision) + " " + std::to_string(changes.size()), std::move(finding));
}

std::vector<Finding> audit(const Version& approved, const Version& now, const Campaign* dmsCampaign) {
    return Auditor(approved, now, dmsCampaign, false).run();
}

std::vector<Finding> auditOfNewcomer(const Version& now, const Campaign* dmsCampaign) {
    const Version newborn{.judged = {now.judged.rulebook(), newbornOf(now.judged)}};
    std::vector<Finding> found = Auditor(newborn, now, dmsCampaign, true).run();
    std::erase_if(found, [](const Finding& finding) {
        return finding.standing == Finding::Standing::InOrder && finding.why != Finding::Why::Award;
    });
    return found;
}

}  // namespace sheetwright
