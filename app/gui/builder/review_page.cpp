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
    m_todos = Steps::todos(document().evaluation());
    m_verdict->setText(Wording::verdict(document().sheet()));
    QList<Row> rows;
    for (const Todo& todo : std::as_const(m_todos)) {
        rows.append({.title = todo.text,
                     .subtitle = todo.rule.isEmpty() ? Steps::title(todo.step) : tr("Rule: %1").arg(todo.rule),
                     .mark = todo.mark});
    }
    if (rows.isEmpty())
        rows.append({.title = tr("Nothing is open or wrong."),
                     .subtitle = tr("Save the character, or export it as a PDF."),
                     .mark = Mark::Done});
    m_list->setRows(std::move(rows));
    m_list->setCurrentRow(std::max(0, m_list->currentRow()));
    describe();
}

bool ReviewPage::isLeftover(const Todo& todo) const {
    return std::ranges::any_of(document().sheet().problems, [&](const Problem& problem) {
        return problem.path == todo.path && problem.reason.cause == Cause::NoSuchChoice;
    });
}

void ReviewPage::describe() {
    const Todo todo = m_todos.value(m_list->currentRow());
    m_detail->setText(todo.text);
    m_act->setText(isLeftover(todo) ? tr("Re&move these picks") : tr("&Go there"));
    m_act->setVisible(isLeftover(todo) || todo.step != Step::Review);
}

void ReviewPage::act() {
    const Todo todo = m_todos.value(m_list->currentRow());
    if (!isLeftover(todo)) {
        Q_EMIT goTo(todo.step, todo.path);
        return;
    }
    Character character = document().character();
    setPicks(character, todo.path, {});
    document().edit(tr("Remove leftover picks"), std::move(character));
}

}  // namespace sheetwright::gui
