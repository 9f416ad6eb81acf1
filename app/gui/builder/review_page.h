#pragma once

#include <QLabel>
#include <QPushButton>

#include "gui/document/page.h"
#include "gui/kit/card_view.h"
#include "gui/kit/chip.h"
#include "gui/kit/rule_text.h"

namespace sheetwright::gui {

/// The verdict; what is wrong, open or could be better, each leading to its place; and the character in short.
class ReviewPage : public Page {
    Q_OBJECT

public:
    explicit ReviewPage(Document& document);

protected:
    void refresh() override;

private:
    /// A card, and where it leads.
    struct Point {
        Card card;
        QString inFull;
        Step step = Step::Review;
        std::string path;
        bool isLeftover = false;
        std::optional<Rejection> toPutRight{};
    };

    QWidget* makeSummary();
    static Point pointOf(const Todo& todo);
    [[nodiscard]] QList<Point> pointsOfTheDm() const;
    void gatherPoints();
    void showVerdict();
    [[nodiscard]] QString summary() const;
    /// Null while there is none.
    [[nodiscard]] const Point* current() const;
    void describe();
    void act();

    QList<Point> m_points;
    Chip* m_verdict;
    CardView* m_list;
    QLabel* m_detail;
    QPushButton* m_act;
    RuleText* m_summary;
};

}  // namespace sheetwright::gui
