#pragma once

#include <QMenu>

#include "gui/desk/desk_model.h"
#include "gui/kit/line_list.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

/// Who is best at what, what nobody has, and secret rolls for everyone.
class PartySummary : public QWidget {
    Q_OBJECT

public:
    explicit PartySummary(DeskModel& desk);

    void refresh();
    /// Short enough for a line of several: the first name, unless another in the party shares it.
    static QString shortName(const Characters& party, std::size_t member);

private:
    static QString nameOf(const PartyRoll& roll);
    void offerRolls(const Evaluation& anyone);
    void roll(std::size_t which);

    DeskModel* m_desk;
    bool m_showsAllSkills = false;
    LineList* m_best;
    QLabel* m_nobody;
    QLayout* m_usualRolls;
    QPushButton* m_other;
    QLabel* m_result;
};

}  // namespace sheetwright::gui
