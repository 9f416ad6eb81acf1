#include "sheetwright/building/spell_list.h"

#include <algorithm>
#include <tuple>

#include "building/decision_place.h"
#include "building/spell_copying.h"
#include "change/change.h"
#include "sheetwright/building/advice.h"

namespace sheetwright {
namespace {

Readiness readinessOf(SpellAccess access) {
    switch (access) {
        case SpellAccess::Spellbook: return Readiness::InBook;
        case SpellAccess::Ritual: return Readiness::RitualOnly;
        case SpellAccess::Prepared: return Readiness::Prepared;
        case SpellAccess::AlwaysPrepared: return Readiness::AlwaysPrepared;
        case SpellAccess::Known:
        case SpellAccess::Innate: break;
    }
    return Readiness::Known;
}

SpellList spellListOfChoice(const Sheet& sheet, const ChoiceLine& choice) {
    SpellList list{.path = choice.path,
                   .name = choice.name,
                   .owner = choice.owner,
                   .taken = static_cast<int>(choice.picks.size()),
                   .count = choice.count};
    if (choice.timing == ChoiceTiming::Copied) list.type = SpellList::Type::Copied;
    for (const CasterLine& caster : sheet.casters) {
        if (choice.path != "/prepared/" + caster.casterClass->id) continue;
        list.type = SpellList::Type::OfClass;
        list.casterClass = caster.casterClass;
    }
    return list;
}

/// The problem with a pick, or the warning that stands for it after training.
std::optional<Reason> faultOfSpellPick(const Sheet& sheet, const std::string& path, const std::string& key) {
    for (const std::vector<Problem>* faults : {&sheet.problems, &sheet.warnings}) {
        for (const Problem& fault : *faults) {
            if (fault.path == path && fault.subjectId == key) return fault.reason;
        }
    }
    return std::nullopt;
}

/// Gathers spells, each once.
class SpellGatherer {
public:
    explicit SpellGatherer(const Evaluation& character) : m_character(&character) {}

    void addThoseHad() {
        for (const SpellLine& line : m_character->sheet().spells) rowOf(line.entry->key, line.entry);
    }

    /// The judge is the evaluation in which the path is open.
    void addOptions(const Evaluation& judge, const std::string& path) {
        const Picks suggested = suggestedAt(judge, path);
        for (const OptionRow& option : optionsOf(judge, path)) {
            SpellOffer offer{.path = path,
                             .taken = option.taken > 0,
                             .refusal = option.refusal,
                             .suggested = std::ranges::count(suggested, option.key) > 0};
            if (offer.taken) offer.refusal = faultOfSpellPick(judge.sheet(), path, option.key);
            if (option.entry != nullptr) offer.cost = copyCostAt(judge, path, *option.entry);
            const Entry* entry =
                option.entry != nullptr ? option.entry : judge.rulebook().find(Kind::Spell, option.key);
            rowOf(option.key, entry).offers.push_back(std::move(offer));
        }
    }

    std::vector<ListedSpell> finish() {
        for (const SpellLine& line : m_character->sheet().spells) {
            const auto row = m_rows.find(line.entry->key);
            if (row == m_rows.end()) continue;
            row->second.sources.push_back(line);
            row->second.readiness = std::max(row->second.readiness, readinessOf(line.access));
        }
        std::vector<ListedSpell> spells;
        spells.reserve(m_rows.size());
        for (auto& [key, row] : m_rows) spells.push_back(std::move(row));
        std::ranges::stable_sort(spells, {}, &ListedSpell::level);
        return spells;
    }

private:
    ListedSpell& rowOf(const std::string& key, const Entry* entry) {
        ListedSpell& row = m_rows[key];
        row.key = key;
        row.entry = entry;
        if (entry == nullptr) return row;
        if (const std::optional<SpellFacts>& facts = entry->spell()) row.level = facts->level;
        return row;
    }

