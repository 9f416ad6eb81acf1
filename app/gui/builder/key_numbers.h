#pragma once

#include <QCoreApplication>
#include <QFrame>

#include "gui/document/document.h"
#include "gui/kit/tile.h"

namespace sheetwright::gui {

/// The numbers that a player watches while building. Each opens its terms.
class KeyNumbers : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(KeyNumbers)

public:
    explicit KeyNumbers(const Document& document);

    void refresh();

private:
    struct Shown {
        QString caption;
        QString name;
        Number number;
    };

    /// In the order of the tiles.
    [[nodiscard]] QList<Shown> numbers() const;

    const Document* m_document;
    QList<Tile*> m_tiles;
};

}  // namespace sheetwright::gui
