#include "gui/gear/custom_item_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>

#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {

CustomItemDialog::CustomItemDialog(QWidget* parent, Possession possession)
    : QDialog(parent),
      m_possession(std::move(possession)),
      m_name(named(new QLineEdit(qs(m_possession.name)), "item-name", tr("Name"))),
      m_description(named(new QLineEdit(qs(m_possession.description)), "item-description", tr("Description"))),
      m_pounds(named(new QDoubleSpinBox, "item-pounds", tr("Weight"))),
      m_unidentified(named(new QCheckBox(tr("&Unidentified: its magic is not known yet")), "item-unidentified",
                           tr("Unidentified"))),
      m_weapon(named(new QGroupBox(tr("A &weapon with numbers of its own")), "item-weapon", tr("Weapon"))),
      m_count(numberField("item-dice", tr("Number of dice"), 1, 100)),
      m_sides(numberField("item-sides", tr("Sides"), 1, 100)),
      m_bonus(numberField("item-bonus", tr("Bonus"), -10, 10)),
      m_type(named(new QLineEdit, "item-type", tr("Damage type"))),
      m_range(named(new QLineEdit, "item-range", tr("Range"))) {
    setWindowTitle(tr("Item"));
    constexpr double heaviest = 99'999;
    const bool fromPacks = !m_possession.item.empty();
    m_pounds->setRange(fromPacks ? -1 : 0, heaviest);
    m_pounds->setSuffix(tr(" lb"));
    if (fromPacks) m_pounds->setSpecialValueText(tr("as usual"));
    m_pounds->setValue(m_possession.pounds.value_or(m_pounds->minimum()));
    m_unidentified->setChecked(m_possession.unidentified);
    makeWeaponFields();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name"), m_name);
    form->addRow(tr("&Description"), m_description);
    form->addRow(tr("W&eight of one"), m_pounds);
    form->addRow(m_unidentified);
    form->addRow(m_weapon);
    form->addRow(buttons);
    m_weapon->setVisible(!fromPacks);
    const auto check = [this, buttons, fromPacks] {
        const bool needsName = !fromPacks || m_unidentified->isChecked();
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!needsName || !m_name->text().trimmed().isEmpty());
    };
    check();
    connect(m_name, &QLineEdit::textChanged, this, check);
    connect(m_unidentified, &QCheckBox::toggled, this, check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void CustomItemDialog::makeWeaponFields() {
    const CustomWeapon weapon = m_possession.weapon.value_or(CustomWeapon{});
    m_weapon->setCheckable(true);
    m_weapon->setChecked(m_possession.weapon.has_value());
    m_count->setValue(weapon.damage.count);
    m_sides->setValue(weapon.damage.sides);
    m_sides->setPrefix("d");
    m_bonus->setValue(weapon.bonus);
    m_type->setText(qs(weapon.damageType));
    m_type->setPlaceholderText(tr("slashing"));
    m_range->setText(qs(weapon.range));
    m_range->setPlaceholderText(tr("20/60 ft"));

    auto* properties = new QGridLayout;
    for (const auto& [tag, name] : {std::pair{"martial-weapons", tr("Martial")},
                                    {"ranged", tr("Ranged")},
                                    {"finesse", tr("Finesse")},
                                    {"light", tr("Light")},
                                    {"heavy", tr("Heavy")},
                                    {"two-handed", tr("Two-handed")},
                                    {"versatile", tr("Versatile")},
                                    {"thrown", tr("Thrown")},
                                    {"reach", tr("Reach")}}) {
        const auto position = static_cast<int>(m_properties.size());
        QCheckBox* box = m_properties[tag] =
            tickField(tag, name, std::ranges::find(weapon.properties, tag) != weapon.properties.end());
        properties->addWidget(box, position / 3, position % 3);
    }
    auto* form = new QFormLayout(m_weapon);
    form->addRow(tr("Damage"), sideBySide({m_count, m_sides, m_type}));
    form->addRow(tr("&Bonus to hit and damage"), m_bonus);
    form->addRow(tr("&Range"), m_range);
    form->addRow(properties);
}

DescribeItem CustomItemDialog::description() const {
    DescribeItem result;
    result.name = m_name->text().trimmed().toStdString();
    result.description = m_description->text().toStdString();
    result.pounds = m_pounds->value() >= 0 ? std::optional(m_pounds->value()) : std::nullopt;
    result.unidentified = m_unidentified->isChecked();
    if (!m_weapon->isChecked()) return result;
    CustomWeapon& weapon = result.weapon.emplace(m_possession.weapon.value_or(CustomWeapon{}));
    weapon.damage = {.count = m_count->value(), .sides = m_sides->value()};
    weapon.damageType = m_type->text().toStdString();
    weapon.range = m_range->text().toStdString();
    weapon.bonus = m_bonus->value();
    std::erase_if(weapon.properties, [&](const std::string& tag) { return m_properties.contains(tag); });
    for (const auto& [tag, box] : m_properties) {
        if (box->isChecked()) weapon.properties.push_back(tag);
    }
    return result;
}

}  // namespace sheetwright::gui
