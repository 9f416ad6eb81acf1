#pragma once

// The party's downtime as the DM runs it.

#include "sheetwright/campaign/party.h"
#include "sheetwright/downtime/holdings.h"

namespace sheetwright {

/// Awards the weeks to all who are alive, makes each week's one roll for a complication, and moves the day on.
void grantWeeks(Campaign& campaign, const Characters& party, int weeks, const DiceSource& dice);

struct Calendar {
    struct Week {
        int firstDay = 0;
        std::optional<std::size_t> victim{};  ///< By place in the party.
    };
    struct Stretch {
        bool isGranted = false;
        int days = 0;
        int spent = 0;
        std::vector<JournalEntry> entries{};
        bool missesItsComplication = false;  ///< What was done in the victim's week has no table of them.
    };
    struct Row {
        std::vector<Stretch> stretches{};  ///< One for each week.
        int daysLeft = 0;                  ///< In all weeks, also those that are not shown.
        int daysBehind = 0;                ///< The one who has come the farthest.
        bool hasUntakenWeeks = false;
    };

    std::vector<Week> weeks;
    std::vector<Row> rows;  ///< One for each of the party.
};
/// The last so many weeks that were granted.
Calendar calendarOf(const Campaign& campaign, const Characters& party, std::size_t mostWeeks);

/// All the bounties that the journal has on the character, in copper.
std::int64_t bountiesOn(const Character& character);

bool isSameWare(const Deal& one, const Deal& other);
/// What the character can buy today, once the DM's rulings are followed.
std::vector<DealRow> waresOnOffer(const Evaluation& member, const Campaign& ownCopy);
void ruleOnWare(Answers& answers, const Character& member, WareRuling::Verb verb, Deal deal);
/// An offer of the item at its market price. Nothing if the packs have no activity for buying.
std::optional<Deal> offerOf(const Rulebook& rulebook, const Possession& item);

/// The settings that the DM can switch on for one character.
Entries personalSettingsOf(const Rulebook& rulebook);

struct Home {
    std::string id;
    std::string name;
    std::size_t owner = 0;
    std::vector<std::size_t> guests{};
    std::optional<Reason> refusal{};  ///< To take in one more.
};
std::vector<Home> homesOf(const Characters& party);

}  // namespace sheetwright
