#include "gui/journal/counter_strip.h"

#include "gui/kit/flow_layout.h"
#include "gui/kit/popover.h"
#include "gui/kit/widgets.h"
#include "sheetwright/downtime/holdings.h"
#include "wording/wording.h"

namespace sheetwright::gui {

CounterStrip::CounterStrip(Document& document) : Page(document), m_row(new QWidget) {
    m_row->setLayout(new FlowLayout);
    auto* column = new QVBoxLayout;
    column->addWidget(plainLabel(tr("From downtime"), "heading"));
    column->addWidget(m_row);
    setLayout(sideBySide({panel(column)}));
    layout()->setContentsMargins({});
}

Tile* CounterStrip::makeTile() {
    auto* tile = new Tile(QString());
    m_row->layout()->addWidget(tile);
    if (!m_tiles.isEmpty()) setTabOrder(m_tiles.back(), tile);
    connect(tile, &Tile::clicked, this, [this, tile] {
        if (const Entry* counter = document().rulebook().find(Kind::Stat, tile->objectName().toStdString()))
            showRule(*tile, document().evaluation(), *counter);
    });
    return tile;
}

void CounterStrip::refresh() {
    std::vector<CounterRow> counters = counterRowsOf(document().evaluation());
    std::erase_if(counters, [](const CounterRow& counter) {
        return counter.value == 0 && counter.settling == CounterRow::Settling::WaitOut;
    });
    while (m_tiles.size() < std::ssize(counters)) m_tiles << makeTile();
    for (qsizetype index = 0; index < m_tiles.size(); ++index) {
        Tile& tile = *m_tiles.at(index);
        tile.setVisible(index < std::ssize(counters));
        if (index >= std::ssize(counters)) continue;
        const CounterRow& counter = counters.at(static_cast<std::size_t>(index));
        const bool isABurden = counter.value > 0 && counter.settling != CounterRow::Settling::SpendOne;
        tile.setObjectName(qs(counter.entry->id));
        tile.setFace({.caption = qs(counter.entry->name),
                      .figure = counter.cap > 0 ? QString("%1 / %2").arg(counter.value).arg(counter.cap)
                                                : QString::number(counter.value),
                      .tone = isABurden ? Tone::Bad : Tone::Plain});
    }
}

}  // namespace sheetwright::gui
