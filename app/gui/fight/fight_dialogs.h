#pragma once

#include "gui/fight/fight_document.h"

namespace sheetwright::gui {

/// The steps that take more than a click. Each asks, and sends its step.
class FightDialogs {
    Q_DECLARE_TR_FUNCTIONS(FightDialogs)

public:
    static void addPlainFoes(QWidget* parent, FightDocument& document);
    static void afflict(QWidget* parent, FightDocument& document, const step::Ids& ids);
    static void groupSave(QWidget* parent, FightDocument& document, const step::Ids& ids);
};

}  // namespace sheetwright::gui
