#pragma once

#include "packs/fields.h"
#include "packs/read_context.h"
#include "sheetwright/packs/monster.h"

namespace sheetwright::reading {

MonsterFacts readMonster(const Context& context, const Fields& block);

}  // namespace sheetwright::reading
