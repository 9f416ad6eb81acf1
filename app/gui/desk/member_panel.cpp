#include "gui/desk/member_panel.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

#include "gui/kit/dialogs.h"
#include "gui/kit/entry_text.h"
#include "gui/kit/popover.h"
#include "sheetwright/campaign/awards.h"
#include "wording/campaigns.h"
#include "wording/gifts.h"

namespace sheetwright::gui {
namespace {

constexpr std::array partKeys{"part-changes", "part-sheet", "part-gear", "part-journal", "part-notes"};

QString storyOf(const Character& character) {
    QList<Fact> facts;
    for (const auto& [key, caption] : Wording::detailCaptions()) {
        const auto detail = character.details.find(key);
        if (detail != character.details.end() && !detail->second.empty()) facts.append({caption, qs(detail->second)});
    }
    return facts.isEmpty() ? QString() : "<h3>" + MemberPanel::tr("Story") + "</h3>" + EntryText::factLines(facts);
}

QString giftsOf(const Evaluation& character) {
    QList<Fact> facts;
    for (const LastingChange& change : character.character().changes) {
        if (change.label.empty()) continue;
        facts.append({qs(change.label),
                      joinedNonEmpty({GiftWords::effects(character.rulebook(), change.effects), qs(change.note)})});
    }
    return facts.isEmpty() ? QString() : "<h3>" + MemberPanel::tr("Gifts") + "</h3>" + EntryText::factLines(facts);
}

/// What the things really are that the player takes for unidentified.
QString hiddenNaturesOf(const Evaluation& character, const DeskModel& desk) {
    QList<Fact> facts;
    for (const Possession& item : character.character().inventory) {
        if (!item.unidentified) continue;
        Possession truth =
            desk.fromLedger([&](const Ledger& ledger) { return ledger.secret(desk.campaign().id, item.id); })
                .value_or(item);
        if (truth.item.empty()) continue;
        truth.unidentified = false;
        truth.name.clear();
        facts.append(
            {CampaignWords::item(item, character.rulebook()), CampaignWords::item(truth, character.rulebook())});
    }
    return facts.isEmpty() ? QString()
                           : "<h3>" + MemberPanel::tr("What they really are") + "</h3>" + EntryText::factLines(facts);
}

}  // namespace

MemberPanel::MemberPanel(DeskModel& desk)
    : m_desk(&desk),
      m_title(new ElidedLabel),
      m_about(new ElidedLabel),
      m_parts(new ChipRow("member-parts", tr("What to show"), ChipRow::Choosing::One)),
      m_stack(new QStackedWidget),
      m_findings(new FindingsList(desk)),
      m_sheet(named(new RichText, "member-sheet", tr("Sheet"))),
      m_journal(new LineList("member-journal", tr("Journal"))),
      m_privateNotes(named(new QPlainTextEdit, "private-notes", tr("Your private notes"))),
      m_message(named(new QLineEdit, "message", tr("A note to the player"))),
      m_history(new LineList("approvals", tr("Approvals"))),
      m_copy(button(tr("Copy a note to the player"), "copy-note")),
      m_approve(button(tr("&Approve this version"), "approve", true)) {
    m_title->setObjectName("member-name");
    m_title->setFont(Theme::titleFont());
    m_title->setFixedHeight(QFontInfo(m_title->font()).pixelSize() * 3 / 2);
    setRole(*m_about, "small");
    m_about->setFont(Theme::smallFont());
    const QStringList names{tr("Changes"), tr("Sheet"), tr("Gear"), tr("Journal"), tr("My notes")};
    QList<ChipRow::Item> items;
    for (const char* key : partKeys) items.append({key, {names.at(items.size())}});
    m_parts->setItems(items);
    makeBare(*m_sheet);
    m_sheet->document()->setDocumentMargin(0);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_findings->scrolled(), m_sheet, m_journal->scrolled(), makeNotes()})
        m_stack->addWidget(part);
    QPushButton* remove = iconButton("close", {}, "remove-member");
    setRole(*remove, "bare");
    remove->setAccessibleName(tr("Remove from the party"));
    remove->setToolTip(remove->accessibleName());
    QHBoxLayout* head = sideBySide({m_title, remove});
    head->setStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(head);
    column->addWidget(m_about);
    column->addWidget(m_parts);
    column->addWidget(m_stack, 1);
    QHBoxLayout* foot = sideBySide({nullptr, m_copy, m_approve});
    foot->setSpacing(6);
    column->addLayout(foot);

    connect(m_parts, &ChipRow::clicked, this, [this](const QString& key) {
        m_part = static_cast<Part>(std::ranges::find(partKeys, key) - partKeys.begin());
        refresh();
    });
    connect(
        m_sheet, &QTextBrowser::anchorClicked, this,
        [this](const QUrl& link) {
            const Member* member = m_desk->member(m_key);
            const int target = link.toString().toInt();
            if (member != nullptr && member->version && m_sheetText && m_sheetText->switchAt(target) == nullptr)
                showPopover(*m_sheet, member->version->judged, m_sheetText->explanation(target));
        },
        Qt::QueuedConnection);
    connect(m_copy, &QPushButton::clicked, this, &MemberPanel::copyNote);
    connect(remove, &QPushButton::clicked, this, &MemberPanel::removeMember);
    connect(m_approve, &QPushButton::clicked, this, [this] {
        if (const Member* member = m_desk->member(m_key)) m_findings->approve(*member);
    });
}

