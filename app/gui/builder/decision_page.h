#pragma once

#include "gui/builder/option_picker.h"
#include "gui/document/page.h"

namespace sheetwright::gui {

/// A step that consists of picks: its decisions on the left, the selected one's options on the right.
class DecisionPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(DecisionPage)

public:
    DecisionPage(Document& document, Step step);
    void reveal(const std::string& path) override;

protected:
    void refresh() override;

private:
    void choose(int row);
    void advance();
    [[nodiscard]] qsizetype currentIndex() const;

    Step m_step;
    std::vector<Decision> m_decisions;
    QList<qsizetype> m_rowOf;
    std::string m_path;
    RowList* m_list;
    OptionPicker* m_picker;
    QLabel* m_empty;
};

}  // namespace sheetwright::gui
