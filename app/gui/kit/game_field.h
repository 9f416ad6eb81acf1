#pragma once

#include <QComboBox>
#include <QCoreApplication>

#include "sheetwright/packs/rulebook.h"

namespace sheetwright::gui {

/// The companion, or the standard game.
class GameField : public QComboBox {
    Q_DECLARE_TR_FUNCTIONS(GameField)

public:
    explicit GameField(const char* name);

    [[nodiscard]] Game game() const { return static_cast<Game>(currentIndex()); }
    void setGame(Game game) { setCurrentIndex(static_cast<int>(game)); }
};

}  // namespace sheetwright::gui
