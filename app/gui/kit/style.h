#pragma once

#include <QProxyStyle>

namespace sheetwright::gui {

/// Draws Qt's widgets with the looks of looks.h, and leaves the rest to Fusion. A style sheet could say the same, but
/// matching its rules against each new widget takes a fifth of the window's start.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    /// Gives a label the colour that its look has in the present theme.
    static void colour(QWidget& widget);

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override;

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;

private:
    void drawButton(const QStyleOption& option, QPainter& painter, const QWidget& widget) const;
    void drawTab(const QStyleOption& option, QPainter& painter, const QWidget* widget) const;
};

}  // namespace sheetwright::gui
