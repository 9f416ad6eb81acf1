#include "gui/builder/option_text.h"

#include "gui/kit/entry_text.h"
#include "wording/tips.h"

namespace sheetwright::gui {
namespace {

QString paragraphsOn(const Evaluation& judge, const Entry& entry, const QString& lead = {}) {
    QString html = "<p>" + lead + escaped(judge.describe(entry)) + "</p>";
    if (!entry.change().empty()) html += "<p class=change>† " + escaped(entry.change()) + "</p>";
    if (!entry.unverified().empty())
        html += "<p class=open>" + OptionText::tr("Unverified: %1").arg(escaped(entry.unverified())) + "</p>";
    return html;
}

QString paragraphsOnFeature(const Evaluation& judge, const Entry& feature) {
    return paragraphsOn(judge, feature, "<b>" + escaped(feature.name) + ".</b> ");
}

QString linksToEach(const Entries& entries) {
    QStringList links;
    for (const Entry* entry : entries) links << EntryText::link(*entry) + (entry->change().empty() ? "" : "&nbsp;†");
    return links.join(", ");
}

}  // namespace

QString OptionText::classFacts(const Entry& ofClass) {
    return joinedNonEmpty({tr("d%1").arg(ofClass.hitDie), Tips::keyAbilities(profileOf(ofClass))});
}

QString OptionText::spellsOpened(int spellLevel) {
    return spellLevel > 0 ? tr("Spells of level %1").arg(spellLevel) : QString();
}

QString OptionText::gains(const Evaluation& judge, const Entry& ofClass, int classLevel) {
    QStringList names;
    for (const LevelAhead& ahead : levelsAhead(judge, ofClass)) {
        if (ahead.level != classLevel) continue;
        for (const Entry* feature : ahead.features) names << qs(feature->name);
        if (ahead.newSpellLevel > 0) names << spellsOpened(ahead.newSpellLevel);
    }
    return names.isEmpty() ? tr("Hit points, and more of what the class already has") : names.join(", ");
}

QString OptionText::table(const std::vector<LevelAhead>& levels, int from) {
    QString rows;
    for (const LevelAhead& ahead : levels) {
        if (ahead.level < from) continue;
        const QString cell = ahead.level == from ? "<td class=marked" : "<td class=ruled";
        const QString gained = joinedNonEmpty({linksToEach(ahead.features), spellsOpened(ahead.newSpellLevel)}, ", ");
        const QString spells = ahead.spells.empty() ? QString() : "<i>" + linksToEach(ahead.spells) + "</i>";
        rows += "<tr>" + cell + " width=26>" + QString::number(ahead.level) + "</td>" + cell + ">" +
                joinedNonEmpty({gained, spells}, "<br>") + "</td></tr>";
    }
    if (rows.isEmpty()) return {};
    return "<h3>" + tr("Level by level") + "</h3><table width=100% cellspacing=0 cellpadding=4>" + rows + "</table>";
}

QString OptionText::ofClassLevel(const Evaluation& judge, const Entry& ofClass, int classLevel, const QString& notice) {
    const std::vector<LevelAhead> levels = levelsAhead(judge, ofClass);
    QString html = "<h2>" + escaped(ofClass.name) + ' ' + QString::number(classLevel) + "</h2><p class=muted>" +
                   classFacts(ofClass).toHtmlEscaped() + "</p>" + notice;
    const auto now = std::ranges::find(levels, classLevel, &LevelAhead::level);
    if (classLevel == 1) html += paragraphsOn(judge, ofClass);
    if (now == levels.end() || now->features.empty()) {
        html += "<p>" + gains(judge, ofClass, classLevel).toHtmlEscaped() + ".</p>";
    } else {
        for (const Entry* feature : now->features) html += paragraphsOnFeature(judge, *feature);
    }
    return html + table(levels, classLevel);
}

QString OptionText::ofArchetype(const Evaluation& judge, const Entry& archetype, const QString& notice) {
    QString html = "<h2>" + escaped(archetype.name) + "</h2>" + notice + paragraphsOn(judge, archetype) +
                   table(levelsAhead(judge, archetype), 0);
    int level = 0;
    for (const Entry* feature : archetype.features) {
        if (!isWorthReading(*feature)) continue;
        if (std::exchange(level, feature->level) != feature->level)
            html += "<h3>" + tr("Level %1").arg(level) + "</h3>";
        html += paragraphsOnFeature(judge, *feature);
    }
    return html;
}

QString OptionText::html(const Evaluation& judge, const Decision& decision, const Entry& entry, const QString& notice) {
    if (decision.type == Decision::Type::Class)
        return ofClassLevel(judge, entry, classLevelAt(judge.character(), decision.level, entry), notice);
    if (entry.kind == Kind::Archetype) return ofArchetype(judge, entry, notice);

    QString text = EntryText::rule(judge, entry, notice);
    const std::vector<LevelAhead> levels = levelsAhead(judge, entry);
    if (std::ranges::any_of(levels, [](const LevelAhead& ahead) { return !ahead.spells.empty(); }))
        text += table(levels, 0);
    // The feature that asks may say what the pick is for.
    const Entry* owner = decision.choice ? decision.choice->owner : nullptr;
    if (owner != nullptr && !owner->summary().empty() && owner->features.empty() && owner->kind != Kind::Class)
        text += "<h3>" + escaped(owner->name) + "</h3><p class=muted>" + escaped(judge.describe(*owner)) + "</p>";
    return text;
}

}  // namespace sheetwright::gui
