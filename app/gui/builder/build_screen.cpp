#include "gui/builder/build_screen.h"

#include <QRandomGenerator>

#include "gui/builder/back_and_next.h"
#include "gui/builder/decision_page.h"
#include "gui/builder/key_numbers.h"
#include "gui/builder/level_menus.h"
#include "gui/builder/step_pages.h"
#include "gui/builder/step_rail.h"
#include "gui/kit/page_stack.h"
#include "gui/kit/widgets.h"
#include "sheetwright/building/guide.h"
#include "sheetwright/generator/generator.h"

namespace sheetwright::gui {

BuildScreen::BuildScreen(Document& document)
    : Page(document),
      m_rail(new StepRail),
      m_numbers(new KeyNumbers(document)),
      m_stack(new PageStack),
      m_navigation(new BackAndNext) {
    constexpr int railWidth = 184;
    QPushButton* finishForMe = iconButton("auto-fix", tr("Finish for me"), "finish-for-me");
    m_rail->setFixedWidth(railWidth);
    auto* left = new QVBoxLayout;
    left->setSpacing(6);
    left->addWidget(m_rail, 1);
    left->addWidget(m_numbers);
    left->addWidget(finishForMe);
    auto* right = new QVBoxLayout;
    right->setSpacing(6);
    right->addWidget(m_stack, 1);
    right->addWidget(m_navigation, 0, Qt::AlignRight);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    layout->addLayout(left);
    layout->addLayout(right, 1);

    connect(m_rail, &StepRail::chosen, this, [this](Step step) { open(step); });
    connect(finishForMe, &QPushButton::clicked, this, &BuildScreen::finish);
    connect(m_navigation, &BackAndNext::back, this, &BuildScreen::goBack);
    connect(m_navigation, &BackAndNext::next, this, &BuildScreen::goOn);
}

Page& BuildScreen::pageOf(Step step) {
    Page*& page = m_pages.at(static_cast<std::size_t>(step));
    if (page != nullptr) return *page;
    page = makeStepPage(document(), step);
    page->setObjectName(QString("step-%1").arg(static_cast<int>(step)));
    if (auto* decisions = qobject_cast<DecisionPage*>(page)) {
        connect(decisions, &DecisionPage::leftAtStart, this, &BuildScreen::goBack);
        connect(decisions, &DecisionPage::leftAtEnd, this, &BuildScreen::goOn);
    }
    m_stack->addWidget(page);
    connect(page, &Page::goTo, this, &Page::goTo);
    connect(page, &Page::goToStep, this, &Page::goToStep);
    return *page;
}

void BuildScreen::open(Step step, const std::string& path) {
    Page& page = pageOf(step);
    m_step = step;
    m_rail->setCurrent(step);
    // A page of decisions has these beside its own buttons.
    m_navigation->setVisible(qobject_cast<DecisionPage*>(&page) == nullptr);
    m_navigation->setCanGoBack(step != allSteps.front());
    m_navigation->setNextText(step == Step::Review ? tr("Play") : tr("Next"));
    m_stack->setCurrentWidget(&page);
    m_stack->updateGeometry();
    setFocusProxy(&page);
    page.setFocus();
    page.reveal(path);
}

void BuildScreen::refresh() {
    // An editor that still waits for its character has no rules.
    if (document().sheet().stats.empty()) return;
    m_rail->present(document().evaluation());
    m_numbers->refresh();
}

void BuildScreen::goBack() { open(allSteps.at(static_cast<std::size_t>(m_step) - 1)); }

void BuildScreen::goOn() {
    if (m_step == Step::Review) {
        Q_EMIT goTo(Mode::Play);
    } else {
        pageOf(m_step).finishStep();
        open(stepAfter(document().evaluation(), m_step));
    }
}

void BuildScreen::finish() {
    if (document().send(tr("Finish for me"), Finish{QRandomGenerator::global()->generate64()})) open(Step::Review);
}

void BuildScreen::levelUp() { open(Step::Class, LevelMenus::levelUp(document())); }

}  // namespace sheetwright::gui
