#include "wording/wording.h"

namespace sheetwright {

QString Wording::name(const Character& character) {
    const QString oneLine = qs(character.name).simplified();
    return oneLine.isEmpty() ? tr("Unnamed character") : oneLine;
}

QString Wording::game(Game game) { return game == Game::Companion ? tr("Companion rules") : tr("Standard rules"); }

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
                           sheet.background != nullptr ? qs(sheet.background->name) : QString()});
}

QString Wording::hitDice(const Sheet& sheet) {
    std::map<int, int, std::greater<>> counts;
    for (const ClassLine& line : sheet.classes) counts[line.entry->hitDie] += line.level;
    QStringList parts;
    for (const auto& [sides, count] : counts) parts << dice({.count = count, .sides = sides});
    return parts.join(" + ");
}

QString Wording::speeds(const Sheet& sheet) {
    QStringList parts{tr("%1 ft").arg(sheet.stat(stats::speedWalk))};
    for (const auto& [id, pattern] :
         {std::pair{stats::speedFly, tr("fly %1 ft")}, std::pair{stats::speedSwim, tr("swim %1 ft")},
          std::pair{stats::speedClimb, tr("climb %1 ft")}}) {
        if (sheet.stat(id) > 0) parts << pattern.arg(sheet.stat(id));
    }
    return parts.join(", ");
}

QString Wording::shortName(Ability ability) {
    return QStringList{tr("Str"), tr("Dex"), tr("Con"), tr("Int"), tr("Wis"), tr("Cha")}.at(static_cast<int>(ability));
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
    const std::string& doubt = feature.entry->unverified();
    return joinedNonEmpty({qs(feature.text), names.isEmpty() ? QString() : tr("Chosen: %1.").arg(names.join(", ")),
                           doubt.empty() ? QString() : tr("Unverified: %1").arg(qs(doubt))},
                          " ");
}

QList<Fact> Wording::proficiencies(const Sheet& sheet) {
    QList<Fact> facts;
    const auto add = [&](const QString& caption, std::string_view tag, std::string_view otherTag) {
        QStringList names;
        for (const ProficiencyLine& line : sheet.proficiencies) {
            if (!line.entry->hasTag(tag) && !line.entry->hasTag(otherTag)) continue;
            const bool covered = std::ranges::any_of(sheet.proficiencies, [&](const ProficiencyLine& group) {
                return group.entry->hasTag(tags::weaponGroup) && line.entry->hasTag(group.entry->id);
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

QString Wording::senses(const Sheet& sheet) {
    QStringList parts;
    for (const auto& [id, stat] : sheet.stats) {
        if (id.starts_with(stats::sensePrefix) && stat.value.total() > 0)
            parts << tr("%1 %2 ft").arg(qs(stat.entry->name)).arg(stat.value.total());
    }
    return parts.join(", ");
}

QList<Fact> Wording::defences(const Sheet& sheet) {
    const QString text = senses(sheet);
    return text.isEmpty() ? traits(sheet) : QList<Fact>{{tr("Senses"), text}} + traits(sheet);
}

QList<Fact> Wording::traits(const Sheet& sheet) {
    QList<Fact> facts;
    const QStringList captions{tr("Resistant to"),    tr("Immune to"), tr("Advantage on"),
                               tr("Disadvantage on"), tr("Fails"),     tr("Vulnerable to")};
    for (const auto& [kind, words] : sheet.traits) {
        QStringList texts;
        for (const std::string& english : words) texts << word(english);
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
