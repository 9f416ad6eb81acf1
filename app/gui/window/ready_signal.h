#pragma once

#include <QCoreApplication>
#include <QTimer>
#include <QWidget>
#include <iostream>

namespace sheetwright::gui {

/// For the start-up benchmark: prints a line once the window has been painted, and quits.
class ReadySignal : public QObject {
public:
    explicit ReadySignal(QWidget& window) { window.installEventFilter(this); }

    bool eventFilter(QObject* window, QEvent* event) override {
        if (event->type() != QEvent::Paint) return false;
        window->removeEventFilter(this);
        QTimer::singleShot(0, this, [] {
            std::cout << "ready\n" << std::flush;
            QCoreApplication::exit();
        });
        return false;
    }
};

}  // namespace sheetwright::gui
