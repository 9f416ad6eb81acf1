#include "gui/sheet/sheet_text.h"

#include "gui/kit/entry_text.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

QString heading(const QString& title) { return "<p></p><h3>" + title.toHtmlEscaped() + "</h3>"; }

QString table(const QString& rows) { return "<table width=100% cellspacing=0 cellpadding=1>" + rows + "</table>"; }

QString pair(const QString& left, const QString& right) {
    return "<tr><td>" + left + "</td><td align=right>" + right + "</td></tr>";
}

QString pip(Training training) { return QStringList{"○", "●", "●●"}.at(static_cast<int>(training)); }

QString nothing(const QString& text) { return "<p class=muted>" + text + "</p>"; }

}  // namespace

QString SheetText::link(const Target& target, const QString& html) {
    m_targets.insert(m_nextLink, target);
    return "<a href=" + QString::number(m_nextLink++) + ">" + html + "</a>";
}

QString SheetText::part(QString html) {
    constexpr int linksPerPart = 100'000;
    m_nextLink = ((m_nextLink / linksPerPart) + 1) * linksPerPart;
    return html;
}

QString SheetText::number(const QString& name, const Number& value, bool isBonus) {
    return link(Why{name, &value}, isBonus ? Wording::withSign(value.total()) : QString::number(value.total()));
}

QString SheetText::stat(std::string_view id, bool isBonus) {
    const auto found = sheet().stats.find(id);
    return found == sheet().stats.end() ? QString()
                                        : number(qs(found->second.entry->name), found->second.value, isBonus);
}

QString SheetText::tiles() {
    const auto tile = [](const QString& caption, const QString& figure, const QString& below, int width) {
        return QString("<td class=tile align=center width=%1%><span class=caption>").arg(width) + caption +
               "</span><br><span class=figure>" + figure + "</span>" + below + "</td>";
    };
    const QString open = "<table width=100% cellspacing=3 cellpadding=3><tr>";
    const int hitPoints = vitalsOf(m_evaluation).hitPoints;
    const QString hitPointsLeft =
        hitPoints < sheet().stat(stats::hitPoints) ? QString("%1/").arg(hitPoints) : QString();
    QString html = open + tile(tr("AC"), stat(stats::armorClass), {}, 20) +
                   tile(tr("Hit points"), hitPointsLeft + stat(stats::hitPoints), {}, 20) +
                   tile(tr("Initiative"), stat(stats::initiative, true), {}, 20) +
                   tile(tr("Speed"), stat(stats::speedWalk), {}, 20) +
                   tile(tr("Prof."), stat(stats::proficiencyBonus, true), {}, 20) + "</tr></table>" + open;
    for (const Ability ability : allAbilities) {
        const AbilityLine& line = sheet().abilities[ability];
        const QString name = qs(line.entry->name);
        const QString below = "<br>" + link(Why{name, &line.score}, Wording::withSign(modifierOf(line.score.total()))) +
                              "<br><span class=caption>" +
                              (line.saveTraining == Training::None ? tr("save") : pip(line.saveTraining) + tr("save")) +
                              "</span><br>" + number(tr("%1 save").arg(name), line.save, true);
        html += tile(Wording::shortName(ability), number(name, line.score, false), below, 17);
    }
    return html + "</tr></table>";
}

QString SheetText::skills() {
    const auto& lines = sheet().skills;
    const std::size_t half = (lines.size() + 1) / 2;
    QString rows;
    for (std::size_t row = 0; row < half; ++row) {
        rows += "<tr>";
        for (std::size_t index = row; index < lines.size(); index += half) {
            const SkillLine& skill = lines[index];
            rows += "<td>" + pip(skill.training) + " " + escaped(skill.entry->name) + "</td><td align=right><b>" +
                    number(qs(skill.entry->name), skill.bonus, true) + "</b>" +
                    (index < half ? "&nbsp;&nbsp;&nbsp;" : "") + "</td>";
        }
        rows += "</tr>";
    }
    return heading(tr("Skills")) + table(rows);
}

