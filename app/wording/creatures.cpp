#include "wording/wording.h"

namespace sheetwright {

QString Wording::challenge(int eighths) {
    return eighths > 0 && eighths < 8 ? QString("1/%1").arg(8 / eighths) : QString::number(eighths / 8);
}

QString Wording::creatureFacts(const CreatureFacts& creature) {
    const QString kind = capitalised(qs(creature.size)) + " " + qs(creature.type);
    return creature.challengeEighths ? tr("%1, challenge %2").arg(kind, challenge(*creature.challengeEighths)) : kind;
}

QList<Fact> Wording::companion(const CompanionLine& companion) {
    QStringList scores;
    QStringList saves;
    for (const Ability ability : allAbilities) {
        scores << shortName(ability) + " " + QString::number(companion.scores[ability]);
        saves << shortName(ability) + " " + withSign(companion.saves[ability]);
    }
    QStringList skills;
    for (const SkillLine& skill : companion.skills)
        skills << qs(skill.entry->name) + " " + withSign(skill.bonus.total());
    const QString senses = qs(companion.facts.senses);
    QList<Fact> facts{
        {tr("Type"), creatureFacts(companion.facts)},
        {tr("Defence"),
         tr("AC %1, %n hit point(s)", nullptr, companion.hitPoints.total()).arg(companion.armorClass.total())},
        {tr("Speed"), qs(companion.facts.speed)},
        {tr("Scores"), scores.join(", ")},
        {tr("Saves"), saves.join(", ")},
        {tr("Skills"), skills.join(", ")},
        {tr("Senses"),
         (senses.isEmpty() ? senses : senses + ", ") + tr("passive Perception %1").arg(companion.passivePerception)},
        {tr("Withstands"), qs(companion.facts.defences)}};
    for (const AttackLine& attack : companion.attacks) {
        const QString notes = attackNotes(attack);
        facts.append({qs(attack.name), tr("%1 to hit, %2").arg(toHit(attack), damage(attack)) +
                                           (notes.isEmpty() ? notes : "; " + notes)});
    }
    for (const CompanionTrait& trait : companion.traits) facts.append({qs(trait.name), qs(trait.text)});
    facts.append({tr("Unverified"), qs(companion.entry->unverified())});
    facts.removeIf([](const Fact& fact) { return fact.text.isEmpty(); });
    return facts;
}

QList<Fact> Wording::forms(const ChoiceLine& choice) {
    std::map<int, QStringList, std::greater<>> byChallenge;
    for (const Entry* form : choice.listed)
        byChallenge[form->creature() ? form->creature()->challengeEighths.value_or(0) : 0] << qs(form->name);
    QList<Fact> facts;
    for (auto& [eighths, names] : byChallenge) {
        names.sort();
        facts.append({tr("Challenge %1").arg(challenge(eighths)), names.join(", ")});
    }
    return facts;
}

}  // namespace sheetwright
