#pragma once

#include <QCoreApplication>

#include "sheetwright/building/advice.h"

namespace sheetwright {

/// The words for the packs' advice.
class Tips {
    Q_DECLARE_TR_FUNCTIONS(Tips)

public:
    /// One friendly sentence.
    static QString text(const Tip& tip);
    /// "Str, Cha" or "Str or Dex"
    static QString keyAbilities(const ClassProfile& profile);
};

}  // namespace sheetwright
