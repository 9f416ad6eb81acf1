#include "cli/commands.h"
#include "cli/json_sheet.h"
#include "sheetwright/evaluation/unidentified.h"
#include "wording/wording.h"

namespace sheetwright::cli {
namespace {

class TextSheet {
    Q_DECLARE_TR_FUNCTIONS(TextSheet)

public:
    TextSheet(const Evaluation& evaluation, bool explain)
        : m_evaluation(&evaluation),
          m_character(&evaluation.character()),
          m_sheet(&evaluation.sheet()),
          m_explain(explain) {}

    void print() {
        say(Wording::name(*m_character));
        say(Wording::identity(*m_sheet));
        say(Wording::verdict(*m_sheet));
        rolls();
        combat();
        magic();
        m_heading = tr("Features");
        for (const FeatureLine& feature : m_sheet->features) {
            const Activation activation = feature.entry->activation;
            prose(qs(feature.entry->name) + (feature.entry->change().empty() ? "" : " †") +
                      (activation == Activation::Passive ? QString() : " (" + Wording::activation(activation) + ")"),
                  Wording::featureText(feature));
        }
        m_heading = tr("Equipment");
        line(tr("Coins"), Wording::purse(m_character->purse));
        line(tr("Load"), Wording::load(*m_sheet));
        for (std::size_t index = 0; index < m_sheet->items.size(); ++index) {
            const ItemLine& item = m_sheet->items[index];
            const QString place = Wording::whereabouts(*m_character, *m_sheet, index);
            prose(Wording::possession(m_character->inventory[index], item) + (place.isEmpty() ? place : ", " + place),
                  joinedNonEmpty({Wording::factsOnTheSheet(item), qs(item.text)}, ". "));
        }
        for (const CompanionLine& companion : m_sheet->companions) {
            m_heading = qs(companion.entry->name + " (" + companion.source->name + ")");
            for (const Fact& fact : Wording::companion(companion)) line(fact.caption, fact.text);
        }
        for (const ChoiceLine& choice : m_sheet->choices) {
            m_heading = qs(choice.name);
            for (const Fact& fact : Wording::forms(choice)) prose(fact.caption, fact.text);
        }
        m_heading = tr("Journal");
        for (const JournalEntry& entry : knownJournal(*m_evaluation))
            line(tr("Day %1, level %2").arg(entry.day + 1).arg(entry.level), Wording::journalEntry(entry));
    }

private:
    /// A heading appears only once something stands under it.
    void put(const QString& text) {
        if (!m_heading.isEmpty()) say("\n" + std::exchange(m_heading, {}));
        say(text);
    }

    void line(const QString& caption, const QString& value, const Number* number = nullptr) {
        constexpr int captionWidth = 27;
        const bool explained = m_explain && number != nullptr && !number->terms.empty();
        put("  " + caption.leftJustified(captionWidth) + " " + value +
            (explained ? "  = " + Wording::terms(*number) : QString()));
    }

    void prose(const QString& title, const QString& text) {
        constexpr qsizetype width = 96;
        put("  " + title);
        QString current;
        for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
            if (current.size() + word.size() >= width) put("     " + std::exchange(current, {}));
            current += " " + word;
        }
        if (!current.isEmpty()) put("     " + current);
    }

    static QString bonus(const Number& number, Training training) {
        return Wording::withSign(number.total()) +
               QStringList{{}, tr(" (proficient)"), tr(" (expert)")}.at(static_cast<int>(training));
    }

    void rolls() {
        m_heading = tr("Abilities");
        for (const AbilityLine& ability : m_sheet->abilities.values) {
            const int score = ability.score.total();
            line(qs(ability.entry->name), QString("%1 (%2)").arg(score).arg(Wording::withSign(modifierOf(score))),
                 &ability.score);
        }
        m_heading = tr("Saving throws");
        for (const AbilityLine& ability : m_sheet->abilities.values)
            line(qs(ability.entry->name), bonus(ability.save, ability.saveTraining), &ability.save);
        m_heading = tr("Skills");
        for (const SkillLine& skill : m_sheet->skills)
            line(qs(skill.entry->name), bonus(skill.bonus, skill.training), &skill.bonus);
        m_heading = tr("Proficiencies");
        for (const Fact& fact : Wording::proficiencies(*m_sheet)) line(fact.caption, fact.text);
    }

