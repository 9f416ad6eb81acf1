#include "gui/gear/journal_panel.h"

#include <QVBoxLayout>
#include <ranges>

#include "gui/kit/widgets.h"
#include "sheetwright/evaluation/unidentified.h"
#include "sheetwright/gear/trade.h"
#include "wording/wording.h"

namespace sheetwright::gui {

JournalPanel::JournalPanel(Document& document)
    : Page(document), m_entries(named(new RowList(false), "journal", tr("Journal"))) {
    constexpr int mostCoins = 9'999'999;
    auto* coins = new QHBoxLayout;
    for (const std::string_view coin : coinIds | std::views::reverse) {
        QSpinBox* box = m_coins[std::string(coin)] = named(new QSpinBox, qs(coin), Wording::word(coin));
        box->setRange(0, mostCoins);
        box->setSuffix(" " + Wording::word(coin));
        coins->addWidget(box);
    }
    QPushButton* record = button(tr("&Record"), "record-coins", true);
    coins->addWidget(record);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addLayout(coins);
    layout->addWidget(plainLabel(tr("Enter what the purse holds now; the difference is recorded."), "muted"));
    layout->addWidget(m_entries);
    connect(record, &QPushButton::clicked, this, [this] {
        Purse purse;
        for (const auto& [coin, box] : m_coins) purse[coin] = box->value();
        this->document().send(tr("Count coins"), CountCoins{std::move(purse)});
    });
}

void JournalPanel::refresh() {
    const Character& character = document().character();
    for (const auto& [coin, box] : m_coins)
        box->setValue(character.purse.contains(coin) ? character.purse.at(coin) : 0);
    QList<Row> rows;
    for (const JournalEntry& entry : knownJournal(document().evaluation()))
        rows.prepend({.title = Wording::journalEntry(entry),
                      .trailing = tr("day %1, level %2").arg(entry.day + 1).arg(entry.level)});
    if (rows.isEmpty()) rows.append({.title = tr("Nothing has been bought, sold, found or given yet.")});
    m_entries->setRows(std::move(rows));
}

}  // namespace sheetwright::gui
