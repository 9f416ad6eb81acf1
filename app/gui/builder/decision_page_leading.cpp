// Which decision the page opens on, and where a pick, Back and Next lead.

#include "gui/builder/decision_page.h"
#include "sheetwright/building/guide.h"

namespace sheetwright::gui {

DecisionPage::Place DecisionPage::current() const { return std::ranges::find(m_decisions, m_path, &Decision::path); }

DecisionPage::Place DecisionPage::firstAwaiting(Place from, bool inPlan) const {
    return std::find_if(from, m_decisions.end(), [&](const Decision& decision) {
        return decision.planned == inPlan && awaitsAPick(document().evaluation(), m_step, decision);
    });
}

DecisionPage::Place DecisionPage::opening() const {
    if (const auto awaiting = firstAwaiting(m_decisions.begin(), false); awaiting != m_decisions.end()) return awaiting;
    // With nothing open: the newest level, which for the class is the one to add.
    auto newest = m_decisions.begin();
    for (auto place = m_decisions.begin(); place != m_decisions.end() && m_levels != nullptr; ++place) {
        if (!place->planned && place->level > newest->level) newest = place;
    }
    return newest;
}

void DecisionPage::leadTo(const std::string& path) {
    if (path != m_path) m_trail.push_back(m_path);
    choose(path);
}

void DecisionPage::advance(const Evaluation& before) {
    const std::vector<Problem> displaced = newProblems(before.sheet(), document().sheet());
    for (const Problem& problem : displaced) m_displaced.push_back(problem.path);
    if (!displaced.empty()) gatherDecisions();
    for (const Problem& problem : displaced) {
        if (std::ranges::count(m_decisions, problem.path, &Decision::path) == 0) continue;
        leadTo(problem.path);
        return;
    }

    const auto place = current();
    if (place == m_decisions.end()) return;
    const bool hasRoom = place->room > 0 && place->type != Decision::Type::RestSwap;
    if (hasRoom || place->standing == Standing::Wrong) return;
    auto next = firstAwaiting(place, place->planned);
    if (next == m_decisions.end()) next = firstAwaiting(m_decisions.begin(), place->planned);
    if (next != m_decisions.end()) leadTo(next->path);
}

void DecisionPage::goBack() {
    while (!m_trail.empty()) {
        const std::string path = m_trail.back();
        m_trail.pop_back();
        if (std::ranges::count(m_decisions, path, &Decision::path) == 0) continue;
        choose(path);
        return;
    }
    Q_EMIT leftAtStart();
}

void DecisionPage::goOn() {
    const auto place = current();
    const auto next = place == m_decisions.end() ? place : firstAwaiting(place + 1, place->planned);
    if (next == m_decisions.end()) {
        Q_EMIT leftAtEnd();
    } else {
        leadTo(next->path);
    }
}

}  // namespace sheetwright::gui
