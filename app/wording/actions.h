#pragma once

#include "sheetwright/play/actions.h"
#include "sheetwright/play/harm.h"
#include "sheetwright/play/turns.h"
#include "wording/wording.h"

namespace sheetwright {

/// Words for actions, their rolls and their costs. All results are plain text.
class ActionWords {
    Q_DECLARE_TR_FUNCTIONS(ActionWords)

public:
    static QString economy(Economy economy);
    /// "Strength save", where the row has only the ability's name.
    static QString name(const ActionRow& action);
    static QString name(const Performed& action);
    /// "3rd"
    static QString slot(int level);
    static QString price(const Price& price);
    static QString prices(const std::vector<Price>& prices);
    /// "DC 14 Dex, half"
    static QString save(const TargetSave& save);
    /// "7 rounds", "59 minutes"
    static QString timeLeft(int rounds);

    /// "+1d4"
    static QString added(const RollTerms& terms);
    /// "1d8+7 slashing + 3d8 radiant"
    static QString formulas(const std::vector<DamageSum>& damage);
    /// "12 slashing + 15 radiant"
    static QString totals(const std::vector<DamageSum>& damage);
    /// "1d8 [5] + 7 + Hex 1d6 [4]". Terms of `own` are not named.
    static QString terms(const RollTerms& terms, const Entry* own = nullptr);
    /// "d20 [17, 10] disadvantage (Prone) + 8 + Bless 1d4 [3]"
    static QString terms(const D20& d20, const D20Result& result);
    /// "30 before Damage Resistance."
    static QString lessening(const DamageTaken& damage);

    /// What it would roll and cost, in a line.
    static QString outlook(const ActionRow& action);
    /// The action's name with those of its riders.
    static QString title(const Performed& action);
    /// What it did, line by line.
    static QStringList report(const Performed& action);

    // typed_damage.cpp
    static QString source(DamageSource source);
    /// "12 fire", "9 slash + 4 cold magic", "28 fire half". It fails with a sentence that says what is wrong.
    static std::variant<TakeDamage, QString> readBlow(const QString& typed);
};

}  // namespace sheetwright
