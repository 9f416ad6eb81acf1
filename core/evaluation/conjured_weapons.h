#pragma once

#include "evaluation/scope.h"

namespace sheetwright {

/// A weapon that a feature calls up, in the form now picked.
struct ConjuredWeapon {
    const Entry* entry = nullptr;
    const effect::Conjure* conjure = nullptr;
    bool isCarried = false;  ///< An equipped weapon of its kind stands for it.
};

std::vector<ConjuredWeapon> conjuredWeapons(Scope scope);

}  // namespace sheetwright
