#pragma once

#include <QLabel>

#include "gui/kit/chip.h"
#include "gui/kit/rule_text.h"
#include "gui/start/snug_cards.h"

namespace sheetwright::gui {

/// The classes as cards, the archetypes of the chosen one, and a search through both.
class ClassChooser : public QWidget {
    Q_OBJECT

public:
    ClassChooser();

    /// Offers what is open to this character, who has no levels. The choice stays if it still can.
    void present(Evaluation blank, int level);
    /// The rules are shown with the numbers of this level.
    void setLevel(int level);
    /// Null for none. It may be one that the campaign bans.
    [[nodiscard]] const Entry* chosenClass() const;
    [[nodiscard]] const Entry* chosenArchetype() const;

Q_SIGNALS:
    void changed();
    /// Enter or a double click on a class.
    void settled();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] static Card cardOf(const Evaluation& blank, const Entry& ofClass);
    void offerArchetypes();
    void followSearch();
    void describe();
    void placeRule();

    std::optional<Evaluation> m_blank;
    int m_level = 1;
    QLineEdit* m_search;
    SnugCards* m_classes;
    QLabel* m_kindHeading;
    ChipRow* m_archetypes;
    QLabel* m_line;
    RuleText* m_rule;
};

}  // namespace sheetwright::gui
