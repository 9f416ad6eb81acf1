#include "evaluation/distances.h"

#include <algorithm>
#include <charconv>

namespace sheetwright {
namespace {

/// "20/60 ft" in its parts.
struct Distance {
    int normal = 0;
    int farthest = 0;  ///< 0 if there is only one figure.
    std::string_view rest = " ft";

    [[nodiscard]] std::string text() const {
        const std::string longRange = farthest > normal ? "/" + std::to_string(farthest) : "";
        return std::to_string(normal) + longRange + std::string(rest);
    }
};

/// Takes the number off the front of the text.
std::optional<int> takeFigure(std::string_view& text) {
    int figure = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), figure);
    if (error != std::errc{}) return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return figure;
}

std::optional<Distance> distanceIn(std::string_view text) {
    const auto normal = takeFigure(text);
    if (!normal) return std::nullopt;
    int farthest = 0;
    if (text.starts_with('/')) {
        text.remove_prefix(1);
        farthest = takeFigure(text).value_or(0);
    }
    const std::string_view unit = text.substr(text.starts_with(' ') ? 1 : 0);
    if (!unit.empty() && !unit.starts_with("ft") && !unit.starts_with("feet")) return std::nullopt;
    return Distance{.normal = *normal, .farthest = farthest, .rest = text};
}

int changedFigure(int feet, const Words& stats, const Scope& scope) {
    const Term usual{.amount = feet, .role = TermRole::Base};
    return std::max(0, scope.numbers->combine({}, stats, scope, usual).total());
}

/// "climb 30 ft"; without a word it is the walking speed.
std::string changedSpeed(std::string_view speed, const Scope& scope) {
    const std::string_view lead = speed.substr(0, speed.find_first_of("0123456789"));
    std::optional<Distance> distance = distanceIn(speed.substr(lead.size()));
    if (!distance || distance->normal == 0) return std::string(speed);
    std::string movement(lead);
    std::erase(movement, ' ');
    const std::string stat = std::string(stats::speedPrefix) + (movement.empty() ? "walk" : movement);
    distance->normal = changedFigure(distance->normal, {stat, std::string(stats::speed)}, scope);
    return std::string(lead) + distance->text();
}

}  // namespace

int feetOf(std::string_view range) { return distanceIn(range).value_or(Distance{}).normal; }

std::string changedRange(const std::string& range, const Scope& scope) {
    if (!scope.numbers->isModified(stats::attackRange) && !scope.numbers->isModified(stats::attackLongRange))
        return range;
    // A weapon that magic lets one throw has no range of its own.
    const std::optional<Distance> usual = range.empty() ? Distance{} : distanceIn(range);
    if (!usual) return range;
    const Distance changed{.normal = changedFigure(usual->normal, {std::string(stats::attackRange)}, scope),
                           .farthest = changedFigure(usual->farthest, {std::string(stats::attackLongRange)}, scope),
                           .rest = usual->rest};
    return changed.normal == usual->normal && changed.farthest == usual->farthest ? range : changed.text();
}

std::string changedSpeeds(std::string_view speeds, const Scope& scope) {
    std::string changed;
    for (std::size_t comma = speeds.find(','); comma != std::string_view::npos; comma = speeds.find(',')) {
        changed += changedSpeed(speeds.substr(0, comma), scope) + ",";
        speeds.remove_prefix(comma + 1);
    }
    return changed + changedSpeed(speeds, scope);
}

}  // namespace sheetwright
