#include "play/deeds.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "play/action_plan.h"

namespace sheetwright {
namespace {

/// Paper outlasts a fight, so its figures are those of someone who has spent nothing.
Character unspent(Character character) {
    const int exhaustion = character.state.fate == Fate::Dead ? 0 : character.state.exhaustion;
    character.state = {};
    character.state.exhaustion = exhaustion;
    character.journal.clear();
    character.portrait.clear();
    return character;
}

void addTerm(std::vector<DamageSum>& sums, const DamageTerm& part) {
    auto sum = std::ranges::find(sums, part.type, &DamageSum::type);
    if (sum == sums.end()) sum = sums.insert(sum, {.type = part.type});
    sum->terms.push_back(part.term);
}

/// Of several hits, each deals only what is not added once.
void setDamageOnceApart(Deed& deed, const ActionPlan& plan) {
    if (plan.row.times == 1 || std::ranges::none_of(plan.damage, &DamageTerm::firstHitOnly)) return;
    deed.row.damage.clear();
    for (const DamageTerm& part : plan.damage) {
        if (part.on == HitKind::Any) addTerm(part.firstHitOnly ? deed.damageOnce : deed.row.damage, part);
    }
}

std::vector<TargetSave> laterSavesOf(const ActionPlan& plan, const Sheet& sheet) {
    std::vector<TargetSave> saves;
    const CastingTerms* terms = plan.casting->terms;
    const int dc =
        terms != nullptr && terms->saveDc ? plan.scope.value(*terms->saveDc) : usualSaveDc(plan.scope, sheet);
    const auto add = [&](const DeedRule& rule) {
        if (rule.yield.save && !rule.yield.saveDc) saves.push_back({.ability = *rule.yield.save, .dc = dc});
    };
    const Doings& doings = doingsOf(*plan.act->entry);
    if (doings.actions) std::ranges::for_each(*doings.actions, add);
    std::ranges::for_each(doings.riders, add);
    return saves;
}

/// A cantrip's line stands among the attacks, as a weapon's does.
std::optional<AttackLine> attackLineOf(const Act& act, const Repertoire& repertoire) {
    if (act.attack != nullptr) return *act.attack;
    if (act.sort != ActionSort::Spell || !act.isFirst || !act.entry->hasTag(tags::cantrip)) return std::nullopt;
    const auto line = std::ranges::find(repertoire.attacks(), act.entry, &AttackLine::source);
    return line == repertoire.attacks().end() ? std::nullopt : std::optional(*line);
}

/// Dice that always show their highest are a number.
void settleFixedHealing(ActionRow& row, const DiceHandling& handling) {
    for (RollTerm& term : row.healing) {
        if (handling.maximises)
            term = {.source = term.source, .bonus = (term.dice.count * term.dice.sides) + term.bonus};
    }
}

int grownTargetsOf(const ActionPlan& plan) {
    const std::optional<Expression>& targets = plan.act->rule->targets;
    if (!targets) return 0;
    Scope atItsOwnLevel = plan.scope;
    atItsOwnLevel.outlay = Outlay{.slot = plan.row.spellLevel.value_or(plan.outlay.slot)};
    const int count = plan.scope.value(*targets);
    return plan.row.spellLevel && count > atItsOwnLevel.value(*targets) ? count : 0;
}

Deed deedOf(const ActionPlan& plan, const Repertoire& repertoire) {
    Deed deed{.row = plan.row,
              .attack = attackLineOf(*plan.act, repertoire),
              .slot = plan.outlay.slot,
              .rounds = plan.act->rule->yield.rounds ? plan.rounds : std::nullopt,
              .targets = grownTargetsOf(plan),
              .withAWeapon = plan.weaponUse.has_value()};
    setDamageOnceApart(deed, plan);
    settleFixedHealing(deed.row, plan.handling);
    if (plan.casting != nullptr) deed.laterSaves = laterSavesOf(plan, repertoire.character().sheet());
    return deed;
}

/// What the rider adds is found by planning the same action with it.
Deed deedOfRider(const RiderRow& rider, const ActionPlan& without, const Repertoire& repertoire) {
    const ActionPlan with = planOf(repertoire, *without.act, {.action = {}, .riders = {{rider.id}}});
    ActionRow row;
    row.request.action = rider.id;
    row.name = rider.name;
    row.line = rider.line;
    row.entry = rider.entry;
    row.prices = rider.prices;
    for (const DamageTerm& part : with.damage | std::views::drop(without.damage.size())) {
        // Without a type of its own, it takes that of whichever weapon hits.
        const bool isTheWeapons = !without.damage.empty() && part.type == without.damage.front().type;
        addTerm(row.damage, {.term = part.term, .type = isTheWeapons ? std::string() : part.type});
    }
    if (without.row.damageTypes.empty()) row.damageTypes = with.row.damageTypes;
    row.saves.assign(with.row.saves.begin() + std::ssize(without.row.saves), with.row.saves.end());
    if (with.row.d20 && without.row.d20)
        row.dice.assign(with.row.d20->added.begin() + std::ssize(without.row.d20->added), with.row.d20->added.end());
    return {.row = std::move(row), .isRider = true};
}

bool areTwins(const RiderRow& one, const RiderRow& other) {
    return one.entry == other.entry && (one.name == other.name || one.line == other.line);
}

/// What differs from one spell or roll to the next, such as the cost of twinning, is left to the entry's own line.
void generalise(ActionRow& row, const RiderRow& elsewhere, const Evaluation& character) {
    const bool costsTheSame = std::ranges::equal(row.prices, elsewhere.prices, {}, &Price::amount, &Price::amount);
    if (costsTheSame && row.line == elsewhere.line) return;
    if (!row.entry->line.empty()) row.line = character.lineOf(*row.entry);
    for (Price& price : row.prices) {
        if (!costsTheSame && price.what == Price::What::Resource) price.amount = 0;
    }
}

class Gatherer {
public:
    void addFrom(const Evaluation& character, const Entry* whileOn) {
        deeds.sources.push_back(character);
        const Repertoire repertoire(character, Repertoire::Of::Paper);
        for (const Act& act : repertoire.acts()) {
            const bool isNew = m_actionIds.insert(act.id).second;
            // A switch may bring a rider to any attack, check or save, but changes no spell's.
            if (!isNew && !act.castings.empty()) continue;
            const ActionPlan plan = planOf(repertoire, act, {});
            addRiders(plan, repertoire, whileOn);
            if (!isNew || !act.roll.empty()) continue;
            Deed deed = deedOf(plan, repertoire);
            deed.whileOn = whileOn;
            const bool isAnAttack = deed.attack || (deed.withAWeapon && deed.row.spellLevel == 0);
            (isAnAttack ? deeds.attacks : deeds.actions).push_back(std::move(deed));
        }
    }

