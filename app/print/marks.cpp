#include "print/marks.h"

#include <QPainterPath>

namespace sheetwright::print {
namespace {

void noteField(Canvas& painter, const QRectF& area, const Purpose& purpose, bool isBox, const QString& value) {
    painter.fields->append({.page = painter.page,
                            .character = painter.character,
                            .area = painter.transform().mapRect(area),
                            .purpose = purpose,
                            .isBox = isBox,
                            .value = value});
}

void drawBox(Canvas& painter, qreal left, const std::optional<Purpose>& purpose, bool isTicked) {
    const QRectF area(left + (lineWidth / 2), 1.6 * pt, 6.8 * pt, 6.8 * pt);
    painter.setPen(QPen(ink, lineWidth));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(area, 1.4 * pt, 1.4 * pt);
    if (purpose && painter.fields != nullptr) {
        noteField(painter, area, *purpose, true, isTicked ? "x" : "");
    } else if (isTicked) {
        const QRectF cross = area.adjusted(1.2 * pt, 1.2 * pt, -1.2 * pt, -1.2 * pt);
        painter.drawLines({QLineF(cross.topLeft(), cross.bottomRight()), QLineF(cross.bottomLeft(), cross.topRight())});
    }
}

void drawPip(Canvas& painter, Pip pip) {
    painter.setPen(QPen(ink, pip >= Pip::Tick ? pt : lineWidth));
    painter.setBrush(Qt::NoBrush);
    if (pip == Pip::Tick) {
        painter.drawPolyline(QPolygonF({QPointF(1, 5.2) * pt, QPointF(2.8, 7.6) * pt, QPointF(6.4, 2.4) * pt}));
        return;
    }
    if (pip == Pip::Cross) {
        const QRectF area(1.4 * pt, 2.6 * pt, 4.8 * pt, 4.8 * pt);
        painter.drawLines({QLineF(area.topLeft(), area.bottomRight()), QLineF(area.bottomLeft(), area.topRight())});
        return;
    }
    const QPointF centre(3.7 * pt, 5.1 * pt);
    const qreal radius = (pip == Pip::Doubled ? 1.6 : 2.1) * pt;
    if (pip == Pip::Doubled) painter.drawEllipse(centre, 3.2 * pt, 3.2 * pt);
    painter.setBrush(pip == Pip::Empty ? QBrush() : QBrush(ink));
    painter.drawEllipse(centre, radius, radius);
}

}  // namespace

Block tickBoxes(const std::optional<Purpose>& purpose, int count, int ticked) {
    // A gift can make any count absurd.
    constexpr int most = 40;
    if (count > most) return text({{QString("%1 / %2").arg(count - ticked).arg(count)}});
    return [=](qreal width) {
        const int perLine = std::max(1, static_cast<int>((width + (2 * pt)) / boxPitch));
        Strips strips;
        for (int first = 0; first < count; first += perLine) {
            strips.append({labelLine, [=](Canvas& painter) {
                               for (int index = first; index < std::min(count, first + perLine); ++index)
                                   drawBox(painter, (index - first) * boxPitch, purpose, index < ticked);
                           }});
        }
        return strips;
    };
}

Block figure(const QString& value, Face face) {
    return [=](qreal width) {
        const qreal scale = std::min(1.0, width / widthOf({{value, face}}));
        Strips strips = scaled(text({{value, face}}, Qt::AlignHCenter), scale)(width);
        const qreal spare = heightOf(strips) * ((1 / scale) - 1) / 2;
        return Strips{{.height = spare}} + strips + Strips{{.height = spare}};
    };
}

Block writeIn(const Purpose& purpose, const QString& value, Face face) {
    return [=](qreal width) {
        const Strips written = figure(value, face)(width);
        const qreal height = heightOf(written);
        return Strips{{height, [=](Canvas& painter) {
                           if (painter.fields == nullptr) {
                               drawStrips(painter, written, {});
                           } else {
                               noteField(painter, QRectF(0, 0, width, height), purpose, false, value);
                           }
                       }}};
    };
}

Block box(const QString& title, Block content, qreal height) {
    return framed(stack({caption(title, Qt::AlignHCenter), std::move(content)}), height, 2 * pt);
}

Block shield(const QString& title, const QString& value, qreal height) {
    return [=](qreal width) {
        const Strips inner = stack({caption(title, Qt::AlignHCenter), figure(value, Face::Huge)})(width - (6 * pt));
        QPainterPath outline({width / 2, 0});
        outline.quadTo(width * 0.75, height * 0.11, width, height * 0.12);
        outline.lineTo(width, height * 0.5);
        outline.cubicTo(width, height * 0.78, width * 0.75, height * 0.92, width / 2, height);
        outline.cubicTo(width * 0.25, height * 0.92, 0, height * 0.78, 0, height * 0.5);
        outline.lineTo(0, height * 0.12);
        outline.quadTo(width * 0.25, height * 0.11, width / 2, 0);
        return Strips{{height, [=](Canvas& painter) {
                           painter.strokePath(outline, QPen(ink, 1.2 * pt));
                           drawStrips(painter, inner, {3 * pt, (height * 0.47) - (heightOf(inner) / 2)});
                       }}};
    };
}

Block pip(Pip pip) {
    return [pip](qreal) { return Strips{{labelLine, [pip](Canvas& painter) { drawPip(painter, pip); }}}; };
}

Cell badge(const QString& word) {
    const Runs runs{{word, Face::Strong}};
    return {framed(text(runs, Qt::AlignHCenter), 0, 0.8 * pt), widthOf(runs) + (6 * pt)};
}

Blocks blankLines(qsizetype count) {
    return Blocks().fill(ruled(gap(blankLineHeight - (2 * pt))), std::max<qsizetype>(0, count));
}

}  // namespace sheetwright::print
