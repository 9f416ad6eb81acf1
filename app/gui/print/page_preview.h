#pragma once

#include <QLabel>
#include <QListView>

#include "gui/print/page_view.h"

namespace sheetwright::gui {

class Thumbnails;

/// The pages as they will be printed, with their thumbnails, the zoom and the count of leaves.
class PagePreview : public QWidget {
    Q_OBJECT

public:
    PagePreview();

    /// Cards are cut apart, so each of their pages takes a leaf.
    void showPages(Printout printout, bool onBothSides);

private:
    QWidget* makeZoom();

    std::optional<Printout> m_printout;
    PageView* m_pages;
    Thumbnails* m_thumbnails;
    QListView* m_list;
    QLabel* m_count;
};

}  // namespace sheetwright::gui
