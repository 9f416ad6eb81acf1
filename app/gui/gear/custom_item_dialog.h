#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QGroupBox>
#include <QLineEdit>

#include "sheetwright/gear/inventory.h"

namespace sheetwright::gui {

/// Names and describes a possession, or makes one that the packs do not know.
class CustomItemDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(CustomItemDialog)

public:
    CustomItemDialog(QWidget* parent, Possession possession);
    [[nodiscard]] DescribeItem description() const;

private:
    void makeWeaponFields();

    Possession m_possession;
    QLineEdit* m_name;
    QLineEdit* m_description;
    QDoubleSpinBox* m_pounds;
    QCheckBox* m_unidentified;
    QGroupBox* m_weapon;
    QSpinBox* m_count;
    QSpinBox* m_sides;
    QSpinBox* m_bonus;
    QLineEdit* m_type;
    QLineEdit* m_range;
    std::map<std::string, QCheckBox*> m_properties;
};

}  // namespace sheetwright::gui
