#include "gui/kit/style.h"

#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QStyleOption>

#include "gui/kit/icons.h"
#include "gui/kit/lettering.h"
#include "gui/kit/looks.h"

namespace sheetwright::gui {
namespace {

constexpr QMargins tabPadding(10, 4, 10, 6);
constexpr QMargins headerPadding(5, 3, 5, 3);  ///< Beyond Fusion's own.
constexpr int scrollBarWidth = 10;
constexpr int shortestHandle = 30;
constexpr int menuArrowWidth = 8;

std::optional<WidgetLook> lookIn(const QStyleOption* option, const QWidget* widget) {
    return lookOf(widget, option != nullptr ? option->state : QStyle::State_Enabled);
}

void paintBox(QPainter& painter, const QRect& area, const WidgetLook& look) {
    if (look.ground.alpha() == 0 && look.edge.alpha() == 0) return;
    if (look.radius == 0 && look.edgeWidth == 0) {
        painter.fillRect(area, look.ground);
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(look.edgeWidth > 0 ? QPen(look.edge, look.edgeWidth) : QPen(Qt::NoPen));
    painter.setBrush(look.ground);
    const qreal inset = look.edgeWidth / 2.0;
    const qreal radius = std::max(0.0, look.radius - inset);
    painter.drawRoundedRect(QRectF(area).adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

/// Under the tab or the mode that is chosen.
void paintUnderline(QPainter& painter, const QRect& area, int height, const QColor& colour) {
    painter.fillRect(area.adjusted(0, area.height() - height, 0, 0), colour);
}

void giveInk(QPalette& palette, const QColor& ink) {
    if (!ink.isValid()) return;
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) palette.setColor(role, ink);
}

/// A scroll bar has a handle in a groove, and no arrows.
QRect partOfScrollBar(const QStyleOptionSlider& bar, QStyle::SubControl part) {
    const bool isUpright = bar.orientation == Qt::Vertical;
    const QRect groove = bar.rect.marginsRemoved(isUpright ? QMargins(1, 3, 1, 3) : QMargins(3, 1, 3, 1));
    const int length = isUpright ? groove.height() : groove.width();
    const qint64 whole = std::max<qint64>(1, qint64{bar.maximum} - bar.minimum + bar.pageStep);
    const int handle =
        std::min(length, std::max(shortestHandle, static_cast<int>(qint64{bar.pageStep} * length / whole)));
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - handle, bar.upsideDown);
    const auto stretch = [&](int from, int size) {
        return isUpright ? QRect(groove.left(), groove.top() + from, groove.width(), size)
                         : QRect(groove.left() + from, groove.top(), size, groove.height());
    };
    switch (part) {
        case QStyle::SC_ScrollBarGroove: return groove;
        case QStyle::SC_ScrollBarSubPage: return stretch(0, start);
        case QStyle::SC_ScrollBarSlider: return stretch(start, handle);
        case QStyle::SC_ScrollBarAddPage: return stretch(start + handle, length - start - handle);
        default: return {};
    }
}

void paintScrollBar(QPainter& painter, const QStyleOptionSlider& bar) {
    if (!bar.state.testFlag(QStyle::State_Enabled)) return;
    const Theme& theme = Theme::current();
    const bool isHeld = bar.activeSubControls.testFlag(QStyle::SC_ScrollBarSlider) &&
                        bar.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Sunken);
    paintBox(painter, partOfScrollBar(bar, QStyle::SC_ScrollBarSlider),
             {.ground = isHeld ? theme.muted : theme.line, .radius = 4});
}

void paintProgress(QPainter& painter, const QStyleOptionProgressBar& bar) {
    const Theme& theme = Theme::current();
    paintBox(painter, bar.rect, {.ground = theme.surface, .edge = theme.line, .edgeWidth = 1, .radius = 4});
    QRect done = bar.rect.marginsRemoved({1, 1, 1, 1});
    done.setWidth(QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.progress, done.width()));
    if (!done.isEmpty()) paintBox(painter, done, {.ground = theme.accent, .radius = 3});
}

}  // namespace

