#include "gui/kit/action_list.h"

#include <QBoxLayout>
#include <QGuiApplication>

#include "gui/kit/widgets.h"

namespace sheetwright::gui {

ActionList::ActionList(const QString& name, const QString& accessibleName, bool twoLines)
    : m_list(named(new RowList(twoLines), name, accessibleName)),
      m_detail(plainLabel({}, "muted")),
      m_twoLines(twoLines) {
    m_detail->setObjectName(name + "-detail");
    m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    constexpr qsizetype mostActions = 4;
    for (qsizetype action = 0; action < mostActions; ++action) {
        QPushButton* control = m_buttons.emplace_back(button({}, qPrintable(name + "-" + QString::number(action))));
        connect(control, &QPushButton::clicked, this, [this, action] { run(action); });
        buttons->addWidget(control);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_detail);
    layout->addLayout(buttons);
    setFocusProxy(m_list);
    connect(m_list, &RowList::rowChosen, this, &ActionList::describe);
    connect(m_list, &RowList::rowToggled, this, [this] { run(0); });
    describe();
}

void ActionList::setRows(QList<RowWithActions> rows) {
    m_rows = std::move(rows);
    QList<Row> shown;
    for (const RowWithActions& row : std::as_const(m_rows)) shown << row.row;
    qsizetype current = std::min<qsizetype>(std::max(0, m_list->currentRow()), shown.size() - 1);
    while (current >= 0 && current + 1 < shown.size() && shown[current].heading) ++current;
    m_list->setRows(std::move(shown));
    if (current != m_list->currentRow()) m_list->setCurrentRow(current);
    describe();
}

void ActionList::describe() {
    const RowWithActions current = m_rows.value(m_list->currentRow());
    constexpr qsizetype shortLine = 60;
    constexpr qsizetype longest = 900;
    const Row& row = current.row;
    const bool cut = row.subtitle.size() > (m_twoLines ? shortLine : 0) || row.title.size() > shortLine;
    m_detail->setText(
        ((row.title.size() > shortLine ? row.title + "\n" : QString()) + row.subtitle).trimmed().left(longest));
    m_detail->setVisible(cut);
    for (qsizetype action = 0; action < m_buttons.size(); ++action) {
        m_buttons[action]->setText(current.actions.value(action).text);
        m_buttons[action]->setVisible(action < current.actions.size());
    }
}

void ActionList::run(qsizetype action) {
    // A copy, since running it may replace the rows.
    const RowAction chosen = m_rows.value(m_list->currentRow()).actions.value(action);
    if (chosen.run) chosen.run();
}

}  // namespace sheetwright::gui
