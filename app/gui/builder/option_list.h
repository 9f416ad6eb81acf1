#pragma once

#include "gui/builder/option_cards.h"
#include "gui/kit/card_view.h"
#include "gui/kit/chip.h"
#include "gui/spells/spell_filter_bar.h"

namespace sheetwright::gui {

/// The cards of one decision, under the filters that suit them.
class OptionList : public QWidget {
    Q_OBJECT

public:
    explicit OptionList(QLineEdit& search);

    /// Another decision than the last begins unfiltered, at its first pick.
    void present(const Evaluation& character, const Decision& decision);
    void presentNothing(const QString& why);
    /// Null if there is none.
    [[nodiscard]] const OptionRow* find(const QString& key) const;
    [[nodiscard]] const OptionRow* current() const { return find(m_view->currentKey()); }

Q_SIGNALS:
    void currentChanged();
    void activated();

protected:
    /// The next visit sorts the cards anew.
    void hideEvent(QHideEvent* event) override;

private:
    void offerFilters(const QList<Card>& cards);
    void filter();

    QLineEdit* m_search;
    SpellFilterBar* m_spellFilter;
    ChipRow* m_sorts;
    CardView* m_view;
    OptionCards m_cards;
    std::string m_path;
    std::vector<OptionRow> m_options;
    QHash<QString, std::size_t> m_indexOfKey;
};

}  // namespace sheetwright::gui
