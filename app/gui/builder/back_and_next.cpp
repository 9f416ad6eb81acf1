#include "gui/builder/back_and_next.h"

#include <QShortcut>

#include "gui/kit/widgets.h"

namespace sheetwright::gui {

BackAndNext::BackAndNext() : m_back(button(tr("Back"), "back")), m_next(button(tr("Next"), "next", true)) {
    setLayout(sideBySide({m_back, m_next}));
    layout()->setContentsMargins({});
    // A button forgets its own shortcut when its text changes.
    for (const auto& [control, key] : {std::pair(m_back, Qt::Key_Left), std::pair(m_next, Qt::Key_Right)}) {
        const QKeySequence keys(Qt::ALT | key);
        connect(new QShortcut(keys, control), &QShortcut::activated, control, &QPushButton::click);
        control->setToolTip(keys.toString(QKeySequence::NativeText));
    }
    connect(m_back, &QPushButton::clicked, this, &BackAndNext::back);
    connect(m_next, &QPushButton::clicked, this, &BackAndNext::next);
}

void BackAndNext::setNextIsPrimary(bool primary) { setRole(*m_next, primary ? "primary" : ""); }

}  // namespace sheetwright::gui
