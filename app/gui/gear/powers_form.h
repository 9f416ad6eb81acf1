#pragma once

#include "gui/kit/chip.h"
#include "gui/kit/widgets.h"
#include "sheetwright/gear/item_powers.h"

namespace sheetwright::gui {

/// The attunement, charges and effects of an item of one's own, picked from menus.
class PowersForm : public QWidget {
    Q_OBJECT

public:
    PowersForm(Evaluation character, ItemPowers powers);
    [[nodiscard]] ItemPowers powers() const;

Q_SIGNALS:
    void edited();

private:
    [[nodiscard]] ItemEffect::Type type() const;
    void offerSubjects();
    void addEffect();
    void presentEffects();

    Evaluation m_character;
    ItemPowers m_powers;
    QCheckBox* m_attunement;
    QSpinBox* m_charges;
    QComboBox* m_recharge;
    QComboBox* m_type;
    QComboBox* m_subject;
    QSpinBox* m_amount;
    ChipRow* m_effects;
};

}  // namespace sheetwright::gui
