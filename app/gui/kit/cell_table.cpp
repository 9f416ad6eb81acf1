#include "gui/kit/cell_table.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include "gui/kit/icons.h"
#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {

QString TableCell::words() const { return joinedNonEmpty({text, second}); }

class CellTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const QList<Column>& columns() const { return m_columns; }
    [[nodiscard]] const QList<Record>& records() const { return m_records; }
    [[nodiscard]] TableCell cellAt(const QModelIndex& index) const {
        return m_records.at(index.row()).cells.value(index.column());
    }

    void setColumns(const QList<Column>& columns) {
        beginResetModel();
        m_columns = columns;
        endResetModel();
    }

    /// In place, so that the view stays where it is scrolled to.
    void setRecords(const QList<Record>& records) {
        const auto had = static_cast<int>(m_records.size());
        const auto has = static_cast<int>(records.size());
        if (has > had) beginInsertRows({}, had, has - 1);
        if (has < had) beginRemoveRows({}, has, had - 1);
        m_records = records;
        if (has > had) endInsertRows();
        if (has < had) endRemoveRows();
        if (has > 0) Q_EMIT dataChanged(index(0, 0), index(has - 1, columnCount({}) - 1));
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_records.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(m_columns.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::DisplayRole) return cellAt(index).text;
        if (role == Qt::AccessibleTextRole) return cellAt(index).words();
        if (role != Qt::ToolTipRole || cellAt(index).words().isEmpty()) return {};
        return QString("<p>" + cellAt(index).words().toHtmlEscaped() + "</p>");
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) return {};
        return role == Qt::DisplayRole ? m_columns.value(section).title : m_columns.value(section).tip;
    }

private:
    QList<Column> m_columns;
    QList<Record> m_records;
};

class CellTable::Painter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const TableCell cell = dynamic_cast<const Model&>(*index.model()).cellAt(index);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) painter->fillRect(option.rect, theme.selection);
        painter->fillRect(option.rect.x(), option.rect.y(), option.rect.width(), 1, theme.chip);
        const QRect area = option.rect.adjusted(7, 4, -4, -3);
        const QRect upper =
            cell.second.isEmpty() && !cell.share ? area : area.adjusted(0, 0, 0, -area.height() * 9 / 20);
        const QRect lower = area.adjusted(0, upper.height(), 0, 0);
        if (cell.look == TableCell::Look::Pill) {
            paintPill(*painter, upper, cell);
        } else {
            const bool isToned = cell.share ? *cell.share <= 0 : cell.tone != Tone::Plain;
            paintWords(*painter, upper, cell.text, cell.look == TableCell::Look::Bold ? Theme::boldFont() : option.font,
                       isToned ? theme.ink(cell.tone) : theme.text);
        }
        if (cell.share) {
            paintMeter(*painter, lower, *cell.share, cell.tone);
        } else {
            paintWords(*painter, lower, cell.second, Theme::smallFont(), theme.muted);
        }
        painter->restore();
    }

private:
    static void paintWords(QPainter& painter, const QRect& area, const QString& text, const QFont& font,
                           const QColor& colour) {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
    }

    static void paintPill(QPainter& painter, const QRect& area, const TableCell& cell) {
        constexpr int padding = 8;
        constexpr int height = 19;
        const Theme& theme = Theme::current();
        const Tone tone = cell.tone;
        const int iconWidth = cell.icon.empty() ? 0 : 16;
        const int width = QFontMetrics(Theme::smallFont()).horizontalAdvance(cell.text) + iconWidth + (2 * padding) + 2;
        const QRect pill(area.x(), area.center().y() - (height / 2), std::min(width, area.width()), height);
        painter.setPen(Qt::NoPen);
        painter.setBrush(tone == Tone::Bad ? theme.accent : theme.wash(tone));
        painter.drawRoundedRect(pill, height / 2.0, height / 2.0);
        QColor ink = tone == Tone::Plain ? theme.text : theme.ink(tone);
        if (tone == Tone::Bad) ink = theme.onAccent;
        paintIcon(painter, {pill.x() + padding - 1, pill.y(), 13, height}, cell.icon, ink);
        paintWords(painter, pill.adjusted(padding + iconWidth, 0, 1 - padding, 0), cell.text, Theme::smallFont(), ink);
    }

    static void paintMeter(QPainter& painter, const QRect& area, double share, Tone tone) {
        constexpr double height = 8;
        QRectF bar(area.x(), area.center().y() - 4, area.width() - 8, height);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::current().line);
        painter.drawRoundedRect(bar, height / 2, height / 2);
        bar.setWidth(bar.width() * share);
        painter.setBrush(Theme::current().ink(tone));
        painter.drawRoundedRect(bar, height / 2, height / 2);
    }
};

