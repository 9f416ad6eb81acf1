#include <algorithm>

#include "play/damage_rolls.h"

namespace sheetwright {
namespace {

ActionRow wishedRowOf(const Repertoire& repertoire, const Act& act, const ActionWishes& wishes) {
    Perform request{.action = {}, .asked = wishes.asked};
    ActionRow row = planOf(repertoire, act, request).row;
    if (const auto wish = std::ranges::find(wishes.requests, act.id, &Perform::action); wish != wishes.requests.end()) {
        Perform wished = *wish;
        wished.asked = wishes.asked;
        ActionRow asWished = planOf(repertoire, act, wished).row;
        if (!asWished.refusal) std::tie(request, row) = std::pair(std::move(wished), std::move(asWished));
    }
    for (const RiderRow& rider : row.riders) {
        if (std::ranges::count(wishes.riders, rider.id) > 0) request.riders.push_back({rider.id});
    }
    if (request.riders.empty()) return row;
    return planOf(repertoire, act, request).row;
}

std::vector<ActionRow> rowsOf(const Repertoire& repertoire, const ActionWishes& wishes) {
    std::vector<ActionRow> rows;
    rows.reserve(repertoire.acts().size());
    for (const Act& act : repertoire.acts()) rows.push_back(wishedRowOf(repertoire, act, wishes));
    return rows;
}

}  // namespace

std::vector<ActionRow> actionsOf(const Evaluation& character, const ActionWishes& wishes) {
    return rowsOf(Repertoire(character), wishes);
}

std::vector<ActionRow> allyActionsOf(const Evaluation& character, std::string_view ally, const ActionWishes& wishes) {
    return rowsOf(Repertoire(character, Repertoire::Of::Allies, ally), wishes);
}

std::optional<ActionRow> actionRowOf(const Evaluation& character, const Perform& request) {
    const Repertoire repertoire(character, Repertoire::ownerOf(request.action));
    const Act* act = repertoire.find(request.action);
    if (act == nullptr) return std::nullopt;
    ActionPlan plan = planOf(repertoire, *act, request);
    plan.row.criticalDamage = damageOfAHit(plan, true);
    return std::move(plan.row);
}

std::optional<Reason> refusalOf(const Evaluation& character, const Perform& command) {
    const Repertoire repertoire(character, Repertoire::ownerOf(command.action));
    const Act* act = repertoire.find(command.action);
    if (act == nullptr) return repertoire.refusalOfUnlisted(command.action);
    return planOf(repertoire, *act, command).row.refusal;
}

void run(Change& change, const PinAction& command) {
    std::erase(change.state().pinned, command.action);
    if (command.pinned) change.state().pinned.push_back(command.action);
}

}  // namespace sheetwright
