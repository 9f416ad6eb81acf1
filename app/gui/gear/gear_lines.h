#pragma once

#include "gui/gear/gear_actions.h"
#include "sheetwright/gear/places.h"

namespace sheetwright::gui {

/// Something at the right of a line. With an action it can be clicked.
struct GearControl {
    enum class Look : std::uint8_t { On, Good, Off, Button, Figure, FullPip, EmptyPip };

    Look look = Look::Button;
    QString name;  ///< The list's keys work "toggle", "less" and "more".
    QString text{};
    std::optional<GearAction> action{};
};

/// One line of the list of gear. All its words are plain text.
struct GearLine {
    QString title{};
    QString facts{};
    QString caution{};
    Tone cautionTone = Tone::Open;
    QString weight{};
    QList<GearControl> controls{};
    bool isHeading = false;
    std::optional<std::size_t> place{};  ///< In the view.
    std::optional<GearRow> row{};        ///< What it shows of the inventory...
    std::string choice{};                ///< ...or the path of its decision.

    [[nodiscard]] bool canBeChosen() const { return row || !choice.empty(); }
};

/// Puts what a character owns into lines.
class GearLines {
    Q_DECLARE_TR_FUNCTIONS(GearLines)

public:
    static QList<GearLine> of(const Evaluation& character, const GearView& view);
    static QString nameOf(const Sheet& sheet, const GearPlace& place);
    /// Nothing if the thing is there, or cannot go there.
    static std::optional<GearAction> move(const Evaluation& character, const GearRow& row, const GearPlace& place);

private:
    static GearLine heading(const Evaluation& character, const GearPlace& place);
    static GearLine item(const Evaluation& character, const GearRow& row);
    static void addCaution(GearLine& line, const Possession& possession, const GearRow& row);
    static QList<GearControl> counter(const Possession& possession, const GearRow& row);
    static QList<GearControl> marks(const Possession& possession, const GearRow& row);
    static QList<GearLine> choices(const Evaluation& character);
};

}  // namespace sheetwright::gui
