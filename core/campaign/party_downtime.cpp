#include "sheetwright/campaign/party_downtime.h"

#include <algorithm>

#include "campaign/evidence.h"
#include "change/change.h"
#include "character/tally.h"
#include "packs/downtime_definition.h"
#include "sheetwright/campaign/awards.h"
#include "sheetwright/campaign/house_rules.h"
#include "sheetwright/character/journal.h"
#include "sheetwright/downtime/activities.h"
#include "sheetwright/downtime/granted.h"

namespace sheetwright {
namespace {

constexpr int mostInAHouse = 5;

bool hasComplications(const JournalEntry& week, const Rulebook& rulebook) {
    const Entry* activity = activityOf(week, rulebook);
    if (activity == nullptr) return false;
    const Activity& procedure = *activity->definition().procedure;
    const auto hasTable = [](const ActivityTerms& terms) { return terms.complications != nullptr; };
    return hasTable(procedure.terms) || std::ranges::any_of(procedure.options, hasTable);
}

Calendar::Stretch stretchOf(const Evaluation& member, const GrantedWeek& week) {
    Calendar::Stretch stretch{.isGranted = true, .days = week.days, .spent = week.spent};
    for (const std::size_t position : week.entries) stretch.entries.push_back(member.character().journal[position]);
    stretch.missesItsComplication = week.isTroubled.value_or(false) && !stretch.entries.empty() &&
                                    !hasComplications(stretch.entries.front(), member.rulebook());
    return stretch;
}

Calendar::Row rowOfMember(const Campaign& campaign, const Evaluation& member) {
    const Character& character = member.character();
    const std::vector<GrantedWeek> taken = grantedWeeksOf(character);
    Calendar::Row row;
    for (const Award& award : campaign.awards) {
        if (award.withdrawn) continue;
        const std::string reference = referenceTo(campaign, award);
        for (int place = 0; place * daysPerWeek < award.downtimeDays; ++place) {
            const auto week = std::ranges::find_if(
                taken, [&](const GrantedWeek& any) { return any.award == reference && any.place == place; });
            Calendar::Stretch stretch;
            if (week != taken.end()) {
                stretch = stretchOf(member, *week);
            } else if (isFor(award, sheetKeyOf(character))) {
                stretch = {.isGranted = true,
                           .days = std::min(daysPerWeek, award.downtimeDays - (place * daysPerWeek))};
                row.hasUntakenWeeks = true;
            }
            row.daysLeft += stretch.days - stretch.spent;
            row.stretches.push_back(std::move(stretch));
        }
    }
    return row;
}

template <typename List>
void keepLast(List& list, std::size_t most) {
    if (list.size() > most) list.erase(list.begin(), list.end() - static_cast<std::ptrdiff_t>(most));
}

}  // namespace

void grantWeeks(Campaign& campaign, const Characters& party, int weeks, const DiceSource& dice) {
    Award award{.downtimeDays = weeks * daysPerWeek};
    for (const Evaluation& member : party) {
        if (vitalsOf(member).status != Status::Dead) award.to.push_back(sheetKeyOf(member.character()));
    }
    if (award.to.empty()) return;
    Change roller(party.front(), dice);
    for (int week = 0; week < weeks; ++week) {
        const bool strikes = roller.rollDie(d20Sides, nullptr) <= party.front().sheet().stat(stats::complicationChance);
        const int victim = strikes ? roller.rollDie(static_cast<int>(award.to.size()), nullptr) : 0;
        award.complications.push_back(strikes ? award.to.at(static_cast<std::size_t>(victim) - 1) : "");
    }
    give(campaign, award, party.front().rulebook());
    campaign.day = bounded(std::int64_t{campaign.day} + award.downtimeDays);
}

Calendar calendarOf(const Campaign& campaign, const Characters& party, std::size_t mostWeeks) {
    Calendar calendar;
    for (const Award& award : campaign.awards) {
        for (std::size_t place = 0; !award.withdrawn && std::cmp_less(place * daysPerWeek, award.downtimeDays);
             ++place) {
            Calendar::Week& week =
                calendar.weeks.emplace_back(Calendar::Week{award.day + (static_cast<int>(place) * daysPerWeek)});
            for (std::size_t member = 0; member < party.size() && place < award.complications.size(); ++member) {
                if (sheetKeyOf(party[member].character()) == award.complications[place]) week.victim = member;
            }
        }
    }
    keepLast(calendar.weeks, mostWeeks);
    int leastLeft = std::numeric_limits<int>::max();
    for (const Evaluation& member : party) {
        Calendar::Row& row = calendar.rows.emplace_back(rowOfMember(campaign, member));
        keepLast(row.stretches, mostWeeks);
        if (!row.stretches.empty() && row.stretches.back().isGranted) leastLeft = std::min(leastLeft, row.daysLeft);
    }
    for (Calendar::Row& row : calendar.rows) row.daysBehind = row.daysLeft - std::min(row.daysLeft, leastLeft);
    return calendar;
}

std::int64_t bountiesOn(const Character& character) {
    std::int64_t copper = 0;
    for (const JournalEntry& entry : character.journal)
        copper += entry.type == entry_types::bounty ? entry.quantity : 0;
    return copper;
}

bool isSameWare(const Deal& one, const Deal& other) {
    return std::tie(one.activity, one.magic, one.item, one.spell) ==
           std::tie(other.activity, other.magic, other.item, other.spell);
}

std::vector<DealRow> waresOnOffer(const Evaluation& member, const Campaign& ownCopy) {
    Character own = member.character();
    own.campaign = ownCopy;
    const CommandResult result = apply({member.rulebook(), std::move(own)}, JoinCampaign{member.character().campaign});
    const auto* applied = std::get_if<Applied>(&result);
    std::vector<DealRow> rows = dealRowsOf(applied != nullptr ? applied->next : member);
    std::erase_if(rows, [](const DealRow& row) { return row.selling; });
    return rows;
}

void ruleOnWare(Answers& answers, const Character& member, WareRuling::Verb verb, Deal deal) {
    // Yesterday's still judge what was bought yesterday, so only the oldest go.
    constexpr std::size_t mostKept = 40;
    answers.wares.push_back({.verb = verb, .day = member.state.day, .deal = std::move(deal)});
    keepLast(answers.wares, mostKept);
}

std::optional<Deal> offerOf(const Rulebook& rulebook, const Possession& item) {
    const Entry* magic = rulebook.find(Kind::MagicItem, item.magic.empty() ? item.item : item.magic);
    const Entry* base = item.magic.empty() ? nullptr : rulebook.find(Kind::Item, item.item);
    for (const Entry* activity : rulebook.list(Kind::Activity)) {
        if (magic == nullptr || activity->activity().value_or(ActivityFacts{}).work != ActivityKind::Buy) continue;
        const Entry* spell =
            item.choices.empty() ? nullptr : rulebook.find(Kind::Spell, item.choices.begin()->second.at(0));
        return Deal{.activity = activity->id,
                    .magic = magic->id,
                    .quantity = item.quantity,
                    .copper = purchaseOf(*magic, base, item.quantity, spell).copper,
                    .haggled = true,
                    .item = base != nullptr ? base->id : "",
                    .spell = spell != nullptr ? spell->id : ""};
    }
    return std::nullopt;
}

Entries personalSettingsOf(const Rulebook& rulebook) {
    Entries settings = rulebook.list(Kind::Setting);
    std::erase_if(settings, [](const Entry* setting) { return !setting->hasTag(tags::personal); });
    return settings;
}

std::vector<Home> homesOf(const Characters& party) {
    std::vector<Home> homes;
    for (std::size_t owner = 0; owner < party.size(); ++owner) {
        for (const std::string& id : party[owner].character().state.homes) {
            Home& home = homes.emplace_back(Home{.id = id, .name = id, .owner = owner});
            for (const Entry* activity : party[owner].rulebook().list(Kind::Activity)) {
                const ActivityFacts facts = activity->activity().value_or(ActivityFacts{});
                const auto option = std::ranges::find(facts.options, id, &ActivityOption::id);
                if (facts.work == ActivityKind::Build && option != facts.options.end()) home.name = option->name;
            }
            for (std::size_t guest = 0; guest < party.size(); ++guest) {
                const auto& shared = answersTo(party[guest].character()).homes;
                if (shared.contains(id) && shared.at(id) == sheetKeyOf(party[owner].character()))
                    home.guests.push_back(guest);
            }
            if (std::ssize(home.guests) + 1 >= mostInAHouse)
                home.refusal = Reason{.cause = Cause::HouseIsFull, .needed = mostInAHouse};
        }
    }
    return homes;
}

}  // namespace sheetwright
