#pragma once

#include <QComboBox>
#include <QSpinBox>

#include "gui/document/page.h"
#include "gui/kit/price_field.h"
#include "gui/kit/rich_text.h"
#include "gui/kit/row_list.h"
#include "gui/kit/widgets.h"
#include "sheetwright/gear/trade.h"

namespace sheetwright::gui {

/// Every item in the packs, to buy, to find, or to name as what an unidentified item turns out to be.
class ShopPanel : public Page {
    Q_OBJECT

public:
    explicit ShopPanel(Document& document);
    void identify(const std::string& possessionId);

Q_SIGNALS:
    void identified();

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    void filter();
    void choose();
    void quote();
    void buy();
    void find();
    [[nodiscard]] const Entry* chosen() const { return m_shown.value(m_list->currentRow()); }
    [[nodiscard]] Buy atMarketPrice() const;
    [[nodiscard]] Buy purchase() const;

    QList<const Entry*> m_shown;
    std::string m_identifying;
    QLineEdit* m_search;
    QComboBox* m_category;
    RowList* m_list;
    RichText* m_detail;
    QComboBox* m_base;
    QComboBox* m_spell;
    QSpinBox* m_quantity;
    PriceField* m_price;
    QLabel* m_purse;
    QPushButton* m_buy;
    QPushButton* m_find;
};

}  // namespace sheetwright::gui
