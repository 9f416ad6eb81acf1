#include "gui/kit/rich_text.h"

#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

#include "gui/kit/theme.h"

namespace sheetwright::gui {
namespace {

/// Frames and tables stand between empty paragraphs, which should take no room.
void hideEmptyParagraphs(const QTextFrame& frame) {
    for (auto child = frame.begin(); !child.atEnd(); ++child) {
        QTextBlock block = child.currentBlock();
        if (block.isValid()) block.setVisible(block.length() > 1);
    }
}

}  // namespace

RichText::RichText() {
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTabChangesFocus(true);
    // A bar that comes and goes would have each text laid out three times.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setEnabled(false);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int least, int most) { verticalScrollBar()->setEnabled(most > least); });
    document()->setDocumentMargin(10);
}

void RichText::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    // The theme's colours are in the text.
    if (event->type() == QEvent::PaletteChange && !m_shown.isEmpty()) presentParts(QStringList(m_shown), true);
}

void RichText::present(const QString& html, bool keepPosition) { presentParts({html}, keepPosition); }

void RichText::presentParts(const QStringList& parts, bool keepPosition) {
    const QString style = Theme::current().documentStyle();
    if (style != document()->defaultStyleSheet() || parts.size() != m_shown.size()) m_shown.clear();
    if (parts == m_shown) return;
    const int position = keepPosition ? verticalScrollBar()->value() : 0;
    if (m_shown.isEmpty()) document()->setDefaultStyleSheet(style);
    if (parts.size() == 1) {
        setHtml(parts.front());
    } else {
        if (m_shown.isEmpty()) clear();
        QTextCursor batch(document());
        batch.beginEditBlock();
        for (qsizetype index = 0; index < parts.size(); ++index) {
            if (m_shown.isEmpty()) document()->rootFrame()->lastCursorPosition().insertFrame({});
            if (!m_shown.isEmpty() && m_shown[index] == parts[index]) continue;
            QTextFrame* frame = document()->rootFrame()->childFrames().at(index);
            QTextFrameFormat spacing = frame->frameFormat();
            spacing.setBottomMargin(parts[index].isEmpty() ? 0 : 7);
            if (spacing != frame->frameFormat()) frame->setFrameFormat(spacing);
            QTextCursor content = frame->firstCursorPosition();
            content.setPosition(frame->lastPosition(), QTextCursor::KeepAnchor);
            content.removeSelectedText();
            content.setBlockFormat({});
            content.setCharFormat({});
            content.insertHtml(parts[index]);
            hideEmptyParagraphs(*frame);
        }
        if (m_shown.isEmpty()) hideEmptyParagraphs(*document()->rootFrame());
        batch.endEditBlock();
    }
    m_shown = parts;
    verticalScrollBar()->setValue(position);
}

}  // namespace sheetwright::gui
