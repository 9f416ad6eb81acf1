#pragma once

#include "gui/document/page.h"
#include "gui/kit/action_list.h"
#include "gui/kit/widgets.h"
#include "sheetwright/building/gifts.h"

namespace sheetwright::gui {

/// The character's lasting changes, and a form for the DM's gifts.
class GiftsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(GiftsPage)

public:
    explicit GiftsPage(Document& document);

protected:
    void refresh() override;

private:
    [[nodiscard]] GiftKind kind() const { return static_cast<GiftKind>(m_kind->currentIndex()); }
    [[nodiscard]] static QString nameOf(const GiftSubject& subject);
    void offerSubjects();
    void give();

    ActionList* m_changes;
    QComboBox* m_kind;
    QComboBox* m_subject;
    QSpinBox* m_amount;
    QLineEdit* m_label;
    QLineEdit* m_note;
};

}  // namespace sheetwright::gui
