#pragma once

#include "wording/wording.h"

namespace sheetwright {

/// A heading over some plain text and a table. A row of one cell runs across the table.
struct HandoutPart {
    QString heading;
    QString text{};
    QStringList columns{};
    QList<QStringList> rows{};
    QStringList paragraphs{};  ///< After the table.
};

/// A page for the DM, the same on screen and on paper.
struct Handout {
    QString title;
    QList<HandoutPart> parts;
};

class Handouts {
    Q_DECLARE_TR_FUNCTIONS(Handouts)

public:
    static Handout party(const std::vector<Evaluation>& party);
    static Handout screen(const Rulebook& rulebook, const std::vector<Evaluation>& party);
    /// The reader's campaign, and what the book changes for all and for these entries.
    static Handout newcomer(const Evaluation& reader, const Entries& chosen);
    /// The rows of an entry that is a table.
    static HandoutPart table(const Entry& entry);
    /// The options of an activity, with a column for each kind of term that they have.
    static HandoutPart options(const Entry& activity);

private:
    static QList<HandoutPart> campaignParts(const Evaluation& reader);
};

}  // namespace sheetwright
