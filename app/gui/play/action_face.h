#pragma once

#include "gui/play/controls.h"
#include "gui/play/play_table.h"

namespace sheetwright::gui {

/// What the row of an action shows, and what its controls do.
class ActionFace {
    Q_DECLARE_TR_FUNCTIONS(ActionFace)

public:
    ActionFace(PlayTable& table, const ActionRow& row);

    struct Remark {
        QString text;
        Tone tone = Tone::Plain;
    };

    [[nodiscard]] QString name() const;
    /// What stands after the name. Warnings come first, so that they are never cut off.
    [[nodiscard]] QList<Remark> remarks() const;
    /// The limited use whose dots the row shows, or null.
    [[nodiscard]] const Price* counted() const;
    /// The slot, the weapon or creature, and the type of damage.
    [[nodiscard]] Controls choices() const;
    [[nodiscard]] Controls buttons() const;
    /// All of it as one chip, for the standard actions and an ally's checks.
    [[nodiscard]] Control chip() const;

private:
    [[nodiscard]] QString cost() const;
    [[nodiscard]] Controls ways() const;
    [[nodiscard]] QString mainText() const;
    [[nodiscard]] std::function<void(QWidget&)> doing(const Perform& request) const;

    PlayTable* m_table;
    const ActionRow* m_row;
};

}  // namespace sheetwright::gui
