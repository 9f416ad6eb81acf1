#include "gui/window/editor.h"

#include <QRandomGenerator>

#include "gui/builder/build_screen.h"
#include "gui/downtime/downtime_page.h"
#include "gui/gear/gear_screen.h"
#include "gui/journal/journal_screen.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/page_stack.h"
#include "gui/play/play_page.h"
#include "gui/print/print_screen.h"
#include "gui/sheet/live_sheet.h"
#include "gui/spells/spells_screen.h"
#include "gui/window/campaign_notices.h"
#include "gui/window/mode_bar.h"
#include "sheetwright/building/levels.h"
#include "sheetwright/generator/generator.h"

namespace sheetwright::gui {
namespace {

QString noticeOf(OnDisk state) {
    switch (state) {
        case OnDisk::Changed:
            return Editor::tr("Another program has changed this file. Saving will ask before replacing it.");
        case OnDisk::Damaged: return Editor::tr("This file can no longer be read. Save to keep the character.");
        case OnDisk::Gone: return Editor::tr("This file has been moved or deleted. Save to keep the character.");
        case OnDisk::AsSeen: break;
    }
    return {};
}

}  // namespace

Editor::Editor(std::unique_ptr<Document> document, const QList<QAction*>& commands)
    : m_document(document.release()),
      m_bar(new ModeBar(commands)),
      m_campaignNotices(new CampaignNotices(*m_document)),
      m_stack(new PageStack) {
    m_document->setParent(this);
    auto* body = new QHBoxLayout;
    body->setContentsMargins(gap, gap, gap, 0);
    body->setSpacing(gap);
    body->addWidget(m_stack, 1);
    m_body = body;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addWidget(makeNotice());
    layout->addWidget(m_campaignNotices);
    layout->addLayout(body, 1);

    connect(m_document, &Document::changed, this, [this] { m_bar->present(m_document->evaluation()); });
    connect(m_bar, &ModeBar::modeChosen, this, [this](Mode mode) { goTo(mode); });
    connect(m_bar, &ModeBar::verdictClicked, this, [this] { goToStep(Step::Review); });
    connect(m_campaignNotices, &CampaignNotices::reviewWanted, this, [this] { goToStep(Step::Review); });
    m_bar->present(m_document->evaluation());
    lookAtCampaign();
}

void Editor::goToWhatIsNext() {
    const std::vector<Todo> todos = todosOf(m_document->evaluation());
    const auto first = std::ranges::find(todos, Standing::Open, &Todo::standing);
    if (!m_document->sheet().legal()) {
        goToStep(Step::Review);
    } else if (first != todos.end()) {
        goToStep(first->step, first->path);
    } else {
        goTo(Mode::Play);
    }
}

QWidget* Editor::makeNotice() {
    auto* notice = new Notice("file-notice");
    const RowAction reload{
        tr("Load that version"),
        [this] { attempt(this, tr("The character could not be opened."), [this] { m_document->reload(); }); }};
    const auto present = [this, notice, reload] {
        const OnDisk state = m_document->onDisk();
        notice->present(noticeOf(state), state == OnDisk::Changed ? QList{reload} : QList<RowAction>());
    };
    connect(m_document, &Document::fileChanged, notice, present);
    present();
    return notice;
}

void Editor::lookAtCampaign() { m_campaignNotices->link().look(); }

Page* Editor::makeScreen(Mode mode) {
    switch (mode) {
        case Mode::Play: return new PlayPage(*m_document);

        case Mode::Spells: return new SpellsScreen(*m_document);

        case Mode::Gear: return new GearScreen(*m_document);

        case Mode::Downtime: return new DowntimePage(*m_document);

        case Mode::Journal: return new JournalScreen(*m_document);

        case Mode::Print: return new PrintScreen(*m_document);
        case Mode::Build: break;
    }
    return new BuildScreen(*m_document);
}

Page& Editor::showScreen(Mode mode) {
    Page*& screen = m_screens.at(static_cast<std::size_t>(mode));
    if (screen == nullptr) {
        screen = makeScreen(mode);
        screen->setAccessibleName(ModeBar::nameOf(mode));
        m_stack->addWidget(screen);
        connect(screen, &Page::goTo, this, &Editor::goTo);
        connect(screen, &Page::goToStep, this, &Editor::goToStep);
    }
    m_mode = mode;
    m_bar->setMode(mode);
    placeSheet();
    m_stack->setCurrentWidget(screen);
    m_stack->updateGeometry();
    return *screen;
}

BuildScreen& Editor::showBuilder() { return dynamic_cast<BuildScreen&>(showScreen(Mode::Build)); }

void Editor::goTo(Mode mode, const std::string& path) {
    if (mode == Mode::Build && m_screens.at(static_cast<std::size_t>(mode)) == nullptr) {
        goToStep(Step::Class, path);
        return;
    }
    Page& screen = showScreen(mode);
    screen.setFocus();
    if (!path.empty()) screen.reveal(path);
}

void Editor::goToStep(Step step, const std::string& path) {
    if (step == Step::Gifts) {
        goTo(Mode::Journal, path);
    } else {
        showBuilder().open(step, path);
    }
}

bool Editor::wantsSheet() const {
    constexpr int roomForBoth = 1760;
    const bool usually = m_mode == Mode::Play && window()->width() >= roomForBoth;
    return m_sheetWishes.at(static_cast<std::size_t>(m_mode)).value_or(usually);
}

void Editor::placeSheet() {
    if (m_sheet == nullptr && wantsSheet()) m_body->addWidget(m_sheet = new LiveSheet(*m_document));
    if (m_sheet != nullptr) m_sheet->setVisible(wantsSheet());
}

void Editor::resizeEvent(QResizeEvent* /*event*/) { placeSheet(); }

void Editor::toggleSheet() {
    const bool wanted = m_sheet == nullptr || m_sheet->isHidden();
    m_sheetWishes.at(static_cast<std::size_t>(m_mode)) = wanted;
    placeSheet();
    (wanted ? m_sheet : m_stack->currentWidget())->setFocus();
}

void Editor::levelUp() { showBuilder().levelUp(); }

void Editor::levelDown() { m_document->send(tr("Level down"), LevelDown{}); }

void Editor::finishForMe() { m_document->send(tr("Finish for me"), Finish{QRandomGenerator::global()->generate64()}); }

}  // namespace sheetwright::gui
