#include "support/proposals.h"

#include "sheetwright/building/details.h"
#include "sheetwright/building/experience.h"
#include "sheetwright/building/gifts.h"
#include "sheetwright/building/guide.h"
#include "sheetwright/building/levels.h"
#include "sheetwright/building/spell_list.h"
#include "sheetwright/building/spell_sets.h"
#include "sheetwright/downtime/activities.h"
#include "sheetwright/downtime/holdings.h"
#include "sheetwright/downtime/schedule.h"
#include "sheetwright/gear/inventory.h"
#include "sheetwright/gear/places.h"
#include "sheetwright/gear/trade.h"
#include "sheetwright/play/creatures.h"
#include "sheetwright/play/harm.h"
#include "sheetwright/play/rests.h"
#include "sheetwright/play/slots.h"
#include "sheetwright/play/turns.h"
#include "sheetwright/play/uses.h"

namespace sheetwright::test {
namespace {

using Proposals = std::vector<Proposal>;

Proposals ofDecisions(const Evaluation& character, const Chooser& chooser) {
    const Step step =
        chooser.among<Step>({Step::Race, Step::Class, Step::Class, Step::Background, Step::Extras, Step::Spells});
    const std::vector<Decision> decisions = decisionsToGuide(character, step);
    if (decisions.empty()) return {};
    const Decision decision = chooser.among(decisions);
    Proposals listed;
    for (const OptionRow& option : offersOf(character, decision)) {
        listed.push_back({commandToTake(decision, option.key), option.refusal});
        if (option.canDrop) listed.push_back({DropOptions{decision.path, {option.key}}});
    }
    if (decision.hitDieSides > 0) listed.push_back({SetHitDie{decision.level, chooser.upTo(decision.hitDieSides)}});
    if (const int highest = timelineOf(character).plannableUpTo; highest > 0) listed.push_back({PlanUpTo{highest}});
    return listed;
}

Proposals ofGifts(const Evaluation& character, const Chooser& chooser) {
    const auto kind = static_cast<GiftKind>(chooser.upTo(static_cast<int>(GiftKind::Resistance)));
    Proposals listed;
    for (const GiftSubject& subject : giftSubjectsOf(character, kind))
        listed.push_back({GiveGift{.kind = kind, .subject = subject.id, .label = "Boon"}});
    return listed;
}

Proposals ofShop(const Evaluation& character, const Chooser& chooser) {
    const Entry& ware = *chooser.among(waresOf(character));
    const Entries bases = character.basesOf(ware);
    const Buy purchase = purchaseOf(ware, bases.empty() ? nullptr : chooser.among(bases), chooser.upTo(2));
    return {propose(character, purchase), {Find{purchase.goods}}};
}

Proposals ofInventory(const Evaluation& character, const Chooser& chooser) {
    if (character.sheet().items.empty()) return {};
    const auto index = static_cast<std::size_t>(chooser.upTo(static_cast<int>(character.sheet().items.size()))) - 1;
    const PossessionView view = possessionViewOf(character, index);
    Proposals listed{{saleOf(character, index, 1)},
                     {Equip{view.id, true}},
                     {Equip{view.id, false}},
                     {Hold{view.id, Hand::Main}},
                     {MoveItem{.possession = view.id, .stored = true}}};
    if (view.canAttune) listed.push_back({Attune{view.id}});
    if (view.canInfuse) listed.push_back({Infuse{view.id}});
    if (view.canUnpack) listed.push_back({Unpack{view.id}});
    for (const auto& container : view.containers) listed.push_back({MoveItem{view.id, container.possession}});
    const GearView gear = gearViewOf(character);
    for (const GearPlace& from : gear.places) {
        const auto row = std::ranges::find(from.rows, index, &GearRow::index);
        if (row == from.rows.end()) continue;
        for (const GearPlace& to : gear.places) {
            if (const auto move = moveTo(character, *row, to)) listed.push_back({*move});
        }
    }
    return listed;
}

Proposals ofSlots(const Evaluation& character, const Chooser& /*chooser*/) {
    Proposals listed;
    for (const SlotRow& row : slotRowsOf(character)) {
        listed.insert(listed.end(), {row.spend, row.regain});
        if (row.buy) listed.push_back(*row.buy);
        if (row.sell) listed.push_back(*row.sell);
    }
    return listed;
}

Proposals ofActions(const Evaluation& character, const Chooser& chooser) {
    Proposals listed{{NextTurn{chooser.upTo(3)}}};
    for (const ActionRow& row : actionsOf(character)) {
        if (row.sort != ActionSort::Roll || row.id() == stats::concentration)
            listed.push_back({row.request, row.refusal});
    }
    for (const EffectRow& effect : effectRowsOf(character)) listed.push_back({effect.end});
    for (const CreatureRow& ally : alliesOf(character)) listed.push_back({HealAlly{ally.id, 1}});
    return listed;
}

Proposals ofSpellLists(const Evaluation& character, const Chooser& chooser) {
    Proposals listed;
    if (preparesSpells(character)) listed.push_back({SaveSpellSet{"Day " + std::to_string(chooser.upTo(3))}});
    for (std::size_t index = 0; index < spellSetRowsOf(character).size(); ++index) {
        listed.push_back({PrepareSpellSet{index}});
        listed.push_back({DeleteSpellSet{index}});
    }
    for (const SpellList& list : spellListsOf(character)) {
        const std::vector<ListedSpell> known =
            list.type == SpellList::Type::Swap ? spellsOfList(character, list.path) : std::vector<ListedSpell>{};
        if (known.empty()) continue;
        const std::string drop = chooser.among(known).key;
        for (const ListedSpell& gain : spellsInPlaceOf(character, list.path, drop))
            listed.push_back({SwapSpell{list.path, drop, gain.key}, gain.offers.front().refusal});
    }
    return listed;
}

Proposals ofUses(const Evaluation& character, const Chooser& /*chooser*/) {
    const UsesView view = usesViewOf(character);
    Proposals listed;
    for (const SwitchLine& line : character.sheet().switches)
        listed.push_back(propose(character, SetSwitch{line.entry->key, !line.on}));
    for (const auto& row : view.resources) listed.insert(listed.end(), {row.use, row.regain});
    for (const auto& row : view.supplies) listed.insert(listed.end(), {row.use, row.recover});
    return listed;
}

Proposals ofConditions(const Evaluation& character, const Chooser& /*chooser*/) {
    Proposals listed{propose(character, RollDeathSave{}), propose(character, Resurrect{true})};
    for (const ConditionRow& row : conditionRowsOf(character)) listed.push_back(row.toggle);
    return listed;
}

Proposals ofActivities(const Evaluation& character, const Chooser& chooser) {
    const Entry& activity = *chooser.among(character.rulebook().list(Kind::Activity));
    const ActivityForm form = activityFormOf(character, activity);
    const std::string subject = form.subjects.empty() ? "" : chooser.among(form.subjects).id;
    const Entry* magic = form.needsBase ? character.rulebook().find(Kind::MagicItem, subject) : nullptr;
    const Entries bases = magic != nullptr ? character.basesOf(*magic) : Entries{};
    Plan plan = planFor(activity, subject, bases.empty() ? "" : chooser.among(bases)->id);
    plan.option = form.options.empty() ? "" : chooser.among(form.options).id;
    plan.lifestyle = chooser.among(form.lifestyles)->id;
    plan.stake = chooser.upTo(10) * 100;
    plan.takeAlternative = form.mayTakeAlternative && chooser.upTo(2) == 1;
    const auto forecast = forecastOf(character, plan);
    const Reason* refusal = std::get_if<Reason>(&forecast);
    const SpendDowntime weeks{plan, chooser.upTo(2)};
    if (refusal != nullptr) return {{weeks, *refusal}};
    if (billOf(character, {weeks}).lines.front().refusal) return {Proposal{weeks}};
    return {Proposal{weeks}, Proposal{FollowSchedule{Schedule(2, weeks)}}};
}

Proposals ofHoldings(const Evaluation& character, const Chooser& /*chooser*/) {
    Proposals listed;
    for (const CounterRow& row : counterRowsOf(character)) listed.push_back(row.settle);
    for (const Project& project : character.character().state.projects) listed.push_back({GiveUpProject{project}});
    listed.push_back(propose(character, EndSlowdown{}));
    for (const DealRow& row : dealRowsOf(character)) {
        listed.push_back(propose(character, Haggle{row.number}));
        listed.push_back(propose(character, AcceptDeal{row.number, row.bases.empty() ? "" : row.bases.front()->id}));
    }
    return listed;
}

}  // namespace

std::vector<Proposal> proposalsOfAnyView(const Evaluation& character, const Chooser& chooser) {
    const std::vector views{ofDecisions, ofSpellLists, ofGifts, ofShop,       ofInventory,  ofSlots,   ofActions,
                            ofActions,   ofUses,       ofUses,  ofConditions, ofActivities, ofHoldings};
    return chooser.among(views)(character, chooser);
}

Command anyTypedCommand(const Evaluation& character, const Chooser& chooser) {
    return chooser.among<Command>(
        {TakeDamage{chooser.upTo(character.sheet().stat("hit_points")), chooser.upTo(4) == 1}, Heal{chooser.upTo(30)},
         Heal{chooser.upTo(30)}, GainTemporaryHitPoints{chooser.upTo(9)}, RollDeathSave{}, Resurrect{true},
         Rest{.isLong = chooser.upTo(2) == 1, .hitDice = chooser.upTo(4) - 1},
         SetExhaustion{character.character().state.exhaustion + chooser.upTo(3) - 2}, GainExperience{chooser.upTo(900)},
         SetDetail{"notes", std::to_string(chooser.upTo(99))}, LevelUp{}, LevelDown{}});
}

}  // namespace sheetwright::test
