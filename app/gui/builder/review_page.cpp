#include "gui/builder/review_page.h"

#include <QVBoxLayout>

#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {

ReviewPage::ReviewPage(Document& document)
    : Page(document),
      m_verdict(plainLabel({}, "heading")),
      m_list(named(new RowList, "todos", tr("Open or wrong"))),
      m_detail(plainLabel({}, "muted")),
      m_act(button({}, "resolve")) {
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_detail, 1);
    bottom->addWidget(m_act);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_verdict);
    layout->addWidget(m_list, 1);
    layout->addLayout(bottom);
    setFocusProxy(m_list);
    connect(m_list, &RowList::rowChosen, this, &ReviewPage::describe);
    connect(m_list, &RowList::rowToggled, this, &ReviewPage::act);
    connect(m_act, &QPushButton::clicked, this, &ReviewPage::act);
}

void ReviewPage::refresh() {
    m_todos = todosOf(document().evaluation());
    m_verdict->setText(Wording::verdict(document().sheet()));
    QList<Row> rows;
    for (const Todo& todo : std::as_const(m_todos)) {
        rows.append({.title = Steps::text(todo),
                     .subtitle = todo.problem ? tr("Rule: %1").arg(qs(todo.problem->rule)) : Steps::title(todo.step),
                     .mark = Steps::mark(todo.standing)});
    }
    if (rows.isEmpty())
        rows.append({.title = tr("Nothing is open or wrong."),
                     .subtitle = tr("Save the character, or export it as a PDF."),
                     .mark = Mark::Done});
    m_list->setRows(std::move(rows));
    m_list->setCurrentRow(std::max(0, m_list->currentRow()));
    describe();
}

const Todo* ReviewPage::current() const {
    const auto row = static_cast<std::size_t>(m_list->currentRow());
    return row < m_todos.size() ? &m_todos[row] : nullptr;
}

void ReviewPage::describe() {
    const Todo* todo = current();
    const bool isLeftover = todo != nullptr && todo->isLeftover;
    m_detail->setText(todo != nullptr ? Steps::text(*todo) : QString());
    m_act->setText(isLeftover ? tr("Re&move these picks") : tr("&Go there"));
    m_act->setVisible(isLeftover || (todo != nullptr && todo->step != Step::Review));
}

void ReviewPage::act() {
    if (current() == nullptr) return;
    const Todo todo = *current();
    if (todo.isLeftover) {
        document().send(tr("Remove leftover picks"), ClearPicks{todo.path});
    } else {
        Q_EMIT goToStep(todo.step, todo.path);
    }
}

}  // namespace sheetwright::gui
