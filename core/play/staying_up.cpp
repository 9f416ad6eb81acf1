#include "play/staying_up.h"

#include "play/fitness.h"
#include "play/triggers.h"
#include "sheetwright/play/uses.h"

namespace sheetwright {
namespace {

struct WayToStayUp {
    const Entry* source = nullptr;
    int hitPoints = 0;
    const ResourceLine* spends = nullptr;
    bool unasked = false;
};

/// One that works unasked comes before one that the player would have to pay for.
std::optional<WayToStayUp> wayToStayUp(const Evaluation& character) {
    std::optional<WayToStayUp> best;
    forEachInForce<effect::StayUp>(character, [&](const effect::StayUp& effect, const Scope& scope) {
        const Entry& source = *scope.grant->entry;
        const ResourceLine* spends =
            findResource(character.sheet(), effect.spends.empty() ? source.key : effect.spends);
        const bool canPay = spends == nullptr ? effect.spends.empty() : !refusalOf(character, UseResource{spends->id});
        if (!canPay || (best && (best->unasked || !effect.unasked))) return;
        best = {.source = &source,
                .hitPoints = std::max(1, scope.value(effect.hitPoints)),
                .spends = spends,
                .unasked = effect.unasked};
    });
    return best;
}

void stayUpBy(Change& change, const WayToStayUp& way) {
    setHitPoints(change, way.hitPoints);
    change.tell(StayingUp{.source = way.source, .hitPoints = way.hitPoints, .taken = true});
    if (way.spends != nullptr) {
        run(change, UseResource{way.spends->id});
    } else {
        endEffect(change, *way.source);
    }
}

}  // namespace

bool staysUp(Change& change, const TakeDamage& blow, bool kills) {
    const auto way = wayToStayUp(change.now());
    if (!way || (kills && !way->unasked)) return false;
    if (!way->unasked && !blow.stayUp) {
        change.tell(StayingUp{.source = way->source, .hitPoints = way->hitPoints, .taken = false});
        return false;
    }
    stayUpBy(change, *way);
    return true;
}

std::optional<StayingUp> offerToStayUp(const Evaluation& character, const TakeDamage& blow) {
    if (!wayToStayUp(character)) return std::nullopt;
    const CommandResult trial = apply(character, blow, averageDice());
    const auto* applied = std::get_if<Applied>(&trial);
    if (applied == nullptr) return std::nullopt;
    for (const Event& event : applied->events) {
        if (const auto* offer = std::get_if<StayingUp>(&event); offer != nullptr && !offer->taken) return *offer;
    }
    return std::nullopt;
}

void run(Change& change, const StayUp& /*command*/) {
    PlayState& state = change.state();
    const bool hasJustDropped =
        !refusalOf(change.now(), RollDeathSave{}) && state.deathSuccesses == 0 && state.deathFailures == 0;
    const auto way = wayToStayUp(change.now());
    if (!hasJustDropped || !way) throw Refused({.cause = Cause::CannotStayUp});
    const Words conditions = state.conditions;
    stayUpBy(change, *way);
    change.settle();
    // The character never fell.
    std::erase_if(state.conditions, [&](const std::string& id) { return std::ranges::count(conditions, id) == 0; });
}

}  // namespace sheetwright
