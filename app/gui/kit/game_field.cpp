#include "gui/kit/game_field.h"

#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {

GameField::GameField(const char* name) {
    named(this, name, tr("Rules"));
    for (const Game game : {Game::Companion, Game::Standard}) addItem(Wording::game(game));
    setToolTip(tr("The Players Companion, or the published rules of 2014 without it."));
}

}  // namespace sheetwright::gui
