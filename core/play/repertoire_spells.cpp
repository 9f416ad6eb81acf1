// The part of Repertoire that finds spells, and the ways in which each can be cast.

#include <algorithm>
#include <span>

#include "change/running.h"
#include "evaluation/query.h"
#include "evaluation/spell_lines.h"
#include "play/bodies.h"
#include "play/repertoire.h"
#include "play/spellcasting.h"

namespace sheetwright {
namespace {

std::span<const ActionRule> actionsOfSpell(const Entry& spell) {
    const auto& actions = doingsOf(spell).actions;
    return actions && !actions->empty() ? std::span(*actions) : std::span(&plainAction(), 1);
}

/// Of twin items, the first that has a casting left.
const ResourceLine* freeCastingsOf(const Evaluation& character, const Grant& spell, const Entry& source) {
    const ResourceLine* found = nullptr;
    for (const ResourceLine& resource : character.sheet().resources) {
        if (resource.spell != spell.entry || resource.source != &source || resource.possession != spell.possession)
            continue;
        if (found == nullptr || usesLeft(character, *found) == 0) found = &resource;
    }
    return found;
}

/// What is picked out of a book to be cast at will, as a mastered spell is, must still be prepared.
bool awaitsPreparing(const Grant& spell, const Sheet& sheet) {
    if (spell.choice == nullptr || spell.choice->timing != ChoiceTiming::Prepared) return false;
    return std::ranges::any_of(sheet.spells, [&](const SpellLine& line) {
        return line.entry == spell.entry && line.access == SpellAccess::Spellbook;
    });
}

/// The castings of one spell that are listed as one action: all the character's own, or those of one item.
struct SpellGroup {
    const Entry* spell = nullptr;
    std::optional<std::size_t> possession;
    std::vector<Casting> castings;
};

int levelOfSpell(const Entry& spell) {
    const auto& facts = spell.spell();
    return facts ? facts->level : 0;
}

}  // namespace

std::vector<Casting> Repertoire::castingsOf(const Grant& spell) const {
    const SpellUse& use = *spell.use;
    const Entry& source = sourceOfSpell(spell);
    const SpellAccess access = spell.role == Role::Prepared ? SpellAccess::Prepared : use.access;
    const bool isReady = access == SpellAccess::Known || access == SpellAccess::Prepared ||
                         access == SpellAccess::AlwaysPrepared ||
                         (access == SpellAccess::Spellbook && m_whose == Of::Paper);
    const int level = levelOfSpell(*spell.entry);
    const ResourceLine* freeUses = use.uses ? freeCastingsOf(m_character, spell, source) : nullptr;
    const CastingTerms* terms = use.terms.get();

    std::vector<Casting> castings;
    const auto allow = [&](Payment payment, const CastingTerms* ownTerms = nullptr,
                           const ResourceLine* uses = nullptr) {
        castings.push_back(
            {.grant = &spell, .payment = payment, .source = &source, .terms = ownTerms, .freeUses = uses});
    };
    if (terms != nullptr && !terms->costs.empty()) {
        const auto isSlot = [](const CostRule& cost) {
            return cost.what == CostRule::What::Slot || cost.what == CostRule::What::PactSlot;
        };
        allow(std::ranges::any_of(terms->costs, isSlot) ? Payment::Slot : Payment::Cost, terms, freeUses);
    } else if (freeUses != nullptr) {
        allow(Payment::FreeUse, terms, freeUses);
    } else if (access == SpellAccess::Innate && !use.uses && !awaitsPreparing(spell, m_character.sheet())) {
        allow(Payment::AtWill, terms);
    }
    if (isReady) allow(level == 0 ? Payment::AtWill : Payment::Slot);
    if (castsAsRitual(spell, m_character.numbers().scope(&spell))) allow(Payment::Ritual);
    if (isReady && canChannel(m_character.sheet(), level)) allow(Payment::Exhaustion);
    return castings;
}

void Repertoire::addCastings(const Entry& spell, const std::vector<Casting>& castings, const Act& pattern) {
    const std::span<const ActionRule> rules = actionsOfSpell(spell);
    for (const ActionRule& rule : rules) {
        if (rule.follows || !isListed(rule, *castings.front().grant)) continue;
        Act act = pattern;
        act.isFirst = &rule == rules.data();
        if (!act.isFirst) act.id += "." + rule.id;
        act.name += rule.name.empty() ? spell.name : rule.name;
        act.entry = &spell;
        act.rule = &rule;
        act.grant = castings.front().grant;
        act.castings = castings;
        add(std::move(act));
    }
}

/// An item that names no ability is used with the character's best.
const Grant* Repertoire::withCastingAbility(const Grant* spell) {
    const std::vector<CasterLine>& casters = m_character.sheet().casters;
    if (!spell->possession || spell->ability || casters.empty()) return spell;
    Grant& lent = m_madeGrants.emplace_back(*spell);
    lent.ability =
        std::ranges::max(casters, {}, [](const CasterLine& caster) { return caster.saveDc.total(); }).ability;
    return &lent;
}

void Repertoire::addSpells() {
    std::vector<SpellGroup> groups;
    for (const Grant& grant : m_build->grants) {
        if (!grant.active || grant.use == nullptr || (m_form && grant.possession)) continue;
        const std::vector<Casting> castings = castingsOf(*withCastingAbility(&grant));
        if (castings.empty()) continue;
        auto group = std::ranges::find_if(groups, [&](const SpellGroup& other) {
            return other.spell == grant.entry && other.possession == grant.possession;
        });
        if (group == groups.end())
            group = groups.insert(group, {.spell = grant.entry, .possession = grant.possession, .castings = {}});
        group->castings.insert(group->castings.end(), castings.begin(), castings.end());
    }
    std::ranges::stable_sort(groups, {}, [](const SpellGroup& group) {
        return std::tuple(group.possession, levelOfSpell(*group.spell), std::string_view(group.spell->name));
    });
    for (SpellGroup& group : groups) {
        // Among equals, the ability that gives the higher DC.
        std::ranges::stable_sort(group.castings, {}, [&](const Casting& casting) {
            const auto ability = m_character.numbers().scope(casting.grant).castingAbility();
            return std::pair(casting.payment, ability ? -m_character.numbers().modifier(*ability) : 0);
        });
        if (!group.possession) {
            addCastings(*group.spell, group.castings,
                        {.id = "spell:" + group.spell->id, .name = {}, .sort = ActionSort::Spell});
            continue;
        }
        const Carried& carried = m_build->gear[*group.possession];
        const Entry& item = carried.magic != nullptr ? *carried.magic : *group.castings.front().source;
        const auto& ownActions = doingsOf(item).actions;
        const bool isItsOnlyUse = std::ranges::count(groups, group.possession, &SpellGroup::possession) == 1 &&
                                  !item.definition().isSwitch && (!ownActions || ownActions->empty());
        addCastings(*group.spell, group.castings,
                    {.id = "item:" + item.key + (isItsOnlyUse ? "" : "." + group.spell->id),
                     .name = item.name + ": ",
                     .sort = ActionSort::Item});
    }
}

void Repertoire::addWhatRunningSpellsGive() {
    for (const Running& running : m_running) {
        const Entry* spell = sourceOf(m_character.rulebook(), running);
        const Grant* grant = spell != nullptr && spell->kind == Kind::Spell ? findGrant(*m_build, *spell) : nullptr;
        if (grant == nullptr) continue;
        // A switch's riders are for whoever it lies on; any other spell's are for its caster.
        if (spell->definition().isSwitch ? running.on == spell->key : !running.given) addRidersOf(*grant);
        for (const ActionRule& rule : actionsOfSpell(*spell)) {
            if (!rule.follows || (running.given && !spell->definition().isSwitch) || !isListed(rule, *grant)) continue;
            add({.id = "spell:" + spell->id + "." + rule.id,
                 .name = rule.name.empty() ? spell->name : rule.name,
                 .sort = ActionSort::Spell,
                 .entry = spell,
                 .rule = &rule,
                 .grant = grant,
                 .isFirst = false,
                 .running = &running});
        }
    }
}

void Repertoire::addScroll(const Grant& scroll, const ActionRule& rule, std::size_t piece) {
    const Entry* spell = m_character.sheet().items[piece].spell;
    if (spell == nullptr) return;
    Grant& reader =
        m_madeGrants.emplace_back(Grant{.entry = spell, .role = Role::Spell, .parent = &scroll, .possession = piece});
    // The class that has it on its list reads it.
    Query onList;
    onList.kind = Kind::Spell;
    onList.classList = true;
    for (const HeldClass& held : m_build->classes) {
        if (held.casting == nullptr || !covers(onList, *spell, m_character.numbers().scope(held.casting))) continue;
        reader.ofClass = held.casting->ofClass;
        reader.ability = held.casting->ability;
    }
    const CastingTerms& terms = m_madeTerms.emplace_back(CastingTerms{.costs = {},
                                                                      .slot = {},
                                                                      .saveDc = rule.yield.saveDc,
                                                                      .toHit = rule.toHit,
                                                                      .economy = {},
                                                                      .casterLevel = rule.casterLevel});
    addCastings(*spell, {{.grant = &reader, .payment = Payment::AtWill, .source = scroll.entry, .terms = &terms}},
                {.id = "item:" + scroll.entry->key,
                 .name = scroll.entry->name + ": ",
                 .sort = ActionSort::Item,
                 .piece = piece,
                 .isScroll = true});
}

}  // namespace sheetwright
