#include "gui/desk/party_page.h"

#include <QFileDialog>
#include <QInputDialog>

#include "files/data_folder.h"
#include "files/storage.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/widgets.h"
#include "wording/house_rules.h"
#include "wording/wording.h"

namespace sheetwright::gui {

PartyPage::PartyPage(Party& party)
    : m_party(&party),
      m_members(named(new RowList, "members", tr("Characters"))),
      m_findings(new ActionList("findings", tr("Findings"))),
      m_title(plainLabel({}, "title")),
      m_notice(plainLabel({}, "muted")),
      m_progress(named(new QProgressBar, "progress", tr("Files checked"))),
      m_approve(button(tr("&Approve this version"), "approve", true)),
      m_remove(button(tr("Remove"), "remove-member")) {
    openLedger();
    QPushButton* addFiles = button(tr("Add f&iles…"), "add-files");
    QPushButton* addFolder = button(tr("Add a f&older…"), "add-folder");
    QPushButton* cancel = button(tr("Cancel"), "cancel-check");
    m_progress->hide();
    cancel->hide();
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* left = new QVBoxLayout;
    left->addLayout(sideBySide({addFiles, addFolder, nullptr, m_remove}));
    left->addWidget(m_members);
    left->addLayout(sideBySide({m_progress, cancel}));
    auto* right = new QVBoxLayout;
    QHBoxLayout* head = sideBySide({m_title, m_approve});
    head->setStretch(0, 1);
    right->addLayout(head);
    right->addWidget(m_notice);
    right->addWidget(m_findings, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addLayout(left, 2);
    layout->addLayout(right, 3);

    connect(addFiles, &QPushButton::clicked, this,
            [this] { m_party->add(askForFiles(this, tr("Add Characters"), tr("Character sheets (*.json *.pdf)"))); });
    connect(addFolder, &QPushButton::clicked, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Add a Folder")); !folder.isEmpty())
            m_party->add({folder});
    });
    connect(m_remove, &QPushButton::clicked, this,
            [this] { m_party->remove(m_party->members().value(m_members->currentRow()).file); });
    connect(m_approve, &QPushButton::clicked, this, [this] {
        const auto character = m_party->members().value(m_members->currentRow()).evaluation;
        if (character) record([&](Ledger& ledger) { ledger.approve(character->character()); });
    });
    connect(cancel, &QPushButton::clicked, m_party, &Party::cancel);
    connect(m_party, &Party::progressed, this, [this, cancel](int done, int total) {
        m_progress->setRange(0, std::max(1, total));
        m_progress->setValue(done);
        m_progress->setVisible(done < total);
        cancel->setVisible(done < total);
    });
    connect(m_party, &Party::changed, this, &PartyPage::refresh);
    connect(m_members, &RowList::rowChosen, this, &PartyPage::presentMember);
    refresh();
}

void PartyPage::openLedger() {
    const QString path = dataPath("ledger.json");
    try {
        m_ledger.emplace(path);
    } catch (const FileError& error) {
        const QString title = tr("The ledger of approvals could not be read.");
        const QString offer = Ledger::hasGoodCopy(path) ? tr("Set it aside, and go on from its last good copy?")
                                                        : tr("Set it aside, and begin a new one?");
        const QString question = QStringList{title, Wording::error(error), offer}.join("\n\n");
        if (ask(this, QMessageBox::Question, title, question, QMessageBox::Yes | QMessageBox::Cancel) !=
            QMessageBox::Yes)
            return;
        attempt(this, title, [&] {
            const QString damaged = Ledger::setAside(path);
            qInfo("the damaged ledger is now %s", qUtf8Printable(damaged));
            m_ledger.emplace(path);
        });
    }
}

void PartyPage::record(const std::function<void(Ledger&)>& change) {
    openLedger();
    if (m_ledger) attempt(this, tr("The ledger was not changed."), [&] { change(*m_ledger); });
    refresh();
}

std::optional<Approval> PartyPage::approvalOf(const Character& character) const {
    try {
        return m_ledger ? m_ledger->approval(character) : std::nullopt;
    } catch (const FileError& error) {
        qWarning("%s", error.what());
        return std::nullopt;
    }
}

Review PartyPage::review(const Evaluation& character) const {
    const auto approval = approvalOf(character.character());
    return reviewOf(
        character, approval ? std::optional(m_party->evaluate(approval->character)) : std::nullopt,
        [&](const Problem& problem) { return m_ledger && m_ledger->waiver(character.character(), problem); });
}

Row PartyPage::rowOf(const Member& member) const {
    const QString name = QFileInfo(member.file).fileName();
    if (member.passedOver) return {.title = name, .subtitle = tr("Not checked: %1").arg(member.error)};
    if (!member.evaluation) return {.title = name, .subtitle = tr("Cannot be read"), .mark = Mark::Wrong};
    if (member.copyOf.isEmpty()) return verdictRow(*member.evaluation);
    return {.title = tr("Copy: %1").arg(name),
            .subtitle = tr("The same character as %1").arg(QFileInfo(member.copyOf).fileName()),
            .trailing = member.differs ? tr("differs") : QString(),
            .mark = member.differs ? Mark::Warning : Mark::None};
}

QList<RowWithActions> PartyPage::remarks(const Member& member) {
    QList<RowWithActions> rows;
    for (const Problem& warning : member.unread)
        rows.append({{.title = Wording::problem(warning), .mark = Mark::Warning}});
    if (member.differs)
        rows.append({{.title = tr("The files of this character differ"),
                      .subtitle = tr("The party has the newest sheet file, or else the newest PDF."),
                      .mark = Mark::Warning}});
    if (!member.evaluation) return rows;
    const Evaluation& judged = *member.evaluation;
    const QList<HouseRule> ours = HouseRules::of(judged.character().campaign, judged.rulebook());
    QStringList unused;
    if (member.ownRules.packs != judged.character().packs) unused << HouseRules::packs(member.ownRules);
    for (const HouseRule& rule : HouseRules::of(member.ownRules, judged.rulebook())) {
        if (std::ranges::count(ours, rule.text, &HouseRule::text) == 0) unused << rule.text;
    }
    unused.removeAll(QString());
    for (const QString& rule : std::as_const(unused))
        rows.append({{.title = tr("Not used: %1").arg(rule),
                      .subtitle = tr("The sheet names this house rule, but the desk goes by those under Campaign."),
                      .mark = Mark::Warning}});
    return rows;
}

Row PartyPage::verdictRow(const Evaluation& character) const {
    const Review found = review(character);
    const auto row = [&](Mark mark, const QString& verdict) {
        return Row{.title = Wording::name(character.character()),
                   .subtitle = Wording::identity(character.sheet()),
                   .trailing = verdict,
                   .mark = mark};
    };
    switch (found.verdict) {
        case Verdict::Problems: return row(Mark::Wrong, tr("%n problem(s)", nullptr, found.problems));
        case Verdict::PastEdited: return row(Mark::Warning, tr("the past was edited"));
        case Verdict::UnapprovedGift: return row(Mark::Warning, tr("unapproved gift"));
        case Verdict::Unfinished: return row(Mark::Open, tr("unfinished"));
        case Verdict::Changed:
            return row(Mark::Open, tr("%n change(s)", nullptr, static_cast<int>(found.changes.size())));
        case Verdict::NotYetApproved: return row(Mark::Optional, tr("legal, not yet approved"));
        case Verdict::Approved: break;
    }
    return row(Mark::Done, tr("approved"));
}

void PartyPage::refresh() {
    QList<Row> rows;
    for (const Member& member : m_party->members()) rows << rowOf(member);
    m_members->setRows(std::move(rows));
    m_members->setCurrentRow(std::max(0, m_members->currentRow()));
    presentMember();
}

void PartyPage::waive(const Character& character, const Problem& problem, bool withdraw) {
    bool answered = true;
    const QString note = withdraw ? QString()
                                  : QInputDialog::getText(this, tr("Waive a Problem"), tr("Why is this allowed?"),
                                                          QLineEdit::Normal, {}, &answered);
    if (answered)
        record(
            [&](Ledger& ledger) { ledger.waive(character, problem, withdraw ? std::nullopt : std::optional(note)); });
}

QList<RowWithActions> PartyPage::findings(const Evaluation& character, const Review& review) {
    const Sheet& sheet = character.sheet();
    QList<RowWithActions> rows;
    for (const Problem& problem : sheet.problems) {
        const auto waiver = m_ledger ? m_ledger->waiver(character.character(), problem) : std::nullopt;
        rows.append({{.title = Wording::placed(problem.path, Wording::problem(problem)),
                      .subtitle = waiver ? tr("Waived: %1").arg(*waiver)
                                         : tr("Rule: %1. %2").arg(qs(problem.rule), Wording::remedy(problem)),
                      .mark = waiver ? Mark::Done : Mark::Wrong},
                     {{waiver ? tr("Withdraw the waiver") : tr("Waive…"),
                       [this, character, problem, withdraw = waiver.has_value()] {
                           waive(character.character(), problem, withdraw);
                       }}}});
    }
    for (const QString& step : Wording::missingSteps(character.character()))
        rows.append({{.title = step, .mark = Mark::Open}});
    for (const ChoiceLine& choice : sheet.choices) {
        if (choice.room > 0 && !choice.optional)
            rows.append({{.title = Wording::placed(choice.path, Wording::openChoice(choice)), .mark = Mark::Open}});
    }
    for (const GiftReview& gift : review.gifts) {
        Row row{.title = Wording::placed(gift.warning.path, Wording::problem(gift.warning)),
                .trailing = gift.approved ? QString() : tr("not approved"),
                .mark = gift.approved ? Mark::Done : Mark::Wrong};
        if (const auto& change = gift.change)
            row.subtitle = qs(change->note + " " + (change->effects == "[]" ? "" : change->effects)).trimmed();
        rows.append({row});
    }
    for (const Problem& warning : sheet.warnings) {
        if (warning.reason.cause == Cause::Gift) continue;
        rows.append({{.title = Wording::placed(warning.path, Wording::problem(warning)), .mark = Mark::Warning}});
    }
    if (rows.isEmpty()) rows.append({{.title = Wording::verdict(sheet), .mark = Mark::Done}});
    return rows;
}

QList<RowWithActions> PartyPage::history(const std::vector<Difference>& changes) {
    QList<RowWithActions> rows;
    for (const bool past : {true, false}) {
        if (std::ranges::count(changes, past, &Difference::ofThePast) == 0) continue;
        rows.append({{.title = past ? tr("Edits to the past") : tr("Advancement and play"), .heading = true}});
        for (const Difference& change : changes) {
            if (change.ofThePast == past)
                rows.append({{.title = Wording::difference(change), .mark = past ? Mark::Warning : Mark::None}});
        }
    }
    return rows;
}

void PartyPage::presentMember() {
    const Member member = m_party->members().value(m_members->currentRow());
    m_approve->setVisible(member.evaluation.has_value());
    m_remove->setEnabled(!member.file.isEmpty());
    m_findings->setVisible(member.evaluation.has_value());
    m_notice->setAlignment(Qt::AlignTop);
    if (!member.evaluation) {
        m_title->setText(member.file.isEmpty() ? tr("Check a party") : rowOf(member).subtitle);
        const QString why = member.passedOver ? member.file : member.error;
        m_notice->setText(member.file.isEmpty() ? tr("Drop your players' sheets or PDFs here, or a whole folder. They "
                                                     "are checked again whenever they change, and never written to.")
                                                : why);
        return;
    }
    const Evaluation& character = *member.evaluation;
    const auto approval = approvalOf(character.character());
    m_title->setText(Wording::name(character.character()));
    m_notice->setText(QFileInfo(member.file).fileName() + " · " +
                      (approval ? tr("last approved %1").arg(QLocale().toString(approval->date, QLocale::ShortFormat))
                                : tr("never approved")));
    const Review found = review(character);
    m_findings->setRows(remarks(member) + findings(character, found) + history(found.changes));
}

}  // namespace sheetwright::gui
