#include "gui/gear/custom_item_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>

#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {

CustomItemDialog::CustomItemDialog(QWidget* parent, const Evaluation& character, Possession possession)
    : QDialog(parent),
      m_possession(std::move(possession)),
      m_name(named(new QLineEdit(qs(m_possession.name)), "item-name", tr("Name"))),
      m_description(named(new QLineEdit(qs(m_possession.description)), "item-description", tr("Description"))),
      m_pounds(named(new QDoubleSpinBox, "item-pounds", tr("Weight"))),
      m_unidentified(
          tickField("item-unidentified", tr("Unidentified: its magic is not known yet"), m_possession.unidentified)),
      m_weapon(tickField("item-weapon", tr("A weapon with numbers of its own"), m_possession.weapon.has_value())),
      m_count(numberField("item-dice", tr("Number of dice"), 1, 100)),
      m_sides(numberField("item-sides", tr("Sides"), 1, 100)),
      m_bonus(numberField("item-bonus", tr("Bonus"), -10, 10)),
      m_type(choiceField("item-type", tr("Damage type"))),
      m_range(named(new QLineEdit, "item-range", tr("Range"))),
      m_powers(new PowersForm(character, powersOf(m_possession))) {
    setWindowTitle(tr("Item"));
    constexpr double heaviest = 99'999;
    const bool fromPacks = !m_possession.item.empty();
    m_pounds->setRange(fromPacks ? -1 : 0, heaviest);
    m_pounds->setSuffix(tr(" lb"));
    if (fromPacks) m_pounds->setSpecialValueText(tr("as usual"));
    m_pounds->setValue(m_possession.pounds.value_or(m_pounds->minimum()));
    QWidget* weaponFields = makeWeaponFields();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout;
    form->addRow(tr("Name"), m_name);
    form->addRow(tr("Description"), m_description);
    form->addRow(tr("Weight of one"), m_pounds);
    form->addRow(m_unidentified);
    form->addRow(m_weapon);
    form->addRow(weaponFields);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(2 * gap);
    columns->addLayout(form, 1);
    columns->addWidget(m_powers, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns);
    layout->addWidget(buttons);
    m_weapon->setVisible(!fromPacks);
    const bool hasPackMagic = !m_possession.magic.empty() ||
                              (fromPacks && character.rulebook().find(Kind::Item, m_possession.item) == nullptr);
    const auto check = [this, buttons, weaponFields, fromPacks, hasPackMagic] {
        weaponFields->setVisible(m_weapon->isChecked());
        // Whether the form is there must say nothing of a thing that came unidentified.
        m_powers->setVisible(!m_possession.unidentified && (!hasPackMagic || !m_possession.effects.empty()));
        const bool needsName = !fromPacks || m_unidentified->isChecked() || m_powers->powers() != ItemPowers{};
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!needsName || !m_name->text().trimmed().isEmpty());
    };
    check();
    connect(m_name, &QLineEdit::textChanged, this, check);
    connect(m_unidentified, &QCheckBox::toggled, this, check);
    connect(m_weapon, &QCheckBox::toggled, this, check);
    connect(m_powers, &PowersForm::edited, this, check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QWidget* CustomItemDialog::makeWeaponFields() {
    const CustomWeapon weapon = m_possession.weapon.value_or(CustomWeapon{});
    m_count->setValue(weapon.damage.count);
    m_sides->setValue(weapon.damage.sides);
    m_sides->setPrefix("d");
    m_bonus->setValue(weapon.bonus);
    offer(*m_type, Wording::damageTypes());
    const QString type = m_possession.weapon ? qs(weapon.damageType) : QString("slashing");
    // A file may name any type, or none.
    if (m_type->findData(type) < 0) m_type->addItem(type, type);
    m_type->setCurrentIndex(m_type->findData(type));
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
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    form->setContentsMargins({});
    form->addRow(tr("Damage"), sideBySide({m_count, m_sides, m_type}));
    form->addRow(tr("Bonus to hit and damage"), m_bonus);
    form->addRow(tr("Range"), m_range);
    form->addRow(properties);
    return fields;
}

DescribeItem CustomItemDialog::description() const {
    DescribeItem result;
    result.name = m_name->text().trimmed().toStdString();
    result.description = m_description->text().toStdString();
    result.pounds = m_pounds->value() >= 0 ? std::optional(m_pounds->value()) : std::nullopt;
    result.unidentified = m_unidentified->isChecked();
    result.powers = m_powers->powers();
    if (!m_weapon->isChecked()) return result;
    CustomWeapon& weapon = result.weapon.emplace(m_possession.weapon.value_or(CustomWeapon{}));
    weapon.damage = {.count = m_count->value(), .sides = m_sides->value()};
    weapon.damageType = chosenId(*m_type);
    weapon.range = m_range->text().toStdString();
    weapon.bonus = m_bonus->value();
    std::erase_if(weapon.properties, [&](const std::string& tag) { return m_properties.contains(tag); });
    for (const auto& [tag, box] : m_properties) {
        if (box->isChecked()) weapon.properties.push_back(tag);
    }
    return result;
}

}  // namespace sheetwright::gui
