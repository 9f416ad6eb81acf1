#include "wording/fights.h"

#include "wording/actions.h"

namespace sheetwright {
namespace {

QString monsterDamageText(const std::vector<MonsterDamage>& parts) {
    QStringList words;
    for (const MonsterDamage& part : parts) {
        const bool isFixed = part.dice.dice.count == 0 || part.dice.dice.sides <= 1;
        words << (isFixed ? QString::number(part.average) : Wording::dice(part.dice.dice, part.dice.bonus)) + " " +
                     Wording::word(part.type);
    }
    return words.join(" + ");
}

}  // namespace

QString FightWords::kind(const MonsterFacts& monster) {
    return Wording::creatureFacts([&] {
        CreatureFacts facts;
        facts.size = monster.size;
        facts.type = monster.type;
        facts.challengeEighths = qRound(monster.challenge * 8);
        return facts;
    }());
}

QString FightWords::defences(const std::vector<MonsterDefence>& defences) {
    QStringList all;
    for (const MonsterDefence& defence : defences) {
        QStringList types;
        for (const std::string& type : defence.types) types << Wording::word(type);
        QStringList terms;
        if (defence.isNonmagical) terms << tr("nonmagical");
        if (defence.isOfSpells) terms << tr("of spells");
        if (defence.unless == MonsterDefence::Unless::Silvered) terms << tr("not silvered");
        if (defence.unless == MonsterDefence::Unless::Adamantine) terms << tr("not adamantine");
        all << (types.isEmpty() ? tr("any damage") : types.join(", ")) +
                   (terms.isEmpty() ? QString() : " (" + terms.join(", ") + ")");
    }
    return all.join("; ");
}

QList<Fact> FightWords::statBlock(const MonsterFacts& monster) {
    QStringList scores;
    for (const Ability ability : allAbilities)
        scores << Wording::shortName(ability) + QChar::Nbsp + QString::number(monster.scores[ability]);
    QStringList skills;
    for (const auto& [skill, bonus] : monster.skills) skills << qs(skill->name) + " " + Wording::withSign(bonus);
    QStringList conditions;
    for (const std::string& condition : monster.conditionImmunities) conditions << qs(condition);
    QList<Fact> facts{
        {tr("AC"), joinedNonEmpty({QString::number(monster.armorClass), qs(monster.armor)}, ", ")},
        {tr("Hit points"),
         QString::number(monster.hitPoints) +
             (monster.hitDice.dice.sides > 1 ? " (" + Wording::dice(monster.hitDice.dice, monster.hitDice.bonus) + ")"
                                             : QString())},
        {tr("Speed"), qs(monster.speed)},
        {tr("Scores"), scores.join(", ")},
        {tr("Skills"), skills.join(", ")},
        {tr("Resists"), defences(monster.resists)},
        {tr("Immune"), joinedNonEmpty({defences(monster.immune), conditions.join(", ")}, "; ")},
        {tr("Vulnerable"), defences(monster.vulnerable)},
        {tr("Senses"),
         joinedNonEmpty({qs(monster.senses), tr("passive Perception %1").arg(monster.passivePerception)}, ", ")},
        {tr("Languages"), qs(monster.languages)}};
    facts.removeIf([](const Fact& fact) { return fact.text.isEmpty(); });
    return facts;
}

QString FightWords::sort(MonsterPower::Sort sort) {
    switch (sort) {
        case MonsterPower::Sort::Trait: return tr("Traits");
        case MonsterPower::Sort::Bonus: return tr("Bonus actions");
        case MonsterPower::Sort::Reaction: return tr("Reactions");
        case MonsterPower::Sort::Legendary: return tr("Legendary actions");
        case MonsterPower::Sort::Action: break;
    }
    return tr("Actions");
}

QString FightWords::power(const MonsterPower& power) {
    QStringList figures;
    if (power.toHit) figures << tr("%1 to hit").arg(Wording::withSign(*power.toHit));
    if (power.reach > 0) figures << tr("reach %1 ft").arg(power.reach);
    if (!power.range.empty()) figures << tr("range %1 ft").arg(qs(power.range));
    figures << monsterDamageText(power.damage) << qs(power.condition);
    if (power.save) {
        const QString failure =
            joinedNonEmpty({monsterDamageText(power.save->damage), qs(power.save->condition)}, ", ");
        const QString demand = tr("DC %1 %2").arg(power.save->dc).arg(Wording::shortName(power.save->ability));
        figures << (failure.isEmpty() ? demand : tr("%1 or %2").arg(demand, failure));
        if (power.save->half) figures << tr("half on a success");
    }
    if (power.line.empty()) {
        for (const std::string& name : power.makes) figures << qs(name);
    }
    return joinedNonEmpty({joinedNonEmpty(figures, ", "), qs(power.line)}, ". ");
}

QString FightWords::limit(const Combatant& foe, const MonsterPower& power) {
    constexpr int highestFace = 6;
    const int left = usesLeft(foe, power).value_or(0);
    QStringList parts;
    if (power.recharge > 0) {
        parts << (left > 0 ? QString() : tr("spent"))
              << tr("recharge %1").arg(power.recharge < highestFace ? QString("%1–6").arg(power.recharge) : "6");
    } else if (power.uses > 0) {
        parts << tr("%1 of %2 left").arg(left).arg(power.uses);
    }
    if (power.cost > 1) parts << tr("costs %1").arg(power.cost);
    return joinedNonEmpty(parts, ", ");
}

QString FightWords::lasting(const Lasting& lasting, const Rulebook& rulebook) {
    const Entry* condition = rulebook.find(Kind::Condition, lasting.condition);
    QString name = qs(condition != nullptr ? condition->name : lasting.name + lasting.condition);
    if (lasting.isConcentration) name = name.isEmpty() ? tr("Concentration") : tr("Concentration: %1").arg(name);
    return lasting.rounds ? name + " (" + ActionWords::timeLeft(*lasting.rounds) + ")" : name;
}

QString FightWords::grade(const Difficulty& difficulty) {
    if (difficulty.thresholds.empty() || difficulty.experience == 0) return {};
    return difficulty.reached > 0
               ? qs(difficulty.thresholds.at(static_cast<std::size_t>(difficulty.reached) - 1).first->name)
               : tr("Trivial");
}

QString FightWords::figures(const Difficulty& difficulty) {
    if (difficulty.experience == 0) return {};
    const QLocale locale;
    QStringList parts{tr("%1 XP, which counts as %2")
                          .arg(locale.toString(difficulty.experience), locale.toString(difficulty.adjusted))};
    for (const auto& [grade, least] : difficulty.thresholds) parts << qs(grade->name) + " " + locale.toString(least);
    return parts.join(" · ");
}

QString FightWords::attack(const FightEvent& event) {
    const QString total = QString::number(event.amount);
    QString result = event.whom.empty() ? tr("%1 to hit").arg(total) : tr("%1 hits %2").arg(total, qs(event.whom));
    if (event.succeeded == false)
        result = event.whom.empty() ? tr("%1 misses").arg(total) : tr("%1 misses %2").arg(total, qs(event.whom));
    return tr("%1, %2: %3")
        .arg(qs(event.who), qs(event.what),
             joinedNonEmpty({result, event.isCritical ? tr("critical") : QString(), ActionWords::totals(event.damage)},
                            ", "));
}

QString FightWords::save(const FightEvent& event) {
    QString result = QString::number(event.amount);
    if (event.succeeded) result += ", " + (*event.succeeded ? tr("saved") : tr("failed"));
    return tr("%1, %2 save: %3").arg(qs(event.who), qs(event.what), result);
}

QString FightWords::sentence(const FightEvent& event) {
    const QString who = qs(event.who);
    const QString what = qs(event.what);
    const QString amount = QString::number(event.amount);
    switch (event.type) {
        case FightEvent::Type::Turn: return tr("Round %1: %2").arg(amount, who);
        case FightEvent::Type::Attack: return attack(event);
        case FightEvent::Type::Save: return save(event);
        case FightEvent::Type::Demand:
            return tr("%1, %2: %3")
                .arg(who, what,
                     joinedNonEmpty(
                         {tr("DC %1 %2").arg(event.against).arg(qs(event.whom)), ActionWords::totals(event.damage),
                          event.succeeded == true ? tr("half on a success") : QString()},
                         ", "));
        case FightEvent::Type::Damage:
            return joinedNonEmpty({who + ", " + what, ActionWords::totals(event.damage)}, ": ");
        case FightEvent::Type::Taken: return tr("%1 takes %2 damage").arg(who, amount);
        case FightEvent::Type::Regained: return joinedNonEmpty({tr("%1 regains %2").arg(who, amount), what});
        case FightEvent::Type::Dropped: return tr("%1 is down").arg(who);
        case FightEvent::Type::Died: return tr("%1 is dead").arg(who);
        case FightEvent::Type::Afflicted: return who + ": " + (what.isEmpty() ? tr("Concentration") : what);
        case FightEvent::Type::Immune: return tr("%1 is immune: %2").arg(who, what);
        case FightEvent::Type::Ended:
            return tr("%1: %2 has ended").arg(who, what.isEmpty() ? tr("Concentration") : what);
        case FightEvent::Type::Recharge:
            return (event.succeeded == true ? tr("%1: %2 is back (%3)") : tr("%1: %2 is not back (%3)"))
                .arg(who, what, amount);
        case FightEvent::Type::Concentration:
            return tr("%1 must save to keep concentrating, DC %2").arg(who, QString::number(event.against));
        case FightEvent::Type::OfCharacter: break;
    }
    const QString told = event.event ? Wording::event(*event.event) : QString();
    return told.isEmpty() ? told : who + ": " + told;
}

QString FightWords::lessening(const FightEvent& event) {
    if (event.type != FightEvent::Type::Taken || event.amount == event.against) return {};
    const auto* taken = event.event ? std::get_if<DamageTaken>(&*event.event) : nullptr;
    if (taken != nullptr && !taken->changedBy.empty()) return ActionWords::lessening(*taken);
    return tr("%1 before saves and defences.").arg(event.against);
}

Fact FightWords::event(const FightEvent& event) {
    QStringList dice{lessening(event)};
    if (event.roll) dice << ActionWords::terms(event.roll->first, event.roll->second);
    for (const DamageSum& sum : event.damage) dice << ActionWords::terms(sum.terms);
    return {sentence(event), joinedNonEmpty(dice)};
}

}  // namespace sheetwright
