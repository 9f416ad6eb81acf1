#pragma once

#include <QCoreApplication>

#include "gui/kit/card.h"
#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright::gui {

/// Everything in the packs that a reader may look up.
class RuleIndex {
    Q_DECLARE_TR_FUNCTIONS(RuleIndex)

public:
    /// With the reader's own values. A card's key is the entry's reference, as in "spell:fireball".
    static QList<Card> cards(const Evaluation& reader);
    /// The whole rule as HTML, with links to those that it names or is related to.
    static QString page(const Evaluation& reader, const Entry& entry);
};

}  // namespace sheetwright::gui
