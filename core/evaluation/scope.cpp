#include "evaluation/scope.h"

#include <algorithm>

#include "evaluation/numbers.h"

namespace sheetwright {

ItemUse ItemUse::of(const Carried& carried) {
    ItemUse use{.entry = carried.item != nullptr ? carried.item : carried.magic, .carried = &carried};
    if (carried.magic != nullptr) {
        use.tags.assign(carried.magic->tags.begin(), carried.magic->tags.end());
        use.tags.emplace_back(tags::magic);
    }
    if (carried.possession->infused) use.tags.emplace_back(tags::infused);
    return use;
}

std::optional<ItemUse> ItemUse::behind(const Grant& grant, const BuildState& build) {
    if (grant.possession) return of(build.gear.at(*grant.possession));
    if (!grant.entry->creature()) return std::nullopt;
    ItemUse use{.entry = grant.entry};
    // The nearest entry above it that says what its creatures are, such as familiars, gives the tag.
    for (const Grant* above = grant.parent; above != nullptr; above = above->parent) {
        const std::string& role = above->entry->definition().companionRole;
        if (role.empty()) continue;
        use.tags.emplace_back(role);
        break;
    }
    return use;
}

bool ItemUse::hasTag(std::string_view tag) const {
    return entry->hasTag(tag) || std::ranges::find(tags, tag) != tags.end();
}

Scope Scope::from(const Grant& other) const {
    Scope scope = *this;
    scope.grant = &other;
    scope.outlay.reset();
    return scope;
}

int Scope::value(const Expression& expression) const {
    return evaluate(expression, [this](const Expression& variable) { return read(variable); });
}

int Scope::modifier(Ability ability) const {
    if (form != nullptr) return modifierOf((*form)[ability]);
    return numbers != nullptr ? numbers->modifier(ability) : modifierOf(build->score(ability));
}

std::optional<Ability> Scope::castingAbility() const {
    if (grant == nullptr) return std::nullopt;
    if (grant->ability || grant->ofClass == nullptr || grant->ofClass->casting == nullptr) return grant->ability;
    return grant->ofClass->casting->ability;
}

int Scope::castingStat(std::string_view family) const {
    return numbers != nullptr ? numbers->total(castingStatName(family)) : 0;
}

std::string Scope::castingStatName(std::string_view family) const {
    const auto ability = castingAbility();
    if (!ability) return std::string(family);
    const HeldClass* ofClass = grant->ofClass;
    const bool asClass = ofClass != nullptr && ofClass->casting != nullptr && ofClass->casting->ability == ability;
    return std::string(family) + "." + std::string(asClass ? ofClass->entry->id : idOf(*ability));
}

int Scope::read(const Expression& variable) const {
    switch (variable.variable) {
        case Variable::Level: return grant != nullptr ? build->levelOf(*grant) : build->level;
        case Variable::CharacterLevel:
            return outlay && outlay->casterLevel > 0 ? outlay->casterLevel : std::max(1, build->level);
        case Variable::ClassLevel: return build->levelIn(variable.subject);
        case Variable::Modifier: return modifier(variable.ability);
        case Variable::SpellModifier: {
            const auto ability = castingAbility();
            return ability ? modifier(*ability) : 0;
        }
        case Variable::SpellDc: return castingStat(stats::spellDc);
        case Variable::SpellAttack: return castingStat(stats::spellAttack);
        case Variable::SpellLevel: return highestSpellLevel();
        case Variable::Stat: return readStat(variable);
        case Variable::Slot: return currentOutlay().slot;
        case Variable::Points: return currentOutlay().points;
        case Variable::Rolled: return currentOutlay().rolled;
    }
    return 0;
}

Outlay Scope::currentOutlay() const {
    if (outlay) return *outlay;
    if (grant == nullptr) return {};
    const Entry& entry = *grant->entry;
    if (item != nullptr && item->entry == &entry && item->slot > 0) return {.slot = item->slot};
    const auto& spell = (entry.parent != nullptr ? entry.parent : &entry)->spell();
    Outlay best{.slot = spell ? spell->level : 0};
    const std::string reference = referenceTo(entry.kind, entry.id);
    // Of two castings of one spell, the stronger counts.
    for (const Running& running : build->character->state.running) {
        const bool isForOthers = running.on.empty() && entry.definition().isSwitch;
        if (running.on != entry.key && (running.source != reference || isForOthers)) continue;
        best = {.slot = std::max(best.slot, running.slot),
                .points = std::max(best.points, running.points),
                .rolled = std::max(best.rolled, running.rolled)};
    }
    return best;
}

int Scope::highestSpellLevel() const {
    if (grant == nullptr || grant->ofClass == nullptr || grant->ofClass->casting == nullptr) return 0;
    const auto& spellcasting = grant->ofClass->casting->entry->definition().spellcasting;
    if (!spellcasting) return 0;
    // A formula that reads its own result gets 0.
    return evaluate(spellcasting->maxSpellLevel,
                    [&](const Expression& inner) { return inner.variable == Variable::SpellLevel ? 0 : read(inner); });
}

int Scope::readStat(const Expression& variable) const {
    if (numbers == nullptr) {
        if (!variable.stat.starts_with(stats::scorePrefix)) return 0;
        const auto ability = abilityFromId(variable.subject->id);
        return ability ? build->score(*ability) : 0;
    }
    if (form != nullptr && variable.stat.starts_with(stats::scorePrefix)) {
        if (const auto ability = abilityFromId(variable.subject->id)) return (*form)[*ability];
    }
    if (variable.stat == stats::costReduction) return costReduction();
    if (item == nullptr || variable.stat != stats::companionDc) return numbers->total(variable.stat);

    // Each power of a creature has its own DC, which is therefore not among the remembered numbers.
    if (withinOwnStat) return item->saveDc;
    Scope inner = *this;
    inner.withinOwnStat = true;
    Number printed{.terms = {Term{.amount = item->saveDc}}};
    return numbers->combine(std::move(printed), {variable.stat}, inner).total();
}

int Scope::costReduction() const {
    if (grant == nullptr || withinOwnStat) return 0;
    const ItemUse reader{.entry = grant->entry};
    Scope inner = *this;
    inner.item = &reader;
    inner.withinOwnStat = true;
    return numbers->combine({}, {std::string(stats::costReduction)}, inner).total();
}

std::string Scope::render(const Text& text) const {
    std::string result;
    for (const Text::Part& part : text.parts) {
        result += part.literal;
        if (!part.value) continue;
        const int amount = value(*part.value);
        if (part.labels.empty()) {
            if (part.withSign && amount >= 0) result += '+';
            result += std::to_string(amount);
            if (!part.singular.empty()) result += " " + (amount == 1 ? part.singular : part.plural);
        } else {
            result += part.labels.at(static_cast<std::size_t>(std::max(1, amount) - 1));
        }
    }
    return result;
}

bool Scope::matches(const Filter& filter, const ItemUse& use) const {
    const auto tagged = [&](const std::string& tag) {
        return use.hasTag(tag) || (tag == tags::proficient && build->proficient(*use.entry));
    };
    const auto isListedIn = [&](const Words& ids) { return std::ranges::find(ids, use.entry->key) != ids.end(); };
    const auto isPickOfIt = [&](const Grant& other) {
        const bool meant = other.entry == use.entry || (use.carried != nullptr && other.entry == use.carried->magic);
        return meant && other.isIn(filter.among);
    };
    if (!filter.ids.empty() && !isListedIn(filter.ids)) return false;
    if (isListedIn(filter.notIds)) return false;
    if (!std::ranges::all_of(filter.tags, tagged)) return false;
    if (!filter.anyTags.empty() && std::ranges::none_of(filter.anyTags, tagged)) return false;
    if (std::ranges::any_of(filter.notTags, tagged)) return false;
    return filter.among.empty() || std::ranges::any_of(build->grants, isPickOfIt);
}

}  // namespace sheetwright