    Deeds deeds;

private:
    void addRiders(const ActionPlan& plan, const Repertoire& repertoire, const Entry* whileOn) {
        for (const RiderRow& rider : plan.row.riders) {
            std::vector<Deed>& list = rider.moment == Moment::Hit ? deeds.onAHit : deeds.otherRiders;
            const auto find = [&](const std::string& id) {
                return std::ranges::find(list, id, [](const Deed& any) { return any.row.id(); });
            };
            if (!m_riders.try_emplace(rider.id, rider).second) {
                if (const auto known = find(rider.id); known != list.end())
                    generalise(known->row, rider, repertoire.character());
                continue;
            }
            Deed deed = deedOfRider(rider, plan, repertoire);
            deed.whileOn = whileOn;
            const auto twin = std::ranges::find_if(
                list, [&](const Deed& other) { return areTwins(m_riders.at(other.row.id()), rider); });
            if (twin != list.end()) {
                twin->row.name = rider.entry->name;
                generalise(twin->row, rider, repertoire.character());
            } else {
                const auto main = find(rider.beside);
                (main == list.end() ? list : main->variants).push_back(std::move(deed));
            }
        }
    }

    std::set<std::string> m_actionIds;
    std::map<std::string, RiderRow> m_riders;  ///< As each was first offered.
};

}  // namespace

Deeds deedsOf(const Evaluation& character) {
    const Character fresh = unspent(character.character());
    Gatherer gatherer;
    gatherer.addFrom({character.rulebook(), fresh}, nullptr);
    const Sheet& sheet = character.sheet();
    for (const SwitchLine& line : sheet.switches) {
        if (std::ranges::count(sheet.features, line.entry, &FeatureLine::entry) == 0) continue;
        Character switched = fresh;
        switched.state.switchedOn = {line.entry->key};
        gatherer.addFrom({character.rulebook(), std::move(switched)}, line.entry);
    }
    return std::move(gatherer.deeds);
}

}  // namespace sheetwright
