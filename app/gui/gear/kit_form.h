#pragma once

#include "gui/kit/chip.h"
#include "gui/kit/widgets.h"
#include "sheetwright/gear/starting_equipment.h"

namespace sheetwright::gui {

/// The lines of a starting kit, each with its alternatives and its picks.
class KitForm : public QWidget {
    Q_OBJECT

public:
    /// It begins with the picks that the character holds.
    KitForm(const Evaluation& character, StartingKit kit);

    [[nodiscard]] TakeStartingKit picks() const;

Q_SIGNALS:
    void edited();

private:
    struct LineControls {
        ChipRow* alternatives = nullptr;  ///< Null if there is only one.
        /// For each alternative and each of its items; null where there is nothing to pick.
        QList<QList<QComboBox*>> items{};
        QLabel* facts = nullptr;
    };

    void addLine(QVBoxLayout& layout, const KitLine& line);
    void startFrom(const TakeStartingKit& held);
    [[nodiscard]] qsizetype alternativeOf(qsizetype line) const;
    void presentLines();

    Evaluation m_character;
    StartingKit m_kit;
    QList<LineControls> m_controls;
};

/// "Leather armor, Longbow, Arrow ×20"
QString wordingOf(const std::vector<KitItem>& items);

}  // namespace sheetwright::gui
