#include "gui/print/page_preview.h"

#include <QAbstractListModel>
#include <QTimer>
#include <set>

#include "gui/kit/chip.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {
namespace {

constexpr int thumbnailWidth = 84;

}  // namespace

/// Each is a blank page until, soon after it first comes into sight, it is painted.
class Thumbnails : public QAbstractListModel {
public:
    explicit Thumbnails(QWidget* owner) : QAbstractListModel(owner), m_owner(owner) {
        constexpr int pauseMilliseconds = 10;
        m_painting.setSingleShot(true);
        m_painting.setInterval(pauseMilliseconds);
        connect(&m_painting, &QTimer::timeout, this, &Thumbnails::paintNext);
    }

    void follow(const Printout* printout) {
        beginResetModel();
        m_printout = printout;
        m_pictures.clear();
        m_wanted.clear();
        m_blank = pictureOf(-1);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() || m_printout == nullptr ? 0 : static_cast<int>(m_printout->pageCount());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::DisplayRole) return index.row() + 1;
        if (role != Qt::DecorationRole) return {};
        if (m_pictures.contains(index.row())) return m_pictures[index.row()];
        m_wanted.insert(index.row());
        if (!m_painting.isActive()) m_painting.start();
        return m_blank;
    }

private:
    [[nodiscard]] QImage pictureOf(int page) const {
        // Type this small is only grey unless it is painted larger first.
        const int larger = page < 0 ? 1 : 4;
        const int width = qRound(thumbnailWidth * m_owner->devicePixelRatio());
        QImage picture = m_printout->picture(page, larger * width).scaledToWidth(width, Qt::SmoothTransformation);
        QPainter frame(&picture);
        frame.setPen(Qt::gray);
        frame.drawRect(picture.rect().adjusted(0, 0, -1, -1));
        frame.end();
        picture.setDevicePixelRatio(m_owner->devicePixelRatio());
        return picture;
    }

    void paintNext() {
        if (m_wanted.empty()) return;
        const int page = m_wanted.extract(m_wanted.begin()).value();
        m_pictures[page] = pictureOf(page);
        Q_EMIT dataChanged(index(page), index(page), {Qt::DecorationRole});
        m_painting.start();
    }

    const QWidget* m_owner;
    const Printout* m_printout = nullptr;
    QImage m_blank;
    QHash<int, QImage> m_pictures;
    mutable std::set<int> m_wanted;
    mutable QTimer m_painting;
};

PagePreview::PagePreview()
    : m_pages(named(new PageView, "print-preview", tr("Preview"))),
      m_thumbnails(new Thumbnails(this)),
      m_list(named(new QListView, "thumbnails", tr("Pages"))),
      m_count(plainLabel({}, "strong")) {
    m_count->setObjectName("leaves");
    m_list->setModel(m_thumbnails);
    m_list->setViewMode(QListView::IconMode);
    m_list->setFlow(QListView::TopToBottom);
    m_list->setMovement(QListView::Static);
    m_list->setWrapping(false);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFixedWidth(thumbnailWidth + (3 * gap));
    makeBare(*m_list);

    auto* bar = new QHBoxLayout;
    bar->addWidget(m_count);
    bar->addSpacing(gap);
    bar->addWidget(makeZoom(), 1);
    auto* below = new QHBoxLayout;
    below->addWidget(m_list);
    below->addWidget(m_pages, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addLayout(below, 1);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (index.isValid() && m_pages->currentPage() != index.row()) m_pages->turnTo(index.row());
    });
    connect(m_pages, &PageView::moved, this,
            [this] { m_list->setCurrentIndex(m_thumbnails->index(m_pages->currentPage())); });
}

QWidget* PagePreview::makeZoom() {
    auto* zoom = new ChipRow("zoom", tr("Zoom"), ChipRow::Choosing::None);
    zoom->setItems({{.key = "whole-page", .face = {.text = tr("Whole page")}},
                    {.key = "page-width", .face = {.text = tr("Page width")}},
                    {.key = "zoom-out", .face = {.text = tr("Smaller"), .icon = "magnify-minus"}},
                    {.key = "zoom-in", .face = {.text = tr("Larger"), .icon = "magnify-plus"}}});
    connect(zoom, &ChipRow::clicked, this, [this](const QString& key) {
        constexpr qreal step = 1.25;
        if (key == "whole-page") m_pages->fit(PageView::Fit::WholePage);
        if (key == "page-width") m_pages->fit(PageView::Fit::Width);
        if (key == "zoom-out") m_pages->zoomBy(1 / step);
        if (key == "zoom-in") m_pages->zoomBy(step);
    });
    return zoom;
}

void PagePreview::showPages(Printout printout, bool onBothSides) {
    const Printout& shown = m_printout.emplace(std::move(printout));
    m_thumbnails->follow(&shown);
    const auto pages = static_cast<int>(shown.pageCount());
    m_count->setText(tr("%n page(s)", nullptr, pages) + " · " +
                     (onBothSides && pages > 1 ? tr("%n leaf/leaves, on both sides", nullptr, (pages + 1) / 2)
                                               : tr("%n leaf/leaves", nullptr, pages)));
    m_pages->follow(&shown);
}

}  // namespace sheetwright::gui