QString SheetText::attacks() {
    QString rows;
    for (const AttackLine& attack : sheet().attacks) {
        const QString name = Wording::attackName(attack);
        rows +=
            "<tr><td>" + name.toHtmlEscaped() + "</td><td align=right><nobr><b>" +
            link(Why{name, &attack.toHit}, Wording::toHit(attack)) + "</b>&nbsp;&nbsp;</nobr></td><td>" +
            link(Why{tr("%1, damage bonus").arg(name), &attack.damageBonus}, Wording::damage(attack).toHtmlEscaped()) +
            "</td></tr>";
    }
    return heading(sheet().stat(stats::attacksPerAction) > 1
                       ? tr("Attacks, %1 an action").arg(sheet().stat(stats::attacksPerAction))
                       : tr("Attacks")) +
           table(rows);
}

QStringList SheetText::overview() {
    QStringList parts{part(tiles())};
    QStringList switches;
    for (const SwitchLine& line : sheet().switches) {
        if (!line.on && (line.entry->hidden || line.entry->kind == Kind::Rule)) continue;
        switches << link(&line, (line.on ? "<b class=change>●&nbsp;" : "<span>○&nbsp;") + escaped(line.entry->name) +
                                    (line.on ? "</b>" : "</span>"));
    }
    parts << part(switches.isEmpty()
                      ? QString()
                      : "<p><span class=caption>" + tr("Switch on:") + "</span> " + switches.join(" &nbsp; ") + "</p>");
    parts << part(skills());
    parts << part(attacks());
    QString uses;
    for (const ResourceLine& resource : sheet().resources) {
        uses += pair(escaped(resource.name),
                     "<nobr>" + link(Why{qs(resource.name), &resource.maximum}, Wording::uses(resource)) + "</nobr>");
    }
    parts << part(uses.isEmpty() ? uses : heading(tr("Limited uses")) + table(uses));
    QString more = pair(tr("Hit Dice"), Wording::hitDice(sheet()));
    for (const std::string_view id : {stats::speedFly, stats::speedSwim, stats::speedClimb, stats::senseDarkvision,
                                      stats::senseBlindsight, stats::senseTremorsense, stats::senseTruesight,
                                      stats::passivePerception, stats::deathSaveDc, stats::massiveDamageThreshold}) {
        if (sheet().stat(id) > 0)
            more += pair(escaped(sheet().stats.find(id)->second.entry->name), "<b>" + stat(id) + "</b>");
    }
    return parts << heading(tr("More")) + table(more)
                 << "<p></p>" + EntryText::factLines(Wording::traits(sheet()) + Wording::proficiencies(sheet()));
}

QString SheetText::features() {
    std::vector<std::pair<QString, QString>> groups;
    for (const FeatureLine& feature : sheet().features) {
        const QString origin = feature.origin->kind == Kind::Feat ? tr("Feats") : qs(feature.origin->name);
        auto group = std::ranges::find(groups, origin, &std::pair<QString, QString>::first);
        if (group == groups.end()) group = groups.insert(group, {origin, {}});
        const QString action = feature.entry->activation == Activation::Passive
                                   ? QString()
                                   : Wording::activation(feature.entry->activation);
        group->second += "<p><b>" + link(feature.entry, EntryText::title(*feature.entry).toHtmlEscaped()) +
                         "</b> <span class=caption>" + action + "</span> " +
                         Wording::featureText(feature).toHtmlEscaped() + "</p>";
    }
    QString html;
    for (const auto& [origin, text] : groups) html += heading(origin) + text;
    return html.isEmpty() ? nothing(tr("No features yet.")) : html;
}