MemberPanel::~MemberPanel() { keepNotes(); }

QWidget* MemberPanel::makeNotes() {
    constexpr int pauseMilliseconds = 700;
    m_typing.setSingleShot(true);
    m_typing.setInterval(pauseMilliseconds);
    m_privateNotes->setPlaceholderText(tr("Only you see these. They stay on this computer."));
    m_privateNotes->setTabChangesFocus(true);
    m_privateNotes->setMinimumHeight(50);
    m_message->setPlaceholderText(tr("It travels in the campaign's file"));
    QPushButton* send = button(tr("Send"), "send-message");
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(plainLabel(m_privateNotes->accessibleName(), "heading"));
    column->addWidget(m_privateNotes, 1);
    column->addWidget(plainLabel(m_message->accessibleName(), "heading"));
    column->addLayout(sideBySide({m_message, send}));
    column->addWidget(m_history->scrolled(), 1);
    const auto sendMessage = [this] {
        const std::string words = m_message->text().trimmed().toStdString();
        m_message->setModified(false);
        if (m_desk->answer(m_key, [&](Answers& answers) { answers.note = words; }) && !m_desk->table().path.isEmpty())
            Q_EMIT m_desk->remark(tr("Your note is in the campaign's file."));
    };
    connect(send, &QPushButton::clicked, this, sendMessage);
    connect(m_message, &QLineEdit::returnPressed, this, sendMessage);
    connect(m_privateNotes, &QPlainTextEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
    connect(&m_typing, &QTimer::timeout, this, &MemberPanel::keepNotes);
    return page;
}

void MemberPanel::keepNotes() {
    if (!m_privateNotes->document()->isModified()) return;
    m_privateNotes->document()->setModified(false);
    m_desk->record([this](Ledger& ledger) { ledger.setNotes(m_key.toStdString(), m_privateNotes->toPlainText()); });
}

void MemberPanel::present(const QString& key) {
    keepNotes();
    if (std::exchange(m_key, key) != key) m_message->setModified(false);
    refresh();
}

void MemberPanel::refresh() {
    const Member* member = m_desk->member(m_key);
    setEnabled(member != nullptr);
    if (member == nullptr) return;
    m_title->setText(member->name);
    const QString approved =
        member->approvedOn.isValid()
            ? tr("approved on %1").arg(QLocale().toString(member->approvedOn, QLocale::ShortFormat))
            : tr("never approved");
    QStringList files{QFileInfo(member->file).fileName()};
    for (const Member::Copy& copy : member->copies) files << QFileInfo(copy.file).fileName();
    m_about->setText(joinedNonEmpty({member->version ? capitalised(approved) : QString(), files.join(", ")}));
    m_copy->setEnabled(member->version.has_value());
    m_approve->setEnabled(member->version && !(member->approvedOn.isValid() && member->review.findings.empty()));
    if (m_part == Part::Notes) {
        presentNotes(*member);
    } else if (m_part == Part::Changes || !member->version) {
        m_findings->present(*member);
        m_stack->setCurrentIndex(0);
    } else if (m_part == Part::Journal) {
        presentJournal(member->version->judged);
    } else {
        presentSheet(member->version->judged);
    }
}

void MemberPanel::presentSheet(const Evaluation& character) {
    SheetText& text = m_sheetText.emplace(character);
    QStringList parts{text.gear() + hiddenNaturesOf(character, *m_desk)};
    if (m_part == Part::Sheet) {
        parts = text.overview();
        parts << giftsOf(character) + text.features() + text.spells() +
                     (character.sheet().companions.empty() ? QString() : text.companions()) +
                     storyOf(character.character());
    }
    m_sheet->presentParts(parts, m_sheet->property("shown") == m_key + m_parts->chosen().value(0));
    m_sheet->setProperty("shown", m_key + m_parts->chosen().value(0));
    m_stack->setCurrentWidget(m_sheet);
}

void MemberPanel::presentJournal(const Evaluation& character) {
    QList<Line> lines;
    for (const JournalEntry& entry : character.character().journal) {
        const std::string secret = secretOf(entry, character.rulebook());
        lines.prepend(
            {.title = Wording::journalEntry(entry),
             .detail = joinedNonEmpty({tr("Day %1, level %2").arg(entry.day + 1).arg(entry.level),
                                       secret.empty() ? QString() : tr("Only you see this: %1").arg(qs(secret))}),
             .icon = secret.empty() ? "" : "eye-off",
             .tone = Tone::Accent});
    }
    if (lines.isEmpty()) lines.append({.title = {}, .detail = tr("Nothing has happened yet.")});
    m_journal->setLines(lines);
    m_stack->setCurrentIndex(2);
}

void MemberPanel::presentNotes(const Member& member) {
    const std::string sheet = member.key.toStdString();
    const QString notes = m_desk->fromLedger([&](const Ledger& ledger) { return ledger.notes(sheet); });
    if (notes != m_privateNotes->toPlainText()) m_privateNotes->setPlainText(notes);
    if (!m_message->isModified())
        m_message->setText(qs(m_desk->fromLedger([&](const Ledger& ledger) { return ledger.answers(sheet); }).note));
    const QList<PastApproval> history = m_desk->fromLedger([&](const Ledger& ledger) { return ledger.history(sheet); });
    QList<Line> lines{Line::heading(m_history->accessibleName())};
    for (qsizetype place = 0; place < history.size(); ++place) {
        const PastApproval& approval = history[place];
        Line& line = lines.emplace_back(Line{
            .title = QLocale().toString(approval.date, QLocale::ShortFormat),
            .aside = approval.level > 0 ? tr("level %1").arg(approval.level) : QString(),
            .detail = approval.changes.isEmpty() ? QString() : tr("With it: %1").arg(approval.changes.join("; "))});
        const auto goBack = [this, place] {
            m_desk->record(m_key, [&](Ledger& ledger, const std::string& key) { ledger.approveAgain(key, place); });
        };
        if (place == 0) line.chip = {tr("in force"), Tone::Good};
        if (place > 0 && approval.hasSheet) line.actions = {{tr("Go back to this"), goBack}};
    }
    if (history.isEmpty()) lines.append({.title = {}, .detail = tr("None yet.")});
    m_history->setLines(lines);
    m_stack->setCurrentIndex(3);
}

void MemberPanel::copyNote() {
    const Member* member = m_desk->member(m_key);
    if (member == nullptr || !member->version) return;
    const Evaluation& character = member->version->judged;
    QGuiApplication::clipboard()->setText(
        CampaignWords::note(character, member->review, awardsDueTo(character.character(), m_desk->campaign())));
    Q_EMIT m_desk->remark(tr("The note is copied. Paste it into a chat or a mail."));
}

void MemberPanel::removeMember() {
    const QString key = m_key;
    const QString question = tr("Remove %1 from the party? The file stays where it is, and the approvals are kept. To "
                                "bring it back, add that file.")
                                 .arg(m_title->text());
    if (ask(this, QMessageBox::Question, tr("Remove from the party"), question,
            QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes)
        m_desk->remove(key);
}

}  // namespace sheetwright::gui