    void combat() {
        m_heading = tr("Combat");
        for (const std::string_view id :
             {stats::proficiencyBonus, stats::armorClass, stats::hitPoints, stats::initiative, stats::speedWalk,
              stats::speedFly, stats::speedSwim, stats::speedClimb, stats::passivePerception, stats::deathSaveDc,
              stats::massiveDamageThreshold, stats::attacksPerAction}) {
            const auto stat = m_sheet->stats.find(id);
            if (stat == m_sheet->stats.end() || stat->second.value.terms.empty()) continue;
            const Number& number = stat->second.value;
            const bool isBonus = id == stats::proficiencyBonus || id == stats::initiative;
            line(qs(stat->second.entry->name),
                 isBonus ? Wording::withSign(number.total()) : QString::number(number.total()), &number);
        }
        line(tr("Hit Dice"), Wording::hitDice(*m_sheet));
        line(tr("Now"), joinedNonEmpty(QStringList{Wording::status(*m_evaluation)} + Wording::ailments(*m_evaluation)));
        for (const Fact& fact : Wording::defences(*m_sheet)) line(fact.caption, fact.text);
        m_heading = tr("Attacks");
        for (const AttackLine& attack : m_sheet->attacks) {
            const QString notes = Wording::attackNotes(attack);
            line(Wording::attackName(attack),
                 Wording::toHit(attack) + ", " + Wording::damage(attack) +
                     (notes.isEmpty() ? notes : " (" + notes + ")"),
                 &attack.toHit);
            if (m_explain && !attack.damageBonus.terms.empty()) line({}, tr("damage bonus"), &attack.damageBonus);
        }
        m_heading = tr("Limited uses");
        for (const ResourceLine& resource : m_sheet->resources)
            line(qs(resource.name), Wording::uses(resource), &resource.maximum);
    }

    void magic() {
        m_heading = tr("Spellcasting");
        for (const CasterLine& caster : m_sheet->casters)
            line(qs(caster.casterClass->name), Wording::caster(caster), &caster.saveDc);
        for (std::size_t index = 0; index < m_sheet->spellSlots.size(); ++index) {
            if (const int count = m_sheet->spellSlots.at(index); count > 0)
                line(tr("Level %1 slots").arg(index + 1), QString::number(count));
        }
        if (const int count = m_sheet->stat(stats::pactSlotsCount); count > 0) {
            line(tr("Pact slots, level %1").arg(m_sheet->stat(stats::pactSlotsLevel)), QString::number(count));
        }
        m_heading = tr("Spells");
        for (const SpellLine& spell : m_sheet->spells) {
            const SpellFacts facts = spell.facts();
            prose(QString("%1 (%2; %3)")
                      .arg(qs(spell.entry->name), Wording::spellLevel(facts.level), Wording::spellUse(spell)),
                  Wording::spellFacts(facts) + ". " + qs(spell.text));
        }
    }

    const Evaluation* m_evaluation;
    const Character* m_character;
    const Sheet* m_sheet;
    bool m_explain;
    QString m_heading;
};

std::string messageOfTerm(const Term& term) { return Wording::term(term).toStdString(); }

}  // namespace

Exit Commands::show(Invocation& invocation) {
    const Evaluation inPlay = invocation.open(invocation.operands.front()).evaluation;
    const Evaluation evaluation = invocation.options->isSet("now") ? inPlay : atRest(inPlay);
    const bool explain = invocation.options->isSet("explain");
    if (invocation.options->isSet("json")) {
        sayJson(explain ? sheetAsJson(evaluation, inPlay, messageOfTerm) : sheetAsJson(evaluation, inPlay));
    } else {
        TextSheet(evaluation, explain).print();
    }
    return Exit::Fine;
}

}  // namespace sheetwright::cli
