#pragma once

#include <QAbstractScrollArea>

#include "print/printout.h"

namespace sheetwright::gui {

/// Pages, one under the other. Unlike Qt's preview it needs no printer, and draws only the pages in sight.
class PageView : public QAbstractScrollArea {
    Q_OBJECT

public:
    enum class Fit : std::uint8_t { WholePage, Width };

    PageView();

    /// The printout must last until the next one is given.
    void follow(const Printout* printout);
    [[nodiscard]] int pageCount() const;
    /// The one at the middle of the view, from 0.
    [[nodiscard]] int currentPage() const;
    void turnTo(int page);

    [[nodiscard]] QSizeF pageSize() const;
    /// It holds as the view is resized, until the next zoom.
    void fit(Fit fit);
    void zoomBy(qreal factor);

Q_SIGNALS:
    void moved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int across, int down) override;

private:
    /// From the top of one page to that of the next.
    [[nodiscard]] qreal pitch() const;
    /// Keeps in place what is at the top of the view.
    void setPageWidth(qreal width);
    void refit();

    const Printout* m_printout = nullptr;
    std::optional<Fit> m_fit = Fit::WholePage;
    qreal m_pageWidth = 1;
};

}  // namespace sheetwright::gui
