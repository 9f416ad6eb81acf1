#include "gui/desk/awards_list.h"

#include <ranges>

#include "gui/desk/party_summary.h"
#include "gui/kit/dialogs.h"
#include "sheetwright/campaign/awards.h"
#include "wording/campaigns.h"

namespace sheetwright::gui {

AwardsList::AwardsList(DeskModel& desk) : LineList("awards", tr("Awards")), m_desk(&desk) {}

Line AwardsList::lineOf(const Award& award, const Characters& party, const Rulebook& rulebook) {
    QStringList takers;
    QStringList waiting;
    for (std::size_t member = 0; member < party.size(); ++member) {
        const Character& character = party[member].character();
        if (!isFor(award, sheetKeyOf(character))) continue;
        (hasTaken(character, m_desk->campaign(), award) ? takers : waiting) << PartySummary::shortName(party, member);
    }
    const auto recipients = takers.size() + waiting.size();
    const QString what = capitalised(CampaignWords::award(award, rulebook));
    QString who = recipients == std::ssize(party) && recipients > 1 ? tr("everyone") : (takers + waiting).join(", ");
    if (!takers.isEmpty() && !waiting.isEmpty()) who = tr("waiting for %1").arg(waiting.join(", "));
    Line line{.title = recipients > 1 ? tr("%1 each").arg(what) : what,
              .detail = joinedNonEmpty(
                  {tr("Day %1").arg(award.day + 1), who, award.shared ? tr("shared") : QString(), qs(award.note)})};
    if (waiting.isEmpty() && !takers.isEmpty()) {
        line.chip = {tr("taken"), Tone::Good};
        return line;
    }
    if (!takers.isEmpty()) line.chip = {tr("%1 of %2 took it").arg(takers.size()).arg(recipients), Tone::Open};
    const auto withdrawRest = [this, what, waiting, number = award.number] {
        const QString question =
            tr("Withdraw \"%1\" from those who have not taken it (%2)?").arg(what, waiting.join(", "));
        if (ask(this, QMessageBox::Question, tr("Withdraw"), question, QMessageBox::Yes | QMessageBox::Cancel) !=
            QMessageBox::Yes)
            return;
        m_desk->publish([&](Campaign& campaign) { withdraw(campaign, number, m_desk->characters()); });
    };
    line.actions = {{tr("Withdraw"), withdrawRest}};
    return line;
}

QList<Line> AwardsList::secretsOf(const Award& award, const Rulebook& rulebook) {
    const Campaign& campaign = m_desk->campaign();
    QList<Line> lines;
    for (const Possession& item : award.items) {
        const auto truth =
            m_desk->fromLedger([&](const Ledger& ledger) { return ledger.secret(campaign.id, item.id); });
        if (!truth || revelationOf(campaign, item.id) != nullptr) continue;
        const auto tell = [this, secret = *truth, name = CampaignWords::item(*truth, rulebook)] {
            if (ask(this, QMessageBox::Question, tr("Reveal"), tr("Tell your players that this is %1?").arg(name),
                    QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes)
                m_desk->publish([&](Campaign& file) { reveal(file, secret); });
        };
        lines.append({.title = CampaignWords::item(*truth, rulebook),
                      .detail = tr("Only you know that this is \"%1\".").arg(CampaignWords::item(item, rulebook)),
                      .icon = "eye-off",
                      .tone = Tone::Accent,
                      .actions = {{tr("Reveal"), tell}}});
    }
    return lines;
}

void AwardsList::refresh() {
    const Characters party = m_desk->characters();
    const Rulebook rulebook = m_desk->evaluate({}).rulebook();
    QList<Line> lines{Line::heading(accessibleName())};
    for (const Award& award : m_desk->campaign().awards | std::views::reverse) {
        if (!award.withdrawn) lines << lineOf(award, party, rulebook) << secretsOf(award, rulebook);
    }
    if (lines.size() == 1)
        lines.append({.title = {},
                      .detail = tr("What you award goes into the campaign's file. Your players take it from there, and "
                                   "here you see who has.")});
    setLines(lines);
}

}  // namespace sheetwright::gui
