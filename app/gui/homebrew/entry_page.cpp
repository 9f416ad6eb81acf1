#include "gui/homebrew/entry_page.h"

#include "gui/homebrew/feature_table.h"
#include "gui/homebrew/following_words.h"
#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {

using homebrew::Subject;

EntryPage::EntryPage(PackDocument& document, const EntryCommands& commands, homebrew::Subject subject)
    : m_document(&document),
      m_commands(commands),
      m_subject(std::move(subject)),
      m_standing(named(plainLabel({}, "notice"), "entry-standing", {})),
      m_draft(tickField("draft", tr("Draft"))),
      m_form(new EntryForm(document, m_subject,
                           {.mayErase = [commands, subject = m_subject](
                                            const homebrew::Part& part) { return commands.mayErase(subject, part); },
                            .makeFeatures = [this] { return makeFeatures(); }})) {
    auto* scrolled = new QVBoxLayout;
    scrolled->addWidget(m_form);
    scrolled->addStretch();
    m_area = scrolling(scrolled);
    scrolled->setContentsMargins(0, 0, 4, 0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(makeHead());
    column->addWidget(m_standing);
    column->addWidget(m_area, 1);
    connect(m_document, &PackDocument::changed, this, &EntryPage::follow);
    connect(m_form, &EntryForm::wantsInView, this, [this](QWidget* widget) {
        // Its place is known once the layouts have run.
        constexpr int milliseconds = 30;
        QTimer::singleShot(milliseconds, widget, [this, widget] { m_area->ensureWidgetVisible(widget, 0, 12); });
    });
    m_firstSummary = document.draft().form(m_subject.reference).textAt("summary");
    m_firstSentences = FollowingWords(document.rules()).summaryOf(document.draft(), m_subject.reference);
    follow();
    rebuild();
}

QLayout* EntryPage::makeHead() {
    auto* head = new QHBoxLayout;
    if (const auto owner = m_document->draft().subject(m_subject.owner)) {
        constexpr qsizetype longest = 24;
        QPushButton* back = iconButton("chevron-left", asCaption(qs(owner->name).left(longest)), "back-to-owner");
        connect(back, &QPushButton::clicked, this, [this] { m_document->setFocus(std::string(m_subject.owner)); });
        head->addWidget(back);
    }
    const QString id = qs(m_subject.reference).section(':', 1);
    const QString list =
        m_subject.kind == Kind::Option ? FormWords::spelt(id.section('/', 0, -2).toStdString()) : QString();
    QLabel* kind = plainLabel(joinedNonEmpty({FormWords::kind(m_subject.kind), list}), "heading");
    kind->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    head->addWidget(kind, 1);
    m_draft->setToolTip(tr("A draft is left out when you publish, also if your players have it already."));
    connect(m_draft, &QCheckBox::clicked, this, [this](bool on) { m_commands.setDraft(Subject(m_subject), on); });
    head->addWidget(m_draft);
    QPushButton* more = button(tr("This entry"), "entry-menu");
    auto* menu = new QMenu(this);
    more->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    head->addWidget(more);
    return head;
}

void EntryPage::fillMenu(QMenu& menu) {
    menu.clear();
    // A step may close this page, so each has its own copies.
    const EntryCommands commands = m_commands;
    const homebrew::Subject subject = m_subject;
    if (subject.source != Subject::Source::Removed) {
        menu.addAction(tr("Unfold Everything"), m_form, &EntryForm::unfoldAll);
        menu.addAction(tr("Write the Description from What It Does"), this, [this] {
            const std::string summary =
                FollowingWords(m_document->rules()).summaryOf(m_document->draft(), m_subject.reference);
            if (!summary.empty()) m_document->edit(m_subject.reference, homebrew::SetTexts{"/summary", {summary}});
            m_form->rebuild();
        });
        if (m_document->draft().form(subject.reference).find("/effects") != nullptr)
            menu.addAction(tr("Add a Feature…"), this, [=] { commands.addFeature(subject, 1); });
        menu.addAction(tr("Make a Copy…"), this, [=] { commands.copy(subject.reference, subject.owner); });
        menu.addSeparator();
    }
    if (subject.isWithdrawn) {
        menu.addAction(tr("Bring It Back"), this, [document = m_document, subject] {
            document->change(tr("Bring It Back"), [&](homebrew::PackDraft& draft) {
                draft.allowAgain(subject.reference);
                return subject.reference;
            });
        });
    }
    const auto discard = [=] { commands.discard(subject); };
    if (subject.source == Subject::Source::Own) menu.addAction(tr("Delete…"), this, discard);
    if (subject.source == Subject::Source::Changed) menu.addAction(tr("Drop My Changes…"), this, discard);
    if (subject.source == Subject::Source::Removed) menu.addAction(tr("Bring It Back"), this, discard);
    if (subject.source == Subject::Source::Shipped || subject.source == Subject::Source::Changed)
        menu.addAction(tr("Remove from the Game…"), this, [=] { commands.takeOut(subject); });
}

QString EntryPage::standingInWords() const {
    if (m_subject.source == Subject::Source::Removed)
        return tr("A house rule removes %1. “This entry” can bring it back.").arg(qs(m_subject.name));
    if (m_subject.source != Subject::Source::Own)
        return tr("What you change here is a house rule, and players are told of it. To remove it, see “This entry”.");
    if (m_subject.kind == Kind::Monster)
        return tr("Players never get your monsters. Fight lists them once this pack is published.");
    const homebrew::PackDraft& draft = m_document->draft();
    const homebrew::Part form = draft.form(m_subject.reference);
    if (m_subject.isWithdrawn) return tr("It is withdrawn, so nobody can take it. “This entry” can bring it back.");
    const std::string sentences = FollowingWords(m_document->rules()).summaryOf(draft, m_subject.reference);
    const bool hasOwnWords = form.textAt("summary") != sentences && form.textAt("summary") == m_firstSummary;
    if (sentences != m_firstSentences && hasOwnWords)
        return tr("You have changed what it does. Check that its description and its line still fit.");
    const auto isItsArchetype = [&](const Subject& other) {
        return other.kind == Kind::Archetype && draft.form(other.reference).textAt("parent") == m_subject.key;
    };
    if (m_subject.kind == Kind::Class && std::ranges::none_of(draft.subjects(), isItsArchetype))
        return tr("It has no archetype yet, so players choose none. New ▸ Archetype makes one.");
    return {};
}

void EntryPage::follow() {
    m_subject = m_document->draft().subject(m_subject.reference).value_or(m_subject);
    const QString standing = standingInWords();
    m_standing->setText(standing);
    m_standing->setVisible(!standing.isEmpty());
    m_draft->setChecked(m_subject.isDraft);
    m_draft->setVisible(m_subject.source == Subject::Source::Own || m_subject.source == Subject::Source::Changed);
    m_form->setVisible(m_subject.source != Subject::Source::Removed);
}

QWidget* EntryPage::makeFeatures() {
    constexpr std::array owners{Kind::Race, Kind::Background, Kind::Class, Kind::Archetype};
    const bool hasAny =
        std::ranges::count(owners, m_subject.kind) > 0 || !m_document->draft().featuresOf(m_subject.reference).empty();
    if (!hasAny) return nullptr;
    auto* table = new FeatureTable(*m_document, m_subject);
    connect(table, &FeatureTable::featureWanted, this,
            [commands = m_commands, subject = m_subject](int level) { commands.addFeature(subject, level); });
    connect(table, &FeatureTable::copyWanted, this,
            [commands = m_commands, subject = m_subject] { commands.copyAny(subject.reference); });
    return table;
}

}  // namespace sheetwright::gui
