#pragma once

#include <QFrame>

#include "wording/changes.h"

namespace sheetwright::gui {

/// "What this changes": a line for each number. With none, it is hidden.
class ChangesPanel : public QFrame {
    Q_OBJECT

public:
    ChangesPanel();

    void setChanges(QList<SheetChange> changes);
    [[nodiscard]] const QList<SheetChange>& changes() const { return m_changes; }
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int heightFor(qsizetype lines) const;

    QList<SheetChange> m_changes;
};

}  // namespace sheetwright::gui
