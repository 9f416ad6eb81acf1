#include "packs/stat_cycles.h"

#include <algorithm>
#include <span>
#include <unordered_map>

#include "sheetwright/json/format_error.h"

namespace sheetwright {
namespace {

/// A longer circle is named by its start.
constexpr std::size_t mostMembersNamed = 10;

/// A stat on the way from where the search began, and the next of its inputs to follow.
struct Link {
    std::string stat;
    std::size_t nextInput = 0;
};

[[noreturn]] void refuseCircle(const std::vector<Link>& trail, const std::string& stat) {
    const std::span circle(std::ranges::find(trail, stat, &Link::stat), trail.end());
    std::string members;
    for (const Link& member : circle.first(std::min(circle.size(), mostMembersNamed))) members += member.stat + " -> ";
    if (circle.size() > mostMembersNamed) members += "... -> ";
    throw FormatError("", phrase("Core", "stats depend on one another in a circle: %1").with(members + stat));
}

/// It keeps its own trail, since a chain of stats may be longer than the stack allows.
void searchForCircle(const std::map<std::string, Words>& inputs) {
    enum class Mark : std::uint8_t { OnTrail, Cleared };
    std::unordered_map<std::string, Mark> marks;
    std::vector<Link> trail;
    const auto enter = [&](const std::string& stat) {
        if (!inputs.contains(stat)) return;
        const auto [mark, isNew] = marks.try_emplace(stat, Mark::OnTrail);
        if (isNew) {
            trail.push_back({.stat = stat});
        } else if (mark->second == Mark::OnTrail) {
            refuseCircle(trail, stat);
        }
    };
    for (const auto& [start, ignored] : inputs) {
        enter(start);
        while (!trail.empty()) {
            Link& link = trail.back();
            const Words& ofLink = inputs.at(link.stat);
            if (link.nextInput < ofLink.size()) {
                enter(ofLink[link.nextInput++]);
            } else {
                marks[link.stat] = Mark::Cleared;
                trail.pop_back();
            }
        }
    }
}

void collectStats(const Expression& expression, Words& names) {
    if (expression.op == Expression::Op::Read && expression.variable == Variable::Stat)
        names.push_back(expression.stat);
    if (expression.op == Expression::Op::Read && expression.variable == Variable::Modifier)
        names.push_back(std::string(stats::scorePrefix).append(idOf(expression.ability)));
    for (const Expression& operand : expression.operands) collectStats(operand, names);
}

void collectStats(const Condition& condition, Words& names) {
    if (condition.value) collectStats(*condition.value, names);
    for (const Condition& part : condition.parts) collectStats(part, names);
}

}  // namespace

void addStatsReadBy(const Effect& modifier, Words& names) {
    collectStats(std::get<effect::Modify>(modifier.action).amount, names);
    collectStats(modifier.when, names);
}

void refuseStatCycles(const Entries& entries) {
    std::map<std::string, Words> inputs;
    for (const Entry* entry : entries) {
        for (const Effect& effect : entry->definition().effects) {
            const auto* modify = std::get_if<effect::Modify>(&effect.action);
            if (modify == nullptr) continue;
            for (const std::string& stat : modify->stats) addStatsReadBy(effect, inputs[stat]);
        }
    }
    searchForCircle(inputs);
}

}  // namespace sheetwright
