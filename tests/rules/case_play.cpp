#include "rules/case_play.h"

#include <set>

#include "sheetwright/play/answers.h"
#include "sheetwright/play/creatures.h"
#include "sheetwright/play/rests.h"
#include "sheetwright/play/turns.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

using Step = nlohmann::json;

Perform performOf(const Step& step) {
    Perform request{.action = step.at("do"),
                    .way = {.slot = step.value("slot", 0)},
                    .amount = step.value("amount", 0),
                    .onSelf = step.value("on_self", false),
                    .asked = step.value("advantage", false) ? RollMode::Advantage : RollMode::Normal,
                    .miss = step.value("miss", false),
                    .pick = step.value("pick", ""),
                    .damageType = step.value("type", "")};
    // "divine-smite=2"
    for (const std::string rider : step.value("with", Step::array())) {
        const std::size_t mark = rider.find('=');
        request.riders.push_back(
            {.id = rider.substr(0, mark), .amount = mark == std::string::npos ? 0 : std::stoi(rider.substr(mark + 1))});
    }
    return request;
}

Command commandOf(const Step& step) {
    if (step.contains("do")) return performOf(step);
    if (step.contains("turn")) return NextTurn{step.at("turn")};
    if (step.contains("rest")) return Rest{.isLong = step.at("rest") == "long", .hitDice = step.value("amount", 0)};
    if (step.contains("condition")) return SetCondition{step.at("condition")};
    if (step.contains("effect"))
        return ReceiveEffect{.id = step.at("effect"), .slot = step.value("slot", 0), .points = step.value("amount", 0)};
    if (step.contains("end")) return EndEffect{step.at("end")};
    if (step.contains("ally"))
        return HurtAlly{.ally = step.at("ally"), .blow = {.amount = step.at("damage"), .type = step.value("type", "")}};
    const Step from = step.value("from", "");
    AnswerBlow blow{
        .blow = {.amount = step.at("damage"), .type = step.value("type", ""), .stayUp = step.value("stay_up", false)}};
    if (from == "ranged-weapon") blow.blow.source = DamageSource::RangedWeapon;
    if (from == "spell") blow.blow.source = DamageSource::Spell;
    for (const std::string answer : step.value("with", Step::array())) blow.answers.push_back({.action = answer});
    return blow;
}

/// A kind of die that the step does not name shows its average.
DiceSource diceOf(const Step& step) {
    std::map<int, Faces> faces;
    const Step named = step.value("faces", Step::object());
    for (const auto& [die, shown] : named.items())
        faces[std::stoi(die.substr(1))] = shown.is_array() ? shown.get<Faces>() : Faces{shown.get<int>()};
    return facesBySides(std::move(faces), averageDice());
}

Step resultOf(const Applied& result) {
    Step json{{"damage", Step::object()}};
    for (const DamageTaken& damage : eventsOf<DamageTaken>(result)) json["taken"] = damage.amount;
    for (const TableRolled& roll : eventsOf<TableRolled>(result)) json["table"] = roll.table->id;
    const std::vector<Performed> actions = eventsOf<Performed>(result);
    if (actions.empty()) return json;
    const Performed& action = actions.front();
    if (!action.strikes.empty()) json["total"] = action.strikes.front().roll.value_or(D20Result{}).total;
    for (const DamageSum& sum : action.damage()) json["damage"][sum.type] = sum.total;
    for (const TargetSave& save : action.saves)
        json["save"] = std::string(idOf(save.ability)) + " " + std::to_string(save.dc);
    json["healing"] = totalOf(action.healing);
    json["temporary"] = totalOf(action.temporary);
    json["dice"] = totalOf(action.dice);
    json["armor_class"] = action.armorClass.value_or(0);
    json["wasted"] = action.wasted;
    return json;
}

}  // namespace

Evaluation playStep(const Evaluation& character, const Step& step) {
    SCOPED_TRACE(step.dump());
    const std::set<std::string> known{"do",      "turn",      "rest",   "condition", "effect", "end",     "ally",
                                      "damage",  "slot",      "amount", "with",      "type",   "from",    "stay_up",
                                      "on_self", "advantage", "miss",   "pick",      "faces",  "refused", "gives"};
    for (const auto& [key, value] : step.items()) {
        if (!known.contains(key)) ADD_FAILURE() << "unknown key " << key;
    }
    const CommandResult result = apply(character, commandOf(step), diceOf(step));
    const auto* done = std::get_if<Applied>(&result);
    const auto* refusal = std::get_if<Reason>(&result);
    EXPECT_EQ(refusal != nullptr, step.value("refused", false))
        << (refusal != nullptr ? "cause " + std::to_string(static_cast<int>(refusal->cause)) + " " + refusal->subject
                               : "");
    if (done == nullptr) return character;
    const Step gave = resultOf(*done);
    const Step wanted = step.value("gives", Step::object());
    for (const auto& [key, value] : wanted.items()) EXPECT_EQ(gave.value(key, Step()), value) << key;
    return done->next;
}

}  // namespace sheetwright::test
