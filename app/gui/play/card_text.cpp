#include "gui/play/card_text.h"

#include "wording/actions.h"

namespace sheetwright::gui {
namespace {

void headByRoll(CardText& card, const Performed& action) {
    QStringList totals;
    for (const Strike& strike : action.strikes) {
        if (strike.roll) totals << QString::number(strike.roll->total);
    }
    card.figure = totals.join(", ");
    if (action.isAttack) {
        const bool hits = std::ranges::any_of(action.strikes, &Strike::hits);
        const bool isCritical = hits && std::ranges::any_of(action.strikes, &Strike::critical);
        card.verdict = hits ? CardText::tr("to hit") : CardText::tr("misses");
        if (isCritical) card.verdict = CardText::tr("critical");
        card.tone = isCritical ? Tone::Good : Tone::Plain;
    } else if (action.succeeded) {
        const bool isConcentration = action.action == stats::concentration;
        const QString good = isConcentration ? CardText::tr("holds") : CardText::tr("succeeds");
        card.verdict = *action.succeeded ? good : CardText::tr("fails");
        card.tone = *action.succeeded ? Tone::Good : Tone::Bad;
    }
    if (action.dc > 0) card.title = CardText::tr("%1, DC %2").arg(card.title).arg(action.dc);
}

void head(CardText& card, const Performed& action) {
    const std::vector<DamageSum> damage = action.damage();
    const auto setFigure = [&](int total, const QString& verdict) {
        card.figure = QString::number(total);
        card.verdict = verdict;
    };
    if (action.wasted) {
        card.verdict = CardText::tr("wasted");
        card.tone = Tone::Bad;
    } else if (!damage.empty()) {
        int total = 0;
        for (const DamageSum& sum : damage) total += sum.total;
        setFigure(total, damage.size() == 1 && !damage.front().type.empty() ? Wording::word(damage.front().type)
                                                                            : CardText::tr("damage"));
    } else if (action.d20) {
        headByRoll(card, action);
    } else if (!action.healing.empty()) {
        setFigure(std::max(0, totalOf(action.healing)), CardText::tr("healing"));
    } else if (!action.temporary.empty()) {
        setFigure(std::max(0, totalOf(action.temporary)), CardText::tr("temporary"));
    } else if (!action.dice.empty()) {
        setFigure(totalOf(action.dice), qs(action.diceFor).size() < 12 ? qs(action.diceFor) : QString());
    }
}

void describe(CardText& card, Performed action, bool awaitsHit) {
    for (Strike& strike : action.strikes) {
        if (awaitsHit) strike.hits = strike.couldHit();
    }
    card.title = ActionWords::title(action);
    head(card, action);
    card.lines = ActionWords::report(action);
    // Where the heading has the one total, the line need only say how it came about.
    const bool hasOneTotal =
        action.castingChecks.empty() && action.strikes.size() <= 1 && (!action.d20 || action.damage().empty());
    if (hasOneTotal && !card.lines.isEmpty() && !card.figure.isEmpty() && card.lines.front().startsWith(card.figure) &&
        action.diceFor.size() < 12)
        card.lines.front() = card.lines.front().section(": ", 1);
}

/// The heading says as much.
bool goesWithoutSaying(const Event& event, const Performed* action) {
    if (const auto* line = std::get_if<Journaled>(&event))
        return line->entry.type.ends_with("-rest") || line->entry.type == "death";
    if (std::holds_alternative<TurnBegun>(event)) return true;
    const auto* begun = std::get_if<EffectBegun>(&event);
    return begun != nullptr && action != nullptr && begun->entry == action->entry && !action->paid.empty();
}

}  // namespace

CardText CardText::of(const QString& title, const Applied& applied, bool awaitsHit) {
    CardText card{.title = title};
    const auto* action = applied.events.empty() ? nullptr : std::get_if<Performed>(&applied.events.front());
    const auto* blow = firstEvent<DamageTaken>(applied);
    const bool isAboutTheBlow = blow != nullptr && (action == nullptr || title.isEmpty());
    if (isAboutTheBlow) {
        action = nullptr;
        if (title.isEmpty())
            card.title =
                tr("Took %1").arg(joinedNonEmpty({QString::number(blow->amount), Wording::word(blow->type)}, " "));
    } else {
        blow = nullptr;
    }
    if (action != nullptr) describe(card, *action, awaitsHit);
    for (const Event& event : applied.events) {
        if (blow != nullptr && std::get_if<DamageTaken>(&event) == blow && title.isEmpty()) {
            card.lines << ActionWords::lessening(*blow) << Wording::status(applied.next);
        } else if (const auto* other = std::get_if<Performed>(&event)) {
            if (other != action)
                card.lines << joinedNonEmpty({ActionWords::title(*other), ActionWords::report(*other).join(". ")},
                                             ": ");
        } else if (!goesWithoutSaying(event, action)) {
            card.lines << Wording::event(event);
        }
    }
    card.lines.removeAll(QString());
    return card;
}

}  // namespace sheetwright::gui
