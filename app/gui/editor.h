#pragma once

#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <memory>

#include "gui/page.h"
#include "gui/steps.h"

namespace sheetwright::gui {

/// One character: the rail of steps, the current step, and the live sheet.
class Editor : public QWidget {
    Q_OBJECT

public:
    explicit Editor(std::unique_ptr<Document> document);

    [[nodiscard]] Document& document() const { return *m_document; }
    void goTo(Step step, const std::string& path = {});
    /// Adds a level in the last level's class.
    void levelUp();
    void levelDown();
    void finishForMe();

private:
    Page* makePage(Step step);
    void showStep(int row);
    void refreshRail();

    Document* m_document;
    RowList* m_rail;
    QLabel* m_title;
    QLabel* m_guidance;
    QPushButton* m_next;
    QStackedWidget* m_stack;
    std::array<Page*, allSteps.size()> m_pages{};
};

}  // namespace sheetwright::gui
