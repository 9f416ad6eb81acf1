#include "play/repertoire.h"

#include <algorithm>
#include <cctype>
#include <climits>
#include <span>

#include "change/running.h"
#include "json/spelling.h"
#include "play/bodies.h"

namespace sheetwright {
namespace {

bool isAnItem(const Entry& entry) { return entry.kind == Kind::Item || entry.kind == Kind::MagicItem; }

bool isUsedUpByItsAction(const Entry& entry) { return isAnItem(entry) && entry.hasTag(tags::consumable); }

bool impliesAnAction(const Entry& entry) {
    const Definition& definition = entry.definition();
    if (entry.hidden || entry.kind == Kind::Lifestyle || entry.kind == Kind::Activity) return false;
    if (definition.isSwitch) return doingsOf(entry).riders.empty() || entry.activation != Activation::Passive;
    const auto givesSpells = [](const Effect& effect) { return std::holds_alternative<effect::Spells>(effect.action); };
    return entry.activation != Activation::Passive && doingsOf(entry).riders.empty() &&
           std::ranges::none_of(definition.effects, givesSpells);
}

std::string deedId(const Entry& entry, const DeedRule& rule, bool isFirst) {
    return isFirst ? entry.key : entry.key + "." + rule.id;
}

/// "Multiattack (Bite)" becomes "multiattack-bite".
std::string keyOfName(std::string_view name) {
    std::string key;
    for (const char letter : name) {
        const auto code = static_cast<unsigned char>(letter);
        if (std::isalnum(code) != 0 || code > SCHAR_MAX) {
            key += static_cast<char>(std::tolower(code));
        } else if (!key.empty() && key.back() != '-') {
            key += '-';
        }
    }
    if (key.ends_with('-')) key.pop_back();
    return key;
}

}  // namespace

const ActionRule& plainAction() {
    static const ActionRule plain;
    return plain;
}

std::string_view switchStartedBy(const Act& act) {
    if (!act.rule->yield.starts.empty()) return act.rule->yield.starts;
    if (!act.isFirst || act.rule->follows || act.attack != nullptr || !act.roll.empty() ||
        !act.entry->definition().isSwitch)
        return {};
    const Doings& doings = doingsOf(*act.entry);
    const auto startsIt = [&](const DeedRule& rule) { return rule.yield.starts == act.entry->key; };
    const bool isStartedElsewhere = doings.actions && std::ranges::any_of(*doings.actions, startsIt);
    if (isStartedElsewhere || std::ranges::any_of(doings.riders, startsIt)) return {};
    return act.entry->key;
}

Repertoire::Repertoire(const Evaluation& character, Of whose, std::string_view ally)
    : m_character(character),
      m_build(character.numbers().scope().build),
      m_whose(whose),
      m_vitals(vitalsOf(character)) {
    if (whose == Of::Allies) {
        m_allies = alliesOf(character);
        for (const CreatureRow& row : m_allies) {
            if (!ally.empty() && row.id != ally) continue;
            addPowers("ally:" + row.id + ".", row, true);
            addRolls("ally:" + row.id + ".", &row);
        }
        return;
    }
    constexpr std::size_t usualActs = 160;
    m_acts.reserve(usualActs);
    m_running = allRunning(character, character.character().state);
    m_form = formOf(character);
    addAttacks();
    addSpells();
    addWhatRunningSpellsGive();
    for (const Grant& grant : m_build->grants) {
        const Entry& entry = *grant.entry;
        if (!grant.active || entry.kind == Kind::Spell || (grant.role != Role::Holding && !grant.isLent())) continue;
        const bool isLeftBehind = m_form && grant.possession;
        const bool isUndrunk = isUsedUpByItsAction(entry) && entry.definition().isSwitch && runningOf(entry) == nullptr;
        if (isLeftBehind || isUndrunk || entry.kind == Kind::Creature) continue;
        addDeedsOf(grant);
        addRidersOf(grant);
    }
    if (!m_form) addConsumables();
    if (!m_form) addToolsInThePack();
    addRolls({}, nullptr);
}

const std::vector<AttackLine>& Repertoire::attacks() const {
    return m_form ? m_form->line.attacks : m_character.sheet().attacks;
}

Roller Repertoire::rollerOf(const Act& act) const {
    if (act.ofAlly) return {.character = &m_character, .body = &act.creature->line, .isAlly = true};
    return {.character = &m_character, .body = m_form ? &m_form->line : nullptr};
}

const Act* Repertoire::find(std::string_view id) const {
    if (const auto act = std::ranges::find(m_acts, id, &Act::id); act != m_acts.end()) return &*act;
    const auto standsFor = [&](const Act& act) {
        if (act.castings.empty() || act.sort != ActionSort::Item) return false;
        return id == "spell:" + act.entry->id || (id.starts_with("item:") && act.id.starts_with(std::string(id) + "."));
    };
    const auto act = std::ranges::find_if(m_acts, standsFor);
    return act == m_acts.end() ? nullptr : &*act;
}

Reason Repertoire::refusalOfUnlisted(const std::string& id) const {
    if (const Entry* spell = id.starts_with("spell:") ? m_build->catalog->findReference(id) : nullptr)
        return {.cause = Cause::NotPrepared, .subject = spell->name};
    NearestWord nearest(id);
    for (const Act& act : m_acts) nearest.consider(act.id);
    return concerning(id, {.cause = Cause::NoSuchAction, .subject = nearest.best()});
}

/// Of twin items, the second is "item:wand#2". Anything else is listed once.
void Repertoire::add(Act act) {
    const auto twin = std::ranges::find(m_acts, act.id, &Act::id);
    if (twin != m_acts.end()) {
        const bool isAnotherItem =
            act.grant != nullptr && twin->grant != nullptr && act.grant->possession != twin->grant->possession;
        if (!isAnotherItem && act.entry == twin->entry) return;
        const std::string id = act.id;
        for (int number = 2; std::ranges::count(m_acts, act.id, &Act::id) > 0; ++number)
            act.id = id + "#" + std::to_string(number);
    }
    m_acts.push_back(std::move(act));
}

bool Repertoire::isListed(const DeedRule& rule, const Grant& grant) const {
    if (rule.level > m_build->levelOf(grant)) return false;
    if (rule.when.test == Condition::Test::Always) return true;
    const auto item = ItemUse::behind(grant, *m_build);
    Scope scope = m_character.numbers().scope(&grant);
    if (item) scope.item = &*item;
    return scope.holds(rule.when);
}

/// What someone else has cast counts only where it lies on the character.
const Running* Repertoire::runningOf(const Entry& entry) const {
    if (m_running.empty()) return nullptr;
    const std::string reference = referenceTo(entry);
    const auto found = std::ranges::find_if(m_running, [&](const Running& running) {
        if (entry.definition().isSwitch && running.on == entry.key) return true;
        return running.source == reference && !running.given;
    });
    return found == m_running.end() ? nullptr : &*found;
}

void Repertoire::addAttacks() {
    if (m_form) {
        addPowers("attack:", *m_form, false);
        return;
    }
    const std::string offHand = "." + std::string(tags::offHand);
    for (const AttackLine& line : m_character.sheet().attacks) {
        if (doingsOf(*line.source).attackIsAction && !line.possession) continue;
        std::string key = line.key;
        const std::size_t mode = key.find(offHand);
        if (mode != std::string::npos) key.erase(mode, offHand.size());
        add({.id = (mode == std::string::npos ? "attack:" : "off-hand:") + key,
             .name = line.mode.empty() ? line.name : line.name + ", " + line.mode,
             .sort = ActionSort::Attack,
             .entry = line.source,
             .rule = &plainAction(),
             .attack = &line});
    }
}

void Repertoire::addDeedsOf(const Grant& grant, std::optional<std::size_t> piece) {
    const Entry& entry = *grant.entry;
    const Doings& doings = doingsOf(entry);
    if (!doings.actions && !impliesAnAction(entry)) return;
    const auto rules = doings.actions ? std::span(*doings.actions) : std::span(&plainAction(), 1);
    const bool isStandard = entry.kind == Kind::Rule;
    ActionSort sort = isStandard ? ActionSort::Standard : ActionSort::Feature;
    std::string prefix = isStandard ? "action:" : "feature:";
    if (isAnItem(entry)) std::tie(sort, prefix) = std::pair(ActionSort::Item, "item:");
    for (const ActionRule& rule : rules) {
        const Running* running = rule.follows ? runningOf(entry) : nullptr;
        // A potion's own action comes from the bottle, and those that follow it from the dose.
        const bool isForThisGrant =
            rule.follows ? running != nullptr && !piece : isUsedUpByItsAction(entry) == piece.has_value();
        if (!isForThisGrant || !isListed(rule, grant)) continue;
        if (rule.readsScroll) {
            if (piece) addScroll(grant, rule, *piece);
            continue;
        }
        const bool isFirst = &rule == rules.data();
        const std::string& ownName = grant.possession ? m_character.sheet().items[*grant.possession].name : entry.name;
        add({.id = prefix + deedId(entry, rule, isFirst),
             .name = rule.name.empty() ? ownName : rule.name,
             .sort = sort,
             .entry = &entry,
             .rule = &rule,
             .grant = &grant,
             .isFirst = isFirst,
             .running = running,
             .piece = piece});
    }
}

void Repertoire::addRidersOf(const Grant& grant) {
    const std::vector<RiderRule>& rules = doingsOf(*grant.entry).riders;
    for (const RiderRule& rule : rules) {
        if (rule.level <= m_build->levelOf(grant))
            m_riders.push_back(
                {.id = deedId(*grant.entry, rule, &rule == rules.data()), .rule = &rule, .grant = &grant});
    }
}

/// They need only be carried. An empty pile is listed only if there is no other.
void Repertoire::addConsumables() {
    const auto usedUpOf = [](const Carried& carried) {
        const Entry* entry = carried.magic != nullptr ? carried.magic : carried.item;
        return entry != nullptr && isUsedUpByItsAction(*entry) && !carried.stored ? entry : nullptr;
    };
    for (const Carried& carried : m_build->gear) {
        const Entry* entry = usedUpOf(carried);
        if (entry == nullptr) continue;
        const auto goesFirst = [&](const Carried& other) {
            if (usedUpOf(other) != entry || other.possession->choices != carried.possession->choices) return false;
            return std::pair(other.possession->quantity <= 0, other.index) <
                   std::pair(carried.possession->quantity <= 0, carried.index);
        };
        if (std::ranges::any_of(m_build->gear, goesFirst)) continue;
        addDeedsOf(m_madeGrants.emplace_back(Grant{.entry = entry, .possession = carried.index}), carried.index);
    }
}

/// Nobody equips a crowbar before using it. Gear with effects or uses of its own has to be, as the sheet counts those.
void Repertoire::addToolsInThePack() {
    for (const Carried& carried : m_build->gear) {
        const Entry* item = carried.item;
        const bool isAtHand = item != nullptr && !carried.inUse && !carried.stored && carried.possession->quantity > 0;
        if (!isAtHand || !item->definition().doings || !item->definition().effects.empty()) continue;
        if (item->hasTag(tags::weapon) || isUsedUpByItsAction(*item) || findGrant(*m_build, *item) != nullptr) continue;
        const Grant& grant = m_madeGrants.emplace_back(Grant{.entry = item});
        addDeedsOf(grant);
        addRidersOf(grant);
    }
}

void Repertoire::addRolls(const std::string& prefix, const CreatureRow* ally) {
    const Sheet& sheet = m_character.sheet();
    const auto addRoll = [&](std::string roll, const Entry* entry) {
        if (entry == nullptr) return;
        std::string id = roll;
        std::ranges::replace(id, '.', ':');
        std::ranges::replace(id, '_', '-');
        m_acts.push_back({.id = prefix + id,
                          .name = entry->name,
                          .sort = ActionSort::Roll,
                          .entry = entry,
                          .rule = &plainAction(),
                          .roll = std::move(roll),
                          .creature = ally,
                          .ofAlly = ally != nullptr});
    };
    for (const AbilityLine& line : sheet.abilities.values)
        addRoll(memberOf(stats::checkPrefix, line.entry->id), line.entry);
    for (const AbilityLine& line : sheet.abilities.values)
        addRoll(memberOf(stats::savePrefix, line.entry->id), line.entry);
    for (const SkillLine& line : ally != nullptr ? ally->line.skills : sheet.skills)
        addRoll(memberOf(stats::skillPrefix, line.entry->id), line.entry);
    addRoll(std::string(stats::initiative), m_character.rulebook().find(Kind::Stat, stats::initiative));
    if (ally != nullptr) return;
    for (const ProficiencyLine& line : sheet.proficiencies) {
        if (line.entry->hasTag(tags::tool)) addRoll(std::string(toolPrefix) + line.entry->id, line.entry);
    }
    addRoll(std::string(stats::concentration), sheet.abilities[Ability::Con].entry);
    if (m_vitals.status == Status::Dying)
        addRoll(std::string(stats::deathSave), m_character.rulebook().find(Kind::Stat, stats::deathSaveDc));
}

void Repertoire::addPowers(const std::string& prefix, const CreatureRow& creature, bool ofAlly) {
    const CompanionLine& line = creature.line;
    const auto& block = line.entry->definition().statBlock;
    if (!block) return;
    const Grant* source = line.source != nullptr ? findGrant(*m_build, *line.source) : nullptr;
    const Grant& grant =
        m_madeGrants.emplace_back(source != nullptr ? creatureUnder(*source, *line.entry) : Grant{.entry = line.entry});
    ItemUse use = ItemUse::behind(grant, *m_build).value_or(ItemUse{.entry = line.entry});
    Scope scope = m_character.numbers().scope(&grant);
    scope.item = &use;
    const Expression ownDc{
        .op = Expression::Op::Read, .variable = Variable::Stat, .stat = std::string(stats::companionDc)};
    for (const StatBlock::Power& power : block->powers) {
        const auto attack = std::ranges::find(line.attacks, power.name, &AttackLine::key);
        if (attack == line.attacks.end() && !power.rolls) continue;
        use.saveDc = scope.value(power.saveDc);
        add({.id = prefix + keyOfName(power.name),
             .name = power.name,
             .sort = ActionSort::Attack,
             .entry = line.entry,
             .rule = power.rolls ? power.rolls.get() : &plainAction(),
             .grant = &grant,
             .attack = attack == line.attacks.end() ? nullptr : &*attack,
             .creature = &creature,
             .ofAlly = ofAlly,
             .creatureDc = scope.value(ownDc)});
    }
}

}  // namespace sheetwright
