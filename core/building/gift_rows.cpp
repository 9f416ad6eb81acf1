#include "sheetwright/building/gift_rows.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "json/node.h"

namespace sheetwright {
namespace {

/// An effect as GiveGift writes it.
struct WrittenGift {
    GiftKind kind;
    const char* subjectKey;
    const char* amountKey = nullptr;
    std::string subjectPrefix{};
    Json fixed = Json::object();
};

std::vector<WrittenGift> giftForms() {
    return {{.kind = GiftKind::Modifier, .subjectKey = "stat", .amountKey = "add"},
            {.kind = GiftKind::Score, .subjectKey = "increase", .amountKey = "by"},
            {.kind = GiftKind::Feat, .subjectKey = "grant", .subjectPrefix = referenceTo(Kind::Feat, "")},
            {.kind = GiftKind::Proficiency, .subjectKey = "proficiency"},
            {.kind = GiftKind::Spell, .subjectKey = "spells", .fixed = {{"as", "innate"}, {"uses", 1}}},
            {.kind = GiftKind::Resistance, .subjectKey = "resistance"}};
}

/// Nothing if the effect has a key that the words for this form would not account for, such as a condition.
std::optional<GiftEffect> readAsForm(const Evaluation& character, Json effect, const WrittenGift& form) {
    if (!effect.is_object() || !effect[form.subjectKey].is_string()) return std::nullopt;
    const auto subject = effect[form.subjectKey].get<std::string>();
    int amount = 0;
    if (form.amountKey != nullptr) {
        if (!effect[form.amountKey].is_number_integer()) return std::nullopt;
        amount = effect[form.amountKey].get<int>();
        effect.erase(form.amountKey);
    }
    for (const char* key : {form.subjectKey, "ability", "if_known"}) effect.erase(key);
    if (nlohmann::json(effect) != nlohmann::json(form.fixed)) return std::nullopt;
    for (const GiftSubject& known : giftSubjectsOf(character, form.kind)) {
        if (form.subjectPrefix + known.id == subject)
            return GiftEffect{.kind = form.kind, .subject = known, .amount = amount};
    }
    return std::nullopt;
}

GiftEffect readGiftEffect(const Evaluation& character, const Json& effect) {
    for (const WrittenGift& form : giftForms()) {
        if (const auto read = readAsForm(character, effect, form)) return *read;
    }
    return {.subject = {.id = effect.dump()}};
}

}  // namespace

std::vector<GiftRow> giftRowsOf(const Evaluation& character) {
    std::vector<GiftRow> rows;
    for (const LastingChange& change : character.character().changes) {
        GiftRow row{.path = "/changes/" + std::to_string(rows.size()),
                    .change = change,
                    .event = character.rulebook().find(Kind::Event, change.event)};
        const auto isWithin = [&](const std::string& path) { return (path + "/").starts_with(row.path + "/"); };
        const Json effects = Json::parse(change.effects, nullptr, false);
        if (effects.is_object()) row.effects.push_back(readGiftEffect(character, effects));
        if (effects.is_array()) {
            for (const Json& effect : effects) row.effects.push_back(readGiftEffect(character, effect));
        }
        for (const ChoiceLine& choice : character.sheet().choices) {
            if (isWithin(choice.path)) row.choices.push_back(choice);
        }
        const std::vector<Problem>& problems = character.sheet().problems;
        if (const auto found = std::ranges::find_if(problems, isWithin, &Problem::path); found != problems.end())
            row.problem = *found;
        rows.push_back(std::move(row));
    }
    return rows;
}

}  // namespace sheetwright
