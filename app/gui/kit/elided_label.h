#pragma once

#include <QLabel>
#include <QPainter>

#include "gui/kit/lettering.h"

namespace sheetwright::gui {

/// One line of plain text that is cut short rather than widen the window.
class ElidedLabel : public QLabel {
public:
    ElidedLabel() { setTextFormat(Qt::PlainText); }

    [[nodiscard]] QSize sizeHint() const override {
        const Lettering words(font(), text());
        return {words.width() + 1, words.height()};
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, Lettering(font(), text()).height()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        Lettering(font(), text()).draw(painter, rect(), alignment());
    }
};

}  // namespace sheetwright::gui
