#include "gui/builder/array_card.h"

#include <QPainter>

#include "gui/kit/icons.h"
#include "gui/kit/widgets.h"
#include "sheetwright/packs/rulebook.h"
#include "wording/wording.h"

namespace sheetwright::gui {

ArrayCard::ArrayCard(const Entry& array) : m_name(qs(array.name)), m_summary(qs(array.summary())) {
    const ArrayFacts& facts = array.array();
    QStringList scores;
    if (facts.isFixed()) {
        for (const int score : facts.scores) scores << QString::number(score);
    } else {
        scores << QString("%1–%2").arg(facts.lowest()).arg(facts.highest());
    }
    m_scores = scores.join("  ");
    named(this, qs(array.id), m_name + ": " + scores.join(", "));
    setAccessibleDescription(m_summary);
    setToolTip("<p>" + m_summary.toHtmlEscaped());
    setCheckable(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QSize ArrayCard::sizeHint() const {
    return {280, QFontMetrics(Theme::figureFont()).height() + QFontMetrics(Theme::smallFont()).height() + 16};
}

QSize ArrayCard::minimumSizeHint() const { return {120, sizeHint().height()}; }

void ArrayCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPen outline(underMouse() ? theme.muted : theme.line, 1);
    if (isChecked()) outline = QPen(theme.accent, 1.6);
    if (hasFocus()) outline = QPen(isChecked() ? theme.accent : theme.text, 2.2);
    painter.setPen(outline);
    painter.setBrush(isChecked() ? theme.tint : theme.surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);

    const auto write = [&](const QRect& area, const QString& text, const QFont& font, Qt::Alignment side) {
        painter.setFont(font);
        painter.drawText(area, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine,
                         QFontMetrics(font).elidedText(text, Qt::ElideRight, area.width()));
    };
    constexpr int markSide = 19;
    const QFontMetrics figures(Theme::figureFont());
    const QRect inner = rect().adjusted(gap, 7, -gap, -7);
    const QRect head(inner.topLeft(), QSize(inner.width(), figures.height()));
    paintIcon(painter, {head.left(), head.top(), markSide, head.height()},
              isChecked() ? "check-circle" : "checkbox-blank-circle-outline", isChecked() ? theme.accent : theme.muted);
    painter.setPen(theme.text);
    write(head.adjusted(markSide + 6, 0, -figures.horizontalAdvance(m_scores), 0), m_name, Theme::boldFont(),
          Qt::AlignLeft);
    write(head, m_scores, Theme::figureFont(), Qt::AlignRight);
    painter.setPen(theme.muted);
    write(inner.adjusted(0, head.height(), 0, 0), m_summary, Theme::smallFont(), Qt::AlignLeft);
}

}  // namespace sheetwright::gui
