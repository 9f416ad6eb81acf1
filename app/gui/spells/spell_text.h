#pragma once

#include <QCoreApplication>

#include "gui/kit/card.h"
#include "gui/kit/chip.h"
#include "sheetwright/building/spell_list.h"

namespace sheetwright::gui {

/// The words of the Spells screen for core's lists.
class SpellText {
    Q_DECLARE_TR_FUNCTIONS(SpellText)

public:
    static QString name(const ListedSpell& spell);
    /// By level, and within one by name. With boxes, a click takes a spell or gives it up.
    static QList<Card> cards(const Evaluation& character, const std::vector<ListedSpell>& spells, bool withBoxes);
    /// The whole rule as HTML, with how the character has the spell and what stands in its way.
    static QString rule(const Evaluation& character, const ListedSpell& spell);
    /// The chip that leads to a list.
    static Chip::Face chip(const SpellList& list, bool isTheOnlyBook);

private:
    static Card card(const Evaluation& character, const ListedSpell& spell, bool withBoxes);
    static QString readiness(Readiness readiness);
    /// "250 gp, 10 hours"
    static QString cost(const CopyCost& cost);
    static QString obstacle(const SpellOffer& offer);
};

}  // namespace sheetwright::gui
