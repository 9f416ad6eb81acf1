#pragma once

#include <QByteArray>

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright::exchange {

/// An actor for version 5 of Foundry's dnd5e system, in which our numbers overrule those that it would work out.
QByteArray asFoundryActor(const Evaluation& character);

}  // namespace sheetwright::exchange
