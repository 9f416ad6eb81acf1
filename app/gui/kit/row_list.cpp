#include "gui/kit/row_list.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include "gui/kit/theme.h"

namespace sheetwright::gui {
namespace {

constexpr int markWidth = 30;
constexpr int padding = 8;

void paintMark(QPainter& painter, Mark mark, QPointF centre) {
    const Theme& theme = Theme::current();
    const QRectF box(-7, -7, 14, 14);
    const auto stroke = [&](const QColor& colour) {
        painter.setPen(QPen(colour, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::NoBrush);
    };
    const auto solid = [&](const QColor& colour, qreal radius) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(box.adjusted(-1, -1, 1, 1), radius, radius);
        stroke(theme.surface);
    };
    painter.translate(centre);
    switch (mark) {
        case Mark::Done:
        case Mark::Ticked:
            solid(mark == Mark::Done ? theme.good : theme.accent, mark == Mark::Done ? 8 : 3);
            painter.drawPolyline(QPolygonF{{{-3.6, 0.2}, {-1, 2.8}, {3.8, -2.8}}});
            break;
        case Mark::Wrong:
            solid(theme.bad, 8);
            painter.drawLines({QLineF(-3, -3, 3, 3), QLineF(-3, 3, 3, -3)});
            break;
        case Mark::Warning:
            stroke(theme.open);
            painter.drawPolygon(QPolygonF{{{0, -7}, {7.5, 6.5}, {-7.5, 6.5}}});
            painter.drawLines({QLineF(0, -2, 0, 1.2), QLineF(0, 3.9, 0, 4)});
            break;
        case Mark::Open:
        case Mark::Optional:
            stroke(theme.open);
            if (mark == Mark::Optional) painter.setPen(QPen(theme.muted, 1.2, Qt::DotLine));
            painter.drawEllipse(box);
            break;
        case Mark::Unticked:
            painter.setPen(QPen(theme.muted, 1.2));
            painter.drawRoundedRect(box, 3, 3);
            break;
        case Mark::Barred:
            stroke(theme.muted);
            painter.drawLine(-4, 0, 4, 0);
            break;
        case Mark::None: break;
    }
    painter.translate(-centre);
}

class RowPainter : public QStyledItemDelegate {
public:
    RowPainter(RowList* list, bool twoLines) : QStyledItemDelegate(list), m_list(list), m_twoLines(twoLines) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool tall = m_twoLines && !m_list->rows().at(index.row()).heading;
        return {markWidth, (option.fontMetrics.height() * (tall ? 2 : 1)) + (m_twoLines ? 10 : 18)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const Row& row = m_list->rows().at(index.row());
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (selected) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme.selection);
            painter->drawRoundedRect(option.rect.adjusted(2, 1, -2, -1), 5, 5);
            painter->setBrush(Qt::NoBrush);
        }
        paintMark(*painter, row.mark,
                  QPointF(option.rect.left() + (markWidth / 2.0) + 2, option.rect.center().y() + 1));

        QRect area = option.rect.adjusted(row.mark == Mark::None ? padding + 2 : markWidth + 2, 5, -padding, -5);
        if (!row.picture.isNull()) {
            painter->setRenderHint(QPainter::SmoothPixmapTransform);
            painter->drawImage(QRect(area.topLeft(), QSize(area.height(), area.height())), row.picture);
            area.setLeft(area.left() + area.height() + padding);
        }
        const int lineHeight = option.fontMetrics.height();
        const QString subtitle = m_twoLines ? row.subtitle : QString();
        QRect first = subtitle.isEmpty() ? area : QRect(area.topLeft(), QSize(area.width(), lineHeight));
        const auto write = [&](const QRect& rect, const QString& text, const QColor& colour, bool bold,
                               Qt::Alignment side) {
            QFont font = option.font;
            font.setBold(bold);
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(rect, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine,
                              QFontMetrics(font).elidedText(text, Qt::ElideRight, rect.width()));
        };
        write(first, row.trailing, theme.muted, false, Qt::AlignRight);
        if (!row.trailing.isEmpty())
            first.setRight(first.right() - option.fontMetrics.horizontalAdvance(row.trailing) - padding);
        const QColor& plain = row.mark == Mark::Barred ? theme.muted : theme.text;
        write(first, row.title, row.heading ? theme.accent : plain, row.heading || selected || row.mark == Mark::Ticked,
              Qt::AlignLeft);
        write(area.adjusted(0, lineHeight, 0, 0), subtitle, row.mark == Mark::Wrong ? theme.bad : theme.muted, false,
              Qt::AlignLeft);
        painter->restore();
    }

private:
    RowList* m_list;
    bool m_twoLines;
};

}  // namespace

