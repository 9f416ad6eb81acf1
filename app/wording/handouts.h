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
    /// Captions, each with so many boxes to tick. With any, the part is printed as a card with room to write.
    QList<std::pair<QString, int>> boxes{};
};

/// A page for the DM, the same on screen and on paper.
struct Handout {
    QString title;
    QList<HandoutPart> parts;
    bool isLandscape = false;
};

class Handouts {
    Q_DECLARE_TR_FUNCTIONS(Handouts)

public:
    static Handout party(const std::vector<Evaluation>& party);
    /// Panels go by their entries' references. Unknown ones are left out.
    static Handout screen(const Evaluation& reader, const std::vector<Evaluation>& party,
                          const std::vector<std::string>& panels);
    static std::optional<HandoutPart> panel(const Evaluation& reader, const std::vector<Evaluation>& party,
                                            const std::string& key);
    /// Any entry in full, with the DM's ruling on it.
    static HandoutPart rule(const Evaluation& reader, const Entry& entry);
    /// Empty if the reader's campaign has none.
    static QString ruling(const Evaluation& reader, const Entry& entry);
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
