#pragma once

#include <QCoreApplication>
#include <QList>

#include "sheetwright/character/character.h"
#include "sheetwright/packs/rulebook.h"

namespace sheetwright {

/// One way in which a campaign departs from the book.
struct HouseRule {
    std::string path;  ///< A JSON Pointer into a sheet that has joined the campaign.
    QString text;
};

class HouseRules {
    Q_DECLARE_TR_FUNCTIONS(HouseRules)

public:
    /// Its settings, level cap, bans and waivers.
    static QList<HouseRule> of(const Campaign& campaign, const Rulebook& rules);
    /// Its packs, in one line. Empty if they are the usual ones.
    static QString packs(const Campaign& campaign);
    /// Says that a verdict rests on a rule which the player's own file brings.
    static QString takenFromSheet(const QString& rule);
};

}  // namespace sheetwright
