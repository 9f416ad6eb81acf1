#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QProgressBar>
#include <QSpinBox>

#include "gui/document/page.h"
#include "gui/kit/price_field.h"
#include "gui/kit/rich_text.h"
#include "gui/kit/row_list.h"
#include "gui/kit/widgets.h"
#include "sheetwright/gear/inventory.h"

namespace sheetwright::gui {

/// What the character owns, where each thing is, and the load.
class InventoryPanel : public Page {
    Q_OBJECT

public:
    explicit InventoryPanel(Document& document);
    void reveal(const std::string& path) override;

Q_SIGNALS:
    void identify(const std::string& possessionId);

protected:
    void refresh() override;

private:
    void makeControls();
    void connectControls();
    [[nodiscard]] Row rowOf(std::size_t index) const;
    [[nodiscard]] std::size_t current() const { return static_cast<std::size_t>(m_list->currentRow()); }
    void presentCurrent();
    void presentPlaces();
    void quote();
    void move();
    void describe();
    void addCustom();

    PossessionView m_current;
    QProgressBar* m_load;
    QLabel* m_loadText;
    RowList* m_list;
    QWidget* m_controls;
    RichText* m_detail;
    QCheckBox* m_equipped;
    QCheckBox* m_attuned;
    QCheckBox* m_infused;
    QComboBox* m_hand;
    QComboBox* m_place;
    QSpinBox* m_count;
    PriceField* m_price;
    QPushButton* m_unpack;
    QPushButton* m_identify;
};

}  // namespace sheetwright::gui
