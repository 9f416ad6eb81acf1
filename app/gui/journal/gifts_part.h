#pragma once

#include "gui/document/page.h"
#include "gui/journal/gift_choices.h"
#include "gui/kit/rule_text.h"
#include "sheetwright/building/gift_rows.h"

namespace sheetwright::gui {

/// The DM's gifts and the other lasting changes, beside the one that is open.
class GiftsPart : public Page {
    Q_DECLARE_TR_FUNCTIONS(GiftsPart)

public:
    explicit GiftsPart(Document& document);

    /// "/changes/2", or a choice within it.
    void reveal(const std::string& path) override;

protected:
    void refresh() override;

private:
    [[nodiscard]] const GiftRow* current() const;
    void showCurrent();

    std::vector<GiftRow> m_gifts;
    CardView* m_list;
    RuleText* m_text;
    GiftChoices* m_choices;
    QFrame* m_side = nullptr;
};

}  // namespace sheetwright::gui
