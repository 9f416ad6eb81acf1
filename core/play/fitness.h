#pragma once

// What many commands of play ask first, or do last.

#include <algorithm>

#include "change/change.h"
#include "evaluation/numbers.h"
#include "play/bodies.h"

namespace sheetwright {

inline std::optional<Reason> refusalIfDead(const Evaluation& character) {
    if (vitalsOf(character).status != Status::Dead) return std::nullopt;
    return Reason{.cause = Cause::Dead};
}

inline std::optional<Reason> refusalIfDown(const Evaluation& character) {
    const Status status = vitalsOf(character).status;
    if (status == Status::Conscious) return std::nullopt;
    return Reason{.cause = status == Status::Dead ? Cause::Dead : Cause::NoHitPoints};
}

/// Returns the hit points that were missing, and so regained. In another shape they are that shape's.
inline int restoreHitPoints(Change& change, std::int64_t amount) {
    if (Running* form = runningForm(change.state())) {
        const int regained = static_cast<int>(std::clamp<std::int64_t>(amount, 0, form->formDamage));
        form->formDamage -= regained;
        return regained;
    }
    int& damage = change.state().damage;
    const int missing = std::clamp(change.sheet().stat(stats::hitPoints), 0, std::max(0, damage));
    const int regained = static_cast<int>(std::clamp<std::int64_t>(amount, 0, missing));
    if (regained > 0) damage = missing - regained;
    return regained;
}

/// Visits the effects of one kind that apply now, each with the standpoint of its source.
template <typename Action, typename Visit>
void forEachInForce(const Evaluation& character, Visit visit) {
    const Scope scope = character.numbers().scope();
    scope.build->forEach<Action>([&](const Action& action, const LiveEffect& live) {
        if (scope.applies(live)) visit(action, scope.from(*live.grant));
    });
}

inline const ResourceLine* findResource(const Sheet& sheet, const std::string& id) {
    const auto found = std::ranges::find(sheet.resources, id, &ResourceLine::id);
    return found == sheet.resources.end() ? nullptr : &*found;
}

inline bool isImmuneTo(const Sheet& sheet, std::string_view word) {
    const auto words = sheet.traits.find(TraitKind::Immunity);
    return words != sheet.traits.end() && std::ranges::count(words->second, word) > 0;
}

/// Within 0 and the maximum of the character as last settled.
inline void setHitPoints(Change& change, std::int64_t hitPoints) {
    const int maximum = std::max(0, change.sheet().stat(stats::hitPoints));
    change.state().damage = maximum - static_cast<int>(std::clamp<std::int64_t>(hitPoints, 0, maximum));
}

}  // namespace sheetwright
