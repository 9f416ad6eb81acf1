#include "packs/read_play_effects.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "packs/read_amounts.h"
#include "packs/read_names.h"

namespace sheetwright::reading {
namespace {

using TriggerOutcome = effect::Trigger::Outcome;

effect::Trigger triggerOf(const EffectSource& source, TriggerOutcome outcome) {
    effect::Trigger trigger{.outcome = outcome,
                            .after = source.fields.words<Occasion>("after"),
                            .spent = resourceAt(*source.context, source.fields, "spent"),
                            .against = damageFilterAt(source.fields)};
    if (trigger.spent.empty() && std::ranges::count(trigger.after, Occasion::Spend) > 0)
        source.fields.fail(phrase("Core", R"(after "spend" needs the resource that is "spent")"));
    return trigger;
}

effect::Trigger triggerOfAmount(const EffectSource& source, TriggerOutcome outcome) {
    effect::Trigger trigger = triggerOf(source, outcome);
    trigger.amount = readAmount(*source.context, source.fields.at(source.verb()));
    return trigger;
}

void addRolledTrigger(const EffectSource& source, TriggerOutcome outcome) {
    effect::Trigger trigger = triggerOfAmount(source, outcome);
    if (const auto sides = amountAt(*source.context, source.fields, "sides")) {
        trigger.diceSides = *sides;
        trigger.diceCount = amountAt(*source.context, source.fields, "count", 1);
    }
    trigger.damageType = source.fields.id("type");
    source.add(std::move(trigger));
}

}  // namespace

DamageFilter damageFilterAt(const Fields& fields) {
    const auto against = fields.findObject("against");
    if (!against) return {};
    return {.types = against->ids("types"),
            .except = against->ids("except"),
            .traits = against->words<DamageTrait>("from")};
}

DamageFilter damageFilterIn(std::string_view words) {
    constexpr std::string_view nonmagical = "nonmagical ";
    DamageFilter filter;
    if (words.starts_with(nonmagical)) {
        filter.traits.push_back(DamageTrait::Nonmagical);
        words.remove_prefix(nonmagical.size());
    }
    if (words != "damage" && words != "all damage") filter.types.emplace_back(words);
    return filter;
}

std::string resourceAt(Context& context, const Fields& fields, std::string_view key) {
    const auto id = fields.find(key);
    if (!id) return {};
    checkStatName(context, statOfResource(id->id()), *id);
    return id->id();
}

Entries remainingEntriesAt(const Context& context, const Fields& fields, std::string_view key) {
    Entries entries;
    for (const Node& reference : fields.list(key)) {
        if (!namesRemovedEntry(context, reference)) entries.push_back(readReference(context, reference));
    }
    return entries;
}

void addDefences(const EffectSource& source, effect::Defence::Sort sort) {
    if (source.fields.has("against")) {
        source.add(effect::Defence{.sort = sort, .against = damageFilterAt(source.fields)});
        return;
    }
    for (const std::string& words : source.fields.texts(source.verb()))
        source.add(effect::Defence{.sort = sort, .against = damageFilterIn(words)});
}

void addDamageReduction(const EffectSource& source) {
    source.add(effect::Defence{.sort = effect::Defence::Sort::Reduction,
                               .against = damageFilterAt(source.fields),
                               .reduction = readAmount(*source.context, source.fields.at("damage_reduction"))});
}

void addStayUp(const EffectSource& source) {
    source.add(effect::StayUp{.hitPoints = readAmount(*source.context, source.fields.at("stay_up")),
                              .spends = resourceAt(*source.context, source.fields, "spends"),
                              .unasked = source.fields.flag("unasked"),
                              .against = damageFilterAt(source.fields),
                              .save = source.fields.word<Ability>("save"),
                              .saveDc = amountAt(*source.context, source.fields, "dc", 0)});
}

void addHeal(const EffectSource& source) { addRolledTrigger(source, TriggerOutcome::Heal); }

void addTemporaryHitPoints(const EffectSource& source) { addRolledTrigger(source, TriggerOutcome::TemporaryHitPoints); }

void addRegain(const EffectSource& source) {
    effect::Trigger trigger = triggerOf(source, TriggerOutcome::Regain);
    trigger.regained = resourceAt(*source.context, source.fields, "regain");
    trigger.amount = amountAt(*source.context, source.fields, "amount", 1);
    trigger.exactly = source.fields.flag("exactly");
    trigger.onlyIfEmpty = source.fields.flag("if_empty");
    source.add(std::move(trigger));
}

void addRelieveExhaustion(const EffectSource& source) {
    source.add(triggerOfAmount(source, TriggerOutcome::RelieveExhaustion));
}

void addEnd(const EffectSource& source) {
    effect::Trigger trigger = triggerOf(source, TriggerOutcome::End);
    trigger.ended = remainingEntriesAt(*source.context, source.fields, "end");
    source.add(std::move(trigger));
}

void addExhaust(const EffectSource& source) { source.add(triggerOfAmount(source, TriggerOutcome::Exhaust)); }

void addSuffer(const EffectSource& source) { addRolledTrigger(source, TriggerOutcome::Suffer); }

void addRollOn(const EffectSource& source) {
    effect::Trigger trigger = triggerOf(source, TriggerOutcome::RollOn);
    trigger.table = entryAt(*source.context, source.fields, "roll_on");
    source.add(std::move(trigger));
}

void addWard(const EffectSource& source) {
    source.add(effect::Ward{resourceAt(*source.context, source.fields, "ward")});
}

void addBarsActions(const EffectSource& source) {
    source.add(effect::BarsActions{source.fields.words<Economy>("bars_actions")});
}

void addChangeEconomy(const EffectSource& source) {
    source.add(effect::ChangeEconomy{source.fields.word("takes", Economy::Action)});
}

void addSpellFailure(const EffectSource& source) {
    source.add(effect::SpellFailure{readAmount(*source.context, source.fields.at("spell_failure"))});
}

void addBarsCasting(const EffectSource& source) {
    if (source.fields.flag("bars_casting")) source.add(effect::BarsCasting{});
}

std::optional<int> roundsIn(std::string_view time) {
    constexpr int hour = 60 * roundsInAMinute;
    constexpr auto units = std::to_array<std::pair<std::string_view, int>>(
        {{" round", 1}, {" minute", roundsInAMinute}, {" hour", hour}, {" day", 24 * hour}});
    std::uint16_t count = 0;
    const std::from_chars_result parsed = std::from_chars(time.data(), time.data() + time.size(), count);
    if (parsed.ec != std::errc{}) return std::nullopt;
    time.remove_prefix(static_cast<std::size_t>(parsed.ptr - time.data()));
    if (time.ends_with('s')) time.remove_suffix(1);
    for (const auto& [unit, rounds] : units) {
        if (time == unit) return count * rounds;
    }
    return std::nullopt;
}

}  // namespace sheetwright::reading
