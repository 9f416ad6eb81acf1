#include "campaign/evidence.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "character/tally.h"
#include "dice/dice_reader.h"
#include "evaluation/attacks.h"
#include "json/spelling.h"
#include "packs/definition.h"
#include "sheetwright/building/experience.h"
#include "sheetwright/campaign/awards.h"
#include "sheetwright/character/journal.h"
#include "sheetwright/downtime/granted.h"

namespace sheetwright {
namespace {

/// The part of a running entry that came after its earlier version.
JournalEntry growthOf(JournalEntry now, const JournalEntry& was) {
    addAmounts(now.amounts, was.amounts, -1);
    now.copper = bounded(std::int64_t{now.copper} - was.copper);
    if (now.type == was.type) now.quantity = bounded(std::int64_t{now.quantity} - was.quantity);
    now.rolls.erase(now.rolls.begin(), now.rolls.begin() + std::ssize(was.rolls));
    return now;
}

bool wentOn(const JournalEntry& was, const JournalEntry& now) {
    const bool keepsItsType = was.type == now.type || (was.type == entry_types::play && now.type == entry_types::fight);
    const bool keepsItsRolls = std::ranges::mismatch(was.rolls, now.rolls).in1 == was.rolls.end();
    return isRunning(was) && keepsItsType && keepsItsRolls && was.day == now.day && was.level == now.level;
}

/// The ids of what a character owns under this name, which may be the one that it had before it was given its own.
std::vector<std::string> amountIdsNamed(const Evaluation& owner, const std::string& name) {
    const Possession unnamed;
    std::vector<std::string> ids;
    for (std::size_t index = 0; index < owner.sheet().items.size(); ++index) {
        const ItemLine& line = owner.sheet().items[index];
        const std::string plain = displayName({.possession = &unnamed, .item = line.item, .magic = line.magic});
        if (asId(line.name) == asId(name) || asId(plain) == asId(name))
            ids.push_back(amountIdOf(owner.character().inventory[index]));
    }
    return ids;
}

/// The most that taking an award can change.
Tally amountsGivenBy(const Award& award, const Rulebook& rulebook) {
    Tally amounts;
    addCount(amounts, "experience", std::int64_t{award.experience} + experienceFor(rulebook, award.level));
    for (const auto* list : {&award.items, &award.reveals}) {
        for (const Possession& item : *list) addCount(amounts, amountIdOf(item), item.quantity);
    }
    return amounts;
}

bool isThePlayersWord(const JournalEntry& entry) {
    return entry.type == "find" || entry.type == "experience" || entry.type == entry_types::play ||
           entry.type == entry_types::fight;
}

/// What the packs that an entry uses up have in them.
Tally contentsUnpackedBy(const JournalEntry& entry, const Rulebook& rulebook) {
    Tally contents;
    for (const auto& [id, amount] : entry.amounts) {
        const Entry* pack = amount == -1 && id.starts_with("item:") ? rulebook.find(id) : nullptr;
        if (pack == nullptr) continue;
        for (const KitPart& part : pack->definition().contents) {
            if (part.item != nullptr) addCount(contents, "item:" + part.item->id, part.quantity);
        }
    }
    return contents;
}

bool bringsCoinsByTheRules(const JournalEntry& entry) {
    return entry.type == "sell" || entry.type == entry_types::downtime || entry.type == entry_types::outfit;
}

bool bringsItemsByTheRules(const JournalEntry& entry) {
    return entry.type == "buy" || entry.type == "identify" || entry.type == entry_types::downtime ||
           entry.type == entry_types::outfit || entry.type == entry_types::regain;
}

}  // namespace

bool isItemAmount(std::string_view amountId) { return amountId.starts_with("item:") || amountId.starts_with("own:"); }

const Entry* activityOf(const JournalEntry& entry, const Rulebook& rulebook) {
    if (entry.type != entry_types::downtime) return nullptr;
    if (!entry.about.empty()) return rulebook.find(entry.about);
    for (const Entry* activity : rulebook.list(Kind::Activity)) {
        if (entry.what == activity->name || entry.what.starts_with(activity->name + " (")) return activity;
    }
    return nullptr;
}

Evidence::Evidence(const Character& earlier, const Evaluation& approved, const Evaluation& later,
                   const Campaign* dmsCampaign)
    : m_later(&later),
      m_dms(dmsCampaign),
      m_isCounting(earlier.experience.has_value()),
      m_surplus(amountsOf(later.character())),
      m_copperSurplus(copperIn(later.character().purse) - copperIn(earlier.purse)) {
    addAmounts(m_surplus, amountsOf(earlier), -1);
    gather(earlier, later.character());
    for (Fresh& fresh : m_fresh) {
        weigh(fresh, approved);
        addAmounts(m_surplus, fresh.amounts, -1);
        m_copperSurplus -= fresh.copper;
        if (fresh.entry.type == "give") m_spentFreely -= std::min<std::int64_t>(0, fresh.copper);
    }
    // What went with an entry is reported once, with that.
    for (const JournalEntry& entry : m_gone) {
        addAmounts(m_surplus, entry.amounts);
        m_copperSurplus += entry.copper;
    }
    m_spentFreely = std::max<std::int64_t>(0, m_spentFreely - m_copperSurplus);
}

void Evidence::gather(const Character& earlier, const Character& later) {
    const std::vector<JournalEntry>& was = earlier.journal;
    const std::vector<JournalEntry>& now = later.journal;
    auto position = static_cast<std::size_t>(std::ranges::mismatch(was, now).in1 - was.begin());
    if (position + 1 == was.size() && position < now.size() && wentOn(was.back(), now[position])) {
        m_fresh.push_back({.entry = growthOf(now[position], was.back()), .position = position});
        ++position;
    }
    std::multiset<JournalEntry> missing(was.begin() + static_cast<std::ptrdiff_t>(position), was.end());
    const bool keepsItsStart = missing.empty();
    for (; position < now.size(); ++position) {
        if (const auto twin = missing.find(now[position]); twin != missing.end()) {
            missing.erase(twin);
        } else {
            m_fresh.push_back({.entry = now[position], .position = position});
        }
    }
    m_gone.assign(missing.begin(), missing.end());
    m_isReordered = !keepsItsStart && m_gone.empty();
}

void Evidence::weigh(Fresh& fresh, const Evaluation& approved) {
    const JournalEntry& entry = fresh.entry;
    // A correction takes back what the journal never accounted for.
    if (entry.type == entry_types::correction) return;
    fresh.amounts = entry.amounts;
    fresh.copper = entry.copper;
    fresh.isOld = entry.amounts.empty() && entry.about.empty();
    if (fresh.isOld) readOldEntry(fresh, approved);
    if (entry.type == entry_types::award) {
        weighAward(fresh);
        return;
    }
    const bool onlyAwardsCount = m_dms != nullptr && m_dms->awardsOnly;
    if (isThePlayersWord(entry) && !onlyAwardsCount) return;
    // An entry counts only for such gains as its command can bring.
    const bool beginsToCount = entry.type == "counting" && !std::exchange(m_isCounting, true);
    if (entry.type == entry_types::milestones) m_isCounting = false;
    const Tally unpacked = entry.type == "unpack" ? contentsUnpackedBy(entry, m_later->rulebook()) : Tally{};
    const auto isUnfounded = [&](const auto& amount) {
        if (amount.first == "experience") return amount.second > 0 && !beginsToCount;
        return amount.first.starts_with("item:") && !bringsItemsByTheRules(entry) &&
               amount.second > countOf(unpacked, amount.first);
    };
    const bool hasUnfoundedCoins = fresh.copper > 0 && !bringsCoinsByTheRules(entry);
    if (std::erase_if(fresh.amounts, isUnfounded) == 0 && !hasUnfoundedCoins) return;
    if (hasUnfoundedCoins) fresh.copper = 0;
    fresh.doubt = onlyAwardsCount ? Finding::Why::NotAwarded : Finding::Why::NoSource;
}

void Evidence::weighAward(Fresh& fresh) {
    const JournalEntry& entry = fresh.entry;
    const std::vector<JournalEntry>& journal = m_later->character().journal;
    const auto first = std::ranges::find(journal, entry.about, &JournalEntry::about);
    bool counts = !entry.about.empty() && std::cmp_equal(first - journal.begin(), fresh.position);
    if (counts && m_dms == nullptr) return;
    if (counts) {
        const auto number = wholeNumber(std::string_view(entry.about).substr(entry.about.rfind(':') + 1));
        const Award* award = number ? awardNumbered(*m_dms, *number) : nullptr;
        counts = award != nullptr && referenceTo(*m_dms, *award) == entry.about &&
                 isFor(*award, sheetKeyOf(m_later->character()));
        if (counts) fresh.award = award;
    }
    const Tally given = counts ? amountsGivenBy(*fresh.award, m_later->rulebook()) : Tally{};
    for (auto& [id, amount] : fresh.amounts) {
        if (id == "experience" || isItemAmount(id)) amount = std::min(amount, countOf(given, id));
    }
    fresh.copper = std::min<std::int64_t>(fresh.copper, counts ? fresh.award->copper : 0);
    const bool hasMoreDays =
        counts && (entry.quantity > fresh.award->downtimeDays ||
                   entry.secret != troubleSecretOf(*fresh.award, sheetKeyOf(m_later->character())));
    if (!counts || hasMoreDays || fresh.amounts != entry.amounts || fresh.copper != entry.copper)
        fresh.doubt = Finding::Why::NoSuchAward;
}

void Evidence::readOldEntry(Fresh& fresh, const Evaluation& approved) const {
    const JournalEntry& entry = fresh.entry;
    if (entry.type == "experience") fresh.amounts["experience"] = entry.quantity;
    if (entry.type == "settle") fresh.amounts["counter:" + entry.what] = -entry.quantity;
    const bool gains = entry.type == "find" || entry.type == "buy";
    if (entry.what.empty() || (!gains && entry.type != "sell" && entry.type != "give")) return;
    std::vector<std::string> ids = amountIdsNamed(*m_later, entry.what);
    std::ranges::copy(amountIdsNamed(approved, entry.what), std::back_inserter(ids));
    if (ids.empty()) return;
    // Of namesakes, it is the one that has come or gone the most.
    const int sign = gains ? 1 : -1;
    const auto moved = [&](const std::string& id) { return sign * countOf(m_surplus, id); };
    fresh.amounts[*std::ranges::max_element(ids, {}, moved)] = sign * std::max(0, entry.quantity);
}

Evidence::Fresh* Evidence::moving(const std::string& amountId, int sign) {
    for (Fresh& fresh : m_fresh | std::views::reverse) {
        if (std::int64_t{countOf(fresh.amounts, amountId)} * sign > 0) return &fresh;
    }
    return nullptr;
}

int Evidence::count(std::string_view type) const {
    return static_cast<int>(
        std::ranges::count_if(m_fresh, [&](const Fresh& fresh) { return fresh.entry.type == type; }));
}

int Evidence::countOld(std::string_view type) const {
    const auto matches = [&](const Fresh& fresh) { return fresh.isOld && fresh.entry.type == type; };
    return static_cast<int>(std::ranges::count_if(m_fresh, matches));
}

std::vector<Evidence::Fresh*> Evidence::weeksOf(ActivityKind kind) {
    std::vector<Fresh*> weeks;
    for (Fresh& fresh : m_fresh) {
        const Entry* activity = activityOf(fresh.entry, m_later->rulebook());
        if (activity != nullptr && activity->activity().value_or(ActivityFacts{}).work == kind) weeks.push_back(&fresh);
    }
    return weeks;
}

Finding::Why Evidence::doubtOf(const std::string& amountId) const {
    for (const Fresh& fresh : m_fresh) {
        const bool claimsMore = amountId.empty()
                                    ? fresh.entry.copper > fresh.copper
                                    : countOf(fresh.entry.amounts, amountId) > countOf(fresh.amounts, amountId);
        if (claimsMore && fresh.doubt != Finding::Why::None) return fresh.doubt;
    }
    return Finding::Why::NoSource;
}

bool Evidence::pay(std::int64_t copper) {
    if (copper > m_spentFreely) return false;
    m_spentFreely -= copper;
    return true;
}

}  // namespace sheetwright
