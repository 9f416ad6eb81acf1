#pragma once

#include <QLabel>
#include <QPushButton>

#include "gui/builder/steps.h"
#include "gui/document/page.h"

namespace sheetwright::gui {

/// One list of what is wrong, open or doubtful, each line leading to its control.
class ReviewPage : public Page {
    Q_OBJECT

public:
    explicit ReviewPage(Document& document);

protected:
    void refresh() override;

private:
    void describe();
    void act();
    /// Null while nothing is open or wrong.
    [[nodiscard]] const Todo* current() const;

    std::vector<Todo> m_todos;
    QLabel* m_verdict;
    RowList* m_list;
    QLabel* m_detail;
    QPushButton* m_act;
};

}  // namespace sheetwright::gui
