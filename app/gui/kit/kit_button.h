#pragma once

#include <QAbstractButton>

namespace sheetwright::gui {

/// The base of the buttons that draw themselves. Their text is never read as markup or for a mnemonic.
class KitButton : public QAbstractButton {
protected:
    KitButton();

    /// The rounded ground, with a ring while the keyboard is on it.
    void paintGround(QPainter& painter, const QColor& colour, qreal radius) const;
    void keyPressEvent(QKeyEvent* event) override;
};

}  // namespace sheetwright::gui
