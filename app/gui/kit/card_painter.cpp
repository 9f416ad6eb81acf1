#include "gui/kit/card_painter.h"

#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>

#include "gui/kit/icons.h"

namespace sheetwright::gui {
namespace {

constexpr int cardGap = 7;
constexpr int cardPadding = 10;
constexpr int boxWidth = 28;

/// Returns the width that it took.
int writeLine(QPainter& painter, const QRect& area, const QString& text, const QFont& font, const QColor& colour,
              Qt::Alignment side = Qt::AlignLeft) {
    if (text.isEmpty() || area.width() <= 0) return 0;
    painter.setFont(font);
    painter.setPen(colour);
    QRect used;
    painter.drawText(area, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()), &used);
    return used.width();
}

/// How much of a text fits on its first line, by whole words.
qsizetype lengthOfFirstLine(const QString& text, const QFont& font, int width) {
    constexpr qsizetype moreThanALine = 200;
    QTextLayout layout(text.left(moreThanALine), font);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setLineWidth(width);
    layout.endLayout();
    return line.textLength();
}

void paintBox(QPainter& painter, const QRect& area, Card::State state) {
    const Theme& theme = Theme::current();
    const QRect glyph(area.center().x() - 9, area.top(), 19, area.height());
    if (state == Card::State::Taken) paintIcon(painter, glyph, "check-circle", theme.accent);
    if (state == Card::State::Untaken) paintIcon(painter, glyph, "checkbox-blank-circle-outline", theme.muted);
}

bool hasBox(const Card& card) { return card.state == Card::State::Taken || card.state == Card::State::Untaken; }

/// Returns the width that it took.
int paintEmblem(QPainter& painter, const QRect& area, const Card& card) {
    if (!card.picture.isNull()) {
        const QRect square(area.topLeft(), QSize(area.height(), area.height()));
        QPainterPath corners;
        corners.addRoundedRect(square, 5, 5);
        painter.save();
        painter.setClipPath(corners, Qt::IntersectClip);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(square, card.picture);
        painter.restore();
        return square.width() + cardPadding - 2;
    }
    if (card.icon.empty()) return 0;
    const Theme& theme = Theme::current();
    const int size = std::min(22, area.height());
    paintIcon(painter, {area.left(), area.top(), size, area.height()}, card.icon,
              card.state == Card::State::Locked ? theme.muted : theme.accent);
    return size + cardGap;
}

}  // namespace

CardPainter::CardPainter(QAbstractItemView& view, const CardFilter& cards, CardLook look)
    : QStyledItemDelegate(&view), m_view(&view), m_cards(&cards), m_look(look) {}

QRect CardPainter::boxArea(const QRect& item) const {
    if (!isGrid()) return {item.left() + 2, item.top(), boxWidth, item.height()};
    return {item.right() - cardGap - boxWidth - 3, item.top() + 2, boxWidth + 2, boxWidth};
}

QSize CardPainter::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    // One less than all, or the last column would wrap.
    const int width = m_view->viewport()->width() - 1;
    if (m_cards->itemAt(index).isHeading) return {width, m_smallHeight + (index.row() == 0 ? 8 : 14)};
    const int columnWidth = width / std::max(1, width / m_leastWidth);
    switch (m_look) {
        case CardLook::Grid: return {columnWidth, m_boldHeight + (2 * m_smallHeight) + 17 + cardGap};
        case CardLook::TallGrid: return {columnWidth, m_boldHeight + (3 * m_smallHeight) + 17 + cardGap};
        case CardLook::Rows: return {width, m_boldHeight + 11};
        case CardLook::TallRows: break;
    }
    return {width, m_boldHeight + m_smallHeight + 11};
}

void CardPainter::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const CardModel::Item& item = m_cards->itemAt(index);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (item.isHeading) {
        paintHeading(*painter, option.rect, item.card.title);
    } else if (isGrid()) {
        paintGridCard(*painter, option, item.card);
    } else {
        paintRow(*painter, option, item.card);
    }
    painter->restore();
}

void CardPainter::paintHeading(QPainter& painter, const QRect& area, const QString& text) const {
    const QRect line(area.left() + (isGrid() ? 0 : cardGap), area.bottom() - m_smallHeight - 4, area.width(),
                     m_smallHeight);
    writeLine(painter, line, text, Theme::headingFont(), Theme::current().accent);
}

