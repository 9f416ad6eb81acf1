// The audit of what is spent and lost, of life and death, and of downtime's holdings.

#include <algorithm>

#include "campaign/auditor.h"
#include "character/tally.h"
#include "dice/dice_reader.h"
#include "evaluation/numbers.h"
#include "evaluation/spent_uses.h"
#include "packs/action_rules.h"
#include "play/formulas.h"
#include "sheetwright/campaign/excerpt.h"
#include "sheetwright/campaign/party_downtime.h"
#include "sheetwright/character/journal.h"
#include "sheetwright/evaluation/vitals.h"

namespace sheetwright {
namespace {

/// "slot:3" is of the family "slot", and its member is "3".
std::pair<std::string, std::string> familyAndMember(const std::string& amountId) {
    const std::size_t colon = amountId.find(':');
    if (colon == std::string::npos) return {amountId, {}};
    return {amountId.substr(0, colon), amountId.substr(colon + 1)};
}

std::string amountIdOf(const ResourceLine& resource) {
    return (resource.possession ? "charges:" : "used:") + tallyKey(resource);
}

const ResourceLine* resourceCounted(const Sheet& sheet, const std::string& amountId) {
    const auto found =
        std::ranges::find_if(sheet.resources, [&](const ResourceLine& line) { return amountIdOf(line) == amountId; });
    return found != sheet.resources.end() ? &*found : nullptr;
}

int levelOfSlot(const Sheet& sheet, const std::string& key) {
    return key == pactSlotKey ? sheet.stat(stats::pactSlotsLevel) : wholeNumber(key).value_or(highestSlotLevel);
}

std::int64_t mostOf(const RollTerms& terms) {
    std::int64_t most = totalOf(terms);
    for (const RollTerm& term : terms) most += std::int64_t{std::max(0, term.dice.count)} * term.dice.sides;
    return most;
}

/// What uses that were spent with no entry can have brought back.
struct Payback {
    std::int64_t slotLevels = 0;
    Tally uses{};  ///< By resource.

    void add(const Evaluation& character, const ResourceLine& resource, int spent) {
        if (resource.source->hasTag(tags::buysSlots)) slotLevels += spent;
        const auto& grants = character.numbers().scope().build->grants;
        const auto grant = std::ranges::find(grants, resource.source, &Grant::entry);
        const auto& actions = doingsOf(*resource.source).actions;
        if (grant == grants.end() || !actions) return;
        for (const ActionRule& action : *actions) {
            for (const RegainRule& rule : action.yield.regains)
                add(rule, spent * mostOf(termsOf(rule.amount, character.numbers().scope(&*grant), resource.source)),
                    character.sheet());
        }
    }

