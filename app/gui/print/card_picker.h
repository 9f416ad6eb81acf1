#pragma once

#include <QTreeWidget>

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright::gui {

/// Every card that a character could have, by kind, to be ticked. The first kind is, until the player says otherwise.
class CardPicker : public QTreeWidget {
    Q_OBJECT

public:
    CardPicker();

    void showCardsOf(const Evaluation& character);
    /// The references of those that are ticked.
    [[nodiscard]] QStringList chosen() const;

Q_SIGNALS:
    /// Once, also when a whole kind is ticked.
    void chosenChanged();

private:
    QHash<QString, bool> m_ticks;
    QTimer* m_settle;
};

}  // namespace sheetwright::gui
