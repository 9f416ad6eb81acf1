#pragma once

#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <memory>

#include "gui/builder/steps.h"
#include "gui/document/page.h"

namespace sheetwright::gui {

/// One character: the rail of steps, the current step, and the live sheet.
class Editor : public QWidget {
    Q_OBJECT

public:
    /// Waits, without a look at the packs, for start().
    explicit Editor(PackLibrary& packs);
    void start(const Character& character, Origin origin);

    [[nodiscard]] Document& document() const { return *m_document; }
    void goTo(Step step, const std::string& path = {});
    /// Adds a level in the last level's class.
    void levelUp();
    void levelDown();
    void finishForMe();
    void focusSheet() { m_sheet->setFocus(); }

private:
    Page* makePage(Step step);
    template <typename Leading>
    Page* leadingPage();
    QWidget* makeNotice();
    void showStep(Step step);
    void refreshRail();

    Document* m_document;
    RowList* m_rail;
    QLabel* m_title;
    QLabel* m_guidance;
    QPushButton* m_next;
    QStackedWidget* m_stack;
    QWidget* m_sheet;
    Step m_step = Step::Abilities;
    std::array<Page*, allSteps.size()> m_pages{};
};

}  // namespace sheetwright::gui