QRect CardPainter::paintTitle(QPainter& painter, QRect area, const Card& card) const {
    const Theme& theme = Theme::current();
    const QColor& ink = card.state == Card::State::Locked ? theme.muted : theme.text;
    if (const int used = writeLine(painter, area, card.trailing, m_view->font(), ink, Qt::AlignRight); used > 0)
        area.setRight(area.right() - used - cardGap);
    QFont badge = m_small;
    badge.setBold(true);
    const auto widthOf = [&](const QString& words) {
        return words.isEmpty() ? 0 : QFontMetrics(badge).horizontalAdvance(words) + cardGap;
    };
    // Beside a long title a star stands alone. Other badges keep their words, and the title is cut short.
    const bool isTight = QFontMetrics(m_bold).horizontalAdvance(card.title) + widthOf(card.badge) > area.width();
    const QString words = isTight && card.badge.startsWith(u'★') ? card.badge.left(1) : card.badge;
    const int badgeWidth = widthOf(words);
    const QRect titleArea = area.adjusted(0, 0, -std::min(badgeWidth, area.width() / 3), 0);
    area.setLeft(area.left() + writeLine(painter, titleArea, card.title, m_bold, ink) + 5);
    if (const int used = writeLine(painter, area, words, badge, theme.ink(card.badgeTone)); used > 0)
        area.setLeft(area.left() + used + 5);
    return area;
}

void CardPainter::paintLine(QPainter& painter, QRect area, const Card& card) const {
    const Theme& theme = Theme::current();
    const bool locked = card.state == Card::State::Locked;
    const QColor& ink = locked ? theme.bad : theme.muted;
    const bool hasTwoLines = area.height() >= 2 * m_smallHeight;
    area.setHeight(m_smallHeight);
    if (locked) {
        paintIcon(painter, {area.left(), area.top(), 12, m_smallHeight}, "lock", ink);
        area.setLeft(area.left() + 15);
    }
    const qsizetype first = hasTwoLines ? lengthOfFirstLine(card.line, m_small, area.width()) : card.line.size();
    writeLine(painter, area, card.line.left(first).trimmed(), m_small, ink);
    writeLine(painter, area.translated(0, m_smallHeight), card.line.mid(first), m_small, ink);
}

void CardPainter::paintGridCard(QPainter& painter, const QStyleOptionViewItem& option, const Card& card) const {
    const Theme& theme = Theme::current();
    const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
    const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
    const QRect box = option.rect.adjusted(0, 0, -cardGap, -cardGap);
    QBrush ground = isCurrent || card.state == Card::State::Taken ? theme.tint : theme.surface;
    if (card.state == Card::State::Locked && !isCurrent) ground = Qt::NoBrush;
    QPen outline(isHovered ? theme.muted : theme.line, 1);
    if (isCurrent) outline = QPen(theme.accent, m_view->hasFocus() ? 2.4 : 1.6);
    const qreal inset = outline.widthF() / 2;
    painter.setPen(outline);
    painter.setBrush(ground);
    painter.drawRoundedRect(QRectF(box).adjusted(inset, inset, -inset, -inset), 7, 7);

    const QRect inner = box.adjusted(cardPadding, 7, -cardPadding, -7);
    QRect head(inner.topLeft(), QSize(inner.width(), m_boldHeight + m_smallHeight));
    QRect line = inner.adjusted(0, head.height() + 3, 0, 0);
    if (card.picture.isNull()) {
        head.setLeft(head.left() + paintEmblem(painter, head, card));
    } else {
        head.setLeft(head.left() + paintEmblem(painter, inner, card));
        line.setLeft(head.left());
    }
    QRect title(head.topLeft(), QSize(head.width(), m_boldHeight));
    if (hasBox(card)) {
        paintBox(painter, boxArea(option.rect), card.state);
        title.setRight(boxArea(option.rect).left());
    }
    paintTitle(painter, title, card);
    writeLine(painter, head.adjusted(0, m_boldHeight, 0, 0), card.facts, m_small, theme.muted);
    if (card.facts.isEmpty() && card.icon.empty()) line.setTop(title.bottom() + 2);
    paintLine(painter, line, card);
}

void CardPainter::paintRow(QPainter& painter, const QStyleOptionViewItem& option, const Card& card) const {
    const Theme& theme = Theme::current();
    const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
    if (isCurrent || option.state.testFlag(QStyle::State_MouseOver)) {
        painter.setPen(isCurrent && m_view->hasFocus() ? QPen(theme.accent) : QPen(Qt::NoPen));
        painter.setBrush(isCurrent ? theme.selection : theme.tint);
        painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    } else {
        painter.fillRect(option.rect.left() + cardGap, option.rect.bottom(), option.rect.width() - (2 * cardGap), 1,
                         theme.chip);
    }
    QRect inner = option.rect.adjusted(cardGap, 5, -cardGap, -6);
    if (hasBox(card)) {
        paintBox(painter, boxArea(option.rect), card.state);
        inner.setLeft(boxArea(option.rect).right() + cardGap);
    }
    inner.setLeft(inner.left() + paintEmblem(painter, inner, card));
    const bool hasLine = m_look == CardLook::TallRows && !card.line.isEmpty();
    const QRect rest =
        paintTitle(painter, hasLine ? QRect(inner.topLeft(), QSize(inner.width(), m_boldHeight)) : inner, card);
    writeLine(painter, rest.translated(0, 1), card.facts, m_small, theme.muted);
    if (hasLine) paintLine(painter, inner.adjusted(0, m_boldHeight, 0, 0), card);
}

}  // namespace sheetwright::gui
