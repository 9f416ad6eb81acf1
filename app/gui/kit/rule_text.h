#pragma once

#include "gui/kit/rich_text.h"
#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright::gui {

/// Prose in which a name made by EntryText::link opens its rule.
class RuleText : public RichText {
public:
    RuleText(const QString& name, const QString& accessibleName);

    void presentFor(const Evaluation& character, const QString& html, bool keepPosition = false);

private:
    std::optional<Evaluation> m_character;
};

}  // namespace sheetwright::gui
