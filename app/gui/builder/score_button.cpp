#include "gui/builder/score_button.h"

#include <QPainter>

#include "gui/kit/icons.h"

namespace sheetwright::gui {

ScoreButton::ScoreButton(const QString& name, Role role) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    if (role == Role::Result) return;
    setCheckable(true);
    setCursor(Qt::OpenHandCursor);
    setFocusPolicy(Qt::StrongFocus);
}

QSize ScoreButton::sizeHint() const {
    return {isCheckable() ? 64 : 48, QFontMetrics(Theme::figureFont()).height() + 8};
}

void ScoreButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    const QColor& resting = isCheckable() ? theme.selection : theme.window;
    QPainter painter(this);
    paintGround(painter, isChecked() ? theme.accent : resting, 6);
    QRect figure = rect();
    if (isCheckable()) {
        paintIcon(painter, {2, 0, 20, height()}, "drag-vertical", isChecked() ? theme.onAccent : theme.muted);
        figure.setLeft(14);
    }
    painter.setFont(Theme::figureFont());
    painter.setPen(isChecked() ? theme.onAccent : theme.text);
    painter.drawText(figure, Qt::AlignCenter, text());
}

}  // namespace sheetwright::gui
