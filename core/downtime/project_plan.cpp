// The part of a checked plan that is about work which may take several weeks.

#include <algorithm>
#include <tuple>

#include "downtime/checked_plan.h"
#include "evaluation/item_details.h"

namespace sheetwright {
namespace {

/// What a row of a crafting table adds to the work.
int workIn(const Entry& table, std::size_t row) {
    const auto& outcomes = table.definition().outcomes->at(row);
    const auto found = std::ranges::find(outcomes, Outcome::Does::Work, &Outcome::does);
    return found == outcomes.end() ? 1 : std::max(1, found->amount);
}

bool ownsAndMasters(const Evaluation& character, const Entry& tool) {
    const Sheet& sheet = character.sheet();
    const auto isTheTool = [&](const ProficiencyLine& line) { return line.entry->id == tool.id; };
    if (std::ranges::none_of(sheet.proficiencies, isTheTool)) return false;
    for (std::size_t index = 0; index < sheet.items.size(); ++index) {
        if (sheet.items[index].item == &tool && character.character().inventory[index].quantity > 0) return true;
    }
    return false;
}

}  // namespace

bool isMadeOtherwise(const Rulebook& rulebook, const Entry& magic) {
    return std::ranges::any_of(rulebook.list(Kind::Activity), [&](const Entry* activity) {
        const std::vector<ActivityTerms>& options = activity->definition().procedure->options;
        return std::ranges::find(options, &magic, &ActivityTerms::item) != options.end();
    });
}

std::optional<Entries> toolsFor(const Evaluation& character, const Activity& activity, const Entry& item) {
    const Scope scope = character.numbers().scope();
    const auto craft = std::ranges::find_if(
        activity.crafts, [&](const Activity::Craft& candidate) { return scope.matches(candidate.goods, item); });
    if (craft == activity.crafts.end()) return std::nullopt;
    Entries tools = character.rulebook().list(Kind::Item);
    std::erase_if(tools, [&](const Entry* tool) { return !craft->tools || !scope.matches(*craft->tools, *tool); });
    return tools;
}

bool canBeScribed(const SpellLine& line) {
    using enum SpellAccess;
    const bool isFromAnItem = line.source->kind == Kind::MagicItem || line.source->kind == Kind::Item;
    return !isFromAnItem && (line.access == Known || line.access == Prepared || line.access == AlwaysPrepared);
}

bool isSameWork(const Project& one, const Project& other) {
    return std::tie(one.activity, one.option, one.item, one.magic, one.spell) ==
           std::tie(other.activity, other.option, other.item, other.magic, other.spell);
}

void CheckedPlan::chooseTools() {
    if (plan.goods.magic != nullptr) throw Refused({.cause = Cause::NotCraftable});
    plan.goods = completed(during, plan.goods);
    const std::optional<Entries> tools = toolsFor(during, *activity, *plan.goods.item);
    if (marketPrice(plan.goods.item, nullptr, 1) == 0 || (tools && tools->empty()))
        throw Refused({.cause = Cause::NotCraftable});
    if (!tools) return;

    const Ability ability = m_workWays.empty() ? Ability::Int : m_workWays.front().ability;
    m_workWays.clear();
    std::string names;
    for (const Entry* tool : *tools) {
        names += (names.empty() ? "" : ", ") + tool->name;
        if (ownsAndMasters(during, *tool)) m_workWays.push_back({.ability = ability, .tool = tool->id});
    }
    if (m_workWays.empty()) throw Refused({.cause = Cause::NeedsTool, .subject = names});
}

void CheckedPlan::checkScribedSpell() const {
    const auto ready = [&](const SpellLine& line) { return line.entry == plan.goods.spell && canBeScribed(line); };
    if (std::ranges::none_of(during.sheet().spells, ready))
        throw Refused({.cause = Cause::NotPrepared, .subject = plan.goods.spell->name});
}

void CheckedPlan::checkMagicProduct() {
    plan.goods = completed(during, plan.goods);
    const Entry* magic = plan.goods.magic;
    const ItemFacts facts = magic != nullptr ? magic->item().value_or(ItemFacts{}) : ItemFacts{};
    if (magic == nullptr || facts.rarity == nullptr || facts.baseCopper == 0 || activity->results == nullptr ||
        isMadeOtherwise(during.rulebook(), *magic))
        throw Refused({.cause = Cause::NotCraftable});
    requireBase(during, plan.goods);
    const auto& materials = answersTo(during.character()).materials;
    if (const auto material = materials.find(magic->id); material != materials.end() && !material->second.found)
        throw Refused({.cause = Cause::NeedsMaterial, .subject = material->second.text});

    const Sheet& sheet = during.sheet();
    const int needed = facts.rarity->definition().craftLevel;
    if (sheet.level >= needed) return;
    // One who qualifies only through the mastery of a tool has to work with that tool.
    const auto withTool = std::ranges::find_if(m_workWays, [](const CheckWay& way) { return !way.tool.empty(); });
    const Ability ability = withTool != m_workWays.end() ? withTool->ability : Ability::Int;
    std::vector<CheckWay> mastered;
    int counted = sheet.level;
    for (const ProficiencyLine& line : sheet.proficiencies) {
        const int level = sheet.level + craftStat(stats::craftLevelBonus, 0, line.entry);
        counted = std::max(counted, level);
        if (level >= needed && line.entry->hasTag(tags::tool))
            mastered.push_back({.ability = ability, .tool = line.entry->id});
    }
    if (counted < needed) throw Refused({.cause = Cause::NeedsLevel, .needed = needed, .actual = counted});
    if (!mastered.empty()) m_workWays = std::move(mastered);
}

const Entry* CheckedPlan::tool() const {
    return !checks.empty() && checks.front().purpose->hasTag(tags::tool) ? checks.front().purpose : nullptr;
}

int CheckedPlan::craftStat(std::string_view stat, int start, const Entry* subject) const {
    if (subject == nullptr) return start;
    ItemUse use{.entry = subject};
    if (subject->kind == Kind::MagicItem) use.tags.emplace_back(tags::magic);
    if (subject->item() && subject->item()->rarity != nullptr) use.tags.emplace_back(subject->item()->rarity->id);
    // A smith works with smith's tools whether or not another check would be the better one.
    for (const ProficiencyLine& line : during.sheet().proficiencies) {
        if (line.entry == tool() ||
            (tool() == nullptr && work == ActivityKind::CraftMagic && line.entry->hasTag(tags::tool)))
            use.tags.emplace_back(line.entry->id);
    }
    Scope making = scope();
    making.item = &use;
    return during.numbers().combine({}, {std::string(stat)}, making).total();
}

int CheckedPlan::slowed(int usual) const {
    const std::int64_t scaled = std::int64_t{usual} * timePercent * project.daysPercent;
    constexpr std::int64_t divisor = std::int64_t{whole} * whole;
    return bounded((scaled + divisor - 1) / divisor);
}

int CheckedPlan::checkedWorkLeft() const {
    return std::max(0, project.needed - project.done - plan.goods.magic->definition().fixedWork);
}

int CheckedPlan::weeklyWork(std::optional<std::size_t> row) const {
    const int usual = row ? workIn(*activity->results, *row) : plan.goods.magic->definition().fixedWorkPerWeek;
    return std::max(1, usual * whole / std::max(1, slowed(whole)));
}

std::int64_t CheckedPlan::daysFor(int gold, std::optional<std::size_t> row) const {
    const int rate = weeklyWork(row);
    return ((std::int64_t{gold} * daysPerWeek) + rate - 1) / rate;
}

int CheckedPlan::madeQuantity() const {
    if (work == ActivityKind::CraftMagic) return plan.goods.magic->item().value_or(ItemFacts{}).bundle;
    if (work != ActivityKind::CraftMundane) return 1;
    return bounded(std::int64_t{plan.goods.item->item().value_or(ItemFacts{}).bundle} * plan.quantity);
}

std::int64_t CheckedPlan::batchPieceCopper() const {
    return std::max<std::int64_t>(1, percentOf(terms->copper, goldPercent));
}

std::int64_t CheckedPlan::measureProject() {
    if (work == ActivityKind::CraftMagic) {
        project.needed = std::max(1, plan.goods.magic->item().value_or(ItemFacts{}).baseCopper / copperPerGold);
        return marketPrice(plan.goods.item, nullptr, madeQuantity());
    }
    if (work != ActivityKind::CraftMundane) {
        project.needed = std::max(1, slowed(days));
        return percentOf(upFront + (work == ActivityKind::Scribe ? componentCopper(plan.goods.spell) : 0), goldPercent);
    }
    if (plan.quantity < 1) throw Refused({.cause = Cause::BadQuantity, .actual = plan.quantity});
    const std::int64_t price = marketPrice(plan.goods.item, nullptr, madeQuantity());
    const std::int64_t perDay = std::max(1, terms->copper / daysPerWeek);
    project.needed = slowed(bounded((price + perDay - 1) / perDay));
    // Several are made only within one week, so a project never has to remember how many.
    if (plan.quantity > 1 && (price > terms->copper || project.needed > daysPerWeek || !starts))
        throw Refused({.cause = Cause::TooMuchAtOnce, .needed = terms->copper, .actual = bounded(price)});
    return percentOf(price / 2, goldPercent);
}

void CheckedPlan::layOutProject() {
    const bool makesItem = work == ActivityKind::CraftMagic || work == ActivityKind::CraftMundane;
    const Ware ids = plan.goods.ids();
    project = {.activity = plan.activityEntry->id,
               .option = plan.option,
               .item = makesItem ? ids.item : "",
               .magic = work == ActivityKind::CraftMagic ? ids.magic : "",
               .spell = work == ActivityKind::Scribe ? ids.spell : ""};
    const auto& projects = during.character().state.projects;
    const auto begun = std::ranges::find_if(projects, [&](const Project& other) { return isSameWork(other, project); });
    starts = begun == projects.end();
    const Entry* product = terms->item;
    if (makesItem) product = work == ActivityKind::CraftMagic ? plan.goods.magic : plan.goods.item;
    goldPercent = std::max(0, craftStat(stats::craftGoldPercent, whole, product));
    timePercent = std::max(1, craftStat(stats::craftDaysPercent, whole, product));
    const std::int64_t materials = measureProject();
    if (!starts) project = *begun;
    project.needed = std::max(project.needed, project.done + 1);
    days = work == ActivityKind::CraftMagic ? daysPerWeek : std::min(daysPerWeek, project.needed - project.done);
    upFront = starts ? materials : 0;
    if (work == ActivityKind::Train) upFront = std::int64_t{terms->copper} * days / daysPerWeek;
    if (work == ActivityKind::Build) days = 0;
    if (work == ActivityKind::Build && !starts && plan.buyOutright) throw Refused({.cause = Cause::UnderWay});
    if ((work == ActivityKind::CraftMundane && !starts) || (work == ActivityKind::CraftMagic && checkedWorkLeft() == 0))
        checks.clear();
}

}  // namespace sheetwright
