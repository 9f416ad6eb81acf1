#pragma once

#include <QImage>
#include <QStringList>

#include "gui/kit/theme.h"

namespace sheetwright::gui {

/// One item of a CardView. All its words are plain text.
struct Card {
    enum class State : std::uint8_t {
        Plain,
        Untaken,  ///< It has an empty box, and a click on that takes it.
        Taken,
        Locked,  ///< Its line says why.
    };

    QString key;  ///< Unique in its view.
    QString title;
    QString facts{};     ///< Small: "d10 · Str, Cha".
    QString line{};      ///< What it does.
    QString trailing{};  ///< At the right: a price, a bonus.
    QString badge{};     ///< A few coloured words after the title: "suggested".
    Tone badgeTone = Tone::Good;
    State state = State::Plain;
    /// The heading that it stands under. Groups come in the order of their first cards; an empty one has no heading.
    QString group{};
    std::string icon{};
    QImage picture{};    ///< In place of the icon.
    QString keywords{};  ///< Searched, but not shown.
    QString text{};      ///< The same, but it counts least, as a whole rule should.
    QStringList tags{};  ///< For the view's filter.
    bool operator==(const Card&) const = default;
};

enum class CardLook : std::uint8_t {
    Grid,      ///< Boxes in as many columns as fit, with one line of text.
    TallGrid,  ///< The same with two lines.
    Rows,      ///< The title and facts on one line.
    TallRows,  ///< The same, with the card's line below.
};

/// Names in the order of the user's language.
void sortByTitle(QList<Card>& cards);

}  // namespace sheetwright::gui
