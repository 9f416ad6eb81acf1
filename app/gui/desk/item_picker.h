#pragma once

#include "gui/kit/card_view.h"
#include "gui/kit/widgets.h"
#include "sheetwright/gear/shop.h"

namespace sheetwright::gui {

/// Finds any item for the DM to give, with its base, its spell and its number.
class ItemPicker : public QWidget {
    Q_OBJECT

public:
    ItemPicker(Evaluation reader, bool offersSecrets);

Q_SIGNALS:
    /// A secret one is unidentified, under the name by which the players see it.
    void picked(const sheetwright::Possession& item);

private:
    [[nodiscard]] const ShelfItem* current() const;
    void follow();
    void pick();

    Evaluation m_reader;
    std::vector<ShelfItem> m_wares;
    QLineEdit* m_search;
    CardView* m_list;
    QComboBox* m_base;
    QComboBox* m_spell;
    QSpinBox* m_count;
    QCheckBox* m_secret;
    QLineEdit* m_looks;
    QPushButton* m_add;
};

}  // namespace sheetwright::gui
