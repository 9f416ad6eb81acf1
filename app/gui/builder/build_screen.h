#pragma once

#include <QStackedWidget>

#include "gui/document/page.h"

namespace sheetwright::gui {

class BackAndNext;
class KeyNumbers;
class StepRail;

/// The rail of steps with the key numbers, and the current step.
class BuildScreen : public Page {
    Q_OBJECT

public:
    explicit BuildScreen(Document& document);

    void open(Step step, const std::string& path = {});
    /// Adds a level in the last level's class, and leads to its first choice.
    void levelUp();

protected:
    void refresh() override;

private:
    Page& pageOf(Step step);
    void goBack();
    void goOn();
    void finish();

    Step m_step = Step::Abilities;
    StepRail* m_rail;
    KeyNumbers* m_numbers;
    QStackedWidget* m_stack;
    BackAndNext* m_navigation;
    std::array<Page*, allSteps.size()> m_pages{};
};

}  // namespace sheetwright::gui
