#include "sheetwright/building/gifts.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "change/change.h"
#include "sheetwright/packs/damage_types.h"

namespace sheetwright {
namespace {

std::vector<GiftSubject> modifierSubjects(const Evaluation& character) {
    std::vector<GiftSubject> subjects;
    for (const std::string_view id : {stats::armorClass, stats::hitPoints, stats::initiative, stats::speedWalk,
                                      stats::senseDarkvision, stats::passivePerception, stats::attunementSlots}) {
        if (const Entry* stat = character.rulebook().find(Kind::Stat, id)) subjects.push_back({stat->id, stat});
    }
    for (const std::string_view roll : {stats::attack, stats::damage, stats::save, stats::check, stats::spellDc})
        subjects.push_back({std::string(roll)});
    for (const SkillLine& skill : character.sheet().skills)
        subjects.push_back({std::string(stats::skillPrefix) + skill.entry->id, skill.entry});
    return subjects;
}

Ability usualCastingAbility(const Sheet& sheet) {
    if (!sheet.casters.empty()) return sheet.casters.front().ability;
    return std::ranges::max({Ability::Cha, Ability::Wis, Ability::Int}, {},
                            [&](Ability ability) { return sheet.abilities[ability].score.total(); });
}

/// In the packs' vocabulary.
nlohmann::ordered_json effectOf(const GiveGift& gift, const Sheet& sheet) {
    switch (gift.kind) {
        case GiftKind::Modifier: return {{"stat", gift.subject}, {"add", gift.amount}};
        case GiftKind::Score: return {{"increase", gift.subject}, {"by", gift.amount}};
        case GiftKind::Feat: return {{"grant", referenceTo(Kind::Feat, gift.subject)}};
        case GiftKind::Proficiency: return {{"proficiency", gift.subject}, {"if_known", "keep"}};
        case GiftKind::Spell:
            return {{"spells", gift.subject},
                    {"as", "innate"},
                    {"uses", 1},
                    {"ability", idOf(gift.ability.value_or(usualCastingAbility(sheet)))}};
        case GiftKind::Resistance: return {{"resistance", gift.subject}};
        case GiftKind::TextOnly: break;
    }
    return {};
}

}  // namespace

std::vector<GiftSubject> giftSubjectsOf(const Evaluation& character, GiftKind kind) {
    std::vector<GiftSubject> subjects;
    const auto addAll = [&](Kind ofEntries) {
        for (const Entry* entry : character.rulebook().list(ofEntries)) subjects.push_back({entry->id, entry});
    };
    switch (kind) {
        case GiftKind::TextOnly: break;
        case GiftKind::Modifier: return modifierSubjects(character);
        case GiftKind::Score:
            for (const AbilityLine& line : character.sheet().abilities.values)
                subjects.push_back({line.entry->id, line.entry});
            break;
        case GiftKind::Feat: addAll(Kind::Feat); break;
        case GiftKind::Proficiency: addAll(Kind::Proficiency); break;
        case GiftKind::Spell: addAll(Kind::Spell); break;
        case GiftKind::Resistance:
            for (const std::string_view type : damageTypeIds) subjects.push_back({std::string(type)});
            break;
    }
    return subjects;
}

void run(Change& change, const GiveGift& command) {
    if (command.label.empty()) throw Refused({.cause = Cause::NoName});
    auto effects = nlohmann::ordered_json::array();
    if (command.kind != GiftKind::TextOnly) {
        const std::vector<GiftSubject> subjects = giftSubjectsOf(change.now(), command.kind);
        if (std::ranges::find(subjects, command.subject, &GiftSubject::id) == subjects.end())
            throw Refused(concerning(command.subject, {.cause = Cause::NotOnOffer}));
        effects.push_back(effectOf(command, change.sheet()));
    }
    LastingChange& gift = change.next().changes.emplace_back();
    gift.afterLevel = std::max(1, change.sheet().level);
    gift.effects = effects.dump();
    gift.label = command.label;
    gift.note = command.note;
}

void run(Change& change, const RemoveLastingChange& command) {
    std::vector<LastingChange>& changes = change.next().changes;
    const auto found = std::ranges::find(changes, command.change);
    if (found == changes.end()) throw Refused({.cause = Cause::NotThere, .subject = command.change.label});
    changes.erase(found);
}

}  // namespace sheetwright
