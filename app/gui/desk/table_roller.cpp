#include "gui/desk/table_roller.h"

#include "gui/document/table_dice.h"
#include "sheetwright/campaign/screen.h"
#include "wording/handouts.h"

namespace sheetwright::gui {

TableRoller::TableRoller()
    : m_bonus(numberField("table-bonus", tr("The check's bonus"), -20, 99)),
      m_row(choiceField("table-row", tr("The row to roll"))),
      m_result(plainLabel({}, "strong")) {
    QPushButton* roll = iconButton("dice-d20", tr("Roll"), "roll-table");
    m_bonus->setPrefix("d20 + ");
    m_bonus->setValue(0);
    m_result->setObjectName("table-result");
    m_result->setWordWrap(true);
    m_result->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QHBoxLayout* controls = sideBySide({m_bonus, m_row, roll, nullptr});
    controls->setStretchFactor(m_row, 9);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(controls);
    column->addWidget(m_result);
    connect(roll, &QPushButton::clicked, this, &TableRoller::roll);
}

void TableRoller::present(const Evaluation& reader, const Entry* entry) {
    const TableUse use = entry != nullptr ? useOf(*entry) : TableUse::Reading;
    m_reader = reader;
    setHidden(use == TableUse::Reading);
    if (std::exchange(m_table, entry) == entry || entry == nullptr) return;
    m_result->hide();
    m_bonus->setVisible(use == TableUse::Check);
    m_row->setVisible(use == TableUse::Row);
    m_row->clear();
    for (const QStringList& cells : Handouts::table(*entry).rows) m_row->addItem(cells.join(": "));
}

void TableRoller::roll() {
    if (!m_reader || m_table == nullptr) return;
    const TableUse use = useOf(*m_table);
    const TableRoll roll = rollOn(*m_reader, *m_table, use == TableUse::Row ? m_row->currentIndex() : m_bonus->value(),
                                  TableDice::programsOwn());
    const QStringList row = Handouts::table(*m_table).rows.value(static_cast<qsizetype>(roll.row));
    QStringList items;
    for (const std::string& item : roll.items) items << qs(item);
    const bool onlyDraws = !stockOf(*m_table, m_reader->rulebook()).empty();
    m_result->setText(joinedNonEmpty(
        {onlyDraws ? QString() : QString("%1: %2").arg(roll.total).arg(row.value(1)), items.join(", ")}));
    m_result->show();
}

}  // namespace sheetwright::gui
