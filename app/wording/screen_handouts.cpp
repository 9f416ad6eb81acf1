// The DM screen and the party's page.

#include "sheetwright/campaign/screen.h"
#include "wording/handouts.h"

namespace sheetwright {
namespace {

QString namesOrNone(const Entries& entries) {
    QStringList names;
    for (const Entry* entry : entries) names << qs(entry->name);
    return names.isEmpty() ? Handouts::tr("None.") : names.join(", ");
}

/// With whatever lets the character do without.
QString breathOf(const Sheet& sheet) {
    QStringList parts{Handouts::tr("%1 min").arg(QLocale().toString(sheet.stat(stats::breathSeconds) / 60.0)),
                      Handouts::tr("%n round(s)", nullptr, sheet.stat(stats::chokingRounds))};
    for (const FeatureLine& feature : sheet.features) {
        if (feature.entry->hasTag(tags::breath)) parts << qs(feature.entry->name);
    }
    return parts.join(", ");
}

QString bonusInSkill(const Sheet& sheet, std::string_view id) {
    const auto found = std::ranges::find_if(sheet.skills, [&](const SkillLine& line) { return line.entry->id == id; });
    return found != sheet.skills.end() ? qs(found->entry->name) + " " + Wording::withSign(found->bonus.total())
                                       : QString();
}

/// The character's own numbers for a topic; empty if it needs none.
QString figuresFor(const Entry& topic, const Sheet& sheet) {
    if (topic.hasTag(tags::aboutBreath)) return breathOf(sheet);
    if (topic.hasTag(tags::aboutSleep)) return Handouts::tr("Perception %1").arg(sheet.stat(stats::passivePerception));
    if (topic.hasTag(tags::aboutGrappling))
        return joinedNonEmpty({bonusInSkill(sheet, "athletics"), bonusInSkill(sheet, "acrobatics")}, ", ");
    if (!topic.hasTag(tags::aboutDying)) return {};
    return Handouts::tr("DC %1, massive at %2")
        .arg(sheet.stat(stats::deathSaveDc))
        .arg(sheet.stat(stats::massiveDamageThreshold));
}

/// "60", or "12/60" for one who is hurt.
QString hitPointsOf(const Evaluation& member) {
    const int current = vitalsOf(member).hitPoints;
    const int maximum = member.sheet().stat(stats::hitPoints);
    return current == maximum ? QString::number(maximum) : QString("%1/%2").arg(current).arg(maximum);
}

QStringList particulars(const Sheet& sheet) {
    QStringList saves;
    for (const Ability ability : allAbilities)
        saves << Wording::shortName(ability) + QChar::Nbsp + Wording::withSign(sheet.abilities[ability].save.total());
    QStringList skills;
    for (const SkillLine& line : sheet.skills) {
        if (line.training >= Training::Proficient) skills << bonusInSkill(sheet, line.entry->id);
    }
    QStringList rest{Handouts::tr("Speed %1").arg(Wording::speeds(sheet)), Wording::senses(sheet)};
    for (const CasterLine& caster : sheet.casters)
        rest << Handouts::tr("%1 spell DC %2").arg(qs(caster.casterClass->name)).arg(caster.saveDc.total());
    QStringList languages;
    for (const ProficiencyLine& line : sheet.proficiencies) {
        if (line.entry->hasTag(tags::language) || line.entry->hasTag(tags::secretLanguage))
            languages << qs(line.entry->name);
    }
    QStringList lines{Handouts::tr("Saves: %1").arg(saves.join(", ")), skills.join(", "),
                      joinedNonEmpty(rest << languages.join(", "))};
    lines.removeAll(QString());
    return lines;
}

HandoutPart cardOfMember(const Evaluation& member) {
    constexpr int deathSaves = 3;
    constexpr int levelsOfExhaustion = 6;
    const Sheet& sheet = member.sheet();
    QStringList figures{QString::number(sheet.stat(stats::armorClass)), hitPointsOf(member),
                        Wording::withSign(sheet.stat(stats::initiative))};
    for (const std::string_view id : {stats::passivePerception, stats::passiveInsight, stats::passiveInvestigation,
                                      stats::deathSaveDc, stats::massiveDamageThreshold})
        figures << QString::number(sheet.stat(id));
    return {.heading = Wording::name(member.character()),
            .text = joinedNonEmpty({Wording::plight(member), Wording::identity(sheet)}),
            .columns = {Handouts::tr("AC"), Handouts::tr("HP"), Handouts::tr("Init."), Handouts::tr("Perc."),
                        Handouts::tr("Ins."), Handouts::tr("Inv."), Handouts::tr("Death DC"), Handouts::tr("Massive")},
            .rows = {figures},
            .paragraphs = particulars(sheet),
            .boxes = {{Handouts::tr("Saved"), deathSaves},
                      {Handouts::tr("Failed"), deathSaves},
                      {Handouts::tr("Exhaustion"), levelsOfExhaustion},
                      {Handouts::tr("Inspired"), 1}}};
}

}  // namespace

Handout Handouts::party(const std::vector<Evaluation>& party) {
    Handout handout{tr("The party"), {}};
    if (party.empty()) return handout;
    constexpr std::size_t mostWithRoomForTraits = 6;
    for (const Evaluation& member : party) {
        const Evaluation rested = atRest(member);
        QStringList traits;
        for (const Fact& fact : Wording::traits(rested.sheet())) traits << fact.caption + " " + fact.text;
        handout.parts << cardOfMember(rested);
        if (party.size() <= mostWithRoomForTraits && !traits.isEmpty())
            handout.parts.back().paragraphs << traits.join(" · ");
    }
    handout.parts << HandoutPart{.heading = tr("Skills that nobody has"),
                                 .text = namesOrNone(skillsNobodyHas(party)) + " · " +
                                         tr("Perception, Insight and Investigation above are passive scores.")};
    return handout;
}

std::optional<HandoutPart> Handouts::panel(const Evaluation& reader, const std::vector<Evaluation>& party,
                                           const std::string& key) {
    if (key == conditionsPanel) {
        HandoutPart part{tr("Conditions")};
        for (const Entry* condition : reader.rulebook().list(Kind::Condition))
            part.rows << QStringList{qs(condition->name),
                                     joinedNonEmpty({qs(condition->summary()), ruling(reader, *condition)}, " ")};
        return part;
    }
    const Entry* entry = reader.rulebook().find(key);
    if (entry == nullptr) return std::nullopt;
    HandoutPart part = rule(reader, *entry);
    for (const Evaluation& member : party) {
        if (figuresFor(*entry, member.sheet()).isEmpty()) break;
        part.rows << QStringList{Wording::name(member.character()), figuresFor(*entry, atRest(member).sheet())};
    }
    return part;
}

Handout Handouts::screen(const Evaluation& reader, const std::vector<Evaluation>& party,
                         const std::vector<std::string>& panels) {
    Handout handout{.title = tr("DM screen"), .parts = {}, .isLandscape = true};
    for (const std::string& key : panels) {
        if (const auto part = panel(reader, party, key)) handout.parts << *part;
    }
    return handout;
}

}  // namespace sheetwright
