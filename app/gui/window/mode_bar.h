#pragma once

#include "gui/document/mode.h"
#include "gui/kit/chip.h"
#include "gui/kit/top_bar.h"
#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright::gui {

/// The bar of an open character: who it is, the modes, and the verdict.
class ModeBar : public TopBar {
    Q_OBJECT

public:
    explicit ModeBar(const QList<QAction*>& commands);

    static QString nameOf(Mode mode);
    void present(const Evaluation& character);
    void setMode(Mode mode);
    [[nodiscard]] QSize minimumSizeHint() const override;

Q_SIGNALS:
    void modeChosen(sheetwright::gui::Mode mode);
    void verdictClicked();

private:
    ElidedLabel* m_identity;
    Chip* m_verdict;
};

}  // namespace sheetwright::gui
