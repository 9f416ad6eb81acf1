#pragma once

#include "gui/desk/member.h"
#include "gui/kit/cell_table.h"
#include "gui/kit/chip.h"
#include "sheetwright/fight/fight.h"

namespace sheetwright::gui {

/// A row for each member: the verdict, how they are, and the numbers that a DM looks up.
class PartyTable : public CellTable {
    Q_OBJECT

public:
    PartyTable();

    /// The current member stays.
    void present(const QList<Member>& members);
    /// The verdict, or why there is none.
    static Chip::Face verdictOf(const Member& member);
    /// "12 of 30" over a meter.
    static TableCell healthCell(const Health& health);

private:
    static QList<TableCell> cellsOf(const Member& member);
    static QString fileNote(const Member& member);
};

}  // namespace sheetwright::gui
