#pragma once

#include <QString>

#include "sheetwright/packs/entry.h"

namespace sheetwright {

/// "Torch ×10", or just the name for one.
QString countedName(const QString& name, int quantity);
/// What a pack, such as an explorer's, holds; empty for anything else.
QString listedContents(const Entry& item);

}  // namespace sheetwright
