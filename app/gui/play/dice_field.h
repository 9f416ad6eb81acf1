#pragma once

#include "gui/kit/widgets.h"
#include "sheetwright/dice/dice_source.h"

namespace sheetwright::gui {

/// Takes the faces of real dice, a pool at a time.
class DiceField : public QWidget {
    Q_OBJECT

public:
    DiceField();

    /// With no pool, it hides itself.
    void askFor(const std::optional<Pool>& pool);

Q_SIGNALS:
    void given(const sheetwright::Faces& faces);

private:
    void take();

    Pool m_pool;
    QLabel* m_prompt;
    QLineEdit* m_faces;
};

}  // namespace sheetwright::gui
