#include "sheetwright/play/turns.h"

#include <algorithm>

#include "change/running.h"
#include "character/tally.h"
#include "play/fitness.h"
#include "play/triggers.h"
#include "play/turn_marks.h"

namespace sheetwright {
namespace {

bool readsSlot(const Expression& formula) {
    const bool isSlot = formula.op == Expression::Op::Read && formula.variable == Variable::Slot;
    return isSlot || std::ranges::any_of(formula.operands, readsSlot);
}

/// Whether the slot changes what a spell does to the one that it lies on.
bool dependsOnSlot(const Entry& entry) {
    return std::ranges::any_of(entry.definition().effects, [](const Effect& effect) {
        if (const auto* modify = std::get_if<effect::Modify>(&effect.action)) return readsSlot(modify->amount);
        if (const auto* extra = std::get_if<effect::ExtraDamage>(&effect.action))
            return readsSlot(extra->die.count) || readsSlot(extra->bonus);
        const auto* trigger = std::get_if<effect::Trigger>(&effect.action);
        return trigger != nullptr && readsSlot(trigger->amount);
    });
}

/// The spell that an entry is, or is one way of; else the entry itself.
const Entry& spellBehind(const Entry& entry) {
    return *(entry.parent != nullptr && entry.parent->kind == Kind::Spell ? entry.parent : &entry);
}

/// Throws Refused.
const Entry& receivable(const Rulebook& rulebook, const std::string& id) {
    for (const Entry* entry : rulebook.catalog().withKey(id)) {
        if (entry->hasTag(tags::boon) || spellBehind(*entry).kind == Kind::Spell) return *entry;
    }
    return entryOf(rulebook, Kind::Spell, id);
}

}  // namespace

void run(Change& change, const NextTurn& command) {
    // Past an hour of turns, what happens at the start of each has long since done all that it can.
    constexpr int mostPlayedOut = 600;
    int left = std::max(0, command.count);
    if (left == 0) return;
    PlayState& state = change.state();
    // Whoever has acted without rolling initiative was in the first round.
    if (state.round == 0 && !state.turn.empty()) state.round = 1;
    state.round = bounded(std::int64_t{state.round} + left);
    state.turn.clear();
    change.tell(TurnBegun{state.round});
    for (int played = 0; left > 0 && played < mostPlayedOut && hasTriggerAfter(change.now(), Occasion::Turn);
         ++played, --left) {
        passRounds(change, 1);
        change.settle();
        triggerAfter(change, Occasion::Turn);
        change.settle();
    }
    if (left > 0) passRounds(change, left);
}

void run(Change& change, const EndFight& /*command*/) {
    change.state().round = 0;
    change.state().turn.clear();
}

TurnView turnOf(const Evaluation& character) {
    const PlayState& state = character.character().state;
    const int made = countOf(state.turn, turn_marks::attack);
    return {.round = state.round,
            .attacksMade = made,
            .attacks = runningForm(state) != nullptr ? 1 : character.sheet().stat(stats::attacksPerAction),
            .actionUsed = made > 0 || countOf(state.turn, turn_marks::action) > 0,
            .bonusUsed = countOf(state.turn, turn_marks::bonus) > 0,
            .reactionUsed = countOf(state.turn, turn_marks::reaction) > 0,
            .actionOrBonus = character.sheet().stat(stats::actionOrBonus) > 0};
}

void run(Change& change, const ReceiveEffect& command) {
    refuseIf(refusalIfDead(change.now()));
    const Entry& entry = receivable(change.rulebook(), command.id);
    const Entry& source = spellBehind(entry);
    const int level = source.spell().value_or(SpellFacts{}).level;
    const int slot = command.slot > 0 ? command.slot : level;
    if (slot < level || slot > highestSlotLevel)
        throw Refused({.cause = Cause::BadAmount, .needed = level, .actual = highestSlotLevel});
    const std::vector<int>& strengths = doingsOf(source).strengths;
    const int usualPoints = strengths.empty() ? 0 : strengths.front();
    // A spell that has several ways, and is no switch itself, lies on its target in the first.
    const auto isSwitch = [](const Entry* part) { return part->definition().isSwitch; };
    const auto way = std::ranges::find_if(entry.features, isSwitch);
    const Entry& started = isSwitch(&entry) || way == entry.features.end() ? entry : **way;
    const auto& ownRounds = started.definition().lastsRounds;
    startRunning(change, {.source = referenceTo(source),
                          .on = isSwitch(&started) ? started.key : std::string(),
                          .given = true,
                          .rounds = ownRounds ? ownRounds : source.definition().lastsRounds,
                          .slot = slot,
                          .points = command.points != 0 ? command.points : usualPoints});
    change.tell(EffectBegun{&started});
    change.settle();
    triggerAfterStarting(change, started);
}

void run(Change& change, const EndEffect& command) {
    const auto isMeant = [&](const Running& running) {
        const Entry* source = sourceOf(change.rulebook(), running);
        const bool isNamed = running.on == command.key || (source != nullptr && source->key == command.key);
        return isNamed && running.given == command.given.value_or(running.given);
    };
    const bool isLeftOver = std::ranges::none_of(allRunning(change.now(), change.state()), isMeant);
    // A switch that the packs no longer have can still be turned off.
    if (isLeftOver && std::erase(change.state().switchedOn, command.key) == 0)
        throw Refused({.cause = Cause::NotThere, .subject = command.key});
    stopRunning(change, isMeant);
}

void run(Change& change, const EndConcentration& /*command*/) { change.state().concentration.clear(); }

std::vector<EffectRow> effectRowsOf(const Evaluation& character) {
    std::vector<EffectRow> rows;
    for (const Running& running : allRunning(character, character.character().state)) {
        const Entry* source = sourceOf(character.rulebook(), running);
        if (source == nullptr || source->kind == Kind::Condition) continue;
        const Entry* started = running.on.empty() ? nullptr : findSwitchEntry(character.rulebook(), running.on, source);
        const auto& spell = source->spell();
        rows.push_back({.entry = started != nullptr ? started : source,
                        .rounds = running.rounds,
                        .slot = spell && running.slot > spell->level ? running.slot : 0,
                        .concentration = running.concentration,
                        .onSelf = started != nullptr || running.given,
                        .end = {.key = running.on.empty() ? source->key : running.on, .given = running.given}});
    }
    return rows;
}

std::vector<EffectOffer> effectOffersOf(const Rulebook& rulebook) {
    std::vector<EffectOffer> offers;
    const auto offer = [&](const Entry& entry) {
        if (!entry.definition().isSwitch) return;
        const Entry& source = spellBehind(entry);
        EffectOffer& added = offers.emplace_back(EffectOffer{.entry = &entry, .strengths = doingsOf(source).strengths});
        const auto& spell = source.spell();
        if (!spell || (!dependsOnSlot(entry) && !dependsOnSlot(source))) return;
        for (int slot = spell->level; slot <= highestSlotLevel; ++slot) added.slots.push_back(slot);
    };
    for (const Entry* option : rulebook.catalog().all(Kind::Option)) {
        if (option->hasTag(tags::boon)) offer(*option);
    }
    for (const Entry* spell : rulebook.list(Kind::Spell)) {
        const auto& actions = doingsOf(*spell).actions;
        const std::optional<Target> target =
            actions && !actions->empty() ? actions->front().yield.target : std::nullopt;
        const bool isForItsCaster =
            target ? target == Target::Self : spell->spell().value_or(SpellFacts{}).range == "self";
        if (isForItsCaster) continue;
        offer(*spell);
        for (const Entry* way : spell->features) offer(*way);
    }
    return offers;
}

}  // namespace sheetwright
