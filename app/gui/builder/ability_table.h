#pragma once

#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include "gui/builder/score_button.h"
#include "gui/document/document.h"

namespace sheetwright::gui {

/// A row for each ability. Two scores are swapped by dragging, by a click on each, or with Up and Down.
class AbilityTable : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(AbilityTable)

public:
    explicit AbilityTable(Document& document);

    /// Shows − and + beside each score, for this array; with no id, hides them.
    void adjustBy(const std::string& array);
    void present(const std::vector<Ability>& keyAbilities);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Line {
        QLabel* key = nullptr;
        ScoreButton* assigned = nullptr;
        std::array<QToolButton*, 2> steps{};  ///< Down and up.
        QLabel* increase = nullptr;
        ScoreButton* total = nullptr;
        QLabel* modifier = nullptr;
        QLabel* bonuses = nullptr;
    };

    void addLine(QGridLayout& table, Ability ability);
    QToolButton* makeStep(const Entry& entry, Ability ability, int by);
    [[nodiscard]] QString bonusesFrom(Ability ability) const;
    void pickUp(std::optional<Ability> ability);
    void followClick(Ability ability);
    bool followKey(Ability ability, int key);
    void followMouse(Ability ability, const QMouseEvent& event);
    void swapScores(Ability from, Ability to);

    Document* m_document;
    ByAbility<Line> m_lines;
    std::string m_array;
    std::optional<Ability> m_pickedUp;
    ScoreButton* m_dragged;  ///< It follows the pointer.
};

}  // namespace sheetwright::gui
