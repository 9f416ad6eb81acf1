#include "gui/downtime/plan_form.h"

#include "gui/kit/entry_text.h"

namespace sheetwright::gui {

PlanForm::PlanForm(Document& document)
    : m_document(&document),
      m_form(new QFormLayout(this)),
      m_option(choiceField("option", tr("Kind"))),
      m_subject(choiceField("subject", tr("What"))),
      m_base(choiceField("base", tr("Made from"))),
      m_lifestyle(choiceField("lifestyle", tr("Lifestyle"))),
      m_stake(numberField("stake", tr("Gold"), 0, 0)),
      m_quantity(numberField("quantity", tr("How many"), 1, 9999)),
      m_weeks(numberField("weeks", tr("Weeks"), 1, 100)),
      m_party(numberField("party", tr("Party size"), 0, 12)),
      m_dc(numberField("dm-dc", tr("The DM's DC"), 1, 30)),
      m_advantage(tickField("helped", tr("Advantage from help or books"))),
      m_takeTen(tickField("take-ten", tr("Take 10 on the tool check"))),
      m_alternative(tickField("alternative", tr("Jail rather than a fine"))),
      m_outright(tickField("outright", tr("Buy one that already stands"))) {
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(4);
    m_form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    m_stake->setSuffix(tr(" gp"));
    m_party->setSpecialValueText(tr("none"));
    m_party->setPrefix(tr("party of "));
    m_party->setValue(1);
    m_party->setToolTip(
        tr("A complication strikes one of the party, so each is safer in a larger one. In weeks that your DM has "
           "granted, your DM's roll counts instead."));
    m_dc->setToolTip(tr("The DC that your DM sets for a complication where the book has none."));
    m_dc->setPrefix(tr("DC "));
    m_dc->setValue(Plan().dmDc);
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_option, m_subject, m_base, m_quantity, m_stake, m_lifestyle, m_weeks})
        m_form->addRow(field->accessibleName(), field);
    m_form->addRow(tr("Complications"), sideBySide({m_party, m_dc}));
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (QCheckBox* field : {m_advantage, m_takeTen, m_alternative, m_outright}) {
        m_form->addRow(field);
        connect(field, &QCheckBox::toggled, this, &PlanForm::changed);
    }
    connect(m_subject, &QComboBox::currentIndexChanged, this, &PlanForm::offerBases);
    for (QComboBox* field : {m_option, m_subject, m_base, m_lifestyle})
        connect(field, &QComboBox::currentIndexChanged, this, &PlanForm::changed);
    for (QSpinBox* field : {m_stake, m_quantity, m_weeks, m_party, m_dc})
        connect(field, &QSpinBox::valueChanged, this, &PlanForm::changed);
}

void PlanForm::offerBases() {
    const Entry* magic =
        m_offer.needsBase ? m_document->rulebook().find(Kind::MagicItem, chosenId(*m_subject)) : nullptr;
    offer(*m_base, EntryText::namesAndIds(magic != nullptr ? m_document->evaluation().basesOf(*magic)
                                                           : std::vector<const Entry*>{}));
    m_form->setRowVisible(m_base, m_base->count() > 0);
}

void PlanForm::present(const Entry& activity) {
    const QSignalBlocker quiet(this);
    const ActivityFacts facts = activity.activity().value_or(ActivityFacts{});
    const bool isNew = std::exchange(m_activity, &activity) != &activity;
    m_offer = activityFormOf(m_document->evaluation(), activity);
    QList<std::pair<QString, QString>> options;
    for (const ActivityOption& option : m_offer.options)
        options.append(
            {qs(option.name) + (option.unverified.empty() ? QString() : tr(" (unverified)")), qs(option.id)});
    offer(*m_option, options);
    options.clear();
    if (m_offer.subjectIsOptional) options.append({tr("Whatever the search turns up"), {}});
    for (const ActivityForm::Subject& subject : m_offer.subjects) options.append({qs(subject.name), qs(subject.id)});
    if (isNew) m_subject->clear();
    offer(*m_subject, options);
    offerBases();
    options.clear();
    for (const Entry* lifestyle : m_offer.lifestyles)
        options.append(
            {tr("%1, %2 a week")
                 .arg(qs(lifestyle->name), Wording::price(lifestyleCopper(m_document->evaluation(), *lifestyle))),
             qs(lifestyle->id)});
    const bool first = m_lifestyle->count() == 0;
    offer(*m_lifestyle, options);
    if (first) m_lifestyle->setCurrentIndex(m_lifestyle->count() / 2);
    m_stake->setRange(facts.leastStake, facts.mostStake);
    qobject_cast<QLabel*>(m_form->labelForField(m_stake))->setTextFormat(Qt::PlainText);
    qobject_cast<QLabel*>(m_form->labelForField(m_stake))->setText(qs(facts.stakeName));
    for (const auto& [field, wanted] :
         std::initializer_list<std::pair<QWidget*, bool>>{{m_option, m_option->count() > 0},
                                                          {m_subject, m_subject->count() > 0},
                                                          {m_quantity, m_offer.takesQuantity},
                                                          {m_stake, !facts.stakeName.empty()},
                                                          {m_lifestyle, m_offer.paysForLiving},
                                                          {m_weeks, m_offer.repeats},
                                                          {m_advantage, m_offer.mayHaveAdvantage},
                                                          {m_takeTen, m_offer.mayTakeTen},
                                                          {m_alternative, m_offer.mayTakeAlternative},
                                                          {m_outright, m_offer.mayBuyOutright}}) {
        m_form->setRowVisible(field, wanted);
    }
    if (!isNew) return;
    m_stake->setValue(facts.leastStake);
    m_quantity->setValue(1);
    m_weeks->setValue(1);
    for (QCheckBox* field : {m_advantage, m_takeTen, m_alternative, m_outright}) field->setChecked(false);
}

void PlanForm::resume(const Project& project) {
    m_option->setCurrentIndex(m_option->findData(qs(project.option)));
    m_subject->setCurrentIndex(m_subject->findData(qs(subjectOf(project))));
    m_base->setCurrentIndex(m_base->findData(qs(project.item)));
    m_quantity->setValue(1);
}

QString PlanForm::about() const {
    return joinedNonEmpty({m_option->currentText(), m_subject->currentText(), m_base->currentText()});
}

Plan PlanForm::plan() const {
    if (m_activity == nullptr) return {};
    Plan plan = planFor(*m_activity, chosenId(*m_subject), chosenId(*m_base));
    plan.option = chosenId(*m_option);
    plan.lifestyle = chosenId(*m_lifestyle);
    plan.stake = m_stake->value();
    plan.quantity = m_quantity->value();
    plan.advantage = m_advantage->isChecked();
    plan.takeTen = m_offer.mayTakeTen && m_takeTen->isChecked();
    plan.takeAlternative = m_alternative->isChecked();
    plan.buyOutright = m_outright->isChecked();
    plan.complications = m_party->value() > 0;
    plan.partySize = std::max(1, m_party->value());
    plan.dmDc = m_dc->value();
    return plan;
}

}  // namespace sheetwright::gui
