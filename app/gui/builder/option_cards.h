#pragma once

#include <QCoreApplication>
#include <QHash>

#include "gui/kit/card.h"
#include "sheetwright/building/decisions.h"

namespace sheetwright::gui {

/// Puts one decision's options on cards: the suggested first, and the locked last with their reason.
class OptionCards {
    Q_DECLARE_TR_FUNCTIONS(OptionCards)

public:
    /// A card's key is its option's, and its tags are the names of the filters that admit it.
    QList<Card> of(const Evaluation& character, const Decision& decision, const std::vector<OptionRow>& options);

private:
    struct Place {
        qsizetype position = 0;
        QString group;
        Card::State state = Card::State::Plain;
    };

    /// What does not depend on what is picked, in the order of an unmarked list.
    static QList<Card> unmarked(const Evaluation& judge, const Decision& decision,
                                const std::vector<OptionRow>& options);
    static Card cardOf(const Evaluation& judge, const Decision& decision, const Entry& entry);
    static void addIncreases(Card& card, const Evaluation& judge, const Entry& entry);
    static void addTraining(Card& card, const Sheet& sheet, const Entry& entry);
    static void mark(Card& card, const OptionRow& option, bool isSuggested);
    /// A pick changes what is suggested, but no card moves from under the pointer.
    void keepInPlace(QList<Card>& cards);

    QHash<QString, Place> m_places;  ///< Where each card was first shown.

    // Spells are many, and read the same after a pick, so their cards are kept.
    QList<Card> m_unmarked;
    Entries m_entries;
};

}  // namespace sheetwright::gui
