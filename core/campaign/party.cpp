#include "sheetwright/campaign/party.h"

#include <algorithm>

#include "change/change.h"
#include "dice/dice_reader.h"
#include "downtime/checked_plan.h"
#include "packs/catalog.h"
#include "sheetwright/play/rolls.h"

namespace sheetwright {
namespace {

Entries nobodyHas(const Characters& party, std::string_view tag) {
    if (party.empty()) return {};
    Entries entries = party.front().rulebook().list(Kind::Proficiency);
    std::erase_if(entries, [&](const Entry* entry) {
        const auto has = [&](const Evaluation& member) {
            return std::ranges::any_of(member.sheet().proficiencies,
                                       [&](const ProficiencyLine& line) { return line.entry->id == entry->id; });
        };
        return !entry->hasTag(tag) || std::ranges::any_of(party, has);
    });
    return entries;
}

bool isChanged(const Entry& entry) { return !entry.change().empty() || !entry.banned.empty(); }

void addChanged(Entries& changed, const Entry& entry) {
    if (isChanged(entry)) changed.push_back(&entry);
    for (const Entry* feature : entry.features) addChanged(changed, *feature);
}

}  // namespace

std::vector<BestAt> bestOf(const Characters& party) {
    std::vector<BestAt> best;
    const Entries untrained = skillsNobodyHas(party);
    for (std::size_t member = 0; member < party.size(); ++member) {
        for (const SkillLine& skill : party[member].sheet().skills) {
            if (std::ranges::count(untrained, skill.entry->id, &Entry::id) > 0) continue;
            const int bonus = skill.bonus.total();
            const auto known =
                std::ranges::find_if(best, [&](const BestAt& any) { return any.skill->id == skill.entry->id; });
            BestAt& row = known != best.end() ? *known : best.emplace_back(BestAt{skill.entry, bonus});
            if (bonus > row.bonus) row = {skill.entry, bonus};
            if (bonus == row.bonus) row.members.push_back(member);
        }
    }
    std::ranges::stable_sort(best, std::greater(), &BestAt::bonus);
    return best;
}

Entries skillsNobodyHas(const Characters& party) { return nobodyHas(party, tags::skill); }

Entries languagesNobodyHas(const Characters& party) { return nobodyHas(party, tags::standardLanguage); }

std::vector<PartyRoll> partyRollsOf(const Evaluation& anyone) {
    std::vector<PartyRoll> rolls;
    for (const SkillLine& skill : anyone.sheet().skills)
        rolls.push_back(
            {.skill = skill.entry, .ability = skill.ability, .isUsual = skill.entry->hasTag(tags::rolledUnseen)});
    for (const bool isSave : {false, true}) {
        for (const Ability ability : allAbilities)
            rolls.push_back(
                {.abilityEntry = anyone.sheet().abilities[ability].entry, .ability = ability, .isSave = isSave});
    }
    return rolls;
}

std::vector<MemberRoll> rollForAll(const Characters& party, const PartyRoll& roll, const DiceSource& dice) {
    std::vector<MemberRoll> results;
    for (std::size_t member = 0; member < party.size(); ++member) {
        const Evaluation& character = party[member];
        if (vitalsOf(character).status == Status::Dead) continue;
        const Entry* skill =
            roll.skill != nullptr ? character.rulebook().find(Kind::Proficiency, roll.skill->id) : nullptr;
        const D20 d20 =
            roll.isSave ? savingThrow(character, roll.ability) : abilityCheck(character, roll.ability, skill);
        const D20Result result = Change(character, dice).roll(d20);
        results.push_back({.member = member, .total = result.total, .natural = result.natural, .fails = d20.fails});
    }
    std::ranges::stable_sort(results, std::greater(), &MemberRoll::total);
    return results;
}

std::string secretOf(const JournalEntry& entry, const Rulebook& rulebook) {
    const std::size_t space = entry.secret.find(' ');
    if (space != std::string::npos) return entry.secret.substr(space + 1);
    const std::size_t colon = entry.secret.rfind(':');
    const Entry* table = rulebook.find(Kind::Table, entry.secret.substr(0, colon));
    if (table == nullptr || colon == std::string::npos) return {};
    const std::size_t row = rowAt(*table, wholeNumber(std::string_view(entry.secret).substr(colon + 1)).value_or(0));
    // A row whose check came to nothing has left no secret.
    if (!table->definition().outcomes->at(row).empty()) return {};
    return table->table().value_or(TableFacts{}).rows.at(row).text;
}

Entries changesWithin(const Entry& entry, const Rulebook& rulebook) {
    Entries changed;
    // A subrace has all that its race has.
    if (entry.kind == Kind::Race && entry.parent != nullptr) addChanged(changed, *entry.parent);
    addChanged(changed, entry);
    const auto ownerOf = [](const Entry* part) {
        while (part != nullptr && (part->kind == Kind::Option || part->kind == Kind::Feature)) part = part->parent;
        return part;
    };
    for (const Entry* option : rulebook.list(Kind::Option)) {
        if (ownerOf(option) == &entry && std::ranges::count(changed, option) == 0) addChanged(changed, *option);
    }
    for (const Entry* archetype : rulebook.banned(Kind::Archetype)) {
        if (archetype->parent == &entry) changed.push_back(archetype);
    }
    return changed;
}

Entries houseRulesOf(const Campaign& campaign, const Rulebook& rulebook) {
    const auto isPublished = [&](const std::string& pack) {
        return std::ranges::count(campaign.published, pack, &PublishedPack::id) > 0;
    };
    Entries changed;
    for (std::size_t kind = 0; kind < kindCount && !campaign.published.empty(); ++kind) {
        for (const Entry* entry : rulebook.catalog().all(static_cast<Kind>(kind))) {
            const bool isOurs = entry->kind == static_cast<Kind>(kind) && isPublished(entry->packs.back()) &&
                                !isPublished(entry->packs.front());
            if (isOurs && (!entry->lastChange().empty() || !entry->banned.empty() || (entry->hidden && entry->item())))
                changed.push_back(entry);
        }
    }
    return changed;
}

Entries changesForAll(const Rulebook& rulebook) {
    Entries topics = rulebook.list(Kind::Topic);
    std::erase_if(topics, [](const Entry* topic) { return topic->change().empty(); });
    return topics;
}

}  // namespace sheetwright
