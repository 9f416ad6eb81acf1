#include <set>

#include "cli/json_output.h"
#include "cli/json_text.h"
#include "wording/actions.h"

namespace sheetwright::cli {
namespace {

const char* wordFor(Economy economy) {
    return std::array{"action", "bonus", "reaction", "free", "longer", "action"}.at(static_cast<std::size_t>(economy));
}

Json jsonOf(const TargetSave& save) { return {{"ability", idOf(save.ability)}, {"dc", save.dc}, {"half", save.half}}; }

Json jsonOf(const std::vector<Price>& prices) {
    constexpr std::array kinds{"resource", "slot", "pact-slot", "hit-dice", "exhaustion", "item"};
    Json list = Json::array();
    for (const Price& price : prices) {
        Json& json =
            list.emplace_back(Json{{"kind", kinds.at(static_cast<std::size_t>(price.what))}, {"amount", price.amount}});
        if (!price.id.empty()) json["id"] = price.id;
    }
    return list;
}

void addRolls(Json& json, const ActionRow& row) {
    if (row.d20) {
        json[row.isAttack ? "to_hit" : "bonus"] = row.d20->bonus;
        if (!row.d20->added.empty()) json["added"] = formulaOf(row.d20->added);
        if (row.d20->mode() != RollMode::Normal)
            json["mode"] = row.d20->mode() == RollMode::Advantage ? "advantage" : "disadvantage";
    }
    if (row.times > 1) json["times"] = row.times;
    if (!row.saves.empty()) json["save"] = jsonOf(row.saves.front());
    for (const DamageSum& sum : row.damage)
        json["damage"].push_back({{"dice", formulaOf(sum.terms)}, {"type", sum.type}});
    if (!row.healing.empty()) json["healing"] = formulaOf(row.healing);
    if (!row.temporary.empty()) json["temporary"] = formulaOf(row.temporary);
    if (!row.dice.empty()) json["dice"] = formulaOf(row.dice);
}

Json jsonOf(const ActionRow& row) {
    Json json{{"id", row.id()},
              {"name", ActionWords::name(row).toStdString()},
              {"economy", wordFor(row.economy)},
              {"available", !row.refusal}};
    if (row.refusal) json["message"] = Wording::refusal(*row.refusal).toStdString();
    if (!row.line.empty()) json["line"] = row.line;
    if (!row.prices.empty()) json["cost"] = jsonOf(row.prices);
    std::set<int> slots;
    for (const WayRow& way : row.ways) slots.insert(way.way.slot);
    slots.erase(0);
    if (!slots.empty() || row.spellLevel > 0) json["slots"] = slots;
    if (row.mostAmount > 0) json["amounts"] = {row.leastAmount, row.mostAmount};
    addRolls(json, row);
    for (const PickRow& pick : row.picks) json["picks"].push_back(pick.id);
    if (!row.damageTypes.empty()) json["types"] = row.damageTypes;
    json["riders"] = Json::array();
    for (const RiderRow& rider : row.riders) json["riders"].push_back(rider.id);
    return json;
}

void addResult(Json& json, const Performed& action) {
    if (!action.strikes.empty()) {
        const Strike& first = action.strikes.front();
        if (first.roll) json["total"] = first.roll->total;
        if (action.isAttack) json["critical"] = first.critical && first.hits;
    }
    if (action.succeeded) json["success"] = *action.succeeded;
    if (action.wasted) json["wasted"] = true;
    json["damage"] = Json::object();
    for (const DamageSum& sum : action.damage()) json["damage"][sum.type] = sum.total;
    json["healing"] = std::max(0, totalOf(action.healing));
    if (!action.temporary.empty()) json["temporary"] = std::max(0, totalOf(action.temporary));
    if (!action.dice.empty()) json["dice"] = totalOf(action.dice);
    if (!action.saves.empty())
        json["save"] = {{"ability", idOf(action.saves.front().ability)}, {"dc", action.saves.front().dc}};
    json["cost"] = jsonOf(action.paid);
}

}  // namespace

std::string actionsAsJson(const std::vector<ActionRow>& rows) {
    Json list = Json::array();
    for (const ActionRow& row : rows) list.push_back(jsonOf(row));
    return textOf(list);
}

std::string playAsJson(const Applied& result) {
    Json json = Json::object();
    Json messages = Json::array();
    for (const Event& event : result.events) {
        if (std::holds_alternative<Journaled>(event)) continue;
        if (const QString text = Wording::event(event); !text.isEmpty()) messages.push_back(text.toStdString());
        if (const auto* action = std::get_if<Performed>(&event); action != nullptr && !json.contains("damage"))
            addResult(json, *action);
        if (const auto* damage = std::get_if<DamageTaken>(&event)) json["taken"] = damage->amount;
    }
    json["messages"] = std::move(messages);
    return textOf(json);
}

}  // namespace sheetwright::cli
