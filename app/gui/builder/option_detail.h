#pragma once

#include <QCoreApplication>

#include "gui/kit/changes_panel.h"
#include "gui/kit/rule_text.h"
#include "sheetwright/building/decisions.h"

namespace sheetwright::gui {

/// One option in full, above what taking it would change.
class OptionDetail : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(OptionDetail)

public:
    OptionDetail(const QString& name, const QString& accessibleName);

    /// The option may be null.
    void present(const Evaluation& character, const Decision& decision, const OptionRow* option);

private:
    /// What else the pick would do to the character's decisions, as HTML.
    static QString sideEffects(const Decision& decision, const Sheet& before, const Sheet& after,
                               const std::vector<Event>& events);

    RuleText* m_text;
    ChangesPanel* m_changes;
    std::string m_shown;
};

}  // namespace sheetwright::gui
