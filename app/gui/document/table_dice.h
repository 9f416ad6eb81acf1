#pragma once

#include <QComboBox>

#include "gui/document/document.h"
#include "sheetwright/play/rolls.h"

namespace sheetwright::gui {

/// The dice of the whole window: rolled by the program, or typed in from real ones.
class TableDice {
    Q_DECLARE_TR_FUNCTIONS(TableDice)

public:
    static void seed(std::uint64_t seed);
    /// A box that chooses who rolls.
    static QComboBox* chooser();
    /// Runs something that may roll. Returns why the rules refused it or it was cancelled, or else nothing.
    static QString withDice(QWidget* parent, const std::function<void(const DieSource&)>& action);
};

}  // namespace sheetwright::gui
