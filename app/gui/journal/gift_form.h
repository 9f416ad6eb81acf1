#pragma once

#include "gui/document/page.h"
#include "gui/journal/gift_fields.h"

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
    GiftFields* m_fields;
};

}  // namespace sheetwright::gui
