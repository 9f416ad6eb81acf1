#pragma once

#include <QComboBox>
#include <QWidget>

#include "sheetwright/packs/entry.h"

namespace sheetwright::gui {

/// Narrows a list of spells by level, school, casting time, ritual and concentration.
class SpellFilter : public QWidget {
    Q_OBJECT

public:
    SpellFilter();
    [[nodiscard]] bool admits(const Entry& entry) const;
    void reset();

Q_SIGNALS:
    void changed();

private:
    QComboBox* m_level;
    QComboBox* m_school;
    QComboBox* m_time;
    QComboBox* m_trait;
};

}  // namespace sheetwright::gui
