// Allies in frames, and a table that compares forms.

#include "print/parts.h"

namespace sheetwright::print {
namespace {

Runs attackOf(const AttackLine& attack, bool withNotes) {
    const bool harms = attack.dice.count != 0;
    Runs runs{{qs(attack.name) + " " + Wording::toHit(attack), Face::Strong}};
    runs += runsOf(DeedWords::emphasised(harms ? ", " + Wording::damage(attack) : QString()));
    // Even in brief, an attack keeps its first clause, such as a spider's poison.
    const QString firstClause =
        attack.notes.empty() ? QString()
                             : qs(attack.notes.front().text).section(';', 0, 0).section(',', 0, 0).section(" (", 0, 0);
    const QString notes = withNotes ? Wording::attackNotes(attack) : firstClause;
    return notes.isEmpty() ? runs : runs + runsOf(DeedWords::emphasised("; " + notes));
}

QString scoresOf(const CompanionLine& creature) {
    QStringList parts;
    // In a form, the mind's numbers stay those of the front, but keen senses count.
    const auto isItsOwn = [&](Ability ability) { return !creature.isForm || ability <= Ability::Con; };
    for (const Ability ability : allAbilities) {
        if (!isItsOwn(ability)) continue;
        const int modifier = modifierOf(creature.scores[ability]);
        const bool savesDiffer = creature.saves[ability] != modifier;
        parts << Wording::shortName(ability) + QChar(QChar::Nbsp) + Wording::withSign(modifier) +
                     (savesDiffer ? " (" + Print::tr("save") + " " + Wording::withSign(creature.saves[ability]) + ")"
                                  : QString());
    }
    for (const SkillLine& skill : creature.skills) {
        if (isItsOwn(skill.ability) || skill.ability == Ability::Wis)
            parts << qs(skill.entry->name) + QChar(QChar::Nbsp) + Wording::withSign(skill.bonus.total());
    }
    return joinedNonEmpty(parts << Print::tr("passive Perception %1").arg(creature.passivePerception)
                                << qs(creature.facts.senses) << qs(creature.facts.defences));
}

Block allyBlock(const CompanionLine& ally, bool withTexts) {
    const Runs name{{qs(ally.entry->name) + "  ", Face::ProseName},
                    {Wording::creatureFacts(ally.facts), Face::Caption}};
    const Block head = row({{stack({text(name), text(defenceOf(ally))}), 1}, {framed(gap(0), 19 * pt), 42 * pt}});
    return stack(
        {framed(stack(Blocks{head, gap(1.5 * pt)} + attacksAndTraitsOf(ally, withTexts)), 0, 4 * pt), gap(3 * pt)});
}

Block formColumns(const Blocks& cells) {
    return ruled(row({{cells[0], 84 * pt},
                      {cells[1], 16 * pt},
                      {cells[2], 14 * pt},
                      {cells[3], 17 * pt},
                      {cells[4], 62 * pt},
                      {cells[5], 50 * pt},
                      {cells[6], 1}},
                     3 * pt));
}

Block formRow(const CompanionLine& form) {
    Runs deeds;
    for (const AttackLine& attack : form.attacks) deeds += attackOf(attack, false) << Run{". "};
    QStringList traits;
    for (const CompanionTrait& trait : form.traits) traits << qs(trait.name);
    deeds << Run{traits.join(", "), Face::Caption};
    QStringList body;
    for (const Ability ability : {Ability::Str, Ability::Dex, Ability::Con})
        body << Wording::withSign(modifierOf(form.scores[ability]));
    const auto strong = [](int number) { return text({{QString::number(number), Face::Strong}}); };
    return formColumns({text({{qs(form.entry->name), Face::Strong}}),
                        text({{Wording::challenge(form.facts.challengeEighths.value_or(0))}}),
                        strong(form.armorClass.total()), strong(form.hitPoints.total()),
                        text({{qs(form.facts.speed).remove(" ft")}}), text({{body.join(' ')}}), text(deeds)});
}

Block formNames(const std::vector<const CompanionLine*>& forms) {
    std::map<int, QStringList, std::greater<>> byChallenge;
    for (const CompanionLine* form : forms)
        byChallenge[form->facts.challengeEighths.value_or(0)] << qs(form->entry->name);
    Runs runs{{Print::tr("Also"), Face::Strong}};
    for (auto& [eighths, names] : byChallenge) {
        names.sort();
        runs << Run{"  " + Print::tr("CR") + QChar(QChar::Nbsp) + Wording::challenge(eighths) + " ", Face::Strong}
             << Run{names.join(", ")};
    }
    return text(runs);
}

}  // namespace

Runs defenceOf(const CompanionLine& creature) {
    return {{Print::tr("AC") + " "},
            {QString::number(creature.armorClass.total()), Face::Strong},
            {" · " + Print::tr("HP") + " "},
            {QString::number(creature.hitPoints.total()), Face::Strong},
            {" · " + Print::tr("Speed") + " "},
            {qs(creature.facts.speed), Face::Strong}};
}

Blocks attacksAndTraitsOf(const CompanionLine& creature, bool withTexts) {
    Blocks blocks;
    for (const AttackLine& attack : creature.attacks) blocks << text(attackOf(attack, withTexts));
    QStringList names;
    for (const CompanionTrait& trait : creature.traits) {
        if (withTexts)
            blocks << text(Runs{{qs(trait.name) + " ", Face::Strong}} + runsOf(DeedWords::emphasised(qs(trait.text))));
        if (!withTexts) names << qs(trait.name);
    }
    if (!names.isEmpty()) blocks << text({{names.join(", ")}});
    if (withTexts) blocks << caption(scoresOf(creature));
    if (withTexts && !creature.entry->unverified().empty())
        blocks << text({{Print::tr("Unverified: %1").arg(qs(creature.entry->unverified())), Face::Caption}});
    return blocks;
}

Section allies(const Subject& subject, Budget& budget) {
    constexpr int weight = 46;
    constexpr int ofAFormInTheTable = 18;
    Section section{Print::tr("Allies and forms"), {}};
    for (const CompanionLine& ally : subject.digest().allies) {
        const auto hasIt = [&](const DigestForms& choice) {
            return std::ranges::count(choice.forms, ally.entry, &CompanionLine::entry) > 0;
        };
        if (ally.isForm && std::ranges::any_of(subject.digest().forms, hasIt)) {
            const Block form = budget.keep(ofAFormInTheTable, Print::tr("forms have only their main figures"),
                                           [&] { return allyBlock(ally, true); });
            if (form) section.blocks << form;
            continue;
        }
        const Block whole = budget.keep(weight, Print::tr("allies have only their main figures"),
                                        [&] { return allyBlock(ally, true); });
        section.blocks << (whole ? whole : allyBlock(ally, false));
    }
    return section;
}

Sections formTables(const Subject& subject, Budget& budget) {
    constexpr int ofTheBest = 64;
    constexpr int step = 5;
    constexpr int ofTheNames = 28;
    const QString shortened = Print::tr("not all forms are listed");
    Sections sections;
    for (const DigestForms& choice : subject.digest().forms) {
        Section section{.title = qs(choice.name), .blocks = {}};
        section.columnHeads =
            formColumns({caption(Print::tr("Form")), caption(Print::tr("CR")), caption(Print::tr("AC")),
                         caption(Print::tr("HP")), caption(Print::tr("Speed")),
                         caption(Wording::shortName(Ability::Str) + " " + Wording::shortName(Ability::Dex) + " " +
                                 Wording::shortName(Ability::Con)),
                         caption(Print::tr("Attacks"))});
        std::vector<const CompanionLine*> rest;
        for (int place = 0; const CompanionLine& form : choice.forms) {
            const bool isCompared = std::cmp_less(place, choice.worthComparing);
            const Block line = isCompared
                                   ? budget.keep(ofTheBest - (step * place), shortened, [&] { return formRow(form); })
                                   : Block();
            if (line) section.blocks << line;
            if (!isCompared) rest.push_back(&form);
            ++place;
        }
        if (const Block names =
                rest.empty() ? Block() : budget.keep(ofTheNames, shortened, [&] { return formNames(rest); }))
            section.blocks << names;
        sections << section;
    }
    return sections;
}

}  // namespace sheetwright::print
