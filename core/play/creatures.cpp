#include <algorithm>

#include "change/running.h"
#include "character/tally.h"
#include "evaluation/companions.h"
#include "evaluation/query.h"
#include "play/bodies.h"
#include "play/defences.h"
#include "sheetwright/play/harm.h"

namespace sheetwright {
namespace {

std::optional<CompanionLine> lineUnder(const Evaluation& character, const std::string& source, const std::string& id) {
    const Entry* creature = character.rulebook().find(Kind::Creature, id);
    const Entry* caller = character.rulebook().catalog().findReference(source);
    if (creature == nullptr || caller == nullptr) return std::nullopt;
    const Grant* held = findGrant(*character.numbers().scope().build, *caller);
    const Grant standIn{.entry = caller};
    return companionLine(creatureUnder(held != nullptr ? *held : standIn, *creature), character.numbers());
}

CreatureRow creatureRow(std::string id, CompanionLine line, int damage) {
    const int hitPoints = std::max(0, line.hitPoints.total() - damage);
    std::string name = line.entry->name;
    return {.id = std::move(id), .name = std::move(name), .line = std::move(line), .hitPoints = hitPoints};
}

/// Throws Refused.
CreatureRow allyNamed(const Evaluation& character, const std::string& id) {
    for (CreatureRow& ally : alliesOf(character)) {
        if (ally.id == id) return std::move(ally);
    }
    throw Refused({.cause = Cause::NotThere, .subject = id});
}

void setAllyHitPoints(Change& change, const CreatureRow& row, std::int64_t hitPoints) {
    std::vector<Ally>& allies = change.state().allies;
    auto ally = std::ranges::find(allies, row.id, &Ally::id);
    if (ally == allies.end()) ally = allies.insert(ally, {.id = row.id});
    const int maximum = std::max(0, row.line.hitPoints.total());
    ally->damage = maximum - static_cast<int>(std::clamp<std::int64_t>(hitPoints, 0, maximum));
    if (ally->damage == 0 && ally->creature.empty()) allies.erase(ally);
}

}  // namespace

const Grant* findGrant(const BuildState& build, const Entry& entry) {
    const Grant* found = nullptr;
    std::ignore = build.anyGrantOf(entry, [&](const Grant& grant) {
        if (grant.active && (grant.role == Role::Holding || grant.use != nullptr || grant.isLent())) found = &grant;
        return found != nullptr;
    });
    return found;
}

Grant creatureUnder(const Grant& source, const Entry& creature) {
    return {.entry = &creature, .parent = &source, .ofClass = source.ofClass, .ability = source.ability};
}

Entries candidatesOf(const CreatureRule& rule, const Scope& scope, const Sheet& sheet) {
    Entries found;
    const auto add = [&](const Entry* creature) {
        if (std::ranges::count(found, creature) == 0) found.push_back(creature);
    };
    if (rule.from.empty()) {
        const Entry* owner = scope.grant->entry;
        for (const CompanionLine& line : sheet.companions) {
            if (line.source == owner) add(line.entry);
        }
        for (const ChoiceLine& choice : sheet.choices) {
            if (choice.owner == owner) std::ranges::for_each(choice.listed, add);
        }
    }
    for (const Query& query : rule.from) {
        for (const Entry* creature : scope.build->catalog->all(Kind::Creature)) {
            if (covers(query, *creature, scope)) add(creature);
        }
    }
    std::ranges::stable_sort(found, std::greater{}, [](const Entry* creature) {
        const auto& facts = creature->creature();
        return facts ? facts->challengeEighths.value_or(0) : 0;
    });
    return found;
}

void callAllies(Change& change, const Entry& source, const Entry& creature, int count, bool adds, bool bound) {
    constexpr int mostAllies = 100;
    std::vector<Ally>& allies = change.state().allies;
    if (!adds) std::erase_if(allies, [&](const Ally& ally) { return ally.source == referenceTo(source); });
    const auto isThatCompanion = [&](const CompanionLine& line) { return line.entry == &creature && !line.isForm; };
    if (count == 1 && !adds && !bound && std::ranges::any_of(change.sheet().companions, isThatCompanion)) {
        // The one on the sheet comes back whole.
        std::erase_if(allies, [&](const Ally& ally) { return ally.id == creature.key; });
        return;
    }
    const auto isTaken = [&](const std::string& id) {
        const auto isCompanion = [&](const CompanionLine& line) { return line.entry->key == id; };
        return std::ranges::count(allies, id, &Ally::id) > 0 ||
               std::ranges::any_of(change.sheet().companions, isCompanion);
    };
    for (int called = 0; called < count && std::ssize(allies) < mostAllies; ++called) {
        std::string id = creature.key;
        for (int number = 2; isTaken(id); ++number) id = creature.key + "#" + std::to_string(number);
        allies.push_back({.id = id, .creature = creature.id, .source = referenceTo(source), .bound = bound});
    }
}

std::optional<CreatureRow> formOf(const Evaluation& character) {
    const Running* running = runningForm(character.character().state);
    if (running == nullptr) return std::nullopt;
    auto line = lineUnder(character, running->source, running->form);
    if (!line) return std::nullopt;
    return creatureRow(running->on, std::move(*line), running->formDamage);
}

std::vector<CreatureRow> alliesOf(const Evaluation& character) {
    const std::vector<Ally>& allies = character.character().state.allies;
    std::vector<CreatureRow> rows;
    for (const CompanionLine& line : character.sheet().companions) {
        if (line.isForm || std::ranges::count(rows, line.entry->key, &CreatureRow::id) > 0) continue;
        const auto hurt = std::ranges::find(allies, line.entry->key, &Ally::id);
        rows.push_back(creatureRow(line.entry->key, line, hurt == allies.end() ? 0 : hurt->damage));
    }
    for (const Ally& ally : allies) {
        auto line = lineUnder(character, ally.source, ally.creature);
        if (!line || std::ranges::count(rows, ally.id, &CreatureRow::id) > 0) continue;
        CreatureRow& row = rows.emplace_back(creatureRow(ally.id, std::move(*line), ally.damage));
        row.called = true;
        if (const std::size_t mark = ally.id.find('#'); mark != std::string::npos)
            row.name += " " + ally.id.substr(mark + 1);
    }
    return rows;
}

void run(Change& change, const HurtAlly& command) {
    const CreatureRow ally = allyNamed(change.now(), command.ally);
    std::int64_t taken = 0;
    for (const TakeDamage& part : partsOf(command.blow)) {
        refuseIf(refusalOfDamageType(change.now(), part.type));
        taken += damageToCreature(*ally.line.entry, part);
    }
    setAllyHitPoints(change, ally, ally.hitPoints - taken);
    if (taken < ally.hitPoints || ally.hitPoints == 0) return;
    change.tell(CreatureFell{.creature = ally.line.entry});
    if (ally.line.exhaustsOnLoss > 0) run(change, SetExhaustion{change.state().exhaustion + ally.line.exhaustsOnLoss});
}

void run(Change& change, const HealAlly& command) {
    const CreatureRow ally = allyNamed(change.now(), command.ally);
    setAllyHitPoints(change, ally, std::int64_t{ally.hitPoints} + std::max(0, command.amount));
}

void run(Change& change, const DismissAlly& command) {
    const auto isMeant = [&](const Ally& ally) { return ally.id == command.ally && !ally.creature.empty(); };
    if (std::erase_if(change.state().allies, isMeant) == 0)
        throw Refused({.cause = Cause::NotThere, .subject = command.ally});
}

}  // namespace sheetwright
