#include "packs/stat_cycles.h"

#include <algorithm>
#include <set>

#include "sheetwright/json/format_error.h"

namespace sheetwright {
namespace {

using Names = std::set<std::string>;

void collect(const Expression& expression, Names& names) {
    if (expression.op == Expression::Op::Read && expression.variable == Variable::Stat) names.insert(expression.stat);
    if (expression.op == Expression::Op::Read && expression.variable == Variable::Modifier) {
        names.insert(std::string(stats::scorePrefix).append(idOf(expression.ability)));
    }
    for (const Expression& operand : expression.operands) collect(operand, names);
}

void collect(const Condition& condition, Names& names) {
    if (condition.value) collect(*condition.value, names);
    for (const Condition& part : condition.parts) collect(part, names);
}

struct Graph {
    std::map<std::string, Names> reads;
    Names cleared;
    Words trail;

    void visit(const std::string& stat) {
        if (const auto start = std::ranges::find(trail, stat); start != trail.end()) {
            std::string members;
            for (auto member = start; member != trail.end(); ++member) members += *member + " -> ";
            throw FormatError("", phrase("Core", "stats depend on one another in a circle: %1").with(members + stat));
        }
        const auto found = reads.find(stat);
        if (found == reads.end() || cleared.contains(stat)) return;
        trail.push_back(stat);
        for (const std::string& next : found->second) visit(next);
        trail.pop_back();
        cleared.insert(stat);
    }
};

}  // namespace

void refuseStatCycles(const std::vector<Entry>& entries) {
    Graph graph;
    for (const Entry& entry : entries) {
        for (const Effect& effect : entry.definition().effects) {
            const auto* modify = std::get_if<effect::Modify>(&effect.action);
            if (modify == nullptr) continue;
            for (const std::string& stat : modify->stats) {
                collect(modify->amount, graph.reads[stat]);
                collect(effect.when, graph.reads[stat]);
            }
        }
    }
    for (const auto& [stat, reads] : graph.reads) graph.visit(stat);
}

}  // namespace sheetwright
