#include "play/staying_up.h"

#include "change/running.h"
#include "character/tally.h"
#include "play/d20_rolls.h"
#include "play/defences.h"
#include "play/fitness.h"
#include "sheetwright/play/uses.h"

namespace sheetwright {
namespace {

struct WayToStayUp {
    const Entry* source = nullptr;
    int hitPoints = 0;
    const ResourceLine* spends = nullptr;
    bool unasked = false;
    std::optional<Ability> save;
    int saveDc = 0;
};

/// One that works unasked comes before one that the player would have to pay for.
std::optional<WayToStayUp> wayToStayUp(const Evaluation& character, const TakeDamage& blow, int taken) {
    std::optional<WayToStayUp> best;
    forEachInForce<effect::StayUp>(character, [&](const effect::StayUp& effect, Scope scope) {
        const Entry& source = *scope.grant->entry;
        if (!covers(effect.against, blow)) return;
        scope.outlay = {.points = countOf(character.character().state.tries, source.key), .rolled = taken};
        const ResourceLine* spends =
            findResource(character.sheet(), effect.spends.empty() ? source.key : effect.spends);
        const bool canPay = spends == nullptr ? effect.spends.empty() : !refusalOf(character, UseResource{spends->id});
        if (!canPay || (best && (best->unasked || !effect.unasked))) return;
        best = {.source = &source,
                .hitPoints = std::max(1, scope.value(effect.hitPoints)),
                .spends = spends,
                .unasked = effect.unasked,
                .save = effect.save,
                .saveDc = scope.value(effect.saveDc)};
    });
    return best;
}

bool passesSaveFor(Change& change, const WayToStayUp& way, Ability ability) {
    addCount(change.state().tries, way.source->key, 1);
    const D20 save = savingThrow(change.now(), ability);
    const D20Result result = change.roll(save);
    const bool passes = passesSave(change.sheet(), save, result, way.saveDc);
    change.tell(Performed{.name = way.source->name,
                          .entry = way.source,
                          .d20 = save,
                          .strikes = {{.roll = result}},
                          .dc = way.saveDc,
                          .succeeded = passes});
    return passes;
}

/// Returns whether it has worked.
bool stayUpBy(Change& change, const WayToStayUp& way) {
    if (way.save && !passesSaveFor(change, way, *way.save)) return false;
    setHitPoints(change, way.hitPoints);
    change.tell(StayingUp{.source = way.source, .hitPoints = way.hitPoints, .taken = true});
    if (way.spends != nullptr) {
        run(change, UseResource{way.spends->id});
    } else {
        endEffect(change, *way.source);
    }
    return true;
}

}  // namespace

bool staysUp(Change& change, const TakeDamage& blow, int taken, bool kills) {
    const auto way = wayToStayUp(change.now(), blow, taken);
    if (!way || (kills && !way->unasked)) return false;
    if (!way->unasked && !blow.stayUp) {
        change.tell(StayingUp{.source = way->source, .hitPoints = way->hitPoints, .taken = false});
        return false;
    }
    return stayUpBy(change, *way);
}

void run(Change& change, const StayUp& /*command*/) {
    PlayState& state = change.state();
    const bool hasJustDropped =
        !refusalOf(change.now(), RollDeathSave{}) && state.deathSuccesses == 0 && state.deathFailures == 0;
    const auto way = wayToStayUp(change.now(), {}, 0);
    // A save has to be made as the blow lands.
    if (!hasJustDropped || !way || way->save) throw Refused({.cause = Cause::CannotStayUp});
    const Words conditions = state.conditions;
    stayUpBy(change, *way);
    change.settle();
    // The character never fell.
    std::erase_if(state.conditions, [&](const std::string& id) { return std::ranges::count(conditions, id) == 0; });
}

}  // namespace sheetwright
