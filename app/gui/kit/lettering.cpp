#include "gui/kit/lettering.h"

#include <QCache>
#include <QPainter>

namespace sheetwright::gui {
namespace {

/// Its glyph is the same whatever stands beside it. Marks and the letters of many scripts are not like that.
bool standsAlone(QChar letter) {
    return letter.script() <= QChar::Script_Cyrillic && letter.isPrint() && !letter.isMark();
}

}  // namespace

Lettering::Lettering(const QFont& font, QString text) : m_font(fontFor(font, text)), m_text(std::move(text)) {}

QFont Lettering::fontFor(QFont font, const QString& text) {
    font.setStyleStrategy(std::ranges::all_of(text, standsAlone) ? QFont::PreferNoShaping : QFont::PreferDefault);
    return font;
}

int Lettering::width() const {
    constexpr int mostKept = 4000;
    static QCache<std::pair<QFont, QString>, int> widths(mostKept);
    const std::pair key(m_font, m_text);
    if (const int* known = widths.object(key)) return *known;
    const int measured = QFontMetrics(m_font).horizontalAdvance(m_text);
    widths.insert(key, new int(measured));
    return measured;
}

int Lettering::height() const { return QFontMetrics(m_font).height(); }

int Lettering::ascent() const { return QFontMetrics(m_font).ascent(); }

void Lettering::draw(QPainter& painter, const QRect& area, Qt::Alignment alignment) const {
    if (m_text.isEmpty()) return;
    painter.setFont(m_font);
    const QString shown =
        width() <= area.width() ? m_text : painter.fontMetrics().elidedText(m_text, Qt::ElideRight, area.width());
    painter.drawText(area, static_cast<int>(alignment) | Qt::TextSingleLine | Qt::TextDontClip, shown);
}

}  // namespace sheetwright::gui
