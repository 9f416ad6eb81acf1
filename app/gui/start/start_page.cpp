#include "gui/start/start_page.h"

#include <QRandomGenerator>

#include "gui/kit/dialogs.h"
#include "gui/kit/elided_label.h"
#include "gui/kit/game_field.h"
#include "gui/kit/widgets.h"
#include "gui/start/campaign_field.h"
#include "gui/start/class_chooser.h"
#include "gui/start/shelf.h"
#include "wording/wording.h"

namespace sheetwright::gui {

StartPage::StartPage(PackLibrary& packs, const QList<QAction*>& commands)
    : m_packs(&packs),
      m_shelf(new Shelf(packs, commands)),
      m_chooser(new ClassChooser),
      m_campaign(new CampaignField),
      m_game(new GameField("start-game")),
      m_level(choiceField("start-level", tr("Level"))),
      m_note(new ElidedLabel),
      m_build(iconButton("auto-fix", tr("Build it for me"), "build-for-me")),
      m_guide(iconButton("chevron-right", tr("Guide me"), "guide-me", true)) {
    QFrame* left = panel(sideBySide({m_shelf}));
    left->setMaximumWidth(440);
    auto* right = new QVBoxLayout;
    right->addWidget(m_chooser, 1);
    right->addLayout(makeFooter());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(gap, gap, gap, 0);
    layout->setSpacing(gap);
    layout->addWidget(left, 1);
    layout->addWidget(panel(right), 3);
    setFocusProxy(m_chooser);

    connect(m_shelf, &Shelf::open, this, &StartPage::open);
    connect(m_shelf, &Shelf::openExample, this, &StartPage::openExample);
    connect(m_campaign, &CampaignField::changed, this, &StartPage::followCampaign);
    connect(m_game, &QComboBox::activated, this, &StartPage::followCampaign);
    connect(m_level, &QComboBox::activated, this, [this](int index) { m_chooser->setLevel(index + 1); });
    connect(m_chooser, &ClassChooser::changed, this, &StartPage::enableButtons);
    connect(m_chooser, &ClassChooser::settled, this, [this] { m_guide->setFocus(); });
    connect(m_guide, &QPushButton::clicked, this, [this] { handOver(begunCharacter(*m_packs, beginning())); });
    connect(m_build, &QPushButton::clicked, this,
            [this] { handOver(builtCharacter(*m_packs, beginning(), QRandomGenerator::global()->generate())); });
}

QLayout* StartPage::makeFooter() {
    m_level->setMinimumContentsLength(1);
    m_game->setMinimumWidth(60);
    m_note->setObjectName("start-note");
    setRole(*m_note, "small");
    m_note->setFont(Theme::smallFont());
    m_build->setToolTip(tr("A complete character, ready to play. You can change all of it."));
    m_guide->setToolTip(tr("Make each choice yourself, with advice."));
    m_guide->setLayoutDirection(Qt::RightToLeft);
    for (QPushButton* control : {m_build, m_guide}) {
        // So that Enter presses it.
        control->setAutoDefault(true);
        control->setEnabled(false);
    }
    QHBoxLayout* footer =
        sideBySide({m_campaign, m_game, plainLabel(tr("Level"), "small"), m_level, m_note, m_build, m_guide});
    footer->setStretchFactor(m_note, 1);
    return footer;
}

void StartPage::chooseCampaign(const QString& path) {
    m_campaign->choose(path);
    refresh();
}

void StartPage::showEvent(QShowEvent* /*event*/) { refresh(); }

void StartPage::refresh() {
    if (!isVisible()) return;
    m_shelf->refresh();
    m_campaign->refresh();
    followCampaign();
}

void StartPage::followCampaign() {
    const std::optional<Campaign> campaign = m_campaign->campaign();
    const Character before = std::exchange(m_blank, campaign ? inCampaign({}, *campaign) : Character());
    if (!campaign) m_blank.packs = {packOf(m_game->game())};
    // A campaign says which rules it plays by.
    m_game->setVisible(!campaign);
    const int cap = m_blank.campaign.highestLevel();
    const int start = m_blank.campaign.start.level;
    const int wanted =
        std::max(1, start > 0 && start != before.campaign.start.level ? start : m_level->currentIndex() + 1);
    m_level->clear();
    for (int level = 1; level <= cap; ++level) m_level->addItem(QString::number(level));
    m_level->setCurrentIndex(std::min(wanted, cap) - 1);

    const int bans = static_cast<int>(m_blank.campaign.banned.size());
    m_note->setText(joinedNonEmpty({cap < maxLevel ? tr("up to level %1").arg(cap) : QString(),
                                    bans > 0 ? tr("%n ban(s)", nullptr, bans) : QString()}));
    try {
        m_chooser->present(m_packs->evaluate(m_blank), m_level->currentIndex() + 1);
    } catch (const std::runtime_error& error) {
        m_note->setText(tr("The rules could not be loaded.") + ' ' + Wording::error(error));
    }
}

void StartPage::enableButtons() {
    const Entry* ofClass = m_chooser->chosenClass();
    const bool isAllowed = ofClass == nullptr || !m_blank.campaign.bans(*ofClass);
    m_build->setEnabled(isAllowed);
    // Levels are taken in a class.
    m_guide->setEnabled(isAllowed && (ofClass != nullptr || m_level->currentIndex() == 0));
}

Beginning StartPage::beginning() const {
    const auto idOrNone = [](const Entry* entry) { return entry != nullptr ? entry->id : std::string(); };
    return {.blank = m_blank,
            .wish = {.classId = idOrNone(m_chooser->chosenClass()),
                     .archetype = idOrNone(m_chooser->chosenArchetype()),
                     .level = m_level->currentIndex() + 1}};
}

void StartPage::handOver(const std::variant<Character, Reason>& result) {
    if (const auto* refusal = std::get_if<Reason>(&result)) {
        ask(this, QMessageBox::Warning, tr("This character cannot be made."), Wording::refusal(*refusal));
    } else {
        Q_EMIT made(std::get<Character>(result));
    }
}

}  // namespace sheetwright::gui
