#pragma once

#include "gui/document/table_log.h"
#include "gui/kit/action_list.h"
#include "wording/wording.h"

namespace sheetwright::gui {

/// The lists of the Play page. Each action keeps alive the evaluation that it refers to.
class PlayRows {
    Q_DECLARE_TR_FUNCTIONS(PlayRows)

public:
    PlayRows(Evaluation character, TableLog& log) : m_character(std::move(character)), m_log(&log) {}

    [[nodiscard]] QList<ActionRow> rolls() const;
    [[nodiscard]] QList<ActionRow> spells() const;
    [[nodiscard]] QList<ActionRow> uses() const;
    [[nodiscard]] QList<ActionRow> conditions() const;

private:
    [[nodiscard]] RowAction action(const QString& text, const QString& undoName, TableLog::Action change) const;
    [[nodiscard]] ActionRow rollRow(const QString& name, const D20& d20) const;
    [[nodiscard]] ActionRow attackRow(const AttackLine& attack) const;
    [[nodiscard]] QList<ActionRow> slotRows() const;
    [[nodiscard]] ActionRow spellRow(const SpellLine& spell) const;

    Evaluation m_character;
    TableLog* m_log;
};

}  // namespace sheetwright::gui
