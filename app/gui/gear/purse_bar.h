#pragma once

#include <QCoreApplication>
#include <QLineEdit>

#include "gui/document/document.h"
#include "gui/kit/pips.h"
#include "gui/kit/tile.h"

namespace sheetwright::gui {

/// The coins, a field that adds to them or takes from them, and the attunements.
class PurseBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PurseBar)

public:
    explicit PurseBar(Document& document);
    void present();

private:
    void recordTyped();
    void recount(const std::string& coin);

    Document* m_document;
    std::map<std::string, Tile*> m_tiles;
    QLineEdit* m_entry;
    Pips* m_attuned;
};

}  // namespace sheetwright::gui
