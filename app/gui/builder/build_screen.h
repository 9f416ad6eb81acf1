#pragma once

#include <QStackedWidget>

#include "gui/builder/steps.h"
#include "gui/document/page.h"

namespace sheetwright::gui {

/// The rail of steps, and the current step.
class BuildScreen : public Page {
    Q_OBJECT

public:
    explicit BuildScreen(Document& document);

    void open(Step step, const std::string& path = {});
    /// Adds a level in the last level's class.
    void levelUp();

protected:
    void refresh() override;

private:
    void showStep(Step step);

    RowList* m_rail;
    QStackedWidget* m_stack;
    std::array<Page*, allSteps.size()> m_pages{};
};

}  // namespace sheetwright::gui
