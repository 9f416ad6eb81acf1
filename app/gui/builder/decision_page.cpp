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
    m_decisions = decisionsOf(document().evaluation(), m_step);
    QList<Row> rows;
    m_rowOf.clear();
    QString group;
    for (const Decision& decision : std::as_const(m_decisions)) {
        const QString itsGroup = Steps::group(decision);
        if (itsGroup != group && !itsGroup.isEmpty()) rows.append({.title = itsGroup, .heading = true});
        group = itsGroup;
        m_rowOf << rows.size();
        rows.append({.title = Steps::title(decision),
                     .subtitle = Steps::summary(decision),
                     .mark = Steps::mark(decision.standing)});
    }
    m_list->setRows(std::move(rows));
    m_empty->setVisible(m_decisions.empty());
    m_list->setVisible(!m_decisions.empty());
    m_picker->setVisible(!m_decisions.empty());
    // An editor that still waits for its character has no rules, and nothing to settle on.
    if (m_decisions.empty() || document().sheet().stats.empty()) return;

    auto current = m_decisions.begin() + currentIndex();
    if (current == m_decisions.end()) {
        current = std::ranges::find_if(m_decisions, [](const Decision& decision) {
            return decision.standing == Standing::Wrong || decision.standing == Standing::Open;
        });
    }
    choose(static_cast<int>(m_rowOf.value(current - m_decisions.begin(), m_rowOf.front())));
}

void DecisionPage::choose(int row) {
    const qsizetype index = m_rowOf.indexOf(row);
    if (index < 0) return;
    const Decision& decision = m_decisions.at(static_cast<std::size_t>(index));
    m_path = decision.path;
    m_list->setCurrentRow(row);
    m_picker->present(decision);
}

void DecisionPage::advance() {
    const auto current = m_decisions.begin() + currentIndex();
    if (current == m_decisions.end() || (current->room > 0 && current->type != Decision::Type::RestSwap)) return;
    const auto wanted = [&](const Decision& decision) {
        const bool openInPlan = decision.planned && decision.room > 0 && decision.type == Decision::Type::Choice &&
                                !decision.path.ends_with("drop");
        return current->planned ? openInPlan : decision.standing == Standing::Open;
    };
    auto next = std::ranges::find_if(current, m_decisions.end(), wanted);
    if (next == m_decisions.end()) next = std::ranges::find_if(m_decisions, wanted);
    if (next != m_decisions.end()) choose(static_cast<int>(m_rowOf.at(next - m_decisions.begin())));
}

qsizetype DecisionPage::currentIndex() const {
    return std::ranges::find(m_decisions, m_path, &Decision::path) - m_decisions.begin();
}

void DecisionPage::reveal(const std::string& path) {
    m_path = path;
    for (const char* detail : {"/class", "/hit_die"}) {
        if (m_path.ends_with(detail) && m_path.find("/choices/") == std::string::npos) m_path.erase(m_path.rfind('/'));
    }
    refresh();
    m_picker->focusSearch();
}

}  // namespace sheetwright::gui
