#include "gui/editor.h"

#include <QRandomGenerator>
#include <QSplitter>
#include <QVBoxLayout>

#include "gui/abilities_page.h"
#include "gui/decision_page.h"
#include "gui/details_page.h"
#include "gui/equipment_page.h"
#include "gui/live_sheet.h"
#include "gui/review_page.h"
#include "sheetwright/generator.h"

namespace sheetwright::gui {

Editor::Editor(std::unique_ptr<Document> document)
    : m_document(document.get()),
      m_rail(named(new RowList(false), "rail", tr("Steps"))),
      m_title(plainLabel({}, "title")),
      m_guidance(plainLabel({}, "muted")),
      m_next(button(tr("&Next step"), "next")),
      m_stack(new QStackedWidget) {
    document.release()->setParent(this);
    m_rail->setFixedWidth(164);
    auto* header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    header->addWidget(m_next);
    auto* middle = new QWidget;
    auto* column = new QVBoxLayout(middle);
    column->setContentsMargins(0, 0, 6, 0);
    column->addLayout(header);
    column->addWidget(m_guidance);
    column->addWidget(m_stack, 1);
    auto* splitter = new QSplitter;
    splitter->addWidget(middle);
    splitter->addWidget(new LiveSheet(*m_document));
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({700, 380});
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 8, 10, 4);
    layout->addWidget(m_rail);
    layout->addWidget(splitter, 1);

    connect(m_document, &Document::changed, this, &Editor::refreshRail);
    connect(m_rail, &RowList::rowChosen, this, &Editor::showStep);
    connect(m_rail, &RowList::rowToggled, this, [this] { m_stack->currentWidget()->setFocus(); });
    connect(m_next, &QPushButton::clicked, this, [this] { goTo(static_cast<Step>(m_rail->currentRow() + 1)); });
    refreshRail();
    showStep(static_cast<int>(m_document->character().levels.empty() ? Step::Abilities : Step::Class));
}

Page* Editor::makePage(Step step) {
    switch (step) {
        case Step::Abilities: return new AbilitiesPage(*m_document);
        case Step::Equipment: return new EquipmentPage(*m_document);
        case Step::Details: return new DetailsPage(*m_document);
        case Step::Review: {
            auto* review = new ReviewPage(*m_document);
            connect(review, &ReviewPage::goTo, this, &Editor::goTo);
            return review;
        }
        default: return new DecisionPage(*m_document, step);
    }
}

void Editor::showStep(int row) {
    const auto step = static_cast<Step>(row);
    Page*& page = m_pages.at(static_cast<std::size_t>(row));
    if (page == nullptr) {
        page = makePage(step);
        page->setObjectName(QString("step-%1").arg(row));
        m_stack->addWidget(page);
    }
    m_rail->setCurrentRow(row);
    m_title->setText(Steps::title(step));
    m_guidance->setText(Steps::guidance(step));
    m_next->setEnabled(step != allSteps.back());
    m_stack->setCurrentWidget(page);
}

void Editor::goTo(Step step, const std::string& path) {
    showStep(static_cast<int>(step));
    Page* page = m_pages.at(static_cast<std::size_t>(step));
    page->setFocus();
    page->reveal(path);
}

void Editor::refreshRail() {
    const QList<Todo> todos = Steps::todos(m_document->evaluation());
    QList<Row> rows;
    for (const Step step : allSteps)
        rows.append({.title = Steps::title(step), .mark = Steps::status(step, m_document->character(), todos)});
    m_rail->setRows(std::move(rows));
}

void Editor::levelUp() {
    Character character = m_document->character();
    const std::string path = "/levels/" + std::to_string(character.levels.size());
    if (!character.levels.empty() && character.levels.size() < maxLevel) {
        const std::string lastClass = character.levels.back().classId;
        character.levels.emplace_back().classId = lastClass;
        m_document->edit(tr("Level up"), std::move(character));
    }
    goTo(Step::Class, path);
}

void Editor::levelDown() {
    Character character = m_document->character();
    if (character.levels.empty()) return;
    character.levels.pop_back();
    m_document->edit(tr("Level down"), std::move(character));
}

void Editor::finishForMe() {
    m_document->edit(tr("Finish for me"), withChoicesFilled(m_document->rulebook(), m_document->character(),
                                                            QRandomGenerator::global()->generate64()));
}

}  // namespace sheetwright::gui
