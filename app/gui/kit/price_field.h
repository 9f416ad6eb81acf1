#pragma once

#include <QCoreApplication>
#include <QDoubleSpinBox>

#include "sheetwright/character/character.h"

namespace sheetwright::gui {

/// A price, typed in gold pieces.
class PriceField : public QDoubleSpinBox {
public:
    PriceField() {
        constexpr double mostGold = 9'999'999;
        setRange(0, mostGold);
        setSuffix(QCoreApplication::translate("PriceField", " gp"));
        setButtonSymbols(NoButtons);
        setAlignment(Qt::AlignRight);
    }

    void setCopper(std::int64_t copper) { setValue(static_cast<double>(copper) / copperPerGold); }
    [[nodiscard]] int copper() const { return qRound(value() * copperPerGold); }
};

}  // namespace sheetwright::gui
