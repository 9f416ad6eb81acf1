#pragma once

#include "gui/gear/gear_actions.h"
#include "gui/kit/card_view.h"
#include "gui/kit/price_field.h"
#include "gui/kit/rule_text.h"
#include "gui/kit/widgets.h"
#include "sheetwright/gear/shop.h"
#include "sheetwright/gear/trade.h"

namespace sheetwright::gui {

/// Every item in the packs: to buy, to find, or to name as what an unidentified item turns out to be.
class ShopPanel : public QWidget {
    Q_OBJECT

public:
    ShopPanel(GearActions& actions, QLineEdit& search);

    /// The price and the buttons, which the screen places below the preview.
    [[nodiscard]] QWidget* counter() const { return m_counter; }
    void present();
    /// With an empty id, it is a shop again.
    void identify(const std::string& possessionId);

Q_SIGNALS:
    void identificationEnded(const std::string& possessionId);

private:
    void makeCounter();
    void stockShelves();
    void filter();
    [[nodiscard]] bool isOnShow(const ShelfItem& ware) const;
    [[nodiscard]] const ShelfItem* chosen() const;
    [[nodiscard]] const Entry* chosenBase() const;
    [[nodiscard]] Buy atMarketPrice(const ShelfItem& ware) const;
    [[nodiscard]] Buy purchase(const ShelfItem& ware, bool use) const;
    void choose();
    void quote();
    void describe();
    void presentCounter();
    void take(bool pays, bool use);
    void identifyAs(bool theChosenWare);

    GearActions* m_actions;
    std::optional<Rulebook> m_stockedFrom;
    std::vector<ShelfItem> m_wares;  ///< A card's key is a position in it.
    std::string m_identifying;
    const Entry* m_evidentBase = nullptr;
    QLineEdit* m_search;
    ChipRow* m_category;
    CardView* m_list;
    RuleText* m_detail;
    QWidget* m_counter;
    QComboBox* m_base;
    QComboBox* m_spell;
    QSpinBox* m_quantity;
    PriceField* m_price;
    QPushButton* m_buy;
    QPushButton* m_buyAndUse;
    QPushButton* m_find;
    QPushButton* m_findAndUse;
    QPushButton* m_asEntered;
    QPushButton* m_identify;
};

}  // namespace sheetwright::gui
