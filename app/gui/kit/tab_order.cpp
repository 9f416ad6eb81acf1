#include "gui/kit/tab_order.h"

namespace sheetwright::gui {

bool passFocusOn(QWidget& window, bool forward) {
    const auto after = [forward](const QWidget* widget) {
        return forward ? widget->nextInFocusChain() : widget->previousInFocusChain();
    };
    const QWidget* start = window.focusWidget() != nullptr ? window.focusWidget() : &window;
    for (QWidget* widget = after(start); widget != start; widget = after(widget)) {
        const bool isAStop = (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
        if (!isAStop || widget->window() != &window || !widget->isVisible() || !widget->isEnabled()) continue;
        window.setAttribute(Qt::WA_KeyboardFocusChange);
        widget->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
        return true;
    }
    return false;
}

}  // namespace sheetwright::gui
