#pragma once

// What many commands of play ask first, or do last.

#include "change/change.h"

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

/// Within 0 and the maximum of the character as last settled.
inline void setHitPoints(Change& change, std::int64_t hitPoints) {
    const int maximum = std::max(0, change.sheet().stat(stats::hitPoints));
    change.state().damage = maximum - static_cast<int>(std::clamp<std::int64_t>(hitPoints, 0, maximum));
}

}  // namespace sheetwright