QString SheetText::spells() {
    QString html;
    for (const CasterLine& caster : sheet().casters) {
        html += "<p><b>" + escaped(caster.casterClass->name) + "</b> " +
                tr("save DC %1, attack %2")
                    .arg(number(tr("Spell save DC"), caster.saveDc, false),
                         number(tr("Spell attack"), caster.attackBonus, true)) +
                " <span class=caption>" + Wording::caster(caster).section(", ", 3) + "</span></p>";
    }
    QStringList counts;
    for (std::size_t level = 1; level <= sheet().spellSlots.size(); ++level) {
        if (sheet().spellSlots.at(level - 1) > 0)
            counts << tr("%1 of level %2")
                          .arg(stat(memberOf(stats::slotsPrefix, std::to_string(level))), QString::number(level));
    }
    if (!counts.isEmpty()) html += "<p><b>" + tr("Slots") + "</b> " + counts.join(", ") + "</p>";
    if (sheet().stat(stats::pactSlotsCount) > 0) {
        html += "<p><b>" + tr("Pact slots") + "</b> " +
                tr("%1 of level %2").arg(stat(stats::pactSlotsCount), stat(stats::pactSlotsLevel)) + "</p>";
    }
    int level = -1;
    for (const SpellLine& spell : sheet().spells) {
        const int own = spell.entry->spell().value_or(SpellFacts{}).level;
        if (std::exchange(level, own) != own) html += heading(Wording::spellLevel(level));
        html += "<p>" + link(spell.entry, EntryText::title(*spell.entry).toHtmlEscaped()) + " <span class=caption>" +
                Wording::spellUse(spell).toHtmlEscaped() + "</span></p>";
    }
    return html.isEmpty() ? nothing(tr("No spells.")) : html;
}

QString SheetText::gear() {
    const Character& character = m_evaluation.character();
    QString rows;
    for (std::size_t index = 0; index < sheet().items.size(); ++index) {
        const ItemLine& item = sheet().items[index];
        const QString name = Wording::possession(character.inventory[index], item).toHtmlEscaped();
        rows += pair(item.described != nullptr ? link(item.described, name) : name,
                     item.pounds > 0 ? "<nobr>" + Wording::pounds(item.pounds) + "</nobr>" : QString());
    }
    const QString pounds = Wording::pounds(sheet().carriedPounds);
    const QString load = sheet().hasLoadBands()
                             ? tr("%1, %2 (limits %3 / %4 / %5 lb)")
                                   .arg(pounds, Wording::encumbrance(sheet().encumbrance), stat(stats::loadLight),
                                        stat(stats::loadHeavy), stat(stats::loadMaximum))
                             : tr("%1 of at most %2 lb").arg(pounds, stat(stats::loadMaximum));
    return EntryText::factLines({{tr("Coins"), Wording::purse(character.purse)}}) + "<p><b>" + tr("Load") + "</b> " +
           load + "</p>" + table(rows);
}

QString SheetText::companions() {
    QString html;
    for (const CompanionLine& companion : sheet().companions) {
        html += "<h3>" + escaped(companion.entry->name) + " (" +
                link(companion.source, escaped(companion.source->name)) + ")</h3><p>" +
                tr("<b>AC</b> %1, <b>hit points</b> %2")
                    .arg(number(tr("AC"), companion.armorClass, false),
                         number(tr("Hit points"), companion.hitPoints, false)) +
                "</p>";
        QList<Fact> facts = Wording::companion(companion);
        facts.removeAt(1);
        html += EntryText::factLines(facts);
    }
    for (const ChoiceLine& choice : sheet().choices) {
        if (!choice.listed.empty()) html += heading(qs(choice.name)) + EntryText::factLines(Wording::forms(choice));
    }
    return html.isEmpty() ? nothing(tr("No companions or other forms.")) : html;
}

QString SheetText::explanation(int link) const {
    if (!m_targets.contains(link)) return {};
    const Target target = m_targets.value(link);
    if (const auto* entry = std::get_if<const Entry*>(&target)) return EntryText::rule(m_evaluation, **entry);
    const auto* why = std::get_if<Why>(&target);
    return why != nullptr ? EntryText::terms(why->name, *why->number) : QString();
}

const SwitchLine* SheetText::switchAt(int link) const {
    const Target target = m_targets.value(link);
    const auto* line = std::get_if<const SwitchLine*>(&target);
    return line != nullptr ? *line : nullptr;
}

}  // namespace sheetwright::gui
