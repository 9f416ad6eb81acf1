#pragma once

#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "gui/document/document.h"
#include "sheetwright/building/spell_list.h"

namespace sheetwright::gui {

class CardView;
class ChipRow;
class SpellFilterBar;

/// The list of spells with its search and filters. Chips lead from all of the character's spells to its other lists.
class SpellBrowser : public QFrame {
    Q_OBJECT

public:
    /// What can be done with a spell.
    struct Deed {
        QString text;  ///< On its button.
        QString stepName;
        std::optional<Command> command{};  ///< None for the first half of a swap.
        bool isPossible = true;
        bool isPrimary = true;
        bool needsItsButton = false;  ///< It would be costly to do by a slip.
    };

    explicit SpellBrowser(Document& document);

    void present(std::vector<SpellList> lists);
    /// Shows the list at a path, unfiltered. Any other path leads to all spells.
    void open(const std::string& path);
    /// Null for none.
    [[nodiscard]] const ListedSpell* currentSpell() const;
    /// For the current spell.
    [[nodiscard]] QList<Deed> deeds() const;
    void perform(const Deed& deed);

Q_SIGNALS:
    /// Another spell is current, or the same one reads differently.
    void currentChanged();

private:
    /// Null while all spells are shown.
    [[nodiscard]] const SpellList* shownList() const;
    [[nodiscard]] Deed deedOf(const ListedSpell& spell, const SpellOffer& offer) const;
    [[nodiscard]] QString hint() const;
    void presentSpells();
    void startAfresh();
    void activate();

    Document* m_document;
    ChipRow* m_listChips;
    QLineEdit* m_search;
    SpellFilterBar* m_filters;
    QLabel* m_hint;
    QPushButton* m_cancelSwap;
    CardView* m_cards;
    std::vector<SpellList> m_lists;
    std::vector<ListedSpell> m_spells;
    std::optional<ListedSpell> m_givenUp;  ///< In a swap, until its replacement is chosen.
};

}  // namespace sheetwright::gui
