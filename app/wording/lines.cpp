#include "wording/wording.h"

namespace sheetwright {
namespace {

constexpr const char* dot = " · ";

QString joinedNonEmpty(QStringList parts, const QString& separator) {
    parts.removeAll(QString());
    return parts.join(separator);
}

QString capitalised(const QString& text) { return text.left(1).toUpper() + text.mid(1); }

}  // namespace

QString Wording::name(const Character& character) {
    return character.name.empty() ? tr("Unnamed character") : qs(character.name);
}

QString Wording::classes(const Sheet& sheet) {
    QStringList parts;
    for (const ClassLine& line : sheet.classes) {
        parts << qs(line.entry->name + " " + std::to_string(line.level) +
                    (line.archetype != nullptr ? " (" + line.archetype->name + ")" : ""));
    }
    return parts.join(" / ");
}

QString Wording::identity(const Sheet& sheet) {
    return joinedNonEmpty({sheet.race != nullptr ? qs(sheet.race->name) : QString(), classes(sheet),
                           sheet.background != nullptr ? qs(sheet.background->name) : QString()},
                          dot);
}

QString Wording::hitDice(const Sheet& sheet) {
    std::map<int, int, std::greater<>> counts;
    for (const ClassLine& line : sheet.classes) counts[line.entry->hitDie] += line.level;
    QStringList parts;
    for (const auto& [sides, count] : counts) parts << dice({.count = count, .sides = sides});
    return parts.join(" + ");
}

QString Wording::speeds(const Sheet& sheet) {
    QStringList parts{tr("%1 ft").arg(sheet.stat("speed.walk"))};
    for (const auto& [id, pattern] :
         {std::pair{"speed.fly", tr("fly %1 ft")}, std::pair{"speed.swim", tr("swim %1 ft")},
          std::pair{"speed.climb", tr("climb %1 ft")}}) {
        if (sheet.stat(id) > 0) parts << pattern.arg(sheet.stat(id));
    }
    return parts.join(", ");
}

QString Wording::shortName(Ability ability) {
    return QStringList{tr("Str"), tr("Dex"), tr("Con"), tr("Int"), tr("Wis"), tr("Cha")}.at(static_cast<int>(ability));
}

QString Wording::attackName(const AttackLine& attack) {
    return qs(attack.mode.empty() ? attack.name : attack.name + ", " + attack.mode);
}

QString Wording::toHit(const AttackLine& attack) {
    return attack.save ? tr("DC %1 %2").arg(attack.toHit.total()).arg(shortName(*attack.save))
                       : withSign(attack.toHit.total());
}

QString Wording::damage(const AttackLine& attack) {
    return attack.dice.count == 0 ? tr("none")
                                  : dice(attack.dice, attack.damageBonus.total()) + " " + qs(attack.damageType);
}

QString Wording::attackNotes(const AttackLine& attack) {
    constexpr int usualReach = 5;
    QStringList parts{qs(attack.range), attack.reach > usualReach ? tr("reach %1 ft").arg(attack.reach) : QString(),
                      attack.proficient ? QString() : tr("not proficient")};
    for (const std::string& note : attack.notes) parts << qs(note);
    return joinedNonEmpty(parts, "; ");
}

QString Wording::recharge(Recharge recharge) {
    return QStringList{tr("long rest"), tr("short rest"), tr("dawn"), tr("no recharge")}.at(static_cast<int>(recharge));
}

QString Wording::uses(const ResourceLine& resource) {
    if (resource.unlimited) return tr("unlimited");
    const QStringList patterns{tr("%1 per long rest"), tr("%1 per short rest"), tr("%1, recharging at dawn"),
                               tr("%1 in all")};
    return patterns.at(static_cast<int>(resource.recharge)).arg(resource.maximum.total());
}

QString Wording::activation(Activation activation) {
    return QStringList{tr("Passive"), tr("Action"), tr("Bonus action"), tr("Reaction")}.at(
        static_cast<int>(activation));
}

QString Wording::featureText(const FeatureLine& feature) {
    QStringList names;
    for (const Entry* entry : feature.marked) names << qs(entry->name);
    const std::string& doubt = feature.entry->unverified;
    return joinedNonEmpty({qs(feature.text), names.isEmpty() ? QString() : tr("Chosen: %1.").arg(names.join(", ")),
                           doubt.empty() ? QString() : tr("Unverified: %1").arg(qs(doubt))},
                          " ");
}

QString Wording::encumbrance(Encumbrance encumbrance) {
    return QStringList{tr("unencumbered"), tr("encumbered"), tr("heavily encumbered"), tr("overloaded")}.at(
        static_cast<int>(encumbrance));
}

QString Wording::load(const Sheet& sheet) {
    return tr("%1, %2 (limits %3 / %4 / %5 lb)")
        .arg(pounds(sheet.carriedPounds), encumbrance(sheet.encumbrance))
        .arg(sheet.stat("load.light"))
        .arg(sheet.stat("load.heavy"))
        .arg(sheet.stat("load.maximum"));
}

QString Wording::possession(const Possession& possession, const ItemLine& line) {
    const QString marks = joinedNonEmpty(
        {possession.equipped ? tr("equipped") : QString(), possession.attuned ? tr("attuned") : QString(),
         possession.infused ? tr("infused") : QString(), possession.unidentified ? tr("unidentified") : QString()},
        ", ");
    return qs(line.name) + (possession.quantity == 1 ? QString() : QString(" ×%1").arg(possession.quantity)) +
           (marks.isEmpty() ? QString() : " (" + marks + ")");
}

QString Wording::itemFacts(const Entry& item) {
    if (!item.item) return {};
    const ItemFacts& facts = *item.item;
    QStringList parts;
    if (facts.weapon) {
        QStringList properties{item.hasTag("martial-weapons") ? tr("martial") : tr("simple")};
        for (const auto& [tag, word] : {std::pair{"ammunition", tr("ammunition")},
                                        {"finesse", tr("finesse")},
                                        {"heavy", tr("heavy")},
                                        {"light", tr("light")},
                                        {"loading", tr("loading")},
                                        {"reach", tr("reach")},
                                        {"thrown", tr("thrown")},
                                        {"two-handed", tr("two-handed")}}) {
            if (item.hasTag(tag)) properties << word;
        }
        if (facts.weapon->versatile) properties << tr("versatile %1").arg(dice(*facts.weapon->versatile));
        if (facts.weapon->damage.count > 0) parts << dice(facts.weapon->damage) + " " + qs(facts.weapon->damageType);
        parts << properties.join(", ") << qs(facts.weapon->range);
    }
    if (facts.rarity != nullptr) parts << qs(facts.rarity->name);
    if (facts.rarity != nullptr && (item.hasTag("everyday") || facts.rarity->hasTag("everyday")))
        parts << tr("sold in shops");
    if (facts.attunement)
        parts << (facts.attunementBy.empty() ? tr("attunement")
                                             : tr("attunement: needs %1").arg(qs(facts.attunementBy)));
    if (facts.copper > 0)
        parts << (facts.bundle == 1 ? price(facts.copper) : tr("%1 for %2").arg(price(facts.copper)).arg(facts.bundle));
    if (facts.baseCopper > 0) parts << tr("base and crafting %1").arg(price(facts.baseCopper));
    if (facts.capacity > 0) parts << tr("holds %1").arg(pounds(facts.capacity));
    if (facts.pounds > 0) parts << pounds(facts.pounds * facts.bundle);
    return joinedNonEmpty(parts, dot);
}

QString Wording::whereabouts(const Character& character, const Sheet& sheet, std::size_t index) {
    const Possession& possession = character.inventory.at(index);
    if (possession.stored) return tr("stored elsewhere");
    const auto container = std::ranges::find(character.inventory, possession.inside, &Possession::id);
    if (possession.inside.empty() || container == character.inventory.end()) return {};
    return tr("in: %1").arg(qs(sheet.items.at(static_cast<std::size_t>(container - character.inventory.begin())).name));
}

QString Wording::spellLevel(int level) { return level == 0 ? tr("Cantrip") : tr("Level %1", "of a spell").arg(level); }

QString Wording::spellFacts(const SpellFacts& spell) {
    return joinedNonEmpty(
        {capitalised(qs(spell.school)), qs(spell.castingTime) + (spell.ritual ? tr(" or ritual") : QString()),
         qs(spell.range), qs(spell.components),
         spell.concentration ? tr("concentration, %1").arg(qs(spell.duration)) : qs(spell.duration)},
        dot);
}

QString Wording::spellUse(const SpellLine& spell) {
    const QStringList access{{}, tr("in the spellbook"), tr("prepared"), tr("always prepared"),
                             {}, tr("as a ritual only")};
    const bool ownSource = spell.casterClass == nullptr || spell.access == SpellAccess::Innate || spell.uses > 0;
    QStringList parts{ownSource ? qs(spell.source->name) : qs(spell.casterClass->name),
                      access.at(static_cast<int>(spell.access))};
    if (spell.uses > 0) parts << tr("%1 per %2 without a slot").arg(spell.uses).arg(recharge(spell.recharge));
    parts << qs(spell.note);
    if (spell.copyGold > 0) parts << tr("copied for %1 gp").arg(spell.copyGold);
    if (ownSource && spell.ability)
        parts << tr("%1, DC %2, %3").arg(shortName(*spell.ability)).arg(spell.saveDc).arg(withSign(spell.attackBonus));
    return joinedNonEmpty(parts, "; ");
}

QString Wording::caster(const CasterLine& caster) {
    QStringList parts{shortName(caster.ability), tr("save DC %1").arg(caster.saveDc.total()),
                      tr("attack %1").arg(withSign(caster.attackBonus.total()))};
    if (caster.cantripsKnown > 0) parts << tr("cantrips %1").arg(caster.cantripsKnown);
    if (caster.spellsKnown) parts << tr("known %1").arg(*caster.spellsKnown);
    if (caster.prepared) parts << tr("prepared %1").arg(*caster.prepared);
    return parts.join(", ");
}

QList<Fact> Wording::proficiencies(const Sheet& sheet) {
    QList<Fact> facts;
    const auto add = [&](const QString& caption, std::string_view tag, std::string_view otherTag) {
        QStringList names;
        for (const ProficiencyLine& line : sheet.proficiencies) {
            if (!line.entry->hasTag(tag) && !line.entry->hasTag(otherTag)) continue;
            const bool covered = std::ranges::any_of(sheet.proficiencies, [&](const ProficiencyLine& group) {
                return group.entry->hasTag("weapon-group") && line.entry->hasTag(group.entry->id);
            });
            if (!covered)
                names << (line.training == Training::Expert ? tr("%1 (doubled)").arg(qs(line.entry->name))
                                                            : qs(line.entry->name));
        }
        if (!names.isEmpty()) facts.append({caption, names.join(", ")});
    };
    add(tr("Armor"), "armor-group", "armor");
    add(tr("Weapons"), "weapon-group", "weapon");
    add(tr("Tools"), "tool", "vehicle");
    add(tr("Languages"), "language", "secret-language");
    return facts;
}

QList<Fact> Wording::defences(const Sheet& sheet) {
    QList<Fact> facts;
    QStringList senses;
    for (const auto& [id, stat] : sheet.stats) {
        if (id.starts_with("sense.") && stat.value.total() > 0)
            senses << tr("%1 %2 ft").arg(qs(stat.entry->name)).arg(stat.value.total());
    }
    if (!senses.isEmpty()) facts.append({tr("Senses"), senses.join(", ")});
    return facts + traits(sheet);
}

QList<Fact> Wording::traits(const Sheet& sheet) {
    QList<Fact> facts;
    const QStringList captions{tr("Resistant to"), tr("Immune to"), tr("Advantage on"), tr("Disadvantage on"),
                               tr("Fails")};
    for (const auto& [kind, words] : sheet.traits) {
        QStringList texts;
        for (const std::string& word : words) texts << qs(word);
        facts.append({captions.at(static_cast<int>(kind)), texts.join("; ")});
    }
    return facts;
}

QList<std::pair<std::string, QString>> Wording::detailCaptions() {
    return {{"player", tr("Player")},
            {"alignment", tr("Alignment")},
            {"deity", tr("Deity")},
            {"deity_alignment", tr("Deity's alignment")},
            {"appearance", tr("Appearance")},
            {"traits", tr("Personality traits")},
            {"ideals", tr("Ideals")},
            {"bonds", tr("Bonds")},
            {"flaws", tr("Flaws")},
            {"backstory", tr("Backstory")},
            {"notes", tr("Notes")}};
}

}  // namespace sheetwright
