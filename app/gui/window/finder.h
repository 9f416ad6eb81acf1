#pragma once

#include <QDialog>

#include "gui/kit/card_view.h"
#include "gui/kit/rule_text.h"

namespace sheetwright::gui {

/// One search for every command, rule, spell and item. A rule is read in place, and a command is run.
class Finder : public QDialog {
    Q_OBJECT

public:
    explicit Finder(QWidget* parent);

    /// Lists these commands, and the rules with this character's values.
    void present(const Evaluation& reader, const QList<QAction*>& commands);

Q_SIGNALS:
    /// The user wants this rule in the reference.
    void ruleWanted(const QString& reference);

private:
    void describe(const QString& key);
    void choose(const QString& key);
    [[nodiscard]] QAction* commandOf(const QString& key) const;

    std::optional<Evaluation> m_reader;
    QList<QAction*> m_commands;
    QLineEdit* m_search;
    CardView* m_results;
    RuleText* m_text;
};

}  // namespace sheetwright::gui
