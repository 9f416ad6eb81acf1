#pragma once

#include "gui/document/table_log.h"
#include "gui/kit/action_list.h"
#include "sheetwright/play/casting.h"
#include "wording/wording.h"

namespace sheetwright::gui {

/// The lists of the Play page.
class PlayRows {
    Q_DECLARE_TR_FUNCTIONS(PlayRows)

public:
    PlayRows(Evaluation character, TableLog& log) : m_character(std::move(character)), m_log(&log) {}

    [[nodiscard]] QList<ActionRow> rolls() const;
    [[nodiscard]] QList<ActionRow> spells() const;
    [[nodiscard]] QList<ActionRow> uses() const;
    [[nodiscard]] QList<ActionRow> conditions() const;

private:
    [[nodiscard]] ActionRow rollRow(const QString& name, const QString& figures,
                                    const std::function<Command(RollMode)>& command) const;
    [[nodiscard]] QList<ActionRow> slotRows() const;
    [[nodiscard]] ActionRow spellRow(const SpellRow& spell) const;

    Evaluation m_character;
    TableLog* m_log;
};

}  // namespace sheetwright::gui
