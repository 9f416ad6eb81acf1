#include <algorithm>
#include <utility>

#include "downtime/counters.h"
#include "downtime/week.h"
#include "gear/belongings.h"
#include "sheetwright/downtime/holdings.h"

namespace sheetwright {
namespace {

using Type = DowntimeEvent::Type;

}  // namespace

void Week::craftMagic(Project& project) {
    std::optional<std::size_t> row;
    if (m_checked.checkedWorkLeft() > 0) {
        const int total = makeChecks();
        readRow(*m_checked.activity->results, total);
        row = rowAt(*m_checked.activity->results, total);
    }
    const int rate = m_checked.weeklyWork(row);
    const int left = row ? m_checked.checkedWorkLeft() : project.needed - project.done;
    const std::int64_t spare =
        std::max<std::int64_t>(0, copperIn(m_change->next().purse) - m_checked.livingFor(daysPerWeek));
    const int affordable = m_checked.goldPercent > 0 ? bounded(spare / m_checked.goldPercent) : rate;
    const int progress = std::min({rate, left, std::max(affordable, m_checked.weeklyWork(0))});
    project.done += progress;
    m_days = bounded(m_checked.daysFor(progress, row));
    addCopper(-percentOf(std::int64_t{progress} * copperPerGold, m_checked.goldPercent));
}

void Week::finish(const Project& project, bool succeeded) {
    Character& character = m_change->next();
    const ActivityTerms& terms = *m_checked.terms;
    m_finishedWork = true;
    if (m_checked.work == ActivityKind::Train) {
        LastingChange& change = character.changes.emplace_back();
        change.afterLevel = std::max(1, m_before.sheet().level);
        change.swap = trainingSwap;
        m_change->tell(DowntimeEvent{.type = Type::Trained, .entry = m_checked.plan.activityEntry});
        return;
    }
    const Entry* product = project.magic.empty() ? m_checked.plan.itemEntry : m_checked.plan.magicEntry;
    if (terms.item != nullptr) product = terms.item;
    if (product == nullptr) return;
    Possession goods;
    goods.item = project.item.empty() ? product->id : project.item;
    goods.magic = project.item.empty() ? "" : project.magic;
    goods.name = terms.renames ? m_checked.optionName : "";
    goods.quantity = terms.item != nullptr ? 1 : m_checked.madeQuantity();
    if (const auto& choices = product->definition().choices; !project.spell.empty() && !choices.empty())
        goods.choices[choices.front().key] = {project.spell};
    if (terms.batch) {
        // The first of the batch is paid for; the rest are made as far as the purse goes.
        const std::int64_t each = std::max<std::int64_t>(1, percentOf(terms.copper, m_checked.goldPercent));
        const std::int64_t spare = std::max<std::int64_t>(0, copperIn(character.purse) - m_checked.livingFor(m_days));
        goods.quantity = std::clamp(m_change->roll(*terms.batch, product), 1, bounded(spare / each) + 1);
        addCopper(-each * (goods.quantity - 1));
    }
    m_change->tell(
        DowntimeEvent{.type = succeeded ? Type::Made : Type::Spoiled, .entry = product, .amount = goods.quantity});
    if (succeeded) stock(character, m_before.rulebook(), std::move(goods));
}

void Week::workOnProject() {
    Character& character = m_change->next();
    Project project = m_checked.project;
    std::erase_if(character.state.projects, [&](const Project& other) { return isSameWork(project, other); });
    bool succeeded = true;
    if (m_checked.work == ActivityKind::Build) {
        project.done = m_checked.plan.buyOutright ? project.needed : 0;
    } else if (m_checked.work == ActivityKind::CraftMagic) {
        craftMagic(project);
    } else {
        const int successes = m_checked.checks.empty() ? 1 : makeChecks();
        if (const Entry* results = m_checked.activity->results; results != nullptr && !m_checked.checks.empty()) {
            readRow(*results, successes);
            const std::int64_t scaled = std::int64_t{project.needed} * m_daysPercent;
            project.needed = std::max(project.done, bounded((scaled + whole - 1) / whole));
            m_daysPercent = whole;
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
        if (m_checked.work != ActivityKind::CraftMagic)
            project.needed = std::max(project.done, bounded(percentOf(project.needed, m_daysPercent)));
    }
    if (project.done >= project.needed && m_checked.work != ActivityKind::Build) {
        finish(project, succeeded);
    } else {
        m_change->tell(DowntimeEvent{.type = Type::Progress,
                                     .entry = m_checked.plan.activityEntry,
                                     .amount = project.done,
                                     .target = project.needed});
        character.state.projects.push_back(std::move(project));
    }
    advanceCalendar(character, m_before.rulebook(), m_days);
}

void run(Change& change, const GiveUpProject& command) {
    std::vector<Project>& projects = change.state().projects;
    const auto project = std::ranges::find(projects, command.project);
    const Entry* activity = change.rulebook().find(Kind::Activity, command.project.activity);
    const std::string name = activity != nullptr ? activity->name : command.project.activity;
    if (project == projects.end()) throw Refused({.cause = Cause::NotThere, .subject = name});
    projects.erase(project);
    change.journal("abandon", 1, name);
}

}  // namespace sheetwright
