#pragma once

#include <QLabel>
#include <QLineEdit>

#include "gui/document/page.h"
#include "gui/kit/chip.h"
#include "sheetwright/building/decisions.h"

namespace sheetwright::gui {

class BackAndNext;
class LevelStrip;
class OptionPicker;

/// A step that consists of picks: a chip for each decision, and the current one's options.
class DecisionPage : public Page {
    Q_OBJECT

public:
    DecisionPage(Document& document, Step step);

    void reveal(const std::string& path) override;

Q_SIGNALS:
    // Back or Next has found nothing more in this step.
    void leftAtStart();
    void leftAtEnd();

protected:
    void refresh() override;

private:
    using Place = std::vector<Decision>::const_iterator;

    void gatherDecisions();
    void choose(const std::string& path);
    void present();
    void presentChips(const Decision* shown);
    [[nodiscard]] QString titleFor(const Decision* shown) const;
    [[nodiscard]] static QString noticeFor(const Decision* shown);
    void follow(const QString& chip);

    [[nodiscard]] Place current() const;
    [[nodiscard]] Place firstAwaiting(Place from, bool inPlan) const;
    [[nodiscard]] Place opening() const;
    void leadTo(const std::string& path);
    void advance(const Evaluation& before);
    void goBack();
    void goOn();

    Step m_step;
    std::vector<Decision> m_decisions;
    std::vector<Decision> m_daily;         ///< They lead to the screen of spells.
    std::vector<std::string> m_displaced;  ///< The paths of the decisions that a pick here has made wrong.
    std::vector<std::string> m_trail;      ///< Where Back leads.
    std::string m_path;
    LevelStrip* m_levels = nullptr;
    QLabel* m_title;
    QLineEdit* m_search;
    ChipRow* m_chips;
    QLabel* m_notice;
    BackAndNext* m_navigation;
    OptionPicker* m_picker = nullptr;
};

}  // namespace sheetwright::gui