class RowList::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows.size());
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        return index.isValid() && !rows.at(index.row()).heading ? Qt::ItemIsEnabled | Qt::ItemIsSelectable
                                                                : Qt::NoItemFlags;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) return {};
        const Row& row = rows.at(index.row());
        if (role == Qt::DisplayRole) return row.title;
        if (role == Qt::ToolTipRole && !row.subtitle.isEmpty())
            return "<b>" + row.title.toHtmlEscaped() + "</b><br>" + row.subtitle.toHtmlEscaped();
        if (role != Qt::AccessibleTextRole) return {};
        const QStringList states{{},
                                 RowList::tr("done"),
                                 RowList::tr("open"),
                                 RowList::tr("optional"),
                                 RowList::tr("wrong"),
                                 RowList::tr("warning"),
                                 RowList::tr("taken"),
                                 {},
                                 RowList::tr("cannot be taken")};
        return QStringList{row.title, states.at(static_cast<int>(row.mark)), row.trailing, row.subtitle}.join(' ');
    }

    void replace(QList<Row> next) {
        if (std::ranges::equal(rows, next, {}, &Row::heading, &Row::heading)) {
            const QList<Row> old = std::exchange(rows, std::move(next));
            for (int row = 0; row < rows.size(); ++row) {
                if (rows[row] != old[row]) Q_EMIT dataChanged(index(row), index(row));
            }
            return;
        }
        resize(static_cast<int>(next.size()));
        // Headings have moved, and with them the rows' heights.
        Q_EMIT layoutAboutToBeChanged();
        rows = std::move(next);
        Q_EMIT layoutChanged();
    }

    void resize(int count) {
        const int before = rowCount({});
        if (count < before) beginRemoveRows({}, count, before - 1);
        if (count > before) beginInsertRows({}, before, count - 1);
        rows.resize(count);
        if (count < before) endRemoveRows();
        if (count > before) endInsertRows();
    }

    QList<Row> rows;
};

RowList::RowList(bool twoLines) : m_model(new Model(this)) {
    QListView::setModel(m_model);
    setItemDelegate(new RowPainter(this, twoLines));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setEditTriggers(NoEditTriggers);
}

void RowList::setRows(QList<Row> rows) {
    const QSignalBlocker quiet(this);
    if (rows == m_model->rows) return;
    m_model->replace(std::move(rows));
    // Now, so that the list is painted together with the rest of the window.
    if (isVisible()) executeDelayedItemsLayout();
}

const QList<Row>& RowList::rows() const { return m_model->rows; }

void RowList::setCurrentRow(qsizetype row) {
    const QSignalBlocker quiet(this);
    setCurrentIndex(m_model->index(static_cast<int>(row)));
}

void RowList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (current.isValid()) Q_EMIT rowChosen(current.row());
}

void RowList::mouseReleaseEvent(QMouseEvent* event) {
    QListView::mouseReleaseEvent(event);
    const QModelIndex index = indexAt(event->pos());
    const bool toggles = std::exchange(m_pressToggles, true) && event->button() == Qt::LeftButton &&
                         (m_togglesAnywhere || event->pos().x() < markWidth);
    if (toggles && index.isValid() && index == currentIndex()) Q_EMIT rowToggled(index.row());
}

void RowList::mouseDoubleClickEvent(QMouseEvent* event) {
    // On the mark, the first click has done it already.
    m_pressToggles = false;
    const QModelIndex index = indexAt(event->pos());
    if (!m_togglesAnywhere && event->pos().x() >= markWidth && index.isValid() && index == currentIndex())
        Q_EMIT rowToggled(index.row());
}

void RowList::keyPressEvent(QKeyEvent* event) {
    const bool toggles =
        event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (toggles && currentIndex().isValid()) {
        Q_EMIT rowToggled(currentRow());
    } else {
        QListView::keyPressEvent(event);
    }
}

}  // namespace sheetwright::gui
