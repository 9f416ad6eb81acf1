#pragma once

#include "gui/kit/kit_button.h"

namespace sheetwright::gui {

/// An ability's score as a button. One that can be moved has a grip, and is filled while it is picked up.
class ScoreButton : public KitButton {
public:
    enum class Role : std::uint8_t { Movable, Result };

    ScoreButton(const QString& name, Role role);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    /// Its table says when it is picked up.
    void nextCheckState() override {}
};

}  // namespace sheetwright::gui
