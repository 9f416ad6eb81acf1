#include "gui/print/card_picker.h"

#include <QTimer>

#include "gui/kit/widgets.h"
#include "print/cards.h"

namespace sheetwright::gui {

CardPicker::CardPicker() : m_settle(new QTimer(this)) {
    named(this, "cards", tr("Cards"));
    setHeaderHidden(true);
    setMinimumHeight(120);
    m_settle->setSingleShot(true);
    connect(m_settle, &QTimer::timeout, this, &CardPicker::chosenChanged);
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        m_ticks[item->data(0, Qt::UserRole).toString()] = item->checkState(0) == Qt::Checked;
        m_settle->start();
    });
}

void CardPicker::showCardsOf(const Evaluation& character) {
    const QSignalBlocker quiet(this);
    clear();
    const QStringList titles{tr("Spells"), tr("Magic items"), tr("Features"), tr("Allies and forms")};
    const QSize rowSize(0, fontMetrics().height() * 3 / 2);
    QString kind;
    QTreeWidgetItem* group = nullptr;
    for (const print::Card& card : print::cardsOf({atRest(character), {.layout = PrintLayout::Cards}})) {
        if (std::exchange(kind, card.kind) != card.kind || group == nullptr) {
            group = new QTreeWidgetItem(this, {titles.at(print::cardKinds().indexOf(kind))});
            group->setSizeHint(0, rowSize);
            group->setFlags(group->flags() | Qt::ItemIsAutoTristate);
        }
        auto* item = new QTreeWidgetItem(group, {card.name});
        item->setData(0, Qt::UserRole, card.reference);
        item->setSizeHint(0, rowSize);
        item->setCheckState(0, m_ticks.value(card.reference, topLevelItemCount() == 1) ? Qt::Checked : Qt::Unchecked);
    }
    if (topLevelItemCount() > 0) topLevelItem(0)->setExpanded(true);
}

QStringList CardPicker::chosen() const {
    QStringList references;
    for (int kind = 0; kind < topLevelItemCount(); ++kind) {
        const QTreeWidgetItem* group = topLevelItem(kind);
        for (int index = 0; index < group->childCount(); ++index) {
            const QTreeWidgetItem* item = group->child(index);
            if (item->checkState(0) == Qt::Checked) references << item->data(0, Qt::UserRole).toString();
        }
    }
    return references;
}

}  // namespace sheetwright::gui
