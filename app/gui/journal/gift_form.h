#pragma once

#include "gui/document/page.h"
#include "gui/kit/widgets.h"
#include "sheetwright/building/gifts.h"

namespace sheetwright::gui {

/// Enters a gift of the DM's.
class GiftForm : public Page {
    Q_OBJECT

public:
    explicit GiftForm(Document& document);

Q_SIGNALS:
    void given();

protected:
    void refresh() override;

private:
    [[nodiscard]] GiftKind kind() const { return static_cast<GiftKind>(m_kind->currentIndex()); }
    void give();

    QComboBox* m_kind;
    QComboBox* m_subject;
    QSpinBox* m_amount;
    QLineEdit* m_label;
    QLineEdit* m_note;
};

}  // namespace sheetwright::gui
