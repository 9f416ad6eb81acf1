#include "gui/spells/spells_screen.h"

#include "gui/kit/flow_layout.h"
#include "gui/kit/icons.h"
#include "gui/kit/rule_text.h"
#include "gui/kit/widgets.h"
#include "gui/spells/casting_header.h"
#include "gui/spells/spell_browser.h"
#include "gui/spells/spell_sets_panel.h"
#include "gui/spells/spell_text.h"
#include "wording/wording.h"

namespace sheetwright::gui {

SpellsScreen::SpellsScreen(Document& document)
    : Page(document),
      m_header(new CastingHeader(document)),
      m_noticeText(plainLabel({}, "notice")),
      m_noticeButton(iconButton("wrench", tr("Choose in Build"), "learn-spells")),
      m_notice(makeNotice()),
      m_browser(new SpellBrowser(document)),
      m_rule(new RuleText("spell-text", tr("The selected spell"))),
      m_deedRow(new FlowLayout),
      m_sets(new SpellSetsPanel(document)),
      m_toBuild(iconButton("wrench", tr("Go to Build"), "spells-to-build")),
      m_content(makeContent()),
      m_empty(makeEmpty()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_content);
    layout->addWidget(m_empty);
    connect(m_browser, &SpellBrowser::currentChanged, this, &SpellsScreen::presentSpell);
    connect(m_noticeButton, &QPushButton::clicked, this, [this] {
        const auto [step, path] = m_noticeTarget;
        Q_EMIT goToStep(step, path);
    });
    connect(m_toBuild, &QPushButton::clicked, this, [this] { Q_EMIT goToStep(Step::Class); });
}

QWidget* SpellsScreen::makeNotice() {
    m_noticeText->setObjectName("spell-notice");
    QHBoxLayout* row = sideBySide({m_noticeText, m_noticeButton});
    row->setStretch(0, 1);
    row->setContentsMargins({});
    auto* notice = new QWidget;
    notice->setLayout(row);
    return notice;
}

QWidget* SpellsScreen::makeContent() {
    auto* left = new QVBoxLayout;
    left->setSpacing(gap);
    left->addWidget(m_header);
    left->addWidget(m_notice);
    left->addWidget(m_browser, 1);

    makeBare(*m_rule);
    m_rule->document()->setDocumentMargin(2);
    auto* spell = new QVBoxLayout;
    spell->addWidget(m_rule, 1);
    spell->addLayout(m_deedRow);
    auto* side = new QWidget;
    side->setMinimumWidth(280);
    side->setMaximumWidth(560);
    auto* right = new QVBoxLayout(side);
    right->setContentsMargins({});
    right->setSpacing(gap);
    right->addWidget(panel(spell), 1);
    right->addWidget(m_sets);

    auto* content = new QWidget;
    auto* columns = new QHBoxLayout(content);
    columns->setContentsMargins({});
    columns->setSpacing(gap);
    columns->addLayout(left, 7);
    columns->addWidget(side, 3);
    return content;
}

QWidget* SpellsScreen::makeEmpty() {
    auto* emblem = new QLabel;
    emblem->setPixmap(icon("auto-fix", &Theme::muted).pixmap(56));
    QLabel* text = plainLabel(tr("This character gets by without magic. A class, an archetype, a race or a feat can "
                                 "bring spells, and then they are gathered here."),
                              "muted");
    text->setAlignment(Qt::AlignCenter);
    text->setFixedWidth(420);
    auto* column = new QVBoxLayout;
    column->addStretch(2);
    for (QWidget* part : std::initializer_list<QWidget*>{emblem, plainLabel(tr("No spells"), "title"), text, m_toBuild})
        column->addLayout(sideBySide({nullptr, part, nullptr}));
    column->addStretch(3);
    QFrame* empty = panel(column);
    empty->setObjectName("no-spells");
    return empty;
}

void SpellsScreen::refresh() {
    std::vector<SpellList> lists = spellListsOf(document().evaluation());
    const bool hasNotice = presentNotice();
    const bool isEmpty = !hasNotice && lists.empty() && document().sheet().spells.empty();
    m_content->setVisible(!isEmpty);
    m_empty->setVisible(isEmpty);
    setFocusProxy(isEmpty ? static_cast<QWidget*>(m_toBuild) : m_browser);
    m_header->present(lists);
    m_browser->present(std::move(lists));
    m_sets->present();
}

bool SpellsScreen::presentNotice() {
    const std::optional<Todo> wrong = firstSpellProblem(document().evaluation());
    const std::vector<ChoiceLine> open = spellsToLearn(document().evaluation());
    QString text;
    bool leadsToBuild = true;
    if (wrong && wrong->problem && wrong->choice) {
        text = Wording::problem(*wrong->problem);
        m_noticeTarget = {wrong->step, wrong->path};
        leadsToBuild = wrong->choice->timing == ChoiceTiming::Level;
    } else if (!open.empty()) {
        int count = 0;
        for (const ChoiceLine& choice : open) count += choice.room;
        text = tr("You have %n spell(s) still to learn.", nullptr, count);
        m_noticeTarget = {stepOf(open.front()), open.front().path};
    }
    m_noticeText->setText(text);
    m_noticeButton->setVisible(leadsToBuild);
    m_notice->setVisible(!text.isEmpty());
    return !text.isEmpty();
}

void SpellsScreen::presentSpell() {
    const Evaluation& character = document().evaluation();
    const ListedSpell* spell = m_browser->currentSpell();
    const std::string key = spell != nullptr ? spell->key : "";
    const bool isTheSame = std::exchange(m_shownSpell, key) == key;
    m_rule->presentFor(character, spell != nullptr ? SpellText::rule(character, *spell) : QString(), isTheSame);

    const QList<SpellBrowser::Deed> deeds = m_browser->deeds();
    while (m_deedButtons.size() < deeds.size()) {
        const qsizetype index = m_deedButtons.size();
        QPushButton* added = button({}, "");
        added->setObjectName(QString("spell-deed-%1").arg(index));
        connect(added, &QPushButton::clicked, this,
                [this, index] { m_browser->perform(m_browser->deeds().at(index)); });
        m_deedRow->addWidget(added);
        setTabOrder(m_deedButtons.isEmpty() ? static_cast<QWidget*>(m_rule) : m_deedButtons.back(), added);
        m_deedButtons << added;
    }
    for (qsizetype index = 0; index < m_deedButtons.size(); ++index) {
        QPushButton& shown = *m_deedButtons.at(index);
        shown.setVisible(index < deeds.size());
        if (index >= deeds.size()) continue;
        shown.setText(deeds.at(index).text);
        shown.setEnabled(deeds.at(index).isPossible);
        setRole(shown, deeds.at(index).isPrimary ? "primary" : "");
    }
}

void SpellsScreen::reveal(const std::string& path) {
    refresh();
    m_browser->open(path);
    setFocus();
}

}  // namespace sheetwright::gui
