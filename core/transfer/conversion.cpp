#include "sheetwright/transfer/conversion.h"

#include "change/change.h"
#include "character/edits.h"
#include "generator/origin.h"
#include "sheetwright/building/advice.h"
#include "sheetwright/building/decisions.h"
#include "sheetwright/building/scores.h"
#include "sheetwright/generator/generator.h"
#include "transfer/heritage.h"
#include "transfer/refit.h"

namespace sheetwright {
namespace {

using DifferenceType = Difference::Type;

bool mayBeTaken(const Entry* entry, const Campaign& campaign) {
    return entry != nullptr && !entry->hidden && entry->banned.empty() && !campaign.bans(*entry);
}

/// The same race or background, or else the first of its substitutes. Empty if none may be taken.
std::string nearestOrigin(const Entry* old, const Evaluation& blank) {
    if (old == nullptr) return {};
    const Catalog& target = blank.rulebook().catalog();
    Entries candidates = nearestTo(*old, target);
    candidates.insert(candidates.begin(), namesakeOf(*old, target));
    const auto found = std::ranges::find_if(
        candidates, [&](const Entry* entry) { return mayBeTaken(entry, blank.character().campaign); });
    return found != candidates.end() ? (*found)->id : std::string();
}

/// An import keeps a race that its packs lack as a gift of that name, and the new ones may have it.
std::string nearestRace(const Evaluation& old, const Evaluation& blank) {
    const Entry* race = old.sheet().race;
    for (const Entry* other : blank.rulebook().list(Kind::Race)) {
        const auto standsForIt = [&](const LastingChange& gift) { return gift.imported && gift.label == other->name; };
        const bool isOpen = (race == nullptr || race->hidden) && mayBeTaken(other, blank.character().campaign);
        if (isOpen && std::ranges::any_of(old.character().changes, standsForIt)) return other->id;
    }
    Entry unknown;
    unknown.kind = Kind::Race;
    unknown.id = unknown.key = keyOfTheUnknown;
    return nearestOrigin(race != nullptr ? race : &unknown, blank);
}

/// By the scores as assigned, with what an import added to them. Among equals, the classes' needs come first.
std::vector<Ability> oldOrderOf(const Evaluation& old) {
    const BuildState& build = buildOf(old);
    ByAbility<int> scores;
    for (const Ability ability : allAbilities) scores[ability] = build.assignedScore(ability);
    for (const ScoreChange& change : build.scoreChanges) {
        if (!change.ofMaximum && isImportedGift(*change.grant, old.character()))
            scores[change.ability] += change.amount;
    }
    std::vector<Ability> needed;
    for (const ClassLine& line : old.sheet().classes)
        needed.push_back(abilityOrderFor(*line.entry, line.archetype).front());
    std::vector<Ability> order =
        abilityOrderFor(*old.sheet().classes.front().entry, old.sheet().classes.front().archetype);
    std::ranges::stable_sort(order, std::greater{}, [&](Ability ability) {
        return std::tuple(scores[ability], std::ranges::count(needed, ability) > 0, build.score(ability));
    });
    return order;
}

bool isReadable(const LastingChange& change, const Evaluation& blank) {
    Character bearer = blank.character();
    bearer.changes = {change};
    bearer.changes.front().afterLevel = 1;
    bearer.changes.front().choices.clear();
    return Evaluation(blank.rulebook(), std::move(bearer)).sheet().legal();
}

/// All that is no decision of building, under the new packs and campaign.
Character withoutItsBuild(const Evaluation& old, const Evaluation& blank) {
    Character character = atRest(old.character());
    character.packs = blank.character().packs;
    character.campaign = blank.character().campaign;
    character.choices.clear();
    character.prepared.clear();
    character.copied.clear();
    character.planned.clear();
    character.inventory.clear();
    character.race = nearestRace(old, blank);
    character.background = nearestOrigin(old.sheet().background, blank);
    character.levels.resize(std::min<std::size_t>(character.levels.size(), maxLevel));
    for (Level& level : character.levels) level.choices.clear();
    std::erase_if(character.changes, [&](const LastingChange& change) {
        return change.imported || !change.swap.empty() || !isReadable(change, blank);
    });
    const Evaluation bare(blank.rulebook(), character);
    for (std::size_t index = 0; index < character.levels.size(); ++index) {
        const std::string path = "/levels/" + std::to_string(index) + "/hit_die";
        if (std::ranges::count(bare.sheet().problems, path, &Problem::path) > 0) character.levels[index].hitDie.reset();
    }
    return character;
}

/// Less is nearer: levels in another class, feats that are lost, and the points by which the scores differ.
std::tuple<int, int, int> distanceBetween(const Evaluation& old, const Evaluation& converted) {
    int levels = 0;
    for (std::size_t index = 0; index < converted.character().levels.size(); ++index)
        levels += converted.character().levels[index].classId != old.character().levels[index].classId ? 1 : 0;
    const auto feats = [](const Evaluation& character) {
        return std::ranges::count_if(buildOf(character).grants, [](const Grant& grant) {
            return grant.active && grant.entry->kind == Kind::Feat && grant.role == Role::Holding;
        });
    };
    int points = 0;
    for (const Ability ability : allAbilities)
        points += std::abs(buildOf(old).assignedScore(ability) - buildOf(converted).assignedScore(ability));
    // Levels that were left open give feats to the new one alone, so only an equal count tells.
    const std::ptrdiff_t open = std::ranges::count_if(
        old.sheet().choices, [](const ChoiceLine& line) { return line.kind == "feat" && line.needsPicks(); });
    return {levels, static_cast<int>(std::max<std::ptrdiff_t>(0, feats(old) + open - feats(converted))), points};
}

/// The choice without one of its picks.
Evaluation withoutPick(const Evaluation& character, const Difference& pick) {
    Character rest = character.character();
    Picks picks = picksAt(rest, pick.place);
    if (const auto found = std::ranges::find(picks, pick.key); found != picks.end()) picks.erase(found);
    setPicks(rest, pick.place, std::move(picks));
    return {character.rulebook(), std::move(rest)};
}

std::vector<Alternative> alternativesAmong(const std::vector<Option>& options) {
    std::vector<Alternative> alternatives;
    for (const Option& option : options) {
        if (!option.refusal) alternatives.push_back({option.entry->key, option.entry->name});
    }
    return alternatives;
}

/// The gift of the old character that a difference is about, if the new rules can read it.
std::optional<LastingChange> giftFor(const Difference& difference, const Evaluation& old, const Evaluation& converted) {
    const std::size_t index = std::stoul(difference.place.substr(difference.place.rfind('/') + 1));
    const LastingChange& gift = old.character().changes.at(index);
    Character blank;
    blank.packs = converted.character().packs;
    return isReadable(gift, Evaluation(converted.rulebook(), blank)) ? std::optional(gift) : std::nullopt;
}

}  // namespace

std::variant<Conversion, Reason> Conversion::propose(const Evaluation& old, const Evaluation& blank) {
    for (const Evaluation* side : {&old, &blank}) {
        for (const Problem& problem : side->sheet().problems) {
            if (problem.reason.cause == Cause::MissingPack) return concerning(problem.subject, problem.reason);
        }
    }
    const Rulebook& rulebook = blank.rulebook();
    const Campaign& campaign = blank.character().campaign;
    if (old.character().levels.empty()) return Reason{.cause = Cause::NoLevel};
    const std::string& classId = old.character().levels.front().classId;
    const Entry* first = rulebook.find(Kind::Class, classId);
    if (first == nullptr || old.sheet().classes.empty()) return concerning(classId, {.cause = Cause::UnknownId});
    if (!mayBeTaken(first, campaign)) return concerning(first->name, {.cause = Cause::BannedByCampaign});
    if (old.sheet().level > campaign.levelCap) return Reason{.cause = Cause::PastLevelCap, .needed = campaign.levelCap};

    const Character bare = withoutItsBuild(old, blank);
    std::optional<Evaluation> nearest;
    for (const Entry* array : arraysFor(blank)) {
        Character character = bare;
        character.abilities = scoresInOrder(array->array().scores, oldOrderOf(old));
        SeededDice dice(0);
        try {
            fillOrigin(rulebook, character, dice, nullptr, nullptr);
        } catch (const ImpossibleWish&) {
            return Reason{.cause = Cause::NothingAllowed,
                          .subject = std::string(idOf(character.race.empty() ? Kind::Race : Kind::Background))};
        }
        const Evaluation next(rulebook, refitted(std::move(character), old, rulebook));
        if (!nearest || distanceBetween(old, next) < distanceBetween(old, *nearest)) nearest = next;
    }
    if (!nearest) return Reason{.cause = Cause::NoScores};
    return Conversion(old, *nearest);
}

std::vector<Alternative> Conversion::alternativesTo(const Difference& difference) const {
    std::vector<Alternative> alternatives;
    switch (difference.type) {
        case DifferenceType::Array:
            for (const Entry* array : arraysFor(m_converted)) alternatives.push_back({array->id, array->name});
            break;
        case DifferenceType::Score: {
            std::array scores = m_converted.character().abilities.value_or(ByAbility<int>{}).values;
            std::ranges::sort(scores, std::greater{});
            for (const int score : scores) {
                const std::string text = std::to_string(score);
                if (alternatives.empty() || alternatives.back().key != text) alternatives.push_back({text, text});
            }
            break;
        }
        case DifferenceType::Race: return alternativesAmong(m_converted.origins(Kind::Race));
        case DifferenceType::Background: return alternativesAmong(m_converted.origins(Kind::Background));
        case DifferenceType::Class:
            for (const OptionRow& row : optionsOf(m_converted, difference.place)) {
                if (row.entry != nullptr && (!row.refusal || row.taken > 0))
                    alternatives.push_back({row.key, row.entry->name});
            }
            break;
        case DifferenceType::Pick:
            return alternativesAmong(withoutPick(m_converted, difference).options(difference.place));
        case DifferenceType::Gift:
            if (giftFor(difference, m_old, m_converted)) alternatives = {{}, {std::string(keptGift), difference.from}};
            break;
        default: break;
    }
    return alternatives;
}

void Conversion::change(const Difference& difference, const std::string& key) {
    const std::vector<Alternative> alternatives = alternativesTo(difference);
    if (key == difference.key || std::ranges::count(alternatives, key, &Alternative::key) == 0) return;
    Character character = m_converted.character();
    const auto after = [&](const Command& command) {
        return std::get<Applied>(apply(m_converted, command)).next.character();
    };
    switch (difference.type) {
        case DifferenceType::Array: character = after(TakeArray{key}); break;
        case DifferenceType::Score:
            character = after(AssignScore{abilityFromId(difference.place).value_or(Ability::Str), std::stoi(key)});
            break;
        case DifferenceType::Race: character.race = key; break;
        case DifferenceType::Background: character.background = key; break;
        case DifferenceType::Class:
            character.levels.at(static_cast<std::size_t>(difference.level) - 1) = {key, {}, {}, {}};
            break;
        case DifferenceType::Pick: {
            Picks picks = picksAt(character, difference.place);
            *std::ranges::find(picks, difference.key) = key;
            setPicks(character, difference.place, std::move(picks));
            break;
        }
        case DifferenceType::Gift:
            if (const std::optional<LastingChange> gift = giftFor(difference, m_old, m_converted)) {
                if (std::erase(character.changes, *gift) == 0) character.changes.push_back(*gift);
            }
            break;
        default: return;
    }
    // Other scores may open a class that had to be given up.
    if (difference.type == DifferenceType::Array || difference.type == DifferenceType::Score ||
        difference.type == DifferenceType::Race) {
        for (std::size_t index = 0; index < character.levels.size(); ++index) {
            const Level& old = m_old.character().levels.at(index);
            if (character.levels[index].classId != old.classId)
                character.levels[index] = {old.classId, old.hitDie, {}, {}};
        }
    }
    m_converted = Evaluation(m_converted.rulebook(), refitted(std::move(character), m_old, m_converted.rulebook()));
}

}  // namespace sheetwright
