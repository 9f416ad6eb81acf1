#pragma once

#include <QCoreApplication>

#include "sheetwright/gear/item_powers.h"
#include "sheetwright/gear/trade.h"
#include "wording/goods.h"

namespace sheetwright::gui {

class GearWords {
    Q_DECLARE_TR_FUNCTIONS(GearWords)

public:
    /// What an item does, in a few words.
    static QString gist(const Evaluation& character, const Entry& item);
    /// The rules and contents of a thing's magic and base, as HTML with no title. Either may be null.
    static QString rules(const Evaluation& character, const Entries& parts);
    /// In the order of Hand.
    static QStringList hands();
    /// In the order of Recharge.
    static QStringList recharges();

    static QString subject(const EffectSubject& subject);
    static QString effect(const Evaluation& character, const ItemEffect& effect);
    /// The charges and effects of an item of one's own. An unidentified one has none to tell.
    static QStringList powers(const Evaluation& character, const Possession& possession);

    /// Reads "+35", "-2 sp" or "+3 gp 5 sp, the troll's sack". A bare number is gold. Nothing if it is unclear.
    static std::optional<ChangeCoins> coinsTyped(const QString& text);
};

}  // namespace sheetwright::gui
