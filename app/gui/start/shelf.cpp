#include "gui/start/shelf.h"

#include <QAction>
#include <QFileInfo>

#include "files/storage.h"
#include "gui/kit/widgets.h"
#include "gui/start/character_cards.h"
#include "gui/start/recent_files.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

constexpr int shelfCardWidth = 240;

/// These cards are like buttons: one click is enough.
void whenOpened(CardView& view, const std::function<void(const QString&)>& open) {
    view.viewport()->setCursor(Qt::PointingHandCursor);
    QObject::connect(&view, &CardView::cardActivated, &view, open);
    QObject::connect(&view, &CardView::clicked, &view, [&view, open] { open(view.currentKey()); });
}

}  // namespace

Shelf::Shelf(PackLibrary& packs, QList<QAction*> commands)
    : m_packs(&packs),
      m_commands(std::move(commands)),
      m_title(plainLabel(tr("Your characters"), "title")),
      m_recent(new SnugCards("recent", tr("Recent characters"), shelfCardWidth)),
      m_examples(new SnugCards("examples", tr("Examples, one for each class"), shelfCardWidth)),
      m_examplesSwitch(button(tr("Examples"), "start-examples")),
      m_desk(new SnugCards("start-desk", tr("DM's desk"), shelfCardWidth)) {
    m_recent->setEmptyText(tr("Those that you save or open will be here. You can also drop a file on the window."));
    m_examples->hide();
    m_examplesSwitch->setCheckable(true);
    auto* forget = new QAction(tr("Take off this list"), m_recent);
    forget->setShortcut(QKeySequence::Delete);
    forget->setShortcutContext(Qt::WidgetShortcut);
    m_recent->addAction(forget);
    m_recent->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_title);
    layout->addWidget(m_recent, 1);
    layout->addWidget(m_examples, 1);
    layout->addLayout(sideBySide({commandButton("open", "folder", tr("Open")),
                                  commandButton("new", "plus", tr("Blank")), m_examplesSwitch, nullptr}));
    layout->addLayout(sideBySide({commandButton("import", "import", tr("Import from another program")), nullptr}));
    layout->addSpacing(gap);
    layout->addStretch();
    layout->addWidget(plainLabel(tr("Running a game"), "heading"));
    layout->addWidget(m_desk);
    layout->addLayout(sideBySide({commandButton("reference", "book-open-page-variant", tr("Rules")), nullptr}));

    whenOpened(*m_recent, [this](const QString& path) { Q_EMIT open(path); });
    whenOpened(*m_examples, [this](const QString& path) { Q_EMIT openExample(path); });
    whenOpened(*m_desk, [this](const QString& /*key*/) { runCommand("desk"); });
    connect(m_examplesSwitch, &QPushButton::toggled, this, &Shelf::showExamples);
    connect(forget, &QAction::triggered, this, &Shelf::forgetCurrent);
}

void Shelf::runCommand(const QString& name) {
    for (QAction* command : std::as_const(m_commands)) {
        if (command->objectName() == name) command->trigger();
    }
}

QPushButton* Shelf::commandButton(const QString& command, std::string_view iconName, const QString& text) {
    QPushButton* control = iconButton(iconName, text, qPrintable("start-" + command));
    connect(control, &QPushButton::clicked, this, [this, command] { runCommand(command); });
    return control;
}

void Shelf::refresh() {
    const QList<Card> recent = CharacterCards::recent(*m_packs);
    m_recent->present(recent);
    m_examplesSwitch->setChecked(recent.isEmpty());
    m_desk->present({deskCard()});
    m_desk->setMinimumHeight(m_desk->maximumHeight());
}

void Shelf::showExamples(bool shown) {
    if (shown && m_examples->shownCards().isEmpty()) m_examples->present(CharacterCards::examples(*m_packs));
    m_title->setText(shown ? tr("Try an example") : tr("Your characters"));
    m_recent->setVisible(!shown);
    m_examples->setVisible(shown);
}

void Shelf::forgetCurrent() {
    RecentFiles::characters().forget(m_recent->currentKey());
    m_recent->present(CharacterCards::recent(*m_packs));
}

Card Shelf::deskCard() {
    Card card{.key = "desk",
              .title = tr("DM's desk"),
              .facts = tr("No campaign yet"),
              .line = tr("Check the party, and set house rules"),
              .icon = "flag"};
    const QString path = RecentFiles::deskCampaign();
    if (path.isEmpty()) return card;
    card.facts = QFileInfo(path).fileName();
    try {
        if (const Campaign campaign = loadCampaign(path); !campaign.name.empty()) card.facts = qs(campaign.name);
    } catch (const FileError&) {
        card.badge = tr("Cannot be read");
        card.badgeTone = Tone::Bad;
    }
    return card;
}

}  // namespace sheetwright::gui