    const Evaluation* m_character;
    std::map<std::string, ListedSpell> m_rows;
};

/// Where the swap that was begun last takes its new spell.
std::string pathOfLastGain(const Character& character) {
    return "/changes/" + std::to_string(character.changes.size() - 1) + "/choices/gain";
}

}  // namespace

bool SpellOffer::isBarred() const {
    return !taken && refusal && refusal->cause != Cause::TooMany && refusal->cause != Cause::TooPoor;
}

const SpellOffer* ListedSpell::firstOffer() const {
    const auto first = std::ranges::min_element(offers, {}, [](const SpellOffer& offer) {
        return std::tuple(!offer.taken, offer.isBarred(), offer.refusal.has_value());
    });
    return first == offers.end() ? nullptr : &*first;
}

CastingTime castingTimeOf(const SpellFacts& spell) {
    if (spell.castingTime.starts_with("1 action")) return CastingTime::Action;
    if (spell.castingTime.starts_with("1 bonus")) return CastingTime::BonusAction;
    return spell.castingTime.starts_with("1 reaction") ? CastingTime::Reaction : CastingTime::Longer;
}

std::vector<SpellList> spellListsOf(const Evaluation& character) {
    const Sheet& sheet = character.sheet();
    std::vector<SpellList> lists;
    for (const ChoiceLine& choice : sheet.choices) {
        if (choice.ofSpells && choice.timing != ChoiceTiming::Level) lists.push_back(spellListOfChoice(sheet, choice));
    }
    for (const RestSwap& swap : sheet.restSwaps) {
        if (!swap.ofSpells) continue;
        lists.push_back(
            {.type = SpellList::Type::Swap, .path = std::string(swapPrefix) + swap.pool, .name = swap.name});
    }
    std::ranges::stable_sort(lists, {}, &SpellList::type);
    return lists;
}

std::vector<ListedSpell> allSpellsOf(const Evaluation& character) {
    SpellGatherer spells(character);
    spells.addThoseHad();
    for (const SpellList& list : spellListsOf(character)) {
        if (list.type == SpellList::Type::OfClass) spells.addOptions(character, list.path);
    }
    return spells.finish();
}

std::vector<ListedSpell> spellsOfList(const Evaluation& character, const std::string& path) {
    SpellGatherer spells(character);
    spells.addOptions(character, path);
    return spells.finish();
}

std::vector<ListedSpell> spellsInPlaceOf(const Evaluation& character, const std::string& path, const std::string& key) {
    if (!path.starts_with(swapPrefix)) return {};
    const CommandResult trial = apply(character, TakeOptions{.path = path, .keys = {key}});
    const auto* begun = std::get_if<Applied>(&trial);
    if (begun == nullptr) return {};
    SpellGatherer gatherer(character);
    gatherer.addOptions(begun->next, pathOfLastGain(begun->next.character()));
    std::vector<ListedSpell> spells = gatherer.finish();
    for (ListedSpell& spell : spells) spell.offers.front().path = path;
    return spells;
}

std::vector<ChoiceLine> spellsToLearn(const Evaluation& character) {
    std::vector<ChoiceLine> open;
    for (const ChoiceLine& choice : character.sheet().choices) {
        if (choice.ofSpells && choice.timing == ChoiceTiming::Level && isWorthFilling(choice)) open.push_back(choice);
    }
    return open;
}

std::optional<Todo> firstSpellProblem(const Evaluation& character) {
    const Sheet& sheet = character.sheet();
    for (const Problem& problem : sheet.problems) {
        const auto choice = std::ranges::find(sheet.choices, problem.path, &ChoiceLine::path);
        if (choice == sheet.choices.end() || !choice->ofSpells) continue;
        return Todo{.standing = Standing::Wrong,
                    .step = stepOf(*choice),
                    .path = problem.path,
                    .problem = problem,
                    .choice = *choice};
    }
    return std::nullopt;
}

void run(Change& change, const SwapSpell& command) {
    if (!command.path.starts_with(swapPrefix)) throw Refused({.cause = Cause::NoSuchPlace, .subject = command.path});
    run(change, TakeOptions{.path = command.path, .keys = {command.drop}});
    run(change, TakeOptions{.path = pathOfLastGain(change.next()), .keys = {command.gain}});
}

}  // namespace sheetwright
