#pragma once

#include <QWidget>

#include "sheetwright/building/steps.h"

namespace sheetwright::gui {

class StepButton;

/// The steps of building, each with its state and a line of what was chosen.
class StepRail : public QWidget {
    Q_OBJECT

public:
    StepRail();

    void present(const Evaluation& character);
    void setCurrent(Step current);

Q_SIGNALS:
    void chosen(sheetwright::Step step);

private:
    static QString whatWasChosen(const Evaluation& character, Step step);
    static QString whatIsLeft(const std::vector<Todo>& todos, Step step);

    std::array<StepButton*, allSteps.size()> m_buttons{};
};

}  // namespace sheetwright::gui
