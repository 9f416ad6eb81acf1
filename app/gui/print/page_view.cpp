#include "gui/print/page_view.h"

#include <QPaintEvent>
#include <QScrollBar>
#include <QtMath>

#include "gui/kit/theme.h"

namespace sheetwright::gui {
namespace {

constexpr int aroundPages = 12;
constexpr qreal narrowestPage = 120;
constexpr qreal widestPage = 3200;

}  // namespace

PageView::PageView() {
    setFrameShape(QFrame::NoFrame);
    // A bar that came and went would change the width that the pages are fitted to.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    for (QScrollBar* bar : {horizontalScrollBar(), verticalScrollBar()}) bar->setSingleStep(2 * aroundPages);
}

void PageView::follow(const Printout* printout) {
    m_printout = printout;
    refit();
}

int PageView::pageCount() const { return m_printout != nullptr ? static_cast<int>(m_printout->pageCount()) : 0; }

QSizeF PageView::pageSize() const {
    const QSizeF paper = m_printout != nullptr ? m_printout->paperSize() : QSizeF(1, 1);
    return paper * (m_pageWidth / paper.width());
}

qreal PageView::pitch() const { return qCeil(pageSize().height()) + aroundPages; }

int PageView::currentPage() const {
    const qreal middle = verticalScrollBar()->value() + (std::min<qreal>(viewport()->height(), pitch()) / 2);
    return std::min(pageCount() - 1, qFloor(middle / pitch()));
}

void PageView::turnTo(int page) { verticalScrollBar()->setValue(qRound(page * pitch())); }

void PageView::fit(Fit fit) {
    m_fit = fit;
    refit();
}

void PageView::zoomBy(qreal factor) {
    m_fit.reset();
    setPageWidth(m_pageWidth * factor);
}

void PageView::refit() {
    const QSizeF room = maximumViewportSize().shrunkBy({aroundPages, aroundPages, aroundPages, aroundPages});
    if (m_fit == Fit::WholePage) {
        setPageWidth(pageSize().scaled(room, Qt::KeepAspectRatio).width());
    } else {
        setPageWidth(m_fit == Fit::Width ? room.width() : m_pageWidth);
    }
}

void PageView::setPageWidth(qreal width) {
    const qreal pagesAbove = verticalScrollBar()->value() / pitch();
    m_pageWidth = std::clamp(std::floor(width), narrowestPage, widestPage);
    const QSize view = viewport()->size();
    horizontalScrollBar()->setRange(0, std::max(0, qCeil(m_pageWidth) + (2 * aroundPages) - view.width()));
    horizontalScrollBar()->setPageStep(view.width());
    // However small the pages, the last can come to the top.
    const qreal lastTop = (pageCount() - 1) * pitch();
    verticalScrollBar()->setRange(0, qRound(lastTop + std::max<qreal>(0, pitch() + aroundPages - view.height())));
    verticalScrollBar()->setPageStep(std::min(view.height(), qRound(pitch())));
    verticalScrollBar()->setValue(qRound(pagesAbove * pitch()));
    viewport()->update();
    Q_EMIT moved();
}

void PageView::resizeEvent(QResizeEvent* /*event*/) { refit(); }

void PageView::scrollContentsBy(int /*across*/, int /*down*/) {
    viewport()->update();
    Q_EMIT moved();
}

void PageView::paintEvent(QPaintEvent* event) {
    print::Canvas canvas(viewport());
    canvas.fillRect(event->rect(), Theme::current().line);
    const int left =
        std::max(aroundPages, (viewport()->width() - qCeil(m_pageWidth)) / 2) - horizontalScrollBar()->value();
    for (int page = 0; page < pageCount(); ++page) {
        const QRectF area(QPointF(left, aroundPages + (page * pitch()) - verticalScrollBar()->value()), pageSize());
        if (area.intersects(event->rect())) m_printout->drawPage(canvas, page, area);
    }
}

}  // namespace sheetwright::gui
