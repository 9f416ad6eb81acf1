#include "gui/builder/build_screen.h"

#include "gui/builder/step_pages.h"
#include "gui/kit/widgets.h"
#include "sheetwright/building/levels.h"

namespace sheetwright::gui {

BuildScreen::BuildScreen(Document& document)
    : Page(document), m_rail(named(new RowList(false), "rail", tr("Steps"))), m_stack(new QStackedWidget) {
    m_rail->setFixedWidth(164);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_rail);
    layout->addWidget(m_stack, 1);
    connect(m_rail, &RowList::rowChosen, this, [this](int row) { showStep(static_cast<Step>(row)); });
}

void BuildScreen::showStep(Step step) {
    Page*& page = m_pages.at(static_cast<std::size_t>(step));
    if (page == nullptr) {
        page = makeStepPage(document(), step);
        page->setObjectName(QString("step-%1").arg(static_cast<int>(step)));
        m_stack->addWidget(page);
        connect(page, &Page::goTo, this, &Page::goTo);
        connect(page, &Page::goToStep, this, &Page::goToStep);
    }
    m_rail->setCurrentRow(static_cast<int>(step));
    m_stack->setCurrentWidget(page);
    setFocusProxy(page);
}

void BuildScreen::open(Step step, const std::string& path) {
    showStep(step);
    Page* page = m_pages.at(static_cast<std::size_t>(step));
    page->setFocus();
    page->reveal(path);
}

void BuildScreen::refresh() {
    const std::vector<Todo> todos = todosOf(document().evaluation());
    QList<Row> rows;
    for (const Step step : allSteps) {
        const std::optional<Standing> standing = standingOf(step, document().character(), todos);
        rows.append({.title = Steps::title(step), .mark = standing ? Steps::mark(*standing) : Mark::None});
    }
    m_rail->setRows(std::move(rows));
}

void BuildScreen::levelUp() {
    const std::string path = "/levels/" + std::to_string(document().character().levels.size());
    if (!document().character().levels.empty() || !document().character().planned.empty())
        document().send(tr("Level up"), LevelUp{});
    const std::vector<Todo> todos = todosOf(document().evaluation());
    const auto first = std::ranges::find_if(
        todos, [&](const Todo& todo) { return todo.step == Step::Class && todo.path.starts_with(path + "/"); });
    open(Step::Class, first != todos.end() ? first->path : path);
}

}  // namespace sheetwright::gui
