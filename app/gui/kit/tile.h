#pragma once

#include "gui/kit/kit_button.h"
#include "gui/kit/theme.h"

namespace sheetwright::gui {

/// A figure under a small caption, such as "AC 20". A checked one is filled.
class Tile : public KitButton {
public:
    struct Face {
        QString caption;
        QString figure;
        QString note{};  ///< A small third line.
        Tone tone = Tone::Plain;
        QString spoken{};  ///< What a screen reader and the tooltip say in place of a short caption.
        bool operator==(const Face&) const = default;
    };

    explicit Tile(const QString& name);

    void setFace(Face face);
    /// Smaller where the figure would not fit.
    [[nodiscard]] QFont figureFont() const;
    [[nodiscard]] const Face& face() const { return m_face; }
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Face m_face;
};

}  // namespace sheetwright::gui
