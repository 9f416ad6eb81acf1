#pragma once

#include "sheetwright/campaign/house_rules.h"
#include "sheetwright/campaign/verdict.h"
#include "wording/wording.h"

namespace sheetwright {

/// What a DM gives, answers and rules, in words.
class CampaignWords {
    Q_DECLARE_TR_FUNCTIONS(CampaignWords)

public:
    static QString name(const Campaign& campaign);
    /// With its quantity, and whatever is known of it.
    static QString item(const Possession& item, const Rulebook& rulebook);
    /// "450 XP and 80 gp"
    static QString award(const Award& award, const Rulebook& rulebook);
    /// Several as one.
    static QString awards(const std::vector<Award>& awards, const Rulebook& rulebook);
    static QString ruleChange(const RuleChange& change);
    static QString advancement(Advancement advancement);
    /// All that the DM has to tell one player, as text for a chat.
    static QString note(const Evaluation& character, const Review& review, const std::vector<Award>& due);
};

}  // namespace sheetwright