void Style::colour(QWidget& widget) {
    const std::optional<WidgetLook> look =
        qobject_cast<QLabel*>(&widget) != nullptr ? lookOf(&widget, {}) : std::nullopt;
    if (!look || !look->ink.isValid()) return;
    QPalette palette;
    giveInk(palette, look->ink);
    widget.setPalette(palette);
}

void Style::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    colour(*widget);
    // A view's look is drawn by its frame, which what lies in it must not cover.
    auto* view = qobject_cast<QAbstractScrollArea*>(widget);
    if (view != nullptr && lookOf(view, {})) view->viewport()->setAutoFillBackground(false);
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* answer) const {
    // A long list scrolls rather than fill the screen.
    if (hint == SH_ComboBox_Popup) return 0;
    if (hint == SH_Menu_Scrollable) return 1;
    return QProxyStyle::styleHint(hint, option, widget, answer);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
        case PM_ScrollBarExtent: return scrollBarWidth;
        case PM_ScrollBarSliderMin: return shortestHandle;
        case PM_ScrollView_ScrollBarSpacing:
        case PM_TabBarTabHSpace:
        case PM_TabBarTabVSpace:
        case PM_TabBarTabShiftVertical:
        case PM_TabBarBaseOverlap: return 0;
        case PM_MenuButtonIndicator:
            if (const auto look = lookIn(option, widget)) return look->hasMenuArrow ? menuArrowWidth : 0;
            break;
        default: break;
    }
    return QProxyStyle::pixelMetric(metric, option, widget);
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const {
    if (type == CT_TabBarTab) return contents.grownBy(tabPadding);
    // Fusion's would spread a list of them.
    if (type == CT_CheckBox) {
        const int width = QProxyStyle::sizeFromContents(type, option, contents, widget).width();
        return {width, std::max(contents.height(), pixelMetric(PM_IndicatorHeight, option, widget))};
    }
    if (type == CT_HeaderSection)
        return QProxyStyle::sizeFromContents(type, option, contents, widget).grownBy(headerPadding);
    const bool isBoxed = type == CT_PushButton || type == CT_ToolButton || type == CT_LineEdit;
    const std::optional<WidgetLook> look = isBoxed ? lookIn(option, widget) : std::nullopt;
    if (!look) return QProxyStyle::sizeFromContents(type, option, contents, widget);
    QSize size = contents.grownBy(look->insets());
    if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option); button != nullptr && look->isBold) {
        size.rwidth() +=
            Lettering(Theme::boldFont(), button->text).width() - button->fontMetrics.horizontalAdvance(button->text);
    }
    return size;
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    switch (element) {
        case SE_ShapedFrameContents:
        case SE_LineEditContents:
            if (const auto look = lookIn(option, widget)) return option->rect.marginsRemoved(look->insets());
            break;
        case SE_TabWidgetTabContents: return QProxyStyle::subElementRect(SE_TabWidgetTabPane, option, widget);
        default: break;
    }
    return QProxyStyle::subElementRect(element, option, widget);
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const {
    const auto* bar = control == CC_ScrollBar ? qstyleoption_cast<const QStyleOptionSlider*>(option) : nullptr;
    return bar != nullptr ? partOfScrollBar(*bar, part) : QProxyStyle::subControlRect(control, option, part, widget);
}

