#pragma once

#include <QLayout>
#include <QStackedWidget>

namespace sheetwright::gui {

/// Only the page that is seen decides how small the window may be.
class PageStack : public QStackedWidget {
public:
    PageStack() { layout()->setSizeConstraint(QLayout::SetNoConstraint); }

    [[nodiscard]] QSize minimumSizeHint() const override {
        return currentWidget() != nullptr ? currentWidget()->minimumSizeHint() : QSize();
    }
};

}  // namespace sheetwright::gui
