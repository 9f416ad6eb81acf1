#pragma once

#include "gui/document/table_dice.h"
#include "gui/kit/rich_text.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

/// The latest rolls and refusals, newest first, and the one door through which play changes a document.
class TableLog : public RichText {
public:
    using Action = std::function<Character(const Evaluation&, const DieSource&)>;

    explicit TableLog(Document& document);

    void say(const QString& text, const char* style = "");
    /// One undo step, unless the rules refuse it.
    bool act(const QString& name, const Action& action);
    /// Runs something that rolls but changes nothing.
    void roll(const std::function<void(const DieSource&)>& action);

private:
    Document* m_document;
    QStringList m_lines;
};

}  // namespace sheetwright::gui
