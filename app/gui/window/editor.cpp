#include "gui/window/editor.h"

#include <QRandomGenerator>
#include <QSettings>
#include <QSplitter>
#include <QVBoxLayout>

#include "gui/builder/abilities_page.h"
#include "gui/builder/decision_page.h"
#include "gui/builder/details_page.h"
#include "gui/builder/gifts_page.h"
#include "gui/builder/levels_page.h"
#include "gui/builder/review_page.h"
#include "gui/downtime/downtime_page.h"
#include "gui/gear/equipment_page.h"
#include "gui/kit/dialogs.h"
#include "gui/play/play_page.h"
#include "gui/sheet/live_sheet.h"
#include "sheetwright/building/levels.h"
#include "sheetwright/generator/generator.h"

namespace sheetwright::gui {

namespace {

/// The rail has a heading between building and playing.
int rowOf(Step step) { return static_cast<int>(step) + (step > Step::Review ? 1 : 0); }

Step stepAt(int row) { return static_cast<Step>(row > rowOf(Step::Review) ? row - 1 : row); }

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

Editor::Editor(PackLibrary& packs)
    : m_document(new Document(packs)),
      m_rail(named(new RowList(false), "rail", tr("Steps"))),
      m_title(plainLabel({}, "title")),
      m_guidance(plainLabel({}, "muted")),
      m_next(button(tr("&Next step"), "next")),
      m_stack(new QStackedWidget),
      m_sheet(new LiveSheet(*m_document)) {
    m_document->setParent(this);
    m_rail->setFixedWidth(164);
    auto* header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    header->addWidget(m_next);
    auto* middle = new QWidget;
    auto* column = new QVBoxLayout(middle);
    column->setContentsMargins(0, 0, 6, 0);
    column->addWidget(makeNotice());
    column->addLayout(header);
    column->addWidget(m_guidance);
    column->addWidget(m_stack, 1);
    auto* splitter = new QSplitter;
    splitter->addWidget(middle);
    splitter->addWidget(m_sheet);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({700, 380});
    splitter->restoreState(QSettings().value("splitter").toByteArray());
    connect(splitter, &QSplitter::splitterMoved, this,
            [splitter] { QSettings().setValue("splitter", splitter->saveState()); });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 8, 10, 4);
    layout->addWidget(m_rail);
    layout->addWidget(splitter, 1);

    connect(m_document, &Document::changed, this, &Editor::refreshRail);
    connect(m_rail, &RowList::rowChosen, this, [this](int row) { showStep(stepAt(row)); });
    connect(m_rail, &RowList::rowToggled, this, [this] { m_stack->currentWidget()->setFocus(); });
    connect(m_next, &QPushButton::clicked, this, [this] { goTo(static_cast<Step>(static_cast<int>(m_step) + 1)); });
    refreshRail();
    showStep(Step::Class);
}

void Editor::start(const Character& character, Origin origin) {
    m_document->start(character, std::move(origin));
    if (character.levels.empty()) showStep(Step::Abilities);
    m_stack->currentWidget()->setFocus();
}

QWidget* Editor::makeNotice() {
    QPushButton* reload = button(tr("Load that version"), "reload");
    QLabel* text = plainLabel({}, "notice");
    text->setObjectName("file-notice");
    QHBoxLayout* layout = sideBySide({text, reload});
    layout->setStretch(0, 1);
    layout->setContentsMargins({});
    auto* notice = new QWidget(this);
    notice->setLayout(layout);
    notice->hide();
    connect(m_document, &Document::fileChanged, notice, [this, notice, text, reload] {
        text->setText(noticeOf(m_document->onDisk()));
        reload->setVisible(m_document->onDisk() == OnDisk::Changed);
        notice->setVisible(m_document->onDisk() != OnDisk::AsSeen);
    });
    connect(reload, &QPushButton::clicked, this,
            [this] { attempt(this, tr("The character could not be opened."), [this] { m_document->reload(); }); });
    return notice;
}

template <typename Leading>
Page* Editor::leadingPage() {
    auto* page = new Leading(*m_document);
    connect(page, &Leading::goTo, this, &Editor::goTo);
    if constexpr (std::is_same_v<Leading, LevelsPage>) connect(page, &LevelsPage::levelUp, this, &Editor::levelUp);
    return page;
}

Page* Editor::makePage(Step step) {
    switch (step) {
        case Step::Abilities: return new AbilitiesPage(*m_document);
        case Step::Equipment: return new EquipmentPage(*m_document);
        case Step::Details: return new DetailsPage(*m_document);
        case Step::Review: return leadingPage<ReviewPage>();
        case Step::Levels: return leadingPage<LevelsPage>();
        case Step::Gifts: return new GiftsPage(*m_document);
        case Step::Play: return leadingPage<PlayPage>();
        case Step::Downtime: return new DowntimePage(*m_document);
        default: return new DecisionPage(*m_document, step);
    }
}

void Editor::showStep(Step step) {
    Page*& page = m_pages.at(static_cast<std::size_t>(step));
    if (page == nullptr) {
        page = makePage(step);
        page->setObjectName(QString("step-%1").arg(static_cast<int>(step)));
        m_stack->addWidget(page);
    }
    m_step = step;
    m_rail->setCurrentRow(rowOf(step));
    m_title->setText(Steps::title(step));
    m_guidance->setText(Steps::guidance(step));
    m_next->setVisible(step < Step::Review);
    m_stack->setCurrentWidget(page);
}

void Editor::goTo(Step step, const std::string& path) {
    showStep(step);
    Page* page = m_pages.at(static_cast<std::size_t>(step));
    page->setFocus();
    page->reveal(path);
}

void Editor::refreshRail() {
    const std::vector<Todo> todos = todosOf(m_document->evaluation());
    QList<Row> rows;
    for (const Step step : allSteps) {
        const std::optional<Standing> standing = standingOf(step, m_document->character(), todos);
        rows.append({.title = Steps::title(step), .mark = standing ? Steps::mark(*standing) : Mark::None});
    }
    rows.insert(rowOf(Step::Review) + 1, {.title = tr("In the campaign"), .heading = true});
    m_rail->setRows(std::move(rows));
}

void Editor::levelUp() {
    const std::string path = "/levels/" + std::to_string(m_document->character().levels.size());
    if (!m_document->character().levels.empty() || !m_document->character().planned.empty())
        m_document->send(tr("Level up"), LevelUp{});
    const std::vector<Todo> todos = todosOf(m_document->evaluation());
    const auto open = std::ranges::find_if(
        todos, [&](const Todo& todo) { return todo.step == Step::Class && todo.path.starts_with(path + "/"); });
    goTo(Step::Class, open != todos.end() ? open->path : path);
}

void Editor::levelDown() { m_document->send(tr("Level down"), LevelDown{}); }

void Editor::finishForMe() { m_document->send(tr("Finish for me"), Finish{QRandomGenerator::global()->generate64()}); }

}  // namespace sheetwright::gui
