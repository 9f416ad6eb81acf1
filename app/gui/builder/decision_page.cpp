#include "gui/builder/decision_page.h"

#include <QHBoxLayout>

namespace sheetwright::gui {

DecisionPage::DecisionPage(Document& document, Step step)
    : Page(document),
      m_step(step),
      m_list(named(new RowList, "decisions", tr("Decisions"))),
      m_picker(new OptionPicker(document)),
      m_empty(plainLabel(tr("This character has nothing to choose here."), "muted")) {
    m_empty->setAlignment(Qt::AlignCenter);
    m_list->setMinimumWidth(200);
    m_list->setMaximumWidth(300);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list, 1);
    layout->addWidget(m_picker, 2);
    layout->addWidget(m_empty);
    setFocusProxy(m_list);
    connect(m_list, &RowList::rowChosen, this, &DecisionPage::choose);
    connect(m_list, &RowList::rowToggled, m_picker, &OptionPicker::focusSearch);
    connect(m_picker, &OptionPicker::picked, this, &DecisionPage::advance);
}

void DecisionPage::refresh() {
    m_decisions = Decisions::of(document().evaluation(), m_step);
    if (m_step == Step::Class || m_step == Step::Spells)
        m_decisions += Decisions::ofPlan(document().plan(), document().character().levels.size(), m_step);
    QList<Row> rows;
    m_rowOf.clear();
    QString group;
    for (const Decision& decision : std::as_const(m_decisions)) {
        if (std::exchange(group, decision.group) != decision.group && !group.isEmpty())
            rows.append({.title = group, .heading = true});
        m_rowOf << rows.size();
        rows.append({.title = decision.title, .subtitle = decision.summary, .mark = decision.mark});
    }
    m_list->setRows(std::move(rows));
    m_empty->setVisible(m_decisions.isEmpty());
    m_list->setVisible(!m_decisions.isEmpty());
    m_picker->setVisible(!m_decisions.isEmpty());
    // An editor that still waits for its character has no rules, and nothing to settle on.
    if (m_decisions.isEmpty() || document().sheet().stats.empty()) return;

    auto current = m_decisions.begin() + currentIndex();
    if (current == m_decisions.end()) {
        current = std::ranges::find_if(m_decisions, [](const Decision& decision) {
            return decision.mark == Mark::Wrong || decision.mark == Mark::Open;
        });
    }
    choose(static_cast<int>(m_rowOf.value(current - m_decisions.begin(), m_rowOf.front())));
}

void DecisionPage::choose(int row) {
    const qsizetype index = m_rowOf.indexOf(row);
    if (index < 0) return;
    m_path = m_decisions[index].path;
    m_planned = m_decisions[index].planned;
    m_list->setCurrentRow(row);
    m_picker->present(m_decisions[index]);
}

void DecisionPage::advance() {
    const auto current = m_decisions.begin() + currentIndex();
    if (current == m_decisions.end() || (current->room > 0 && current->type != Decision::Type::RestSwap)) return;
    const auto wanted = [&](const Decision& decision) {
        const bool openInPlan = decision.planned && decision.room > 0 && decision.type == Decision::Type::Choice &&
                                !decision.path.ends_with("drop");
        return m_planned ? openInPlan : decision.mark == Mark::Open;
    };
    auto next = std::ranges::find_if(current, m_decisions.end(), wanted);
    if (next == m_decisions.end()) next = std::ranges::find_if(m_decisions, wanted);
    if (next != m_decisions.end()) choose(static_cast<int>(m_rowOf.at(next - m_decisions.begin())));
}

/// The next level is listed twice, to take and to plan.
qsizetype DecisionPage::currentIndex() const {
    auto found = std::ranges::find_if(m_decisions, [&](const Decision& decision) {
        return decision.path == m_path && decision.planned == m_planned;
    });
    if (found == m_decisions.end()) found = std::ranges::find(m_decisions, m_path, &Decision::path);
    return found - m_decisions.begin();
}

void DecisionPage::reveal(const std::string& path) {
    m_planned = path.starts_with(plannedPrefix);
    m_path = m_planned ? "/levels/" + path.substr(plannedPrefix.size()) : path;
    for (const char* detail : {"/class", "/hit_die"}) {
        if (m_path.ends_with(detail) && m_path.find("/choices/") == std::string::npos) m_path.erase(m_path.rfind('/'));
    }
    refresh();
    m_picker->focusSearch();
}

}  // namespace sheetwright::gui
