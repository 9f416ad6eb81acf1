#pragma once

#include "gui/gear/gear_list.h"
#include "gui/kit/price_field.h"
#include "gui/kit/rule_text.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

/// The possession that is current in the list: its rule, and all that can be done with it.
class ItemPanel : public QWidget {
    Q_OBJECT

public:
    ItemPanel(GearActions& actions, const GearList& list);
    void present(const GearRow& row);

Q_SIGNALS:
    void identificationWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectControls();
    [[nodiscard]] const Possession& possession() const;
    /// What a chip would do if it were clicked.
    [[nodiscard]] GearAction actionOf(const QObject* chip) const;
    [[nodiscard]] GearAction holdIn(int hand) const;
    [[nodiscard]] std::optional<GearAction> moveToPlace(int position) const;
    void presentPlaces();
    [[nodiscard]] QString text() const;
    void quote();
    void describe();

    GearActions* m_actions;
    const GearList* m_list;
    GearRow m_row;
    Chip* m_equipped;
    Chip* m_attuned;
    Chip* m_infused;
    QComboBox* m_hand;
    QComboBox* m_place;
    QPushButton* m_describe;
    QPushButton* m_unpack;
    QPushButton* m_identify;
    RuleText* m_detail;
    QSpinBox* m_count;
    PriceField* m_price;
    QPushButton* m_sell;
    QPushButton* m_give;
};

}  // namespace sheetwright::gui
