#include "evaluation/spell_lines.h"

#include <algorithm>
#include <tuple>

#include "evaluation/distances.h"
#include "evaluation/resource_lines.h"

namespace sheetwright {
namespace {

/// The save DC and attack bonus of the last spell, which the next one mostly shares.
struct CastingNumbers {
    std::optional<std::pair<const HeldClass*, std::optional<Ability>>> caster;
    int saveDc = 0;
    int attackBonus = 0;

    void follow(const Scope& scope) {
        const std::pair<const HeldClass*, std::optional<Ability>> next(scope.grant->ofClass, scope.castingAbility());
        if (caster == next) return;
        caster = next;
        saveDc = scope.castingStat(stats::spellDc);
        attackBonus = scope.castingStat(stats::spellAttack);
    }
};

SpellLine lineOf(const Grant& grant, Numbers& numbers, CastingNumbers& casting) {
    const Scope scope = numbers.scope(&grant);
    casting.follow(scope);
    SpellLine line{.entry = grant.entry,
                   .source = &sourceOfSpell(grant),
                   .casterClass = grant.ofClass != nullptr ? grant.ofClass->entry : nullptr,
                   .access = grant.role == Role::Prepared ? SpellAccess::Prepared : grant.use->access,
                   .fromClassList = grant.role == Role::Prepared,
                   .asRitual = castsAsRitual(grant, scope),
                   .ability = scope.castingAbility(),
                   .saveDc = casting.saveDc,
                   .attackBonus = casting.attackBonus,
                   .uses = grant.use->uses ? scope.value(*grant.use->uses) : 0,
                   .recharge = grant.use->recharge,
                   .copyGold = 0,
                   .note = grant.use->note,
                   .text = scope.render(grant.entry->definition().text)};
    const std::optional<SpellFacts>& facts = grant.entry->spell();
    if (!facts) return line;

    const ItemUse spell{.entry = grant.entry, .ability = line.ability, .casterClass = line.casterClass};
    Scope ofSpell = scope;
    ofSpell.item = &spell;
    line.range = changedRange(facts->range, ofSpell);
    if (grant.choice != nullptr && grant.choice->goldPerSpellLevel > 0) {
        const Number usual{{{.amount = grant.choice->goldPerSpellLevel * facts->level}}};
        line.copyGold =
            (grant.ofClass != nullptr ? numbers.combine(usual, {std::string(stats::copyGold)}, ofSpell) : usual)
                .total();
    }
    return line;
}

/// A spell that one class has in two ways, say in the book and prepared, is one line.
bool merged(std::vector<SpellLine>& lines, const SpellLine& line) {
    // An item that casts with the wielder's ability uses the best one.
    for (SpellLine& other : lines) {
        if (other.entry != line.entry || other.source != line.source || line.source->kind != Kind::MagicItem ||
            other.note != line.note)
            continue;
        if (line.saveDc > other.saveDc) other = line;
        return true;
    }
    const auto twin = std::ranges::find_if(lines, [&](const SpellLine& other) {
        return other.entry == line.entry && other.casterClass == line.casterClass && line.casterClass != nullptr &&
               other.ability == line.ability;
    });
    if (twin == lines.end() || (twin->uses > 0 && line.uses > 0)) return false;
    const bool readier = line.access == SpellAccess::Prepared || line.access == SpellAccess::AlwaysPrepared ||
                         twin->access == SpellAccess::Innate || twin->access == SpellAccess::Ritual;
    if (readier && twin->access != SpellAccess::AlwaysPrepared) twin->access = line.access;
    twin->asRitual = twin->asRitual || line.asRitual;
    if (line.uses > 0)
        std::tie(twin->uses, twin->recharge, twin->source) = std::tie(line.uses, line.recharge, line.source);
    if (!line.note.empty()) twin->note += (twin->note.empty() ? "" : "; ") + line.note;
    return true;
}

/// The lines are large, so only their keys are sorted.
std::vector<SpellLine> byLevelAndName(std::vector<SpellLine> lines) {
    std::vector<std::tuple<int, std::string_view, std::size_t>> keys;
    keys.reserve(lines.size());
    for (const SpellLine& line : lines) {
        const auto& spell = line.entry->spell();
        keys.emplace_back(spell ? spell->level : 0, line.entry->name, keys.size());
    }
    std::ranges::sort(keys);
    std::vector<SpellLine> sorted;
    sorted.reserve(lines.size());
    for (const auto& [level, name, index] : keys) sorted.push_back(std::move(lines[index]));
    return sorted;
}

}  // namespace

bool castsAsRitual(const Grant& spell, const Scope& scope) {
    if (spell.use->access == SpellAccess::Ritual) return true;
    if (spell.use->access == SpellAccess::Innate || !spell.entry->hasTag(tags::ritual)) return false;
    bool allowed = false;
    scope.build->forEach<effect::Rituals>([&](const effect::Rituals& rituals, const LiveEffect& live) {
        const bool coversItsClass = live.grant->ofClass == nullptr || live.grant->ofClass == spell.ofClass;
        if (coversItsClass && scope.applies(live) && scope.matches(rituals.filter, *spell.entry)) allowed = true;
    });
    return allowed;
}

const Entry& sourceOfSpell(const Grant& spell) {
    const Grant* source = spell.parent;
    while (source->parent != nullptr &&
           (source->role != Role::Holding || source->entry->hidden || source->entry->hasTag(tags::plain))) {
        source = source->parent;
    }
    return *source->entry;
}

void addSpellcasting(Sheet& sheet, const BuildState& build, Numbers& numbers) {
    for (std::size_t index = 0; index < sheet.spellSlots.size(); ++index) {
        sheet.spellSlots.at(index) = numbers.total(memberOf(stats::slotsPrefix, std::to_string(index + 1)));
    }
    for (const HeldClass& held : build.classes) {
        if (held.casting == nullptr) continue;
        const auto& spellcasting = held.casting->entry->definition().spellcasting;
        if (!spellcasting) continue;
        const Spellcasting& rules = *spellcasting;
        const Scope scope = numbers.scope(held.casting);
        const auto limit = [&](const std::optional<Expression>& formula) {
            return formula ? std::optional(scope.value(*formula)) : std::nullopt;
        };
        sheet.casters.push_back({.casterClass = held.entry,
                                 .ability = held.casting->ability.value_or(Ability::Int),
                                 .saveDc = numbers.number(memberOf(stats::spellDcPrefix, held.entry->id)),
                                 .attackBonus = numbers.number(memberOf(stats::spellAttackPrefix, held.entry->id)),
                                 .cantripsKnown = scope.value(rules.cantrips),
                                 .spellsKnown = limit(rules.known),
                                 .prepared = limit(rules.prepared)});
    }
    CastingNumbers casting;
    std::vector<SpellLine> lines;
    constexpr std::size_t usualSpells = 128;
    lines.reserve(usualSpells);
    for (const Grant& grant : build.grants) {
        if (!grant.active || grant.use == nullptr) continue;
        SpellLine line = lineOf(grant, numbers, casting);
        if (line.uses > 0) addFreeCastings(sheet, line, grant);
        if (!merged(lines, line)) lines.push_back(std::move(line));
    }
    sheet.spells = byLevelAndName(std::move(lines));
}

}  // namespace sheetwright
