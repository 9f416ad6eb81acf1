#pragma once

#include <QCoreApplication>

#include "gui/document/document.h"
#include "gui/kit/chip.h"
#include "gui/kit/elided_label.h"
#include "gui/kit/meter.h"

namespace sheetwright::gui {

/// The load against its limits, and the speed that is left.
class LoadBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LoadBar)

public:
    LoadBar();

    /// With `coming`, also what they would become.
    void present(const Evaluation& character, const Sheet* coming = nullptr);

private:
    std::optional<Evaluation> m_character;
    QLabel* m_pounds;
    ElidedLabel* m_limits;
    Chip* m_speed;
    Meter* m_meter;
};

}  // namespace sheetwright::gui
