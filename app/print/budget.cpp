#include "print/budget.h"

namespace sheetwright::print {

Block Budget::keep(int weight, const QString& part, const std::function<Block()>& make) {
    const Rank rank = m_asked.emplace_back(weight, -m_asked.size());
    if (rank < m_bar && !m_letIn.contains(rank)) {
        if (!part.isEmpty() && !m_shortened.contains(part)) m_shortened << part;
        return {};
    }
    Block& block = m_blocks[m_asked.size()];
    if (!block) block = remembered(make());
    return block;
}

void Budget::fit(const std::function<bool()>& attempt, int furtherFailures) {
    const auto fitsFrom = [&](const Rank& bar) {
        m_bar = bar;
        m_asked.clear();
        m_shortened.clear();
        return attempt();
    };
    if (fitsFrom(m_bar)) return;
    QList<Rank> bars = m_asked;
    std::ranges::sort(bars);
    const auto lowest = std::ranges::partition_point(bars, std::not_fn(fitsFrom));
    const Rank bar = lowest == bars.end() ? Rank(std::numeric_limits<int>::max(), 0) : *lowest;
    bool isCurrent = bar == m_bar;
    for (auto next = std::make_reverse_iterator(lowest); next != bars.rend() && furtherFailures > 0; ++next) {
        m_letIn.insert(*next);
        isCurrent = fitsFrom(bar);
        if (isCurrent) continue;
        m_letIn.erase(*next);
        --furtherFailures;
    }
    if (!isCurrent) fitsFrom(bar);
}

}  // namespace sheetwright::print