    void add(const RegainRule& rule, std::int64_t amount, const Sheet& sheet) {
        switch (rule.what) {
            case RegainRule::What::Resource: addCount(uses, rule.resource, amount); break;
            case RegainRule::What::SlotLevels: slotLevels += amount; break;
            case RegainRule::What::Slot: slotLevels += amount * rule.highestSlot; break;
            case RegainRule::What::PactSlots: slotLevels += amount * sheet.stat(stats::pactSlotsLevel); break;
        }
    }
};

/// Where an amount stands in the file; empty where that is no single number.
std::string placeOfAmount(const std::string& family, const std::string& member) {
    const std::map<std::string_view, std::string> tallies{{"hit-dice", "hit_dice_spent"},
                                                          {"slot", "slots_spent"},
                                                          {"made-slot", "slots_made"},
                                                          {"used", "used"},
                                                          {"counter", "counters"}};
    if (member.empty()) return "/state/" + family;
    return tallies.contains(family) ? "/state/" + tallies.at(family) + "/" + pointerToken(member) : "";
}

std::string nameOfAmount(const Evaluation& character, const std::string& id) {
    const auto [family, member] = familyAndMember(id);
    if (const ResourceLine* resource = resourceCounted(character.sheet(), id)) return resource->name;
    const Entry* counter = character.rulebook().find(Kind::Stat, std::string(stats::counterPrefix) + member);
    return family == "counter" && counter != nullptr ? counter->name : member;
}

bool isSameProject(const Project& one, const Project& other) {
    return std::tie(one.activity, one.option, one.item, one.magic, one.spell) ==
           std::tie(other.activity, other.option, other.item, other.magic, other.spell);
}

}  // namespace

void Auditor::setAsidePaidRecoveries() {
    Tally& surplus = m_evidence.surplus();
    const Sheet& sheet = m_later.sheet();
    Payback payback;
    std::int64_t slotLevelsSpent = 0;
    for (const auto& [id, amount] : surplus) {
        const auto [family, member] = familyAndMember(id);
        if (amount > 0 && family == "slot") slotLevelsSpent += std::int64_t{amount} * levelOfSlot(sheet, member);
        if (const ResourceLine* resource = resourceCounted(sheet, id); resource != nullptr && amount > 0)
            payback.add(m_later, *resource, amount);
    }
    for (auto& [id, amount] : surplus) {
        const auto [family, member] = familyAndMember(id);
        const ResourceLine* resource = resourceCounted(sheet, id);
        const bool isSlotGained = (family == "slot" && amount < 0) || (family == "made-slot" && amount > 0);
        const std::int64_t levels = isSlotGained ? std::int64_t{std::abs(amount)} * levelOfSlot(sheet, member) : 0;
        const bool buysSlots = resource != nullptr && resource->source->hasTag(tags::buysSlots);
        const bool isPaid = isSlotGained
                                ? levels <= payback.slotLevels
                                : amount < 0 && resource != nullptr &&
                                      -amount <= countOf(payback.uses, member) + (buysSlots ? slotLevelsSpent : 0);
        if (!isPaid) continue;
        payback.slotLevels -= levels;
        report("/state " + id, {.type = Type::Amount,
                                .why = Why::PaidFor,
                                .subject = nameOfAmount(m_later, id),
                                .from = id,
                                .amount = amount});
        amount = 0;
    }
}

/// A rest of the first release does not say what it restored.
bool Auditor::isCoveredByOldRest(const std::string& id, int recovered) const {
    const int nights = m_evidence.countOld("long-rest");
    if (m_evidence.countOld(entry_types::downtime) > 0) return true;
    if (id == "exhaustion") return recovered <= nights + m_evidence.countOld("resurrection");
    const ResourceLine* resource = resourceCounted(m_later.sheet(), id);
    if (resource != nullptr && resource->recharge == Recharge::Never) return false;
    const bool needsAnHour = id == "slot:pact" || (resource != nullptr && resource->recharge == Recharge::ShortRest);
    return nights > 0 || (needsAnHour && m_evidence.countOld("short-rest") > 0);
}

void Auditor::judgeAmount(Finding& finding, const std::string& id) {
    const auto [family, member] = familyAndMember(id);
    const int amount = bounded(finding.amount);
    const auto doubt = [&](Why why) {
        finding.standing = Standing::Unexplained;
        finding.why = why;
    };
    if (family == "day") {
        if (amount < 0) doubt(Why::PastChanged);
    } else if (family == "damage" || family == "temporary") {
        // Others heal and protect, and the first release wrote no entry for that.
        if (family == "temporary" && amount > m_later.sheet().stat(stats::hitPoints)) doubt(Why::NoSource);
    } else if (family == "made-slot") {
        if (amount > 0) doubt(Why::NotPaid);
    } else if (family == "counter" || family == "home") {
        const Entry* counter = m_later.rulebook().find(Kind::Stat, std::string(stats::counterPrefix) + member);
        const bool isGood = family == "home" || counter == nullptr || counter->hasTag(tags::spendable);
        const bool hasRunOut =
            counter != nullptr && counter->hasTag(tags::days) && -amount <= m_new->state.day - m_old.state.day;
        if ((amount > 0) != isGood) {
            finding.why = Why::Loss;
        } else if (!hasRunOut && m_evidence.countOld(entry_types::downtime) == 0) {
            doubt(Why::NoDowntime);
        }
    } else if (amount > 0 || ((family == "used" || family == "charges") &&
                              resourceCounted(m_later.sheet(), id) == nullptr && !isStillOwned(member))) {
        finding.why = Why::Loss;
    } else if (isCoveredByOldRest(id, -amount)) {
        finding.why = Why::Rested;
    } else {
        doubt(Why::NoRest);
    }
}

/// The item whose charges these are, whether or not it is in use.
bool Auditor::isStillOwned(const std::string& resource) const {
    return std::ranges::any_of(m_items, [&](const auto& twins) {
        return m_old.inventory[twins.first].used.contains(resource) && !m_new->inventory[twins.second].unidentified;
    });
}

void Auditor::amounts() {
    setAsidePaidRecoveries();
    for (const auto& [id, amount] : m_evidence.surplus()) {
        const auto [family, member] = familyAndMember(id);
        const bool isAuditedElsewhere =
            isItemAmount(id) || family == "experience" || family == "copied" || family == "trained";
        if (amount == 0 || isAuditedElsewhere ||
            (family == "charges" && (lacksEquipment(m_old) || lacksEquipment(*m_new))))
            continue;
        Finding finding{.type = Type::Amount, .subject = nameOfAmount(m_later, id), .from = id, .amount = amount};
        judgeAmount(finding, id);
        if (const std::string place = placeOfAmount(family, member); !place.empty())
            finding.corrections = {{.place = place, .by = -amount}};
        if (family == "home") finding.corrections = {{.place = "/state/homes", .value = Json(member).dump(), .by = -1}};
        if (const ResourceLine* resource = resourceCounted(m_later.sheet(), id);
            resource != nullptr && resource->possession) {
            const std::string place = "/inventory/" + pointerToken(m_itemIds[*resource->possession]) + "/used/";
            finding.corrections = {{.place = place + pointerToken(member), .by = -amount}};
        }
        report("/state " + id + " " + std::to_string(amount), std::move(finding));
    }
}

void Auditor::life() {
    const PlayState& was = m_old.state;
    const PlayState& now = m_new->state;
    const auto isDead = [](Fate fate) { return fate == Fate::Dead || fate == Fate::TrulyDead; };
    int deaths = isDead(was.fate) ? 1 : 0;
    bool isPastReturn = was.fate == Fate::TrulyDead;
    int returns = 0;
    for (const Evidence::Fresh& fresh : m_evidence.entries()) {
        if (fresh.entry.type == "death") deaths = 1;
        if (fresh.entry.type == "true-death") isPastReturn = true;
        if (fresh.entry.type != "resurrection") continue;
        deaths = 0;
        ++returns;
    }
    const auto tolls = [](const Character& one) {
        return std::ranges::count(one.changes, "resurrection", &LastingChange::event);
    };
    const bool hasAToll = m_later.rulebook().find(Kind::Event, "resurrection") != nullptr;
    const bool isAliveAgain = isPastReturn ? now.fate != Fate::TrulyDead : deaths > 0 && !isDead(now.fate);
    if (isAliveAgain || (hasAToll && returns > 0 && tolls(*m_new) - tolls(m_old) < returns)) {
        report(
            "/state/fate",
            {.type = Type::Revival,
             .standing = Standing::Unexplained,
             .why = isAliveAgain ? Why::NoResurrection : Why::NotPaid,
             .corrections = isAliveAgain ? std::vector{restoring("/state/fate", isPastReturn ? "truly-dead" : "dead")}
                                         : std::vector<Correction>{}});
    }
    const auto erased = [&](const char* place, int count) {
        report(place, {.type = Type::Place,
                       .standing = Standing::Unexplained,
                       .why = Why::NoRest,
                       .subject = place,
                       .corrections = {restoring(place, count)}});
    };
    const bool liesAsBefore =
        m_evidence.entries().empty() && now.fate == Fate::Open && vitalsOf(m_later).status == Status::Dying;
    if (liesAsBefore && now.deathFailures < was.deathFailures) erased("/state/death_failures", was.deathFailures);
    const bool hasSlept =
        m_evidence.count("long-rest") + m_evidence.count(entry_types::downtime) + m_evidence.count("settle") > 0;
    if (!hasSlept && now.shortRests < was.shortRests) erased("/state/short_rests", was.shortRests);
}

void Auditor::projects() {
    if (isExcerpt()) return;
    const int daysPassed = m_new->state.day - m_old.state.day;
    const auto nameOf = [&](const Project& project) {
        const Entry* activity = m_later.rulebook().find(Kind::Activity, project.activity);
        return activity != nullptr ? activity->name : project.activity;
    };
    for (const Project& now : m_new->state.projects) {
        const auto twin =
            std::ranges::find_if(m_old.state.projects, [&](const Project& was) { return isSameProject(was, now); });
        const bool isNew = twin == m_old.state.projects.end();
        if (!isNew &&
            std::tie(twin->done, twin->needed, twin->daysPercent) == std::tie(now.done, now.needed, now.daysPercent))
            continue;
        const Entry* activity = m_later.rulebook().find(Kind::Activity, now.activity);
        const ActivityKind kind =
            activity != nullptr ? activity->activity().value_or(ActivityFacts{}).work : ActivityKind::Week;
        const std::vector<Evidence::Fresh*> weeks = m_evidence.weeksOf(kind);
        const int progress = now.done - (isNew || m_evidence.count("abandon") > 0 ? 0 : twin->done);
        std::int64_t paid = 0;
        for (const Evidence::Fresh* week : weeks) paid -= week->copper;
        // Work on magic is measured in gold, of which some part is paid as it goes; other work in days.
        constexpr int leastCopperForAGoldPiece = 10;
        const bool isWithinReach =
            kind == ActivityKind::CraftMagic ? progress <= paid / leastCopperForAGoldPiece : progress <= daysPassed;
        const bool goesOnAlone = !isNew && twin->needed == now.needed && kind == ActivityKind::Build;
        const bool isRepaced = !isNew && progress == 0 && m_evidence.count("pace") > 0;
        Finding finding{.type = Type::Project,
                        .why = Why::Journal,
                        .subject = nameOf(now),
                        .amount = now.done,
                        .expected = now.needed};
        const bool hasACause = !weeks.empty() || goesOnAlone || m_evidence.count("pace") > 0;
        if (!isRepaced && (!isWithinReach || !hasACause)) {
            finding.standing = Standing::Unexplained;
            finding.why = Why::NoDowntime;
        }
        report("/state/projects " + now.activity + " " + std::to_string(now.done), std::move(finding));
    }
    for (const Project& was : m_old.state.projects) {
        const auto isIt = [&](const Project& now) { return isSameProject(was, now); };
        if (std::ranges::none_of(m_new->state.projects, isIt))
            report("/state/projects " + was.activity, {.type = Type::Project, .subject = nameOf(was), .amount = -1});
    }
}

bool Auditor::defiesARuling(const Evidence::Fresh& fresh) const {
    if (m_dms == nullptr || fresh.entry.type != "buy") return false;
    return std::ranges::any_of(answersTo(*m_new).wares, [&](const WareRuling& ruling) {
        const auto isOfIt = [&](const auto& amount) {
            return amount.first == "item:" + ruling.deal.magic || amount.first.ends_with("+" + ruling.deal.magic);
        };
        // Haggling takes off a quarter at the most.
        const bool isTooCheap = -fresh.copper * 4 < (std::int64_t{ruling.deal.copper} * 3) - 4;
        return ruling.day == fresh.entry.day && std::ranges::any_of(fresh.amounts, isOfIt) &&
               (ruling.verb == WareRuling::Verb::Veto || isTooCheap);
    });
}

void Auditor::deals() {
    if (isExcerpt()) return;
    std::vector<Deal> known = m_old.state.deals;
    for (Deal& deal : known) deal.other.clear();
    for (Deal deal : m_new->state.deals) {
        deal.other.clear();
        if (const auto twin = std::ranges::find(known, deal); twin != known.end()) {
            known.erase(twin);
            continue;
        }
        const Entry* magic = m_later.rulebook().find(Kind::MagicItem, deal.magic);
        const bool wasSought =
            !m_evidence.weeksOf(ActivityKind::Buy).empty() || !m_evidence.weeksOf(ActivityKind::Sell).empty();
        const auto isRuled = [&](const WareRuling& ruling) {
            return isSameWare(ruling.deal, deal) && ruling.deal.copper == deal.copper;
        };
        const bool isExplained = wasSought || std::ranges::any_of(answersTo(*m_new).wares, isRuled) ||
                                 (deal.haggled && m_evidence.count("haggle") > 0);
        report("/state/deals " + deal.magic + " " + std::to_string(deal.copper),
               {.type = Type::Deal,
                .standing = isExplained ? Standing::InOrder : Standing::Unexplained,
                .why = isExplained ? Why::Journal : Why::NoDowntime,
                .subject = magic != nullptr ? magic->name : deal.magic,
                .amount = deal.copper});
    }
}

}  // namespace sheetwright
