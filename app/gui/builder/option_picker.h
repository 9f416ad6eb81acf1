#pragma once

#include <QSpinBox>

#include "gui/builder/decisions.h"
#include "gui/builder/spell_filter.h"
#include "gui/document/document.h"
#include "gui/kit/rich_text.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

/// The options of one decision: a searchable list, the selected one's rule, and what taking it would change.
class OptionPicker : public QWidget {
    Q_OBJECT

public:
    explicit OptionPicker(Document& document);
    void present(const Decision& decision);
    void focusSearch() { m_search->setFocus(); }

Q_SIGNALS:
    void picked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// An option, or with no entry, a pick in the file that is not among them.
    struct Item {
        std::string key;
        const Entry* entry = nullptr;
        int cost = 1;
        QString refusal{};
        std::ptrdiff_t taken = 0;
    };

    [[nodiscard]] const Evaluation& evaluation() const {
        return m_decision.planned ? m_document->plan() : m_document->evaluation();
    }
    void edit(const QString& name, Character next, const QString& mergeKey = {});
    void gatherItems();
    void filter();
    void describe();
    [[nodiscard]] const Item* currentItem() const;
    [[nodiscard]] Row rowOf(const Item& item) const;
    [[nodiscard]] bool canTake(const Item& item) const;
    [[nodiscard]] Picks picksWith(const Item& item) const;
    void take();
    void remove();
    void toggle();
    void commit(const QString& name, Picks picks);
    void presentHitDie();
    void setHitDie(int roll);

    Document* m_document;
    Decision m_decision;
    std::vector<Item> m_items;
    std::vector<std::size_t> m_shown;
    std::string m_currentKey;
    QLabel* m_title;
    QLineEdit* m_search;
    SpellFilter* m_spellFilter;
    QSpinBox* m_hitDie;
    RowList* m_list;
    RichText* m_detail;
    QPushButton* m_take;
    QPushButton* m_remove;
};

}  // namespace sheetwright::gui
