#pragma once

#include "gui/document/page.h"
#include "gui/kit/action_list.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

/// The character's lasting changes, and a form for the DM's gifts.
class GiftsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(GiftsPage)

public:
    explicit GiftsPage(Document& document);

protected:
    void refresh() override;

private:
    enum class Gift : std::uint8_t { Words, Modifier, Score, Feat, Proficiency, Spell, Resistance };

    [[nodiscard]] Gift gift() const { return static_cast<Gift>(m_kind->currentIndex()); }
    void offerSubjects();
    [[nodiscard]] std::string effects() const;
    void give();

    ActionList* m_changes;
    QComboBox* m_kind;
    QComboBox* m_subject;
    QSpinBox* m_amount;
    QLineEdit* m_label;
    QLineEdit* m_note;
};

}  // namespace sheetwright::gui
