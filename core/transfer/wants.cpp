#include "transfer/wants.h"

#include <span>

#include "evaluation/numbers.h"

namespace sheetwright {
namespace {

bool isReadySpell(const Grant& grant) {
    if (grant.role == Role::Prepared) return true;
    return grant.use != nullptr && grant.use->access != SpellAccess::Spellbook &&
           grant.use->access != SpellAccess::Ritual;
}

/// How many wants of this sort the entry meets. More of a proficiency or a spell is no more than one.
int timesHeld(const BuildState& build, const Entry& entry, Wanted::As as) {
    constexpr int anyNumber = std::numeric_limits<int>::max();
    int count = 0;
    const auto countIf = [&](auto test) {
        return build.anyGrantOf(entry, [&](const Grant& grant) {
            count += grant.active && test(grant) ? 1 : 0;
            return false;
        });
    };
    if (as == Wanted::As::SingledOut) {
        countIf([](const Grant& grant) { return grant.role == Role::NamedOnly; });
        return count;
    }
    if (as == Wanted::As::Expertise) return build.training(entry) == Training::Expert ? anyNumber : 0;
    if (entry.kind == Kind::Proficiency || entry.kind == Kind::Item) return build.proficient(entry) ? anyNumber : 0;
    if (entry.kind != Kind::Spell) {
        countIf([](const Grant& grant) { return grant.role == Role::Holding || grant.role == Role::NamedOnly; });
        return count;
    }
    countIf([&](const Grant& grant) {
        return as == Wanted::As::Prepared ? isReadySpell(grant) : grant.role == Role::Spell;
    });
    return count > 0 ? anyNumber : 0;
}

/// Takes the pick that raises the wanted score out of the list.
bool takeIncrease(std::vector<const Grant*>& increases, const Want& want, const BuildState& build) {
    const auto found = std::ranges::find_if(increases, [&](const Grant* grant) {
        return want.means(grant->entry) && fitOf(want, build.choices.at(grant->line), *build.character) != Fit::None;
    });
    if (found == increases.end()) return false;
    increases.erase(found);
    return true;
}

}  // namespace

Wants wantsOf(const Catalog& catalog, const std::vector<Wanted>& wanted) {
    Wants wants;
    for (const Wanted& one : wanted) {
        Want& want = wants.emplace_back(Want{.wanted = &one, .meanings = {}});
        for (const std::string& reference : one.meanings) {
            if (const Entry* entry = catalog.findReference(reference)) want.meanings.push_back(entry);
        }
    }
    return wants;
}

Wants unmetIn(const BuildState& build, const Wants& wants) {
    std::vector<const Grant*> increases;
    for (const Grant& grant : build.grants) {
        if (grant.active && grant.role == Role::Increase && grant.choice != nullptr) increases.push_back(&grant);
    }
    std::map<const Entry*, int> met;
    const auto isMet = [&](const Want& want) {
        if (want.wanted->as == Wanted::As::Increase) return takeIncrease(increases, want, build);
        for (const Entry* entry : want.meanings) {
            if (met[entry] >= timesHeld(build, *entry, want.wanted->as)) continue;
            ++met[entry];
            return true;
        }
        return false;
    };
    Wants unmet;
    for (const Want& want : wants) {
        if (!isMet(want)) unmet.push_back(want);
    }
    return unmet;
}

std::string originOf(const ChoiceLine& line) {
    const bool isImprovement = line.owner != nullptr && line.owner->hasTag(tags::improvement);
    return isImprovement || line.source == "archetype" ? "class" : line.source;
}

std::string classOf(const ChoiceLine& line, const Character& character) {
    for (const Entry* above = line.owner; above != nullptr; above = above->parent) {
        if (above->kind == Kind::Class) return above->id;
    }
    const bool isOfLevel = originOf(line) == "class" && line.level > 0 && line.level <= std::ssize(character.levels);
    return isOfLevel ? character.levels.at(static_cast<std::size_t>(line.level) - 1).classId : std::string();
}

int classLevelOf(const Character& character, int level) {
    if (level < 1 || level > std::ssize(character.levels)) return 0;
    const auto taken = std::span(character.levels).first(static_cast<std::size_t>(level));
    return static_cast<int>(std::ranges::count(taken, taken.back().classId, &Level::classId));
}

Fit fitOf(const Want& want, const ChoiceLine& line, const Character& character) {
    const Wanted& wanted = *want.wanted;
    using As = Wanted::As;
    As asked = line.kind == "prepared" ? As::Prepared : As::Held;
    if (line.kind == "expertise") asked = As::Expertise;
    if (line.kind == "ability") asked = As::Increase;
    // The packs give such a choice a kind of its own.
    const bool isOfUsualKind = line.kind == "spell" || line.kind == "cantrip" || line.kind == "proficiency";
    if (asked == As::Held && wanted.as == As::SingledOut && !isOfUsualKind) asked = As::SingledOut;
    if (asked != wanted.as || line.purpose == ChoicePurpose::Drop) return Fit::None;

    const bool isFromSource = wanted.source.empty() || wanted.source == originOf(line);
    const bool isFromFeat = wanted.feat.empty() || (line.owner != nullptr && line.owner->id == wanted.feat);
    // A score that a race or a feat raises by itself must not use up a class's pick.
    if (asked == As::Increase && !(isFromSource && isFromFeat)) return Fit::None;
    const std::string asker = classOf(line, character);
    const bool isFromClass = wanted.classId.empty() || asker.empty() || asker == wanted.classId;
    // Another class would cast the spell with another ability.
    if (!isFromClass && line.ofSpells) return Fit::None;
    const bool isAtLevel = wanted.classLevel == 0 || wanted.classLevel == classLevelOf(character, line.level);
    return isFromSource && isFromFeat && isFromClass && isAtLevel ? Fit::Close : Fit::Loose;
}

std::vector<std::size_t> unmetAmong(const Evaluation& character, const std::vector<Wanted>& wanted) {
    const BuildState& build = *character.numbers().scope().build;
    std::vector<std::size_t> positions;
    for (const Want& want : unmetIn(build, wantsOf(*build.catalog, wanted)))
        positions.push_back(static_cast<std::size_t>(want.wanted - wanted.data()));
    return positions;
}

}  // namespace sheetwright
