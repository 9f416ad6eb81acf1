#include "gui/gear/purse_bar.h"

#include <QInputDialog>
#include <ranges>

#include "gui/gear/gear_words.h"
#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {

PurseBar::PurseBar(Document& document)
    : m_document(&document),
      m_entry(named(new QLineEdit, "coin-entry", tr("Coins that come or go"))),
      m_attuned(new Pips("attunements", tr("Attuned"))) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    for (const std::string_view id : coinIds | std::views::reverse) {
        const std::string coin(id);
        Tile* tile = m_tiles[coin] = new Tile("coins-" + qs(id));
        layout->addWidget(tile);
        connect(tile, &Tile::clicked, this, [this, coin] { recount(coin); });
    }
    m_entry->setPlaceholderText(tr("+35 gp, the troll's sack"));
    m_entry->setToolTip(tr("Type +35 or -2 sp, with a note after a comma, and press Enter."));
    m_entry->setMinimumWidth(110);
    auto* beside = new QVBoxLayout;
    beside->setSpacing(2);
    beside->addWidget(m_entry);
    beside->addLayout(sideBySide({plainLabel(tr("Attuned"), "small"), m_attuned, nullptr}));
    layout->addSpacing(5);
    layout->addLayout(beside, 1);
    connect(m_entry, &QLineEdit::returnPressed, this, &PurseBar::recordTyped);
}

void PurseBar::present() {
    const Purse& purse = m_document->character().purse;
    for (const auto& [coin, tile] : m_tiles) {
        const int count = purse.contains(coin) ? purse.at(coin) : 0;
        tile->setFace({.caption = Wording::word(coin), .figure = QLocale().toString(count)});
        tile->setMinimumWidth(
            std::max(34, QFontMetrics(Theme::figureFont()).horizontalAdvance(tile->face().figure) + 10));
        // Few tables use electrum.
        if (coin == "ep") tile->setVisible(count != 0);
    }
    const Sheet& sheet = m_document->sheet();
    m_attuned->setCount(sheet.stat(stats::attunedItems), sheet.stat(stats::attunementSlots));
}

void PurseBar::recordTyped() {
    const std::optional<ChangeCoins> coins = GearWords::coinsTyped(m_entry->text());
    if (!coins) {
        Q_EMIT m_document->remark(m_entry->toolTip());
    } else if (m_document->send(tr("Count coins"), *coins)) {
        // Unlike clear(), this leaves the field nothing to undo, so Undo goes to the character.
        m_entry->setText({});
    }
}

void PurseBar::recount(const std::string& coin) {
    Purse purse = m_document->character().purse;
    bool accepted = false;
    purse[coin] = QInputDialog::getInt(this, tr("Count coins"), tr("%1 in the purse now").arg(Wording::word(coin)),
                                       purse[coin], 0, std::numeric_limits<int>::max(), 1, &accepted);
    if (accepted) m_document->send(tr("Count coins"), CountCoins{std::move(purse)});
}

}  // namespace sheetwright::gui
