#include "gui/homebrew/preview_panel.h"

#include <QDir>

#include "files/storage.h"
#include "gui/kit/entry_text.h"
#include "gui/kit/widgets.h"
#include "wording/changes.h"
#include "wording/fights.h"

namespace sheetwright::gui {

PreviewPanel::PreviewPanel(PackDocument& document, DeskModel& desk)
    : m_document(&document),
      m_desk(&desk),
      m_notice(named(plainLabel({}, "notice"), "preview-notice", {})),
      m_heading(plainLabel({}, "heading")),
      m_card(new CardView("preview-card", tr("The card"), CardLook::TallGrid)),
      m_rule(new RuleText("preview-rule", tr("The rule"))),
      m_who(choiceField("try-on", tr("On whom"))),
      m_changes(named(new RichText, "preview-changes", tr("What it changes"))) {
    for (QAbstractScrollArea* view : std::initializer_list<QAbstractScrollArea*>{m_card, m_rule, m_changes})
        makeBare(*view);
    m_card->setFocusPolicy(Qt::NoFocus);
    m_card->setSelectionMode(QAbstractItemView::NoSelection);
    m_card->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_card->setLeastCardWidth(400);
    m_card->setFixedHeight((m_card->fontMetrics().height() * 5) + 4);
    for (QWidget* text : std::initializer_list<QWidget*>{m_rule, m_changes}) text->setMinimumHeight(48);
    auto* top = new QVBoxLayout;
    top->addWidget(m_heading);
    top->addWidget(m_card);
    top->addWidget(m_rule, 1);
    auto* bottom = new QVBoxLayout;
    bottom->addWidget(plainLabel(tr("What it changes for"), "heading"));
    bottom->addWidget(m_who);
    bottom->addWidget(m_changes, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gap);
    column->addWidget(m_notice);
    column->addWidget(m_entry = panel(top), 5);
    column->addWidget(m_fitting = panel(bottom), 4);
    column->addStretch();
    connect(m_who, &QComboBox::activated, this, &PreviewPanel::present);
    connect(&m_document->trials(), &TrialRunner::finished, this, &PreviewPanel::present);
    connect(m_desk, &DeskModel::partyChanged, this, [this] {
        listCharacters();
        present();
    });
    listCharacters();
}

void PreviewPanel::listCharacters() {
    m_characters.clear();
    QList<std::pair<QString, QString>> names;
    for (const Evaluation& member : m_desk->characters()) {
        m_characters.push_back(member.character());
        names.append({joinedNonEmpty({Wording::name(member.character()), Wording::classes(member.sheet())}),
                      qs(sheetKeyOf(member.character()))});
    }
    // Without a party, the examples stand in.
    for (const QFileInfo& file :
         names.isEmpty() ? QDir(shippedPath("examples")).entryInfoList(QDir::Files, QDir::Name) : QFileInfoList()) {
        const Character& example = m_characters.emplace_back(loadCharacter(file.filePath()));
        const Entry* first =
            example.levels.empty() ? nullptr : m_document->rules().find(Kind::Class, example.levels.front().classId);
        names.append(
            {tr("An example: %1 %2").arg(first != nullptr ? qs(first->name) : QString()).arg(example.levels.size()),
             file.fileName()});
    }
    offer(*m_who, names);
}

QString PreviewPanel::pageOf(const Evaluation& reader, const Entry& entry) {
    QString html = EntryText::rule(reader, entry, paragraphOf("bad", qs(entry.banned)));
    if (entry.monster() == nullptr) return html;
    QList<Fact> lines = FightWords::statBlock(*entry.monster());
    for (const MonsterPower& power : entry.monster()->powers) lines.append({qs(power.name), FightWords::power(power)});
    return html + paragraphOf("muted", FightWords::kind(*entry.monster())) + EntryText::factLines(lines);
}

QString PreviewPanel::changesOf(const homebrew::Fitting& fitting) {
    QString html;
    for (const SheetChange& change : Changes::inFull(fitting.before, fitting.after)) {
        const QString from =
            change.from.isEmpty() ? QString() : "<span class=muted>" + change.from.toHtmlEscaped() + " →</span> ";
        html += "<p>" + change.name.toHtmlEscaped() + "&nbsp; " + from + "<b>" +
                (change.to.isEmpty() ? "–" : change.to.toHtmlEscaped()) + "</b></p>";
    }
    for (const ChoiceLine& choice : fitting.after.sheet().choices) {
        const bool isNew = std::ranges::count(fitting.before.sheet().choices, choice.path, &ChoiceLine::path) == 0;
        if (isNew && choice.room > 0) html += paragraphOf("open", Wording::openChoice(choice));
    }
    return html.isEmpty() ? paragraphOf("muted", tr("No number changes on this sheet, as it is equipped now.")) : html;
}

void PreviewPanel::present() {
    const TrialRunner::Result& result = m_document->trials().result();
    if (!isVisible() || result.focus != m_document->focus()) return;
    const Rulebook& rules = result.trial.rules;
    const Entry* entry = rules.find(result.focus);
    const auto subject = m_document->draft().subject(result.focus);
    const bool isRemoved = subject && subject->source == homebrew::Subject::Source::Removed;
    const bool isBehind =
        !result.trial.mistakes.empty() && (result.trial.isStale || (subject && entry == nullptr && !isRemoved));
    m_notice->setText(tr("Mend the mistake to see the preview."));
    m_notice->setVisible(isBehind);
    const auto who = static_cast<std::size_t>(m_who->currentIndex());
    const Character character = who < m_characters.size() ? m_characters[who] : Character();
    const homebrew::Fitting fitting = entry != nullptr
                                          ? homebrew::tryOn(character, *entry, rules, result.without)
                                          : homebrew::Fitting{{result.without, character}, {rules, character}};
    m_entry->setVisible(entry != nullptr);
    m_fitting->setVisible(entry != nullptr ? entry->kind != Kind::Monster : !subject || isRemoved);
    if (entry != nullptr) {
        m_heading->setText(entry->kind == Kind::Monster ? tr("What you see in a fight") : tr("What players see"));
        m_card->setVisible(entry->kind != Kind::Monster);
        m_card->setCards({EntryText::card(fitting.after, *entry)});
        m_rule->presentFor(fitting.after, pageOf(fitting.after, *entry), true);
    }
    m_changes->present(changesOf(fitting), true);
}

}  // namespace sheetwright::gui
