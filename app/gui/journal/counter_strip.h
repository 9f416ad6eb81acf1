#pragma once

#include <QCoreApplication>

#include "gui/document/page.h"
#include "gui/kit/tile.h"

namespace sheetwright::gui {

/// Downtime's own counters, such as contacts and debt. Each opens its rule.
class CounterStrip : public Page {
    Q_DECLARE_TR_FUNCTIONS(CounterStrip)

public:
    explicit CounterStrip(Document& document);

protected:
    void refresh() override;

private:
    Tile* makeTile();

    QWidget* m_row;
    QList<Tile*> m_tiles;
};

}  // namespace sheetwright::gui
