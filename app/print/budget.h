#pragma once

#include <QStringList>
#include <set>

#include "print/strips.h"

namespace sheetwright::print {

/// Decides what stays when not all fits. A page is tried several times, and must ask for the same things in the same
/// order.
class Budget {
public:
    /// The block, if there is room for something that matters so much; of equals, the first has it. It is made and set
    /// only once. Otherwise null, and `part` names what is shortened.
    Block keep(int weight, const QString& part, const std::function<Block()>& make);

    /// Calls `attempt` until it has kept as much as fits. The last call is the one that counts.
    /// Lesser things that are smaller may then still get in, until so many more attempts have failed.
    void fit(const std::function<bool()>& attempt, int furtherFailures = 0);
    [[nodiscard]] const QStringList& shortened() const { return m_shortened; }

private:
    using Rank = std::pair<int, qsizetype>;

    Rank m_bar{std::numeric_limits<int>::min(), 0};
    std::set<Rank> m_letIn;
    QList<Rank> m_asked;
    QStringList m_shortened;
    std::map<qsizetype, Block> m_blocks;
};

}  // namespace sheetwright::print
