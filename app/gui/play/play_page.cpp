#include "gui/play/play_page.h"

#include "gui/play/rest_dialog.h"
#include "sheetwright/building/decisions.h"
#include "sheetwright/play/creatures.h"

namespace sheetwright::gui {

PlayPage::PlayPage(Document& document)
    : Page(document),
      m_table(new PlayTable(document)),
      m_checks(new ChecksPanel(*m_table)),
      m_vitals(new VitalsPanel(*m_table)),
      m_turn(new TurnPanel(*m_table)),
      m_middle(new PageStack),
      m_uses(new UsesPanel(*m_table)),
      m_rolls(new RollsPanel(*m_table)) {
    m_table->setParent(this);
    m_middle->addWidget(m_turn);
    m_uses->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, gap);
    layout->setSpacing(gap);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    const auto addColumn = [&](QWidget* upper, QWidget* lower, int stretch) {
        auto* column = new QVBoxLayout;
        column->setSpacing(gap - 2);
        column->addWidget(upper);
        column->addWidget(lower, 1);
        layout->addLayout(column, stretch);
    };
    layout->addWidget(m_checks);
    addColumn(m_vitals, m_middle, 1);
    addColumn(m_uses, m_rolls, 0);
    setFocusProxy(m_vitals);

    connect(m_vitals, &VitalsPanel::restWanted, this, &PlayPage::rest);
    connect(m_table, &PlayTable::wishesChanged, this, &PlayPage::refresh);
    connect(m_table, &PlayTable::cardChanged, this, &PlayPage::refresh);
    fillBeforeShowing();
}

/// The panels fold as the window narrows, so their present layout says nothing of how small it can be.
QSize PlayPage::minimumSizeHint() const { return {900, 360}; }

void PlayPage::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int leastForOneLine = 730;
    m_checks->setFixedWidth(std::clamp(width() * 185 / 1000, 236, 290));
    const int right = std::clamp(width() * 238 / 1000, 280, 400);
    m_uses->setFixedWidth(right);
    m_rolls->setFixedWidth(right);
    m_uses->setMaximumHeight(height() * 2 / 5);
    const bool isNarrow = width() - m_checks->width() - right - (2 * gap) < leastForOneLine;
    m_vitals->setNarrow(isNarrow);
    m_turn->setNarrow(isNarrow);
}

void PlayPage::rest(bool isLong) {
    RestDialog dialog(document().evaluation(), isLong, this);
    if (dialog.exec() != QDialog::Accepted || !m_table->report(dialog.windowTitle(), dialog.rest(), dialog.tape()))
        return;
    const auto decision = decisionAfterRest(document().evaluation());
    if (dialog.rest().takeLevel) {
        Q_EMIT goToStep(Step::Review, "");
    } else if (dialog.wantsToPrepare() && decision && decision->first == Step::Spells) {
        Q_EMIT goTo(Mode::Spells, decision->second);
    } else if (dialog.wantsToPrepare() && decision) {
        Q_EMIT goToStep(decision->first, decision->second);
    }
}

void PlayPage::refresh() {
    // The table says when it is done, so one click draws once.
    if (m_table->isBusy()) return;
    const Evaluation& character = document().evaluation();
    std::vector<ActionRow> rows = actionsOf(character, m_table->wishes());
    // A shape bars whole lists of spells, which would hide what it can do.
    if (formOf(character)) std::ranges::stable_partition(rows, [](const ActionRow& row) { return !row.refusal; });
    const bool isDown = vitalsOf(character).status != Status::Conscious;
    if (isDown && m_dying == nullptr) m_middle->addWidget(m_dying = new DyingPanel(*m_table));
    if (isDown) m_dying->present(rows);
    m_middle->setCurrentWidget(isDown ? static_cast<QWidget*>(m_dying) : m_turn);
    m_checks->present(rows);
    m_vitals->present(rows);
    m_turn->present(std::move(rows));
    m_uses->refresh();
    m_rolls->refresh();
}

}  // namespace sheetwright::gui
