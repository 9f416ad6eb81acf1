#include <algorithm>
#include <utility>

#include "downtime/counters.h"
#include "downtime/week.h"
#include "gear/belongings.h"
#include "sheetwright/gear/inventory.h"

namespace sheetwright {
namespace {

using Type = DowntimeEvent::Type;

}  // namespace

void Week::craftMagic(Project& project) {
    std::optional<std::size_t> row;
    if (m_task.checkedWorkLeft() > 0) {
        const int total = makeChecks();
        readRow(*m_task.activity->results, total);
        row = rowAt(*m_task.activity->results, total);
    }
    const int rate = m_task.weeklyWork(row);
    const int left = row ? m_task.checkedWorkLeft() : project.needed - project.done;
    const std::int64_t spare =
        std::max<std::int64_t>(0, copperIn(m_result.character.purse) - m_task.livingFor(daysPerWeek));
    const int affordable = m_task.goldPercent > 0 ? bounded(spare / m_task.goldPercent) : rate;
    const int progress = std::min({rate, left, std::max(affordable, m_task.weeklyWork(0))});
    project.done += progress;
    m_days = bounded(m_task.daysFor(progress, row));
    addCopper(-percentOf(std::int64_t{progress} * copperPerGold, m_task.goldPercent));
}

void Week::finish(const Project& project, bool succeeded) {
    Character& character = m_result.character;
    const ActivityTerms& terms = *m_task.terms;
    if (m_task.work == ActivityKind::Train) {
        LastingChange& change = character.changes.emplace_back();
        change.afterLevel = std::max(1, m_before->sheet().level);
        change.swap = trainingSwap;
        m_result.happenings.push_back({.type = Type::Trained, .entry = m_task.plan.activity});
        return;
    }
    const Entry* product = project.magic.empty() ? m_task.plan.item : m_task.plan.magic;
    if (terms.item != nullptr) product = terms.item;
    if (product == nullptr) return;
    Possession goods;
    goods.item = project.item.empty() ? product->id : project.item;
    goods.magic = project.item.empty() ? "" : project.magic;
    goods.name = terms.renames ? m_task.optionName : "";
    goods.quantity = terms.item != nullptr ? 1 : m_task.madeQuantity();
    if (const auto& choices = product->definition().choices; !project.spell.empty() && !choices.empty())
        goods.choices[choices.front().key] = {project.spell};
    if (terms.batch) {
        // The first of the batch is paid for; the rest are made as far as the purse goes.
        const std::int64_t each = std::max<std::int64_t>(1, percentOf(terms.copper, m_task.goldPercent));
        const std::int64_t spare = std::max<std::int64_t>(0, copperIn(character.purse) - m_task.livingFor(m_days));
        goods.quantity = std::clamp(roll(*terms.batch, product, m_dice), 1, bounded(spare / each) + 1);
        addCopper(-each * (goods.quantity - 1));
    }
    m_result.happenings.push_back(
        {.type = succeeded ? Type::Made : Type::Spoiled, .entry = product, .amount = goods.quantity});
    if (succeeded) stock(character, m_before->rulebook(), std::move(goods));
}

void Week::workOnProject() {
    Character& character = m_result.character;
    Project project = m_task.project;
    std::erase_if(character.state.projects, [&](const Project& other) { return isSameWork(project, other); });
    bool succeeded = true;
    if (m_task.work == ActivityKind::Build) {
        project.done = m_task.plan.buyOutright ? project.needed : 0;
    } else if (m_task.work == ActivityKind::CraftMagic) {
        craftMagic(project);
    } else {
        const int successes = m_task.checks.empty() ? 1 : makeChecks();
        if (const Entry* results = m_task.activity->results; results != nullptr && !m_task.checks.empty()) {
            readRow(*results, successes);
            project.needed = std::max(
                project.done,
                bounded(((std::int64_t{project.needed} * std::exchange(m_daysPercent, whole)) + whole - 1) / whole));
        } else {
            succeeded = successes > 0;
        }
        m_days = std::min(m_days, project.needed - project.done);
        project.done += m_days;
    }
    rollComplication();
    if (m_daysPercent != whole) {
        // Work that is measured in gold slows down; work that is measured in days grows.
        project.daysPercent = m_daysPercent;
        if (m_task.work != ActivityKind::CraftMagic)
            project.needed = std::max(project.done, bounded(percentOf(project.needed, m_daysPercent)));
    }
    if (project.done >= project.needed && m_task.work != ActivityKind::Build) {
        finish(project, succeeded);
    } else {
        m_result.happenings.push_back(
            {.type = Type::Progress, .entry = m_task.plan.activity, .amount = project.done, .target = project.needed});
        character.state.projects.push_back(std::move(project));
    }
    advanceCalendar(character, m_before->rulebook(), m_days);
}

}  // namespace sheetwright