QIcon Style::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const {
    // Qt's own are pictures, for which it loads every image plugin.
    if (which == SP_ToolBarHorizontalExtensionButton) return icon("chevron-double-right");
    if (which == SP_LineEditClearButton) return icon("close-circle", &Theme::muted);
    return QProxyStyle::standardIcon(which, option, widget);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const Theme& theme = Theme::current();
    if (element == PE_FrameTabWidget || element == PE_PanelScrollAreaCorner) return;
    if (const auto look = element == PE_PanelLineEdit ? lookIn(option, widget) : std::nullopt) {
        paintBox(*painter, option->rect, *look);
    } else if (element == PE_IndicatorCheckBox && !option->state.testFlag(State_NoChange)) {
        // Fusion's box is too faint in the dark.
        paintBox(*painter, option->rect, {.ground = theme.surface, .edge = theme.muted, .edgeWidth = 1, .radius = 2});
        if (option->state.testFlag(State_On))
            paintIcon(*painter, option->rect, "check", option->palette.text().color());
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawButton(const QStyleOption& option, QPainter& painter, const QWidget& widget) const {
    const WidgetLook look = lookIn(&option, &widget).value_or(WidgetLook());
    paintBox(painter, option.rect, look);
    QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(&option);
    label.rect = option.rect.marginsRemoved(look.insets());
    giveInk(label.palette, look.ink);
    if (look.hasMenuArrow) {
        // It stands partly in the padding.
        constexpr int iconSize = 18;
        const QRect arrow(label.rect.right() - menuArrowWidth, 0, iconSize, option.rect.height());
        paintIcon(painter, arrow, "menu-down", label.palette.buttonText().color());
    }
    painter.save();
    if (look.isBold) {
        painter.setFont(Lettering::fontFor(Theme::boldFont(), label.text));
        label.fontMetrics = painter.fontMetrics();
    }
    if (look.isFlushLeft) {
        constexpr int afterIcon = 4;
        const int iconWidth = label.icon.isNull() ? 0 : label.iconSize.width() + afterIcon;
        painter.setClipRect(label.rect);
        label.rect.setWidth(iconWidth + label.fontMetrics.size(Qt::TextShowMnemonic, label.text).width());
    }
    QProxyStyle::drawControl(CE_PushButtonLabel, &label, &painter, &widget);
    painter.restore();
}

void Style::drawTab(const QStyleOption& option, QPainter& painter, const QWidget* widget) const {
    const Theme& theme = Theme::current();
    const bool isChosen = option.state.testFlag(State_Selected);
    if (option.state.testFlag(State_HasFocus)) painter.fillRect(option.rect, theme.selection);
    if (isChosen) paintUnderline(painter, option.rect, 2, theme.accent);
    QStyleOptionTab label = *qstyleoption_cast<const QStyleOptionTab*>(&option);
    label.rect = option.rect.marginsRemoved(tabPadding);
    label.state.setFlag(State_HasFocus, false);
    giveInk(label.palette, isChosen ? theme.text : theme.muted);
    QProxyStyle::drawControl(CE_TabBarTabLabel, &label, &painter, widget);
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) return;
    if (const auto look = element == CE_ShapedFrame ? lookIn(option, widget) : std::nullopt) {
        paintBox(*painter, option->rect, *look);
    } else if (element == CE_PushButton && qobject_cast<const QPushButton*>(widget) != nullptr) {
        drawButton(*option, *painter, *widget);
    } else if (element == CE_TabBarTab) {
        drawTab(*option, *painter, widget);
    } else if (element == CE_HeaderLabel) {
        QStyleOptionHeader label = *qstyleoption_cast<const QStyleOptionHeader*>(option);
        label.rect -= headerPadding;
        giveInk(label.palette, Theme::current().muted);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_ProgressBar) {
        paintProgress(*painter, *qstyleoption_cast<const QStyleOptionProgressBar*>(option));
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const {
    if (const auto look = control == CC_ToolButton ? lookIn(option, widget) : std::nullopt) {
        paintBox(*painter, option->rect, *look);
        if (option->state.testFlag(State_On)) paintUnderline(*painter, option->rect, 3, Theme::current().barMark);
        QStyleOptionToolButton label = *qstyleoption_cast<const QStyleOptionToolButton*>(option);
        label.rect = option->rect.marginsRemoved(look->insets());
        giveInk(label.palette, look->ink);
        QProxyStyle::drawControl(CE_ToolButtonLabel, &label, painter, widget);
    } else if (control == CC_ScrollBar) {
        paintScrollBar(*painter, *qstyleoption_cast<const QStyleOptionSlider*>(option));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

}  // namespace sheetwright::gui
