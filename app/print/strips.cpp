#include "print/strips.h"

#include <QRegularExpression>
#include <QTextLayout>
#include <memory>

#include "print/fonts.h"

namespace sheetwright::print {
namespace {

struct Style {
    const char* family;
    qreal points;
    qreal lineHeight;
    bool bold;
    bool italic;
    QColor colour;
};

const Style& styleOf(Face face) {
    static const std::array<Style, 9> styles{{{proseFamily, 22, 26, true, false, ink},
                                              {labelFamily, 9, 12, true, false, accent},
                                              {labelFamily, 15, 18, true, false, ink},
                                              {labelFamily, 8.2, 11, false, false, ink},
                                              {labelFamily, 8.2, 11, true, false, ink},
                                              {labelFamily, 7.1, 9.4, false, false, muted},
                                              {proseFamily, 9, 11, false, false, ink},
                                              {labelFamily, 8.4, 11, true, false, ink},
                                              {labelFamily, 7.2, 9.6, false, true, muted}}};
    return styles.at(static_cast<std::size_t>(face));
}

QFont fontOf(Face face) {
    const Style& style = styleOf(face);
    QFont font(style.family);
    font.setPixelSize(qRound(style.points * pt));
    font.setBold(style.bold);
    font.setItalic(style.italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Ligatures would corrupt the PDF's text layer.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

/// Scripts other than those of the built-in fonts may need shaping: without it, Arabic letters are not joined.
QList<QTextLayout::FormatRange> shapedRanges(const QString& text, const QTextLayout::FormatRange& whole) {
    static const QRegularExpression otherScript(
        R"([^\p{Latin}\p{Greek}\p{Cyrillic}\p{Common}\p{Inherited}][^\p{Latin}\p{Greek}\p{Cyrillic}\x20-\x7e]*)");
    QList<QTextLayout::FormatRange> ranges;
    for (const QRegularExpressionMatch& match : otherScript.globalMatch(text)) {
        QTextCharFormat format = whole.format;
        format.setFontStyleStrategy(QFont::PreferDefault);
        ranges.append(
            {whole.start + static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()), format});
    }
    return ranges;
}

/// For each line that it cuts off a word, Qt measures all the rest of that word. So an endless one is cut into parts.
QString withLongWordsParted(const QString& text) {
    constexpr qsizetype longestWord = 1000;
    constexpr QChar zeroWidthSpace(0x200b);
    QString parted;
    qsizetype length = 0;
    for (const QChar letter : text) {
        length = letter == ' ' || letter == '\n' ? 0 : length + 1;
        if (length > longestWord && !letter.isLowSurrogate() && !letter.isMark()) {
            parted += zeroWidthSpace;
            length = 0;
        }
        parted += letter;
    }
    return parted;
}

constexpr qreal lineWidth = 0.6 * pt;
constexpr qreal labelLine = 11 * pt;

}  // namespace

qreal heightOf(const Strips& strips) {
    return std::accumulate(strips.begin(), strips.end(), 0.0,
                           [](qreal sum, const Strip& strip) { return sum + strip.height; });
}

void drawStrips(Canvas& painter, const Strips& strips, QPointF at) {
    for (const Strip& strip : strips) {
        if (strip.draw) {
            painter.translate(at);
            strip.draw(painter);
            painter.translate(-at);
        }
        at.ry() += strip.height;
    }
}

Block text(Runs runs, Qt::Alignment alignment) {
    return [runs = std::move(runs), alignment](qreal width) {
        QString whole;
        QList<QTextLayout::FormatRange> formats;
        qreal height = 0;
        for (const Run& run : runs) {
            QTextCharFormat format;
            format.setFont(fontOf(run.face));
            format.setForeground(styleOf(run.face).colour);
            const QString words = withLongWordsParted(run.text.normalized(QString::NormalizationForm_C));
            const QTextLayout::FormatRange range{static_cast<int>(whole.size()), static_cast<int>(words.size()),
                                                 format};
            formats << range << shapedRanges(words, range);
            whole += words;
            height = std::max(height, styleOf(run.face).lineHeight * pt);
        }
        whole.replace('\r', ' ').replace('\t', ' ').replace('\n', QChar::LineSeparator);
        const auto layout =
            std::make_shared<QTextLayout>(whole, fontOf(runs.isEmpty() ? Face::Label : runs.front().face));
        QTextOption option(alignment);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        option.setUseDesignMetrics(true);
        layout->setTextOption(option);
        layout->setFormats(formats);
        layout->setCacheEnabled(true);
        Strips strips;
        layout->beginLayout();
        for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
            constexpr qreal baseline = 0.77;
            line.setLineWidth(width);
            line.setPosition({0, (height * baseline) - line.ascent()});
            strips.append({height, [layout, line](Canvas& painter) { line.draw(&painter, {}); }});
        }
        layout->endLayout();
        if (strips.size() > 1) strips.front().keepWithNext = strips[strips.size() - 2].keepWithNext = true;
        return strips;
    };
}

Block gap(qreal height) {
    return [height](qreal) { return Strips{{.height = height}}; };
}

Block stack(QList<Block> blocks) {
    return [blocks = std::move(blocks)](qreal width) {
        Strips strips;
        for (const Block& block : blocks) strips += block(width);
        return strips;
    };
}

Block leading(Block block) {
    return [block = std::move(block)](qreal width) {
        Strips strips = block(width);
        for (Strip& strip : strips) strip.keepWithNext = true;
        return strips;
    };
}

Block heading(const QString& title) {
    const Block underline = [](qreal width) {
        return Strips{
            {4 * pt, [width](Canvas& painter) { painter.fillRect(QRectF(0, 0.5 * pt, width, 0.8 * pt), accent); }}};
    };
    return leading(stack({text({{title, Face::Heading}}), underline}));
}

Block row(QList<Cell> cells, qreal spacing) {
    return [cells = std::move(cells), spacing](qreal width) {
        qreal shared = width - (spacing * static_cast<qreal>(cells.size() - 1));
        for (const Cell& cell : cells) shared -= cell.width > 1 ? cell.width : 0;
        QList<std::pair<qreal, Strips>> columns;
        qreal left = 0;
        qreal tallest = 0;
        qsizetype lines = 0;
        for (const Cell& cell : cells) {
            const qreal own = cell.width > 1 ? cell.width : cell.width * shared;
            columns.append({left, cell.content(own)});
            tallest = std::max(tallest, heightOf(columns.back().second));
            lines = std::max(lines, columns.back().second.size());
            left += own + spacing;
        }
        constexpr qsizetype mostUnbroken = 12;
        if (lines <= mostUnbroken) {
            return Strips{{tallest, [columns](Canvas& painter) {
                               for (const auto& [x, strips] : columns) drawStrips(painter, strips, {x, 0});
                           }}};
        }
        Strips result;
        for (qsizetype line = 0; line < lines; ++line) {
            qreal height = 0;
            for (const auto& column : columns) height = std::max(height, column.second.value(line).height);
            result.append({height, [columns, line](Canvas& painter) {
                               for (const auto& [x, strips] : columns)
                                   drawStrips(painter, {strips.value(line)}, {x, 0});
                           }});
        }
        return result;
    };
}

Block ruled(Block block) {
    return [block = std::move(block)](qreal width) {
        Strips strips = block(width);
        if (!strips.isEmpty()) strips.back().keepWithNext = true;
        strips.append(
            {2.4 * pt, [width](Canvas& painter) { painter.fillRect(QRectF(0, 1 * pt, width, 0.3 * pt), hairline); }});
        return strips;
    };
}

Block box(const QString& caption, Block content, qreal height, bool shaded) {
    return [=, content = std::move(content)](qreal width) {
        constexpr qreal padding = 2.5 * pt;
        const Strips inner =
            stack({text({{caption, Face::Caption}}, Qt::AlignHCenter), content})(width - (2 * padding));
        const qreal tall = std::max(height, heightOf(inner) + (2 * padding));
        return Strips{{tall, [=](Canvas& painter) {
                           painter.setPen(QPen(muted, lineWidth));
                           painter.setBrush(shaded ? QBrush(wash) : QBrush());
                           painter.drawRoundedRect(QRectF(0, 0, width, tall), 3 * pt, 3 * pt);
                           drawStrips(painter, inner, {padding, padding});
                       }}};
    };
}

Block tickBoxes(const Purpose& purpose, int count, int ticked) {
    // A gift can make any count absurd.
    constexpr int most = 40;
    if (count > most) return text({{QString("%1 / %2").arg(count - ticked).arg(count)}});
    return [=](qreal width) {
        constexpr qreal side = 6.5 * pt;
        constexpr qreal pitch = 8.6 * pt;
        const int perLine = std::max(1, static_cast<int>((width + pitch - side) / pitch));
        Strips strips;
        for (int first = 0; first < count; first += perLine) {
            strips.append({labelLine, [=](Canvas& painter) {
                               painter.setPen(QPen(ink, lineWidth));
                               painter.setBrush(Qt::NoBrush);
                               for (int index = first; index < std::min(count, first + perLine); ++index) {
                                   const QRectF area((index - first) * pitch, 2.2 * pt, side, side);
                                   painter.drawRect(area);
                                   if (painter.fields != nullptr) {
                                       painter.fields->append({.page = painter.page,
                                                               .character = painter.character,
                                                               .area = painter.transform().mapRect(area),
                                                               .purpose = purpose,
                                                               .isBox = true,
                                                               .value = index < ticked ? "x" : ""});
                                   } else if (index < ticked) {
                                       painter.drawLines({QLineF(area.topLeft(), area.bottomRight()),
                                                          QLineF(area.bottomLeft(), area.topRight())});
                                   }
                               }
                           }});
        }
        return strips;
    };
}

Block writeIn(const Purpose& purpose, const QString& value, Face face, Qt::Alignment alignment) {
    return [=](qreal width) {
        const qreal needed = QFontMetricsF(fontOf(face)).horizontalAdvance(value) + pt;
        const qreal scale = std::min(1.0, width / needed);
        const Strips written = text({{value, face}}, alignment)(width / scale);
        const qreal height = heightOf(written);
        const auto draw = [=](Canvas& painter) {
            if (painter.fields != nullptr) {
                painter.fields->append({.page = painter.page,
                                        .character = painter.character,
                                        .area = painter.transform().mapRect(QRectF(0, 0, width, height)),
                                        .purpose = purpose,
                                        .isFlushRight = alignment == Qt::AlignRight,
                                        .value = value});
                return;
            }
            painter.save();
            painter.translate(0, height * (1 - scale) / 2);
            painter.scale(scale, scale);
            drawStrips(painter, written, {});
            painter.restore();
        };
        return Strips{{height, draw}};
    };
}

Block picture(const QImage& image, qreal height) {
    return [=](qreal width) {
        const QSizeF size = QSizeF(image.size()).scaled(width, height, Qt::KeepAspectRatio);
        return Strips{{size.height() + (4 * pt), [=](Canvas& painter) {
                           painter.drawImage(QRectF(QPointF((width - size.width()) / 2, 0), size), image);
                       }}};
    };
}

QString unprintable(const QString& text) {
    // The built-in fonts cover Latin, Greek and Cyrillic; looking further costs a search of the system's fonts.
    constexpr char32_t firstInDoubt = 0x500;
    QString missing;
    QSet<char32_t> seen;
    for (const char32_t code : text.toUcs4()) {
        if (code < firstInDoubt || !QChar::isPrint(code) || QChar::isMark(code) || seen.contains(code)) continue;
        seen << code;
        if (!QFontMetrics(fontOf(Face::Prose)).inFontUcs4(code)) missing += QString::fromUcs4(&code, 1);
    }
    return missing;
}

Block pip(Pip pip) {
    return [pip](qreal) {
        return Strips{{labelLine, [pip](Canvas& painter) {
                           const QPointF centre(3.8 * pt, 5.6 * pt);
                           const qreal radius = (pip == Pip::Doubled ? 1.9 : 2.5) * pt;
                           painter.setPen(QPen(ink, lineWidth));
                           painter.setBrush(Qt::NoBrush);
                           if (pip == Pip::Doubled) painter.drawEllipse(centre, 3.5 * pt, 3.5 * pt);
                           painter.setBrush(pip == Pip::Empty ? QBrush() : QBrush(ink));
                           painter.drawEllipse(centre, radius, radius);
                       }}};
    };
}

}  // namespace sheetwright::print
