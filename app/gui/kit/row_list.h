#pragma once

#include <QListView>

namespace sheetwright::gui {

/// Each has its own shape, so none depends on colour.
enum class Mark : std::uint8_t { None, Done, Open, Optional, Wrong, Warning, Ticked, Unticked, Barred };

struct Row {
    QString title;
    QString subtitle{};
    QString trailing{};
    Mark mark = Mark::None;
    bool heading = false;
    QImage picture{};  ///< In place of the mark.
    bool operator==(const Row&) const = default;
};

/// The list that the whole window uses: a mark, a title and a second line, all plain text.
class RowList : public QListView {
    Q_OBJECT

public:
    explicit RowList(bool twoLines = true);

    /// Updates in place, so the scroll position and the current row stay.
    void setRows(QList<Row> rows);
    [[nodiscard]] const QList<Row>& rows() const;
    [[nodiscard]] int currentRow() const { return currentIndex().row(); }
    void setCurrentRow(qsizetype row);
    /// A click anywhere on a row counts as one on its mark.
    void toggleOnClick() { m_togglesAnywhere = true; }

Q_SIGNALS:
    void rowChosen(int row);
    /// A click on the mark, a double click, Space or Enter.
    void rowToggled(int row);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    Model* m_model;
    bool m_pressToggles = true;
    bool m_togglesAnywhere = false;
};

}  // namespace sheetwright::gui
