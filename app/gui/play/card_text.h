#pragma once

#include <QCoreApplication>

#include "gui/kit/theme.h"
#include "sheetwright/change/command.h"

namespace sheetwright::gui {

/// What a card in the log of rolls says.
struct CardText {
    Q_DECLARE_TR_FUNCTIONS(CardText)

public:
    QString title;
    QString figure{};
    QString verdict{};
    Tone tone = Tone::Plain;
    QStringList lines{};

    /// `awaitsHit`: the attack was applied as a miss, and the player has not yet said how it went.
    static CardText of(const QString& title, const Applied& applied, bool awaitsHit);
    [[nodiscard]] bool saysAnything() const { return !figure.isEmpty() || !lines.isEmpty(); }
};

/// The first event of this kind, or null.
template <typename Wanted>
const Wanted* firstEvent(const Applied& applied) {
    for (const Event& event : applied.events) {
        if (const auto* wanted = std::get_if<Wanted>(&event)) return wanted;
    }
    return nullptr;
}

}  // namespace sheetwright::gui
