#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLineEdit>

#include "gui/gear/powers_form.h"
#include "sheetwright/gear/inventory.h"

namespace sheetwright::gui {

/// Names and describes a possession, or makes one that the packs do not know.
class CustomItemDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(CustomItemDialog)

public:
    CustomItemDialog(QWidget* parent, const Evaluation& character, Possession possession);
    [[nodiscard]] DescribeItem description() const;

private:
    QWidget* makeWeaponFields();

    Possession m_possession;
    QLineEdit* m_name;
    QLineEdit* m_description;
    QDoubleSpinBox* m_pounds;
    QCheckBox* m_unidentified;
    QCheckBox* m_weapon;
    QSpinBox* m_count;
    QSpinBox* m_sides;
    QSpinBox* m_bonus;
    QComboBox* m_type;
    QLineEdit* m_range;
    PowersForm* m_powers;
    std::map<std::string, QCheckBox*> m_properties;
};

}  // namespace sheetwright::gui
