#include "gui/fight/fight_dialogs.h"

#include "gui/kit/entry_text.h"
#include "gui/kit/form_dialog.h"
#include "wording/actions.h"

namespace sheetwright::gui {
namespace {

/// A condition and how long it lasts.
class LastingFields {
public:
    LastingFields(FormDialog& dialog, const QString& caption, const Rulebook& rulebook,
                  const QList<std::pair<QString, QString>>& others)
        : m_condition(dialog.add(caption, choiceField("condition", caption))),
          m_rounds(dialog.add(FightDialogs::tr("Rounds"), numberField("rounds", FightDialogs::tr("Rounds"), 0, 9999))) {
        offer(*m_condition, others + EntryText::namesAndIds(rulebook.list(Kind::Condition)));
        m_rounds->setSpecialValueText(FightDialogs::tr("until it is ended"));
    }

    [[nodiscard]] QComboBox& box() const { return *m_condition; }
    [[nodiscard]] Lasting lasting() const {
        return {.condition = chosenId(*m_condition),
                .rounds = m_rounds->value() > 0 ? std::optional(m_rounds->value()) : std::nullopt};
    }

private:
    QComboBox* m_condition;
    QSpinBox* m_rounds;
};

}  // namespace

void FightDialogs::addPlainFoes(QWidget* parent, FightDocument& document) {
    FormDialog dialog(parent, tr("A Foe of Your Own"), tr("Add"));
    const QLineEdit* name = dialog.add(tr("Name"), named(new QLineEdit, "foe-name", tr("Name")));
    QSpinBox* armor = dialog.add(tr("Armor Class"), numberField("foe-armor", tr("Armor Class"), 0, 40));
    QSpinBox* hitPoints = dialog.add(tr("Hit points"), numberField("foe-hit-points", tr("Hit points"), 1, 99'999));
    const QSpinBox* experience =
        dialog.add(tr("XP for each"), numberField("foe-experience", tr("XP for each"), 0, 999'999));
    const QSpinBox* count = dialog.add(tr("How many"), numberField("foe-count", tr("How many"), 1, 50));
    armor->setValue(12);
    hitPoints->setValue(10);
    dialog.setCheck(
        [&] { return name->text().trimmed().isEmpty() ? Wording::refusal({.cause = Cause::NoName}) : QString(); });
    if (dialog.exec() != QDialog::Accepted) return;
    document.send(tr("Add foes"), step::AddFoes{name->text().simplified().toStdString(), armor->value(),
                                                hitPoints->value(), experience->value(), count->value()});
}

void FightDialogs::afflict(QWidget* parent, FightDocument& document, const step::Ids& ids) {
    constexpr const char* concentration = "+concentration";
    FormDialog dialog(parent, tr("A Condition"), tr("Apply"));
    const LastingFields fields(dialog, tr("What"), document.rulebook(),
                               {{tr("Concentration"), concentration}, {tr("Something else"), {}}});
    QLineEdit* name = dialog.add(tr("Name"), named(new QLineEdit, "lasting-name", tr("Name")));
    name->setPlaceholderText(tr("such as the spell"));
    const auto takesAName = [&] {
        return fields.lasting().condition.empty() || fields.lasting().condition == concentration;
    };
    QObject::connect(&fields.box(), &QComboBox::currentIndexChanged, name, [&] { name->setEnabled(takesAName()); });
    dialog.setCheck([&] {
        return fields.lasting().condition.empty() && name->text().trimmed().isEmpty()
                   ? Wording::refusal({.cause = Cause::NoName})
                   : QString();
    });
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    fields.box().disconnect(name);
    if (!isAccepted) return;
    Lasting lasting = fields.lasting();
    if (takesAName()) {
        lasting.isConcentration = std::exchange(lasting.condition, {}) == concentration;
        lasting.name = name->text().simplified().toStdString();
    }
    document.send(tr("Condition"), step::Afflict{ids, lasting});
}

void FightDialogs::groupSave(QWidget* parent, FightDocument& document, const step::Ids& ids) {
    FormDialog dialog(parent, tr("A Save for %1").arg(ids.size()), tr("Roll"));
    QComboBox* ability = dialog.add(tr("Ability"), choiceField("save-ability", tr("Ability")));
    QSpinBox* dc = dialog.add(tr("DC"), numberField("save-dc", tr("DC"), 1, 40));
    QLineEdit* damage = dialog.add(tr("Damage"), named(new QLineEdit, "save-damage", tr("Damage")));
    const QCheckBox* half = dialog.add({}, tickField("save-half", tr("Half on a success"), true));
    const QCheckBox* magical = dialog.add({}, tickField("save-magical", tr("It is a spell"), true));
    const LastingFields fields(dialog, tr("On a failure"), document.rulebook(), {{tr("No condition"), {}}});
    for (const Ability one : allAbilities) ability->addItem(Wording::shortName(one));
    ability->setCurrentIndex(static_cast<int>(Ability::Dex));
    dc->setValue(13);
    damage->setPlaceholderText(tr("28 fire, or 8d6 fire"));
    step::Save save{.ids = ids};
    dialog.setCheck([&] {
        save.blow.reset();
        if (damage->text().trimmed().isEmpty()) return QString();
        const auto read = ActionWords::readBlow(document.withDiceRolled(&dialog, damage->text()).value_or(QString()));
        if (const auto* fault = std::get_if<QString>(&read)) return *fault;
        save.blow = std::get<TakeDamage>(read);
        return QString();
    });
    if (dialog.exec() != QDialog::Accepted) return;
    save.ability = allAbilities.at(static_cast<std::size_t>(ability->currentIndex()));
    save.dc = dc->value();
    save.half = half->isChecked();
    save.isMagical = magical->isChecked();
    if (!fields.lasting().condition.empty()) save.lasting = fields.lasting();
    document.send(tr("Saving throws"), save);
}

}  // namespace sheetwright::gui
