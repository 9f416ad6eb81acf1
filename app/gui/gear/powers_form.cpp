#include "gui/gear/powers_form.h"

#include "gui/gear/gear_words.h"
#include "wording/wording.h"

namespace sheetwright::gui {

PowersForm::PowersForm(Evaluation character, ItemPowers powers)
    : m_character(std::move(character)),
      m_powers(std::move(powers)),
      m_attunement(tickField("item-attunement", tr("Needs attunement"), m_powers.needsAttunement)),
      m_charges(numberField("item-charges", tr("Charges"), 0, std::max(999, m_powers.charges))),
      m_recharge(choiceField("item-recharge", tr("When the charges return"))),
      m_type(choiceField("effect-type", tr("Kind of effect"))),
      m_subject(choiceField("effect-subject", tr("What it acts on"))),
      m_amount(numberField("effect-amount", tr("Amount"), -100, 100)),
      m_effects(new ChipRow("item-effects", tr("Effects"), ChipRow::Choosing::None)) {
    m_charges->setValue(m_powers.charges);
    m_recharge->addItems(GearWords::recharges());
    m_recharge->setCurrentIndex(static_cast<int>(m_powers.recharge));
    m_recharge->setEnabled(m_powers.charges > 0);
    // In the order of ItemEffect::Type.
    m_type->addItems(
        {tr("A bonus"), tr("A score of at least"), tr("A resistance"), tr("A proficiency"), tr("A spell, once a day")});
    QPushButton* add = iconButton("plus", tr("Add"), "add-effect");
    add->setAutoDefault(false);
    QHBoxLayout* charges = sideBySide({plainLabel(tr("Charges")), m_charges, m_recharge});
    charges->setStretch(2, 1);
    QHBoxLayout* subject = sideBySide({m_subject, m_amount, add});
    subject->setStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plainLabel(tr("Magic of its own"), "heading"));
    layout->addWidget(m_attunement);
    layout->addLayout(charges);
    layout->addWidget(plainLabel(tr("Effects"), "heading"));
    layout->addWidget(m_type);
    layout->addLayout(subject);
    layout->addWidget(m_effects);
    layout->addStretch();
    layout->addWidget(plainLabel(tr("They count while it is equipped. The DM's check shows the item."), "muted"));
    m_effects->setMinimumHeight(56);
    offerSubjects();
    presentEffects();

    connect(m_attunement, &QCheckBox::toggled, this, &PowersForm::edited);
    connect(m_charges, &QSpinBox::valueChanged, this, [this](int count) {
        m_recharge->setEnabled(count > 0);
        Q_EMIT edited();
    });
    connect(m_type, &QComboBox::currentIndexChanged, this, &PowersForm::offerSubjects);
    connect(add, &QPushButton::clicked, this, &PowersForm::addEffect);
    connect(m_effects, &ChipRow::clicked, this, [this](const QString& key) {
        m_powers.effects.erase(m_powers.effects.begin() + key.section('-', 1).toInt());
        presentEffects();
    });
}

ItemPowers PowersForm::powers() const {
    ItemPowers powers = m_powers;
    powers.needsAttunement = m_attunement->isChecked();
    powers.charges = m_charges->value();
    powers.recharge = powers.charges > 0 ? static_cast<Recharge>(m_recharge->currentIndex()) : ItemPowers{}.recharge;
    return powers;
}

ItemEffect::Type PowersForm::type() const { return static_cast<ItemEffect::Type>(m_type->currentIndex()); }

void PowersForm::offerSubjects() {
    QList<std::pair<QString, QString>> subjects;
    for (const EffectSubject& subject : effectSubjectsOf(m_character, type()))
        subjects.append({GearWords::subject(subject), qs(subject.id)});
    offer(*m_subject, subjects);
    const bool isAScore = type() == ItemEffect::Type::ScoreAtLeast;
    m_amount->setValue(isAScore ? 19 : 1);
    m_amount->setVisible(isAScore || type() == ItemEffect::Type::Bonus);
}

void PowersForm::addEffect() {
    m_powers.effects.push_back({.type = type(),
                                .subject = chosenId(*m_subject),
                                .amount = m_amount->value(),
                                .ability = itemCastingAbilityOf(m_character.sheet())});
    presentEffects();
}

void PowersForm::presentEffects() {
    QList<ChipRow::Item> items;
    for (const ItemEffect& effect : m_powers.effects) {
        items.append({QString("effect-%1").arg(items.size()),
                      {.text = GearWords::effect(m_character, effect), .tone = Tone::Good, .icon = "close"}});
    }
    m_effects->setItems(items);
    Q_EMIT edited();
}

}  // namespace sheetwright::gui