CellTable::CellTable(const QString& name, const QString& accessibleName) : m_model(new Model(this)) {
    constexpr int twoLines = 44;
    named(this, name, accessibleName);
    QTableView::setModel(m_model);
    setItemDelegate(new Painter(this));
    makeBare(*this);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(twoLines);
    horizontalHeader()->setFont(Theme::smallFont());
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setMinimumSectionSize(20);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
}

void CellTable::setColumns(const QList<Column>& columns) {
    if (columns == m_model->columns()) return;
    const QString key = currentKey();
    m_model->setColumns(columns);
    setCurrentKey(key);
    fitColumns();
}

void CellTable::setRecords(const QList<Record>& records) {
    if (records == m_model->records()) return;
    const QSignalBlocker quiet(this);
    const QString key = currentKey();
    const QStringList selected = selectedKeys();
    const int formerRow = currentIndex().row();
    const bool isResized = records.size() != m_model->records().size();
    m_model->setRecords(records);
    if (isResized) updateGeometry();
    if (records.isEmpty() || (!key.isEmpty() && currentKey() == key && selectedKeys() == selected)) return;
    const int row = rowOfKey(key);
    setCurrentKey(row >= 0 ? key : records.at(std::clamp<qsizetype>(formerRow, 0, records.size() - 1)).key);
    for (const QString& other : selected)
        selectionModel()->select(m_model->index(rowOfKey(other), 0),
                                 QItemSelectionModel::Select | QItemSelectionModel::Rows);
}

int CellTable::rowOfKey(const QString& key) const {
    const QList<Record>& records = m_model->records();
    const auto found = std::ranges::find(records, key, &Record::key);
    return found != records.end() ? static_cast<int>(found - records.begin()) : -1;
}

QString CellTable::currentKey() const { return m_model->records().value(currentIndex().row()).key; }

void CellTable::setCurrentKey(const QString& key) {
    const QSignalBlocker quiet(this);
    selectionModel()->setCurrentIndex(m_model->index(rowOfKey(key), 0),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

QStringList CellTable::selectedKeys() const {
    QStringList keys;
    for (int row = 0; row < m_model->records().size(); ++row) {
        if (selectionModel()->isSelected(m_model->index(row, 0))) keys << m_model->records()[row].key;
    }
    return keys;
}

QString CellTable::report() const {
    QStringList lines;
    for (const Record& record : m_model->records()) {
        QStringList parts;
        for (qsizetype place = 0; place < record.cells.size(); ++place) {
            const Column column = m_model->columns().value(place);
            const QString words = record.cells[place].words();
            if (!words.isEmpty() && words != "–") parts << (column.share == 0 ? column.title + " " + words : words);
        }
        lines << parts.join(" | ");
    }
    return lines.join('\n');
}

QSize CellTable::sizeHint() const {
    constexpr int mostRowsSeen = 8;
    const int rows = std::min(m_model->rowCount({}), mostRowsSeen);
    return {600, horizontalHeader()->sizeHint().height() + (rows * verticalHeader()->defaultSectionSize()) + 1};
}

QSize CellTable::minimumSizeHint() const {
    return sizeHint().boundedTo({420, 3 * verticalHeader()->defaultSectionSize()});
}

void CellTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (current.row() != previous.row()) Q_EMIT chosen();
}

void CellTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (selectionMode() != SingleSelection) Q_EMIT chosen();
}

void CellTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void CellTable::fitColumns() {
    constexpr int roomForAll = 760;
    const QList<Column>& columns = m_model->columns();
    int left = viewport()->width();
    int shares = 0;
    for (int place = 0; place < columns.size(); ++place) {
        const Column& column = columns[place];
        setColumnHidden(place, column.isDispensable && viewport()->width() < roomForAll);
        if (isColumnHidden(place)) continue;
        shares += column.share;
        if (column.share > 0) continue;
        setColumnWidth(place,
                       std::max(column.least, QFontMetrics(Theme::smallFont()).horizontalAdvance(column.title) + 20));
        left -= columnWidth(place);
    }
    for (int place = 0; place < columns.size(); ++place) {
        if (columns[place].share > 0 && !isColumnHidden(place))
            setColumnWidth(place, left * columns[place].share / std::max(1, shares));
    }
}

}  // namespace sheetwright::gui
