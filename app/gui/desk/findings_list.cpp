#include "gui/desk/findings_list.h"

#include <QFileInfo>

#include "gui/kit/dialogs.h"
#include "sheetwright/evaluation/waivers.h"
#include "wording/campaigns.h"
#include "wording/findings.h"
#include "wording/house_rules.h"

namespace sheetwright::gui {
namespace {

QList<Line> underHeading(const QString& heading, QList<Line> lines) {
    if (!lines.isEmpty()) lines.prepend(Line::heading(heading));
    return lines;
}

}  // namespace

FindingsList::FindingsList(DeskModel& desk) : LineList("findings", tr("Findings")), m_desk(&desk) {}

QList<Line> FindingsList::aboutTheFile(const Member& member) const {
    QList<Line> lines;
    const auto warn = [&](const QString& title, const QString& detail) {
        lines.append({.title = title, .detail = detail, .icon = "information"});
    };
    for (const Problem& warning : member.unread) warn(Wording::problem(warning), {});
    for (const Member::Copy& copy : member.copies) {
        const QString file = QFileInfo(copy.file).fileName();
        if (copy.differs)
            warn(tr("%1 has another version of this character").arg(file),
                 tr("The desk goes by the newest sheet file, or else the newest PDF."));
    }
    if (!member.version) return lines;
    QStringList missed;
    for (const RuleChange& change : member.missedRules) missed << CampaignWords::ruleChange(change);
    if (!member.hasJoined) {
        warn(
            tr("It has not joined this campaign"),
            tr("The player opens the campaign's file, and chooses to join. The desk goes by your rules all the same."));
    } else if (!m_desk->table().path.isEmpty() && !missed.isEmpty()) {
        warn(tr("Its copy of the rules is not today's"), missed.join(". ") + ".");
    }
    const Campaign& ours = member.version->judged.character().campaign;
    const Campaign own = member.version->ownRules.value_or(Campaign{});
    if (!m_desk->table().path.isEmpty() && member.hasJoined) return lines;
    const Rulebook& rulebook = member.version->judged.rulebook();
    QStringList unused{own.packs != member.version->judged.character().packs ? HouseRules::packs(own) : QString()};
    for (const HouseRule& rule : HouseRules::of(own, rulebook)) {
        if (std::ranges::count(HouseRules::of(ours, rulebook), rule.text, &HouseRule::text) == 0) unused << rule.text;
    }
    if (const QString rules = joinedNonEmpty(unused, "; "); !rules.isEmpty())
        warn(tr("Not used: %1").arg(rules),
             tr("The sheet names these house rules, but the desk goes by those under Campaign."));
    for (const std::string& pack : own.packs) {
        m_desk->packs().rulebook({pack});
        if (const QString mistake = m_desk->packs().mistakeIn(pack); !mistake.isEmpty())
            warn(tr("The rule pack %1 has a mistake").arg(qs(pack)), mistake);
    }
    return lines;
}

QList<Line> FindingsList::aboutTheRules(const Member& member, const Evaluation& character) {
    const Sheet& sheet = character.sheet();
    QList<Line> wrong;
    for (const Problem& problem : sheet.problems) {
        const QString text = Wording::placed(problem.path, Wording::problem(problem));
        Line line{.title = text,
                  .detail = tr("Rule: %1. %2").arg(qs(problem.rule), Wording::remedy(problem)),
                  .icon = "close-circle",
                  .tone = Tone::Bad};
        if (canBeWaived(problem)) {
            line.actions = {{tr("Waive…"), [this, who = member.key, key = waiverKeyOf(character.character(), problem),
                                            text] { waive(who, key, text); }}};
        } else if (const QString mistake = m_desk->packs().mistakeIn(problem.subject); !mistake.isEmpty()) {
            line.title = tr("The rule pack %1 has a mistake").arg(qs(problem.subject));
            line.detail = mistake;
        }
        wrong << line;
    }
    QList<Line> open;
    for (const QString& step : Wording::missingSteps(character.character()))
        open.append({.title = step, .icon = "alert-circle", .tone = Tone::Open});
    for (const ChoiceLine& choice : sheet.choices) {
        if (choice.needsPicks())
            open.append({.title = Wording::placed(choice.path, Wording::openChoice(choice)),
                         .icon = "alert-circle",
                         .tone = Tone::Open});
    }
    return underHeading(tr("Against the rules"), wrong) + underHeading(tr("Still to choose"), open);
}

Line FindingsList::lineOf(const Member& member, const Finding& finding, const Evaluation& character) {
    using enum Finding::Standing;
    Line line{.title = Findings::title(finding, character.rulebook()),
              .detail = Findings::evidence(finding),
              .icon = "check",
              .tone = Tone::Good};
    if (const std::string secret = secretOf(finding.entry.value_or(JournalEntry{}), character.rulebook());
        !secret.empty())
        line.detail = tr("Only you see this: %1").arg(qs(secret));
    const QString who = member.key;
    const std::string key = finding.key;
    if (const Rejection* rejection = member.review.rejectionOf(finding)) {
        line.icon = "undo";
        line.tone = Tone::Accent;
        line.detail = joinedNonEmpty({tr("You rejected it."), qs(rejection->note)}, " ");
        line.actions = {{tr("Undo"), [this, who, key] {
                             m_desk->answer(who, [&](Answers& answers) {
                                 std::erase_if(answers.rejections,
                                               [&](const Rejection& any) { return any.key == key; });
                             });
                         }}};
    } else if (finding.standing != InOrder) {
        line.icon = finding.standing == Claimed ? "comment-question-outline" : "alert";
        line.tone = Tone::Open;
        const Rejection refusal = rejectionOf(finding, character.character(), line.title.toStdString(), {});
        line.actions = {{tr("Accept"), [this, who, key] { setAccepted(who, key, true); }},
                        {tr("Reject"), [this, who, refusal] { reject(who, refusal); }}};
    } else if (finding.why == Finding::Why::Accepted) {
        line.actions = {{tr("Undo"), [this, who, key] { setAccepted(who, key, false); }}};
    }
    return line;
}

void FindingsList::present(const Member& member) {
    if (!member.version) {
        const QString lost =
            tr("It was last seen as %1. Its approvals are kept for when it comes back.").arg(member.file);
        setLines({{.title = member.isMissing() ? tr("Its file is gone") : tr("Its file cannot be read"),
                   .detail = member.isMissing() ? lost : member.error,
                   .icon = "alert",
                   .tone = Tone::Open}});
        return;
    }
    const Evaluation& character = member.version->judged;
    QList<Line> lines = aboutTheRules(member, character);
    const auto addGroup = [&](Finding::Standing standing, const QString& heading) {
        QList<Line> group;
        for (const Finding& finding : member.review.findings) {
            if (finding.standing == standing) group << lineOf(member, finding, character);
        }
        lines += underHeading(heading, group);
    };
    addGroup(Finding::Standing::Unexplained, member.approvedOn.isValid() ? tr("Unexplained since you approved it")
                                                                         : tr("More than a new character has"));
    addGroup(Finding::Standing::Claimed, Findings::heading(Finding::Standing::Claimed));
    if (lines.isEmpty() && member.review.findings.empty()) {
        const bool isApproved = member.approvedOn.isValid();
        lines.append({.title = isApproved ? tr("Nothing has changed since you approved it")
                                          : Wording::verdict(character.sheet()),
                      .detail = isApproved
                                    ? QString()
                                    : tr("Approve this version, and the desk will tell you of every change to it."),
                      .icon = "check",
                      .tone = Tone::Good});
    }
    lines += underHeading(tr("The file"), aboutTheFile(member));
    addGroup(Finding::Standing::InOrder, Findings::heading(Finding::Standing::InOrder));
    QList<Line> remarks;
    for (const Problem& problem : character.sheet().waived) {
        const std::string key = waiverKeyOf(character.character(), problem);
        const auto withdraw = [this, who = member.key, key] {
            m_desk->answer(who, [&](Answers& answers) { answers.waivers.erase(key); });
        };
        remarks.append({.title = Wording::placed(problem.path, Wording::problem(problem)),
                        .detail = joinedNonEmpty(
                            {tr("You waived it."), qs(answersTo(character.character()).waivers.at(key))}, " "),
                        .icon = "check",
                        .actions = {{tr("Undo"), withdraw}}});
    }
    for (const Problem& warning : character.sheet().warnings) {
        if (warning.reason.cause != Cause::Gift)
            remarks.append({.title = Wording::placed(warning.path, Wording::problem(warning)), .icon = "information"});
    }
    setLines(lines + underHeading(tr("Worth knowing"), remarks));
}

void FindingsList::waive(const QString& member, const std::string& key, const QString& problem) {
    const auto reason =
        askForWords(this, tr("Waive a Problem"),
                    problem + "\n\n" + tr("Why is this allowed? The player sees your words."), tr("Waive"));
    if (reason) m_desk->answer(member, [&](Answers& answers) { answers.waivers[key] = reason->toStdString(); });
}

void FindingsList::setAccepted(const QString& member, const std::string& key, bool isAccepted) {
    m_desk->record(member, [&](Ledger& ledger, const std::string& sheet) {
        std::set<std::string> keys = ledger.accepted(sheet);
        keys.erase(key);
        if (isAccepted) keys.insert(key);
        ledger.setAccepted(sheet, keys);
    });
}

void FindingsList::reject(const QString& member, Rejection rejection) {
    const QString question =
        qs(rejection.text) + "\n\n" + tr("The player is asked to take this back. Add a word, if you like.");
    const auto note = askForWords(this, tr("Reject a Change"), question, tr("Reject"));
    if (!note) return;
    rejection.note = note->toStdString();
    m_desk->answer(member, [&](Answers& answers) { answers.rejections.push_back(rejection); });
}

void FindingsList::approve(const Member& member) {
    if (!member.version) return;
    // Copies, since the files may be read again while the question is open.
    const Version version = *member.version;
    const QString key = member.key;
    QStringList doubts;
    QStringList notable;
    for (const Problem& problem : version.judged.sheet().problems)
        doubts << Wording::placed(problem.path, Wording::problem(problem));
    for (const Finding& finding : member.review.findings) {
        const QString title = Findings::title(finding, version.judged.rulebook());
        if (finding.isUnexplained() || member.review.rejectionOf(finding) != nullptr) doubts << title;
        if (finding.standing != Finding::Standing::InOrder || finding.why == Finding::Why::Accepted) notable << title;
    }
    constexpr qsizetype mostNamed = 8;
    if (!doubts.isEmpty()) {
        const QString question =
            tr("%n thing(s) about this version are wrong or unexplained:", nullptr, static_cast<int>(doubts.size())) +
            "\n\n• " + doubts.mid(0, mostNamed).join("\n• ") + "\n\n" +
            tr("Approve it all the same? Its changes then count as accepted. What is against the rules stays so until "
               "you waive it.");
        if (ask(this, QMessageBox::Warning, tr("Approve"), question, QMessageBox::Yes | QMessageBox::Cancel) !=
            QMessageBox::Yes)
            return;
    }
    m_desk->record(
        key, [&](Ledger& ledger, const std::string& /*sheet*/) { ledger.approve(version, notable.mid(0, mostNamed)); });
}

}  // namespace sheetwright::gui
