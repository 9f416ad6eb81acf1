#pragma once

#include <QTableView>

#include "gui/kit/theme.h"

namespace sheetwright::gui {

/// All its words are plain text.
struct TableCell {
    enum class Look : std::uint8_t { Bold, Plain, Pill };

    QString text{};
    QString second{};  ///< Small, below it.
    Look look = Look::Bold;
    Tone tone = Tone::Plain;        ///< Of the pill, the meter, or else the words.
    std::string icon{};             ///< In the pill.
    std::optional<double> share{};  ///< A meter, in place of the second line.
    bool operator==(const TableCell&) const = default;

    [[nodiscard]] QString words() const;
};

/// Rows of cells with two lines each, under quiet headings.
class CellTable : public QTableView {
    Q_OBJECT

public:
    struct Column {
        QString title;
        int share = 0;  ///< Of the width that is left. Without one, it is as wide as its title.
        int least = 40;
        bool isDispensable = false;  ///< It goes where there is little room.
        QString tip{};
        bool operator==(const Column&) const = default;
    };
    struct Record {
        QString key;
        QList<TableCell> cells;
        bool operator==(const Record&) const = default;
    };

    CellTable(const QString& name, const QString& accessibleName);

    void setColumns(const QList<Column>& columns);
    /// The selection stays with its keys. It signals nothing.
    void setRecords(const QList<Record>& records);
    /// Empty for none.
    [[nodiscard]] QString currentKey() const;
    void setCurrentKey(const QString& key);
    [[nodiscard]] QStringList selectedKeys() const;
    /// A line for each row, as text.
    [[nodiscard]] QString report() const;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// The user has changed the selection.
    void chosen();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;
    class Painter;

    void fitColumns();
    [[nodiscard]] int rowOfKey(const QString& key) const;

    Model* m_model;
};

}  // namespace sheetwright::gui
