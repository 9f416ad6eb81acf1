#pragma once

#include <QStandardItemModel>
#include <QTableView>

#include "gui/desk/member.h"
#include "gui/kit/chip.h"

namespace sheetwright::gui {

/// A row for each member: the verdict, how they are, and the numbers that a DM looks up.
class PartyTable : public QTableView {
    Q_OBJECT

public:
    PartyTable();

    /// The current member stays.
    void present(const QList<Member>& members);
    /// Empty for none.
    [[nodiscard]] QString currentKey() const;
    /// The verdict, or why there is none.
    static Chip::Face verdictOf(const Member& member);
    /// A line for each member, as text.
    [[nodiscard]] QString report() const;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

Q_SIGNALS:
    void memberChosen();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    static QList<QStandardItem*> cellsOf(const Member& member);
    static QString fileNote(const Member& member);

    QStandardItemModel m_cells;
};

}  // namespace sheetwright::gui
