#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>

#include "gui/kit/card.h"
#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright::gui {

/// Everything in the packs that a reader may look up.
class RuleIndex {
    Q_DECLARE_TR_FUNCTIONS(RuleIndex)

public:
    /// With the reader's own values. A card's key is the entry's reference, as in "spell:fireball".
    static Card cardOf(const Evaluation& reader, const Entry& entry);
    /// The whole rule as HTML, and then the ending.
    static QString page(const Evaluation& reader, const Entry& entry, const QString& ending);
    /// Links to the rules that it names or is related to. Finding them reads every entry.
    static QString seeAlso(const Rulebook& rulebook, const Entry& entry);
};

/// The cards of all those entries, kind by kind. Making them reads every entry, so it can be done in slices.
class RuleCards {
public:
    explicit RuleCards(Evaluation reader) : m_reader(std::move(reader)) {}

    /// Goes on until the deadline, and returns those of the kinds that are finished.
    const QList<Card>& makeUntil(QDeadlineTimer deadline = QDeadlineTimer::Forever);
    [[nodiscard]] bool areComplete() const;

private:
    Evaluation m_reader;
    std::size_t m_kindsDone = 0;
    QList<Card> m_done;
    Entries m_entriesOfKind;
    QList<Card> m_ofKind;
};

}  // namespace sheetwright::gui
