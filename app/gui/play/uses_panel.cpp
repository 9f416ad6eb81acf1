#include "gui/play/uses_panel.h"

#include "gui/play/controls.h"
#include "sheetwright/play/slots.h"
#include "sheetwright/play/uses.h"
#include "wording/actions.h"

namespace sheetwright::gui {

UsesPanel::UsesPanel(PlayTable& table)
    : m_table(&table),
      m_column(new QVBoxLayout),
      m_convert(button(tr("Convert…"), "convert-slots")),
      m_hitDice(plainLabel({}, "strong")) {
    setRole(*this, "panel");
    setRole(*m_convert, "bare");
    m_convert->setToolTip(tr("Turn slots into points, or points into slots"));
    m_hitDice->setObjectName("hit-dice-left");
    m_column->setSpacing(4);
    auto* content = new QVBoxLayout;
    content->setSpacing(4);
    content->addLayout(m_column);
    content->addLayout(sideBySide({plainLabel(tr("Hit Dice")), nullptr, m_hitDice}));
    content->addStretch();
    m_scroll = scrolling(content);
    m_scroll->setMinimumHeight(20);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(gap + 1, gap - 2, gap + 1, gap - 2);
    layout->setSpacing(3);
    layout->addLayout(sideBySide({plainLabel(tr("Slots and uses"), "heading"), nullptr, m_convert}));
    layout->addWidget(m_scroll);
    connect(m_convert, &QPushButton::clicked, this, &UsesPanel::offerConversions);
}

QSize UsesPanel::sizeHint() const {
    constexpr int headingAndMargins = 24;
    const int lineHeight = fontMetrics().height() + 2 + m_column->spacing();
    // The heading and the Hit Dice have a line each.
    return {QFrame::sizeHint().width(), headingAndMargins + (lineHeight * (static_cast<int>(m_counts.size()) + 2))};
}

std::vector<UsesPanel::Count> UsesPanel::counts() const {
    const Evaluation& character = m_table->character();
    std::vector<Count> counts;
    for (const SlotRow& row : slotRowsOf(character)) {
        if (row.maximum == 0 && row.left == 0) continue;
        counts.push_back(
            {.key = row.pact ? "pact-slots" : QString("slots-%1").arg(row.level),
             .name = (row.pact ? tr("Pact slots, %1 level") : tr("%1 level")).arg(ActionWords::slot(row.level)),
             .left = row.left,
             .most = row.maximum,
             .spend = row.spend.command,
             .regain = row.regain.command});
    }
    const UsesView view = usesViewOf(character);
    for (const UsesView::Resource& row : view.resources) {
        counts.push_back({.key = "uses-" + qs(row.line->id),
                          .name = qs(row.line->name),
                          .left = row.left,
                          .most = row.line->maximum.total(),
                          .spend = row.use.command,
                          .regain = row.regain.command,
                          .tip = qs(row.line->name) + ": " + Wording::uses(*row.line)});
    }
    for (const UsesView::Supply& row : view.supplies)
        counts.push_back({.key = "supply-" + qs(row.line->item->id),
                          .name = qs(row.line->name),
                          .left = row.left,
                          .most = Pips::noMost,
                          .spend = row.use.command,
                          .regain = row.recover.command});
    return counts;
}

void UsesPanel::addLine() {
    const Line line{.whole = new QWidget, .name = new ElidedLabel, .pips = new Pips({}, {})};
    line.pips->makeAdjustable();
    QHBoxLayout* layout = sideBySide({line.name, line.pips});
    layout->setStretch(0, 1);
    layout->setContentsMargins({});
    line.whole->setLayout(layout);
    m_column->addWidget(line.whole);
    setTabOrder(m_lines.isEmpty() ? static_cast<QWidget*>(m_convert) : m_lines.back().pips, line.pips);
    connect(line.pips, &Pips::adjusted, this, [this, index = static_cast<std::size_t>(m_lines.size())](int by) {
        const Count count = m_counts.at(index);
        m_table->send(count.name, by < 0 ? count.spend : count.regain);
    });
    m_lines << line;
}

void UsesPanel::refresh() {
    const Evaluation& character = m_table->character();
    const std::size_t countBefore = m_counts.size();
    m_counts = counts();
    while (m_lines.size() < std::ssize(m_counts)) addLine();
    for (std::size_t index = 0; const Line& line : std::as_const(m_lines)) {
        line.whole->setVisible(index < m_counts.size());
        if (index >= m_counts.size()) continue;
        const Count& count = m_counts[index++];
        line.name->setText(count.name);
        line.name->setToolTip(plainTip(count.tip));
        line.pips->setObjectName(count.key);
        line.pips->setCaption(count.name);
        line.pips->setCount(count.left, count.most);
    }
    QStringList dice;
    for (const auto& [sides, left] : vitalsOf(character).hitDice)
        dice << Wording::dice({.count = left, .sides = sides});
    setLabelText(*m_hitDice, dice.join(" + "));
    m_convert->setVisible(
        std::ranges::any_of(slotRowsOf(character), [](const SlotRow& row) { return row.sell.has_value(); }));
    if (m_counts.size() != countBefore) updateGeometry();
}

void UsesPanel::offerConversions() {
    QStringList names;
    std::vector<Command> commands;
    const auto offer = [&](const std::optional<Proposal>& proposal, const QString& name) {
        if (!proposal || proposal->refusal) return;
        names << name;
        commands.push_back(proposal->command);
    };
    const std::vector<SlotRow> rows = slotRowsOf(m_table->character());
    for (const SlotRow& row : rows)
        offer(row.buy,
              tr("Make a %1-level slot from %n point(s)", nullptr, row.price).arg(ActionWords::slot(row.level)));
    for (const SlotRow& row : rows)
        offer(row.sell,
              tr("Turn a %1-level slot into %n point(s)", nullptr, row.level).arg(ActionWords::slot(row.level)));
    if (names.isEmpty()) {
        m_table->complain(tr("Convert"), tr("There are no points or slots left to convert."));
        return;
    }
    chooseFrom(*m_convert, names, -1, [this, names, commands](qsizetype index) {
        m_table->send(names[index], commands[static_cast<std::size_t>(index)]);
    });
}

}  // namespace sheetwright::gui
