#include "wording/plain_text.h"

#include "sheetwright/evaluation/vitals.h"
#include "wording/printable.h"
#include "wording/wording.h"

namespace sheetwright {
namespace {

/// Nothing if there is nothing to list.
QStringList listedUnder(const QString& caption, QStringList items, const QString& separator = ", ") {
    items.removeAll(QString());
    return items.isEmpty() ? QStringList() : QStringList{PlainText::tr("%1: %2").arg(caption, items.join(separator))};
}

}  // namespace

QStringList PlainText::numbersOf(const Evaluation& character) {
    const Sheet& sheet = character.sheet();
    QStringList scores;
    QStringList saves;
    for (const Ability ability : allAbilities) {
        const AbilityLine& line = sheet.abilities[ability];
        const int score = line.score.total();
        scores << QString("%1 %2 (%3)")
                      .arg(Wording::shortName(ability), QString::number(score), Wording::withSign(modifierOf(score)));
        saves << Wording::shortName(ability) + " " + Wording::withSign(line.save.total());
    }
    QStringList skills;
    for (const SkillLine& skill : sheet.skills) {
        if (skill.training != Training::None)
            skills << qs(skill.entry->name) + " " + Wording::withSign(skill.bonus.total());
    }
    QStringList lines{scores.join(", "),
                      tr("AC %1, hit points %2/%3, Hit Dice %4, initiative %5, passive Perception %6")
                          .arg(sheet.stat(stats::armorClass))
                          .arg(vitalsOf(character).hitPoints)
                          .arg(sheet.stat(stats::hitPoints))
                          .arg(Wording::hitDice(sheet), Wording::withSign(sheet.stat(stats::initiative)))
                          .arg(sheet.stat(stats::passivePerception))};
    lines << listedUnder(tr("Speed"), {Wording::speeds(sheet)}) << listedUnder(tr("Saves"), saves)
          << listedUnder(tr("Skills"), skills);
    for (const Fact& fact : Wording::proficiencies(sheet) + Wording::defences(sheet))
        lines << listedUnder(fact.caption, {fact.text});
    return lines;
}

QStringList PlainText::magicOf(const Sheet& sheet) {
    QStringList lines;
    for (const CasterLine& caster : sheet.casters)
        lines << listedUnder(qs(caster.casterClass->name), {Wording::caster(caster)});
    QStringList counts;
    for (const int count : sheet.spellSlots) counts << QString::number(count);
    while (counts.endsWith("0")) counts.removeLast();
    lines << listedUnder(tr("Spell slots"), counts, "/");
    if (const int count = sheet.stat(stats::pactSlotsCount); count > 0)
        lines << tr("Pact slots: %1 of level %2").arg(count).arg(sheet.stat(stats::pactSlotsLevel));
    std::map<int, QStringList> byLevel;
    for (const SpellLine& spell : sheet.spells) {
        const QString name = qs(spell.entry->name);
        byLevel[spell.facts().level] << (spell.access == SpellAccess::Spellbook ? tr("%1 (in the book)").arg(name)
                                                                                : name);
    }
    for (auto& [level, names] : byLevel) {
        names.removeDuplicates();
        lines << listedUnder(level == 0 ? tr("Cantrips") : Wording::spellLevel(level), names);
    }
    return lines;
}

QStringList PlainText::featuresOf(const Sheet& sheet) {
    QStringList feats;
    QStringList features;
    for (const FeatureLine& feature : sheet.features) {
        if (!feature.entry->hasTag(tags::improvement))
            (feature.entry->kind == Kind::Feat ? feats : features) << qs(feature.entry->name);
    }
    features.removeDuplicates();
    QStringList uses;
    for (const ResourceLine& resource : sheet.resources)
        uses << qs(resource.name) + " (" + Wording::uses(resource) + ")";
    return listedUnder(tr("Feats"), feats) + listedUnder(tr("Features"), features) +
           listedUnder(tr("Limited uses"), uses);
}

QString PlainText::of(const Evaluation& character) {
    const Evaluation rested = atRest(character);
    const Sheet& sheet = rested.sheet();
    const QString rules =
        rested.rulebook().game() == Game::Companion ? tr("D&D 5e with the Players Companion") : tr("D&D 5e (2014)");
    QStringList attacks;
    for (const AttackLine& attack : sheet.attacks) {
        if (attack.mode.empty())
            attacks << QString("%1 %2, %3")
                           .arg(Wording::attackName(attack), Wording::toHit(attack), Wording::damage(attack));
    }
    QStringList gear;
    for (std::size_t index = 0; index < sheet.items.size(); ++index)
        gear << Wording::possession(rested.character().inventory[index], sheet.items[index]);
    QStringList paragraphs;
    for (QStringList lines :
         {QStringList{Wording::name(rested.character()), Wording::identity(sheet), rules}, numbersOf(rested),
          listedUnder(tr("Attacks"), attacks, "; "), magicOf(sheet), featuresOf(sheet),
          listedUnder(tr("Gear"), gear, "; ") + listedUnder(tr("Coins"), {Wording::purse(rested.character().purse)})}) {
        for (QString& line : lines) line = printableLine(line);
        paragraphs << lines.join('\n');
    }
    return joinedNonEmpty(paragraphs, "\n\n") + "\n";
}

}  // namespace sheetwright
