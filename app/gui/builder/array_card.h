#pragma once

#include "gui/kit/kit_button.h"
#include "sheetwright/packs/entry.h"

namespace sheetwright::gui {

/// An array of scores to take: its name, its six scores, and what comes with it.
class ArrayCard : public KitButton {
public:
    explicit ArrayCard(const Entry& array);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    /// Whether it is checked follows from the character, not from a click.
    void nextCheckState() override {}

private:
    QString m_name;
    QString m_scores;
    QString m_summary;
};

}  // namespace sheetwright::gui
