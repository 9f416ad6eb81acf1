#include "wording/handouts.h"

#include "sheetwright/campaign/party.h"

namespace sheetwright {
namespace {

QString namesOrNone(const Entries& entries) {
    QStringList names;
    for (const Entry* entry : entries) names << qs(entry->name);
    return names.isEmpty() ? Handouts::tr("None.") : names.join(", ");
}

/// With whatever lets the character do without.
QString breathOf(const Sheet& sheet) {
    QStringList parts{Handouts::tr("%1 min").arg(QLocale().toString(sheet.stat(stats::breathSeconds) / 60.0))};
    for (const FeatureLine& feature : sheet.features) {
        if (feature.entry->hasTag(tags::breath)) parts << qs(feature.entry->name);
    }
    return parts.join(", ");
}

/// "60", or "12/60" for one who is hurt.
QString hitPointsOf(const Evaluation& member) {
    const int current = vitalsOf(member).hitPoints;
    const int maximum = member.sheet().stat(stats::hitPoints);
    return current == maximum ? QString::number(maximum) : QString("%1/%2").arg(current).arg(maximum);
}

QString particulars(const Evaluation& member) {
    const Sheet& sheet = member.sheet();
    QStringList parts{Wording::plight(member), Wording::identity(sheet),
                      Handouts::tr("Speed %1").arg(Wording::speeds(sheet)), Wording::senses(sheet)};
    for (const CasterLine& caster : sheet.casters)
        parts << Handouts::tr("%1 spell DC %2").arg(qs(caster.casterClass->name)).arg(caster.saveDc.total());
    QStringList languages;
    for (const ProficiencyLine& line : sheet.proficiencies) {
        if (line.entry->hasTag(tags::language) || line.entry->hasTag(tags::secretLanguage))
            languages << qs(line.entry->name);
    }
    return joinedNonEmpty(parts << languages.join(", "));
}

}  // namespace

Handout Handouts::party(const std::vector<Evaluation>& party) {
    Handout handout{tr("The party"), {}};
    if (party.empty()) return handout;
    HandoutPart members{{}, {}, {tr("Character"), tr("AC"), tr("HP"), tr("Perc."), tr("Ins."), tr("Inv.")}};
    for (const Ability ability : allAbilities) members.columns << Wording::shortName(ability);
    members.columns << tr("Death DC") << tr("Massive");
    members.text =
        tr("Perception, Insight and Investigation are passive scores; the six abilities show saving throws.");
    for (const Evaluation& inPlay : party) {
        const Evaluation member = atRest(inPlay);
        const Sheet& sheet = member.sheet();
        QStringList row{Wording::name(member.character()), QString::number(sheet.stat(stats::armorClass)),
                        hitPointsOf(member)};
        for (const std::string_view id : {stats::passivePerception, stats::passiveInsight, stats::passiveInvestigation})
            row << QString::number(sheet.stat(id));
        for (const AbilityLine& line : sheet.abilities.values) row << Wording::withSign(line.save.total());
        row << QString::number(sheet.stat(stats::deathSaveDc))
            << QString::number(sheet.stat(stats::massiveDamageThreshold));
        members.rows << row << QStringList{particulars(member)};
    }
    handout.parts = {members,
                     {tr("Skills that nobody has"), namesOrNone(skillsNobodyHas(party))},
                     {tr("Languages that nobody has"), namesOrNone(languagesNobodyHas(party))}};
    return handout;
}

HandoutPart Handouts::table(const Entry& entry) {
    HandoutPart part{qs(entry.name), qs(entry.summary())};
    const TableFacts table = entry.table().value_or(TableFacts{});
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        const TableRow& row = table.rows[index];
        const int last = index + 1 < table.rows.size() ? table.rows[index + 1].from - 1 : table.die;
        QString label = QString::number(row.from);
        if (last > row.from) label += "–" + QString::number(last);
        if (table.die == 0 && index + 1 == table.rows.size()) label += "+";
        part.rows << QStringList{
            row.label.empty() ? label : qs(row.label),
            (row.dice.count > 0 && !row.label.empty() ? Wording::dice(row.dice) + ". " : QString()) + qs(row.text)};
    }
    return part;
}

HandoutPart Handouts::options(const Entry& activity) {
    const auto price = [](std::optional<int> copper) { return copper ? Wording::price(*copper) : QString(); };
    HandoutPart part{
        qs(activity.name),
        {},
        {tr("Option"), tr("DC"), tr("Loot"), tr("Cost"), tr("Time"), tr("Makes"), tr("Market price"), tr("Lifestyle")}};
    const ActivityFacts facts = activity.activity().value_or(ActivityFacts{});
    for (const ActivityOption& option : facts.options) {
        part.rows << QStringList{qs(option.name),
                                 option.dc ? QString::number(*option.dc) : QString(),
                                 price(option.stakeCopper),
                                 price(option.copper),
                                 option.days ? tr("%n day(s)", nullptr, *option.days) : QString(),
                                 option.batch ? Wording::dice(option.batch->dice, option.batch->bonus) : QString(),
                                 price(option.marketCopper),
                                 option.lifestyle != nullptr ? qs(option.lifestyle->name) : QString()};
    }
    for (qsizetype column = part.columns.size() - 1; column >= 0; --column) {
        if (std::ranges::any_of(part.rows, [&](const QStringList& row) { return !row.at(column).isEmpty(); })) continue;
        part.columns.removeAt(column);
        for (QStringList& row : part.rows) row.removeAt(column);
    }
    return part;
}

Handout Handouts::screen(const Rulebook& rulebook, const std::vector<Evaluation>& party) {
    Handout handout{tr("DM screen"), {}};
    HandoutPart own{tr("This party"), {}, {tr("Character"), tr("Breath"), tr("Choking"), tr("Passive Perception")}};
    for (const Evaluation& inPlay : party) {
        const Evaluation member = atRest(inPlay);
        const Sheet& sheet = member.sheet();
        own.rows << QStringList{Wording::name(member.character()), breathOf(sheet),
                                tr("%n round(s)", nullptr, sheet.stat(stats::chokingRounds)),
                                QString::number(sheet.stat(stats::passivePerception))};
    }
    if (!party.empty()) handout.parts << own;
    for (const Kind kind : {Kind::Topic, Kind::Table}) {
        for (const Entry* entry : rulebook.list(kind)) {
            if (entry->hasTag(tags::screen)) handout.parts << table(*entry);
        }
    }
    return handout;
}

}  // namespace sheetwright
