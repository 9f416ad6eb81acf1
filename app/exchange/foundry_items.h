#pragma once

#include <QJsonArray>

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright::exchange {

/// An actor's race, background, classes, features, spells and gear, which are all items to Foundry.
QJsonArray foundryItemsOf(const Evaluation& character);
/// The id that such an item has: sixteen letters and digits.
QString foundryIdOf(const char* sort, std::size_t index);
/// As a paragraph for each line. Foundry would run what stands in double brackets, or after an at sign, as a roll or
/// a link, so those marks are parted from what follows.
QString foundryHtmlOf(std::string_view text);
/// A bonus as Foundry's formulas have it; empty for none.
QString foundryBonusOf(int bonus);

}  // namespace sheetwright::exchange
