#pragma once

#include <QCoreApplication>

#include "gui/kit/card.h"
#include "sheetwright/building/record.h"
#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright::gui {

/// All that the journal holds, for its lists and its search. A card's key is a path that JournalScreen reveals.
class JournalCards {
    Q_DECLARE_TR_FUNCTIONS(JournalCards)

public:
    static QList<Card> story(const Character& character);
    /// The newest first.
    static QList<Card> diary(const Character& character);
    static QList<Card> peopleAndDebts(const Character& character);
    static QString keyOfNote(const std::string& id);
    /// Null if the key is no note's.
    static const Note* noteAt(const Character& character, const QString& key);
    /// The newest first, under their days. The tags are those of their topics.
    static QList<Card> record(const Evaluation& character);
    static QString tagOf(RecordTopic topic);
    static QString nameOf(RecordTopic topic);

private:
    static Card noteCard(const Note& note);
    static QString debtsHeading(const Character& character);
};

}  // namespace sheetwright::gui
