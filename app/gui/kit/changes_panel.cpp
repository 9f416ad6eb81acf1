#include "gui/kit/changes_panel.h"

#include <QPainter>

#include "gui/kit/icons.h"
#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

constexpr qsizetype mostChangeLines = 7;
constexpr int changeLineGap = 4;

QString inWords(const SheetChange& change) {
    return joinedNonEmpty({change.name, change.from, "→", change.to.isEmpty() ? "–" : change.to}, " ");
}

void paintChange(QPainter& painter, QRect line, const SheetChange& change, const QFont& plain) {
    const Theme& theme = Theme::current();
    const int leastForName = std::min(QFontMetrics(plain).horizontalAdvance(change.name), line.width() * 2 / 5) + gap;
    const auto writeFromRight = [&](const QString& text, const QFont& font, const QColor& colour, int room) {
        painter.setFont(font);
        painter.setPen(colour);
        const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, room);
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, shown);
        line.setRight(line.right() - painter.fontMetrics().horizontalAdvance(shown));
    };
    constexpr int arrowWidth = 22;
    writeFromRight(change.to.isEmpty() ? "–" : change.to, Theme::boldFont(), change.isGain ? theme.good : theme.bad,
                   line.width() - leastForName - arrowWidth);
    paintIcon(painter, {line.right() - arrowWidth + 4, line.top(), arrowWidth - 8, line.height()}, "chevron-right",
              theme.muted);
    line.setRight(line.right() - arrowWidth);
    writeFromRight(change.from, plain, theme.muted, line.width() - leastForName);
    painter.setPen(theme.text);
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(change.name, Qt::ElideRight, line.width() - 4));
}

}  // namespace

ChangesPanel::ChangesPanel() {
    named(this, "changes", tr("What this changes"));
    setRole(*this, "panel");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void ChangesPanel::setChanges(QList<SheetChange> changes) {
    if (changes == m_changes) return;
    const QSize hint = sizeHint();
    m_changes = std::move(changes);
    QStringList lines;
    for (const SheetChange& change : std::as_const(m_changes)) lines << inWords(change);
    setAccessibleDescription(lines.join('\n'));
    setToolTip("<nobr>" + lines.join('\n').toHtmlEscaped().replace('\n', "<br>"));
    setVisible(!m_changes.isEmpty());
    if (sizeHint() != hint) updateGeometry();
    update();
}

int ChangesPanel::heightFor(qsizetype lines) const {
    return static_cast<int>((lines + 1) * (fontMetrics().height() + changeLineGap)) + gap + 2;
}

QSize ChangesPanel::sizeHint() const { return {260, heightFor(std::min(m_changes.size(), mostChangeLines))}; }

QSize ChangesPanel::minimumSizeHint() const { return {180, heightFor(std::min<qsizetype>(m_changes.size(), 3))}; }

void ChangesPanel::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    const Theme& theme = Theme::current();
    QPainter painter(this);
    QRect line(gap + 2, (gap / 2) + 1, width() - (2 * gap) - 4, fontMetrics().height() + changeLineGap);
    qsizetype shown = std::min(m_changes.size(), mostChangeLines);
    while (shown > 1 && heightFor(shown) > height()) --shown;
    painter.setFont(Theme::headingFont());
    painter.setPen(theme.accent);
    painter.drawText(line, Qt::AlignVCenter, accessibleName());
    if (const auto more = static_cast<int>(m_changes.size() - shown); more > 0) {
        painter.setFont(Theme::smallFont());
        painter.setPen(theme.muted);
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, tr("%n more", nullptr, more));
    }
    for (const SheetChange& change : m_changes.first(shown)) {
        line.translate(0, line.height());
        paintChange(painter, line, change, font());
    }
}

}  // namespace sheetwright::gui
