#pragma once

#include <QSpinBox>

#include "gui/builder/spell_filter.h"
#include "gui/builder/steps.h"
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
    /// The one in which the decision is judged.
    [[nodiscard]] const Evaluation& evaluation() const {
        return m_decision.planned ? m_document->evaluation().plan() : m_document->evaluation();
    }
    void gatherItems();
    void filter();
    void describe();
    [[nodiscard]] const OptionRow* currentItem() const;
    [[nodiscard]] Row rowOf(const OptionRow& item) const;
    [[nodiscard]] QString noticeFor(const OptionRow& item) const;
    void take();
    void remove();
    void toggle();
    void presentHitDie();
    void setHitDie(int roll);

    Document* m_document;
    Decision m_decision;
    std::vector<OptionRow> m_items;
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
