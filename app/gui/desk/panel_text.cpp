#include "gui/desk/panel_text.h"

#include <QAbstractTextDocumentLayout>
#include <QPaintEvent>
#include <QPainter>
#include <QtMath>

#include "gui/kit/theme.h"

namespace sheetwright::gui {

PanelText::PanelText(const QString& html) {
    m_text.setUndoRedoEnabled(false);
    m_text.setDocumentMargin(0);
    m_text.setDefaultStyleSheet(Theme::current().documentStyle());
    m_text.setHtml(html);
    setAccessibleName(m_text.toPlainText());
}

void PanelText::layOutFor(int width) const {
    if (qRound(m_text.textWidth()) != width) m_text.setTextWidth(width);
}

int PanelText::heightForWidth(int width) const {
    // A layout also asks about widths that no panel is given.
    constexpr int narrowest = 200;
    width = std::max(width, narrowest);
    if (!m_heights.contains(width)) {
        layOutFor(width);
        m_heights[width] = qCeil(m_text.size().height());
    }
    return m_heights[width];
}

void PanelText::paintEvent(QPaintEvent* event) {
    layOutFor(width());
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette = palette();
    context.clip = event->rect();
    QPainter painter(this);
    m_text.documentLayout()->draw(&painter, context);
}

}  // namespace sheetwright::gui
