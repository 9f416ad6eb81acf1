#pragma once

#include "gui/document/page.h"
#include "gui/gear/choice_panel.h"
#include "gui/gear/item_panel.h"
#include "gui/gear/purse_bar.h"
#include "gui/gear/shop_panel.h"

namespace sheetwright::gui {

/// What is carried, beside the shop. While a line of the list is chosen, its details take the shop's place.
class GearScreen : public Page {
    Q_DECLARE_TR_FUNCTIONS(GearScreen)

public:
    explicit GearScreen(Document& document);
    void reveal(const std::string& path) override;

protected:
    void refresh() override;
    /// In place of a focus proxy, with which Tab would skip all that comes before the search.
    void focusInEvent(QFocusEvent* /*event*/) override { m_search->setFocus(); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void presentSide();
    /// With an empty text, the shop.
    void open(const std::string& idOrPath);
    void identifyCurrent();
    void addOwnItem();

    PurseBar* m_purse;
    LoadBar* m_load;
    ChangesPanel* m_changes;
    GearActions m_actions;
    GearList* m_list;
    QLineEdit* m_search;
    QPushButton* m_back;
    QPushButton* m_own;
    ShopPanel* m_shop;
    ItemPanel* m_item;
    ChoicePanel* m_choice;
};

}  // namespace sheetwright::gui
