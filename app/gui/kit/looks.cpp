#include "gui/kit/looks.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTextBrowser>
#include <QToolButton>

#include "gui/kit/theme.h"

namespace sheetwright::gui {
namespace {

constexpr int panelRadius = 8;
constexpr int controlRadius = 6;
constexpr QMargins fieldPadding(6, 3, 6, 3);

QString roleOf(const QWidget& widget) { return widget.property("role").toString(); }

bool isInBar(const QWidget& widget) {
    return widget.parentWidget() != nullptr && roleOf(*widget.parentWidget()) == u"bar";
}

WidgetLook outlined(const QColor& ground, const QColor& edge, int radius, QMargins padding = {}) {
    return {.ground = ground, .edge = edge, .edgeWidth = 1, .radius = radius, .padding = padding};
}

WidgetLook labelLook(const QLabel& label) {
    const Theme& theme = Theme::current();
    if (isInBar(label)) return {.ink = theme.onBar};
    const QString role = roleOf(label);
    if (role == u"heading") return {.ink = theme.accent};
    if (role == u"muted" || role == u"small") return {.ink = theme.muted};
    if (role == u"good") return {.ink = theme.good};
    if (role == u"bad") return {.ink = theme.bad};
    if (role == u"doubt") return {.ink = theme.open};
    if (role == u"coming") return {.ink = theme.coming};
    if (role == u"notice") return {.ground = theme.openSoft, .radius = controlRadius, .padding = {10, 6, 10, 6}};
    return {};
}

std::optional<WidgetLook> viewLook(const QAbstractScrollArea& view, QStyle::State state) {
    const Theme& theme = Theme::current();
    if (qobject_cast<const QScrollArea*>(&view) != nullptr || qobject_cast<const QHeaderView*>(&view) != nullptr ||
        roleOf(view) == u"bare")
        return WidgetLook{};
    if (qobject_cast<const QAbstractItemView*>(&view) == nullptr &&
        qobject_cast<const QTextBrowser*>(&view) == nullptr && qobject_cast<const QPlainTextEdit*>(&view) == nullptr)
        return std::nullopt;
    return outlined(theme.surface, state.testFlag(QStyle::State_HasFocus) ? theme.accent : theme.line, panelRadius);
}

std::optional<WidgetLook> frameLook(const QFrame& frame) {
    const Theme& theme = Theme::current();
    const QString role = roleOf(frame);
    if (role == u"panel") return outlined(theme.surface, theme.line, panelRadius);
    if (role == u"popover") return outlined(theme.surface, theme.muted, 0);
    if (role == u"card") return outlined(Qt::transparent, theme.line, controlRadius);
    if (role == u"open-card")
        return WidgetLook{.ground = theme.tint, .edge = theme.accent, .edgeWidth = 2, .radius = controlRadius};
    if (role == u"rule") return WidgetLook{.ground = theme.chip};
    if (role == u"bar") return WidgetLook{.ground = theme.bar};
    return std::nullopt;
}

WidgetLook buttonLook(const QPushButton& button, QStyle::State state) {
    const Theme& theme = Theme::current();
    const bool isEnabled = state.testFlag(QStyle::State_Enabled);
    const bool isOn = state.testFlag(QStyle::State_On);
    const bool hasFocus = state.testFlag(QStyle::State_HasFocus);
    const bool isPointedAt = isEnabled && state.testFlag(QStyle::State_MouseOver);
    const QString role = roleOf(button);
    if (role == u"bare" || role == u"quiet") {
        const bool isQuiet = role == u"quiet";
        WidgetLook look = outlined(Qt::transparent, Qt::transparent, controlRadius,
                                   isQuiet ? QMargins(4, 2, 4, 2) : QMargins(1, 1, 1, 1));
        if (hasFocus || isPointedAt) look.edge = isQuiet ? theme.accent : theme.muted;
        if (isQuiet && isEnabled) look.ink = theme.accent;
        look.hasMenuArrow = !isQuiet && button.menu() != nullptr;
        return look;
    }
    WidgetLook look = outlined(isPointedAt || isOn ? theme.selection : theme.surface,
                               hasFocus || isOn ? theme.accent : theme.line, controlRadius, {10, 4, 10, 4});
    if (role == u"starter") look.padding = {14, 9, 14, 9};
    if (role == u"field") look.padding = fieldPadding;
    look.isFlushLeft = role == u"field";
    look.isBold = role == u"primary";
    look.hasMenuArrow = button.menu() != nullptr;
    if (!isEnabled) {
        look.ground = Qt::transparent;
    } else if (role == u"primary") {
        look.ground = theme.accent;
        look.edge = hasFocus ? theme.text : theme.accent;
        look.ink = theme.onAccent;
    }
    return look;
}

std::optional<WidgetLook> toolLook(const QToolButton& button, QStyle::State state) {
    const Theme& theme = Theme::current();
    const bool isMeant = state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
    if (roleOf(button) == u"bare")
        return WidgetLook{.padding = {1, 1, 2, 2}, .ink = isMeant ? theme.accent : theme.muted};
    if (!isInBar(button)) return std::nullopt;
    const bool isLit = isMeant && state.testFlag(QStyle::State_Enabled);
    return WidgetLook{.ground = QColor(255, 255, 255, isLit ? 34 : 0), .padding = {7, 3, 8, 3}, .ink = theme.onBar};
}

}  // namespace

std::optional<WidgetLook> lookOf(const QWidget* widget, QStyle::State state) {
    if (const auto* label = qobject_cast<const QLabel*>(widget); label != nullptr && !label->isWindow())
        return labelLook(*label);
    if (const auto* view = qobject_cast<const QAbstractScrollArea*>(widget)) return viewLook(*view, state);
    if (const auto* frame = qobject_cast<const QFrame*>(widget)) return frameLook(*frame);
    if (const auto* button = qobject_cast<const QPushButton*>(widget)) return buttonLook(*button, state);
    if (const auto* button = qobject_cast<const QToolButton*>(widget)) return toolLook(*button, state);
    // One without a frame is part of a spin box or a combo box.
    if (const auto* field = qobject_cast<const QLineEdit*>(widget); field != nullptr && field->hasFrame()) {
        const Theme& theme = Theme::current();
        return outlined(theme.surface, state.testFlag(QStyle::State_HasFocus) ? theme.accent : theme.line,
                        controlRadius, fieldPadding);
    }
    return std::nullopt;
}

}  // namespace sheetwright::gui
