#pragma once

#include "gui/document/document.h"
#include "gui/document/table_dice.h"
#include "gui/kit/action_list.h"
#include "gui/kit/rich_text.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

/// The latest rolls and refusals, newest first. The screens of play send their commands through it.
class TableLog : public RichText {
public:
    explicit TableLog(Document& document);

    void say(const QString& text, const char* style = "");
    /// Applies a command with the table's dice, and tells what came of it. Returns whether it was accepted.
    bool act(const QString& name, const Command& command);
    /// A row's button that does so.
    RowAction button(const QString& text, const QString& name, Command command);

private:
    Document* m_document;
    QStringList m_lines;
};

}  // namespace sheetwright::gui
