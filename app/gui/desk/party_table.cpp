#include "gui/desk/party_table.h"

#include <QFileInfo>

#include "sheetwright/play/turns.h"
#include "wording/findings.h"

namespace sheetwright::gui {
namespace {

TableCell hitPointsCell(const Evaluation& character) {
    const Vitals vitals = vitalsOf(character);
    TableCell cell = PartyTable::healthCell({.hitPoints = vitals.hitPoints,
                                             .maximum = character.sheet().stat(stats::hitPoints),
                                             .temporary = character.character().state.temporary,
                                             .status = vitals.status});
    QStringList parts{vitals.status == Status::Conscious ? cell.text : Wording::status(character)};
    parts += Wording::ailments(character);
    for (const EffectRow& effect : effectRowsOf(character)) parts << qs(effect.entry->name);
    cell.text = parts.join(" · ");
    return cell;
}

}  // namespace

PartyTable::PartyTable() : CellTable("members", tr("Characters")) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    setColumns({{tr("Character"), 38},
                {tr("Verdict"), 31},
                {tr("Hit points now"), 31},
                {tr("AC")},
                {.title = tr("Perception"), .tip = tr("The passive score")},
                {.title = tr("Insight"), .isDispensable = true, .tip = tr("The passive score")},
                {.title = tr("Spell DC"), .isDispensable = true},
                {.title = tr("XP"), .least = 70, .isDispensable = true}});
}

TableCell PartyTable::healthCell(const Health& health) {
    const bool isUp = health.status == Status::Conscious;
    const double share = isUp ? static_cast<double>(health.hitPoints) / std::max(1, health.maximum) : 0;
    return {.text = tr("%1 of %2").arg(health.hitPoints).arg(health.maximum) +
                    (health.temporary > 0 ? QString(" +%1").arg(health.temporary) : QString()),
            .look = isUp ? TableCell::Look::Plain : TableCell::Look::Bold,
            .tone = share > 0.5 ? Tone::Good : Tone::Bad,
            .share = share};
}

Chip::Face PartyTable::verdictOf(const Member& member) {
    if (member.isMissing()) return {tr("Missing"), Tone::Open, "help-circle"};
    if (!member.version) return {tr("Cannot be read"), Tone::Bad, "close-circle"};
    const QString text = Findings::verdict(member.review);
    switch (member.review.verdict) {
        case Verdict::Illegal: return {text, Tone::Bad, "alert-circle"};
        case Verdict::Unexplained: return {text, Tone::Open, "alert"};
        case Verdict::Rejected: return {text, Tone::Accent, "undo"};
        case Verdict::Claimed: return {text, Tone::Open, "comment-question-outline"};
        case Verdict::Approved:
        case Verdict::InOrder: return {text, Tone::Good, "check"};
        default: return {text};
    }
}

QString PartyTable::fileNote(const Member& member) {
    if (!member.received.isValid()) return {};
    const qint64 days = member.received.date().daysTo(QDate::currentDate());
    const QString when = days > 0 ? tr("saved %n day(s) ago", nullptr, static_cast<int>(days))
                                  : tr("saved at %1").arg(member.received.toString("H:mm"));
    QString remark = member.missedRules.empty() ? QString() : tr("old rules");
    if (!member.hasJoined) remark = tr("has not joined");
    if (std::ranges::any_of(member.copies, &Member::Copy::differs)) remark = tr("files differ");
    return joinedNonEmpty({remark, when});
}

QList<TableCell> PartyTable::cellsOf(const Member& member) {
    const Chip::Face verdict = verdictOf(member);
    QList<TableCell> cells{{member.name, QFileInfo(member.file).fileName()},
                           {verdict.text, fileNote(member), TableCell::Look::Pill, verdict.tone, verdict.icon}};
    if (!member.version) return cells;
    const Evaluation& character = member.version->judged;
    const Sheet& sheet = character.sheet();
    const auto player = character.character().details.find("player");
    const bool namesPlayer = player != character.character().details.end();
    cells.front().second =
        joinedNonEmpty({Wording::classes(sheet), namesPlayer ? qs(player->second).simplified() : QString()});
    cells << hitPointsCell(character);
    for (const std::string_view stat : {stats::armorClass, stats::passivePerception, stats::passiveInsight})
        cells << TableCell{QString::number(sheet.stat(stat))};
    int spellDc = 0;
    for (const CasterLine& caster : sheet.casters) spellDc = std::max(spellDc, caster.saveDc.total());
    const std::optional<int> experience = character.character().experience;
    return cells << TableCell{spellDc > 0 ? QString::number(spellDc) : "–"}
                 << TableCell{experience ? QLocale().toString(*experience) : "–"};
}

void PartyTable::present(const QList<Member>& members) {
    QList<Record> records;
    for (const Member& member : members) records.append({member.key, cellsOf(member)});
    setRecords(records);
}

}  // namespace sheetwright::gui
