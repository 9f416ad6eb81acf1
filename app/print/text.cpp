#include "print/text.h"

#include <QRegularExpression>
#include <QTextLayout>
#include <memory>

#include "print/fonts.h"

namespace sheetwright::print {
namespace {

struct Style {
    QFont font;
    QTextCharFormat format;
    QColor colour;
    qreal lineHeight;
};

Style styleFrom(const char* family, qreal points, qreal lineHeight, QFont::Weight weight, QColor colour) {
    QFont font(family);
    font.setPixelSize(qRound(points * pt));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Ligatures would corrupt the PDF's text layer.
    font.setStyleStrategy(QFont::PreferNoShaping);
    QTextCharFormat format;
    format.setFont(font);
    // Each colour that a format has is written into the PDF anew, so the usual one is left to the pen.
    if (colour != ink) format.setForeground(colour);
    return {.font = font, .format = format, .colour = colour, .lineHeight = lineHeight * pt};
}

const Style& styleOf(Face face) {
    static const std::array styles{styleFrom(titleFamily, 22, 26, QFont::Bold, ink),
                                   styleFrom(titleFamily, 10.5, 13, QFont::Bold, accent),
                                   styleFrom(labelFamily, 26, 29, QFont::Bold, ink),
                                   styleFrom(labelFamily, 15, 17, QFont::Bold, ink),
                                   styleFrom(labelFamily, 8, labelLine / pt, QFont::Normal, ink),
                                   styleFrom(labelFamily, 8, labelLine / pt, QFont::Bold, ink),
                                   styleFrom(labelFamily, 8, labelLine / pt, QFont::Normal, muted),
                                   styleFrom(labelFamily, 8.4, 10.8, QFont::Normal, ink),
                                   styleFrom(labelFamily, 8.4, 10.8, QFont::Bold, ink)};
    return styles.at(static_cast<std::size_t>(face));
}

/// Scripts other than those of the built-in fonts may need shaping: without it, Arabic letters are not joined.
QList<QTextLayout::FormatRange> shapedRanges(const QString& text, const QTextLayout::FormatRange& whole) {
    static const QRegularExpression otherScript(
        R"([^\p{Latin}\p{Greek}\p{Cyrillic}\p{Common}\p{Inherited}][^\p{Latin}\p{Greek}\p{Cyrillic}\x20-\x7e]*)");
    QList<QTextLayout::FormatRange> ranges;
    if (std::ranges::all_of(text, [](QChar letter) { return letter.script() <= QChar::Script_Cyrillic; }))
        return ranges;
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
    if (text.size() <= longestWord) return text;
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

/// The two halves of a word that a line ends in, or nothing.
QString wordBrokenAfter(const QTextLine& line, const QString& text) {
    const int end = line.textStart() + line.textLength();
    const auto isLatin = [&](int index) { return text[index].script() == QChar::Script_Latin; };
    if (end == 0 || end >= text.size() || !isLatin(end - 1) || !isLatin(end)) return {};
    return text.mid(line.textStart(), line.textLength()) + "|" + text.mid(end, 1);
}

}  // namespace

Runs runsOf(const Spans& spans) {
    Runs runs;
    for (const Span& span : spans) runs.append({span.text, span.strong ? Face::Strong : Face::Label});
    return runs;
}

qreal widthOf(const Runs& runs) {
    // Advances are rounded one way when measured and another when set.
    constexpr qreal slack = 1.01;
    qreal width = pt;
    for (const Run& run : runs) width += QFontMetricsF(styleOf(run.face).font).horizontalAdvance(run.text) * slack;
    return width;
}

Block text(Runs runs, Qt::Alignment alignment) {
    return [runs = std::move(runs), alignment](qreal width) {
        QString whole;
        QList<QTextLayout::FormatRange> formats;
        qreal height = 0;
        const Style* last = nullptr;
        for (const Run& run : runs) {
            const Style& style = styleOf(run.face);
            height = std::max(height, style.lineHeight);
            if (run.text.isEmpty()) continue;
            const QString words = withLongWordsParted(run.text.normalized(QString::NormalizationForm_C));
            const QTextLayout::FormatRange range{static_cast<int>(whole.size()), static_cast<int>(words.size()),
                                                 style.format};
            formats << range << shapedRanges(words, range);
            whole += words;
            last = &style;
        }
        if (last == nullptr) return Strips{{.height = height}};
        whole.replace('\r', ' ').replace('\t', ' ').replace('\n', QChar::LineSeparator);
        const auto layout = std::make_shared<QTextLayout>(whole, last->font);
        QTextOption option(alignment);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        option.setUseDesignMetrics(true);
        layout->setTextOption(option);
        // Most lines have one face, and are much quicker without formats.
        if (formats.size() > 1) layout->setFormats(formats);
        const QColor pen = formats.size() > 1 ? ink : last->colour;
        layout->setCacheEnabled(true);
        Strips strips;
        layout->beginLayout();
        for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
            constexpr qreal baseline = 0.78;
            line.setLineWidth(width);
            line.setPosition({0, (height * baseline) - line.ascent()});
            const auto draw = [layout, line, pen, broken = wordBrokenAfter(line, whole)](Canvas& painter) {
                painter.setPen(pen);
                line.draw(&painter, painter.origin);
                if (!broken.isEmpty()) painter.brokenWords << broken;
            };
            strips.append({.height = height, .draw = draw, .placesItself = true});
        }
        layout->endLayout();
        if (strips.size() > 1) strips.front().keepWithNext = strips[strips.size() - 2].keepWithNext = true;
        return strips;
    };
}

Block caption(const QString& words, Qt::Alignment alignment) { return text({{words, Face::Caption}}, alignment); }

Cell snug(const Runs& runs) { return {text(runs), widthOf(runs)}; }

Block named(const QString& name, const Runs& rest) {
    return stack({text(Runs{{name.isEmpty() ? name : name + " ", Face::Strong}} + rest), gap(1.6 * pt)});
}

Block heading(const QString& title, const QString& aside) {
    const Runs runs{{title, Face::Heading}, {aside.isEmpty() ? aside : "   " + aside}};
    return leading([runs](qreal width) {
        Strips strips = text(runs)(width);
        const qreal start = widthOf(runs) + (2 * pt);
        strips.append({1.5 * pt, [=](Canvas& painter) {
                           if (start < width)
                               painter.fillRect(QRectF(start, -6 * pt, width - start, lineWidth), accent);
                       }});
        return strips;
    });
}

QString unprintable(const QString& text) {
    // The built-in fonts cover Latin, Greek and Cyrillic; looking further costs a search of the system's fonts.
    constexpr char32_t firstInDoubt = 0x500;
    QString missing;
    QSet<char32_t> seen;
    for (const char32_t code : text.toUcs4()) {
        if (code < firstInDoubt || !QChar::isPrint(code) || QChar::isMark(code) || seen.contains(code)) continue;
        seen << code;
        if (!QFontMetrics(styleOf(Face::Prose).font).inFontUcs4(code)) missing += QString::fromUcs4(&code, 1);
    }
    return missing;
}

}  // namespace sheetwright::print
