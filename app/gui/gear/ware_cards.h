#pragma once

#include "gui/kit/card.h"
#include "sheetwright/gear/shop.h"

namespace sheetwright::gui {

/// Its key is the position.
Card cardOfWare(const Evaluation& character, const ShelfItem& ware, std::size_t position);
/// The position of the base that the search names, as "flame tongue scimitar" does; else the first.
int baseNamedIn(const QString& search, const Entries& bases);

}  // namespace sheetwright::gui
