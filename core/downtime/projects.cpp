#include <algorithm>
#include <utility>

#include "downtime/counters.h"
#include "downtime/week.h"
#include "gear/belongings.h"
#include "sheetwright/downtime/holdings.h"

namespace sheetwright {
namespace {

/// So many days at another pace, rounded up.
int repaced(int days, int fromPercent, int toPercent) {
    const int divisor = std::max(1, fromPercent);
    return bounded(((std::int64_t{days} * toPercent) + divisor - 1) / divisor);
}

/// Work that is measured in gold goes slower or faster; of work that is measured in days, the rest grows or shrinks.
void setPace(Project& project, int daysPercent) {
    if (project.magic.empty()) {
        const int left = repaced(project.needed - project.done, project.daysPercent, daysPercent);
        project.needed = bounded(std::int64_t{project.done} + left);
    }
    project.daysPercent = daysPercent;
}

bool isMeantBy(const EndSlowdown& command, const Project& project) {
    return project.daysPercent > whole && (!command.project || *command.project == project);
}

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

bool Week::workByTheDay(Project& project) {
    const bool rollsNow =
        !m_checked.checks.empty() && (m_checked.work != ActivityKind::Brew || m_checked.isLastStretch());
    bool isSound = true;
    if (rollsNow && m_checked.activity->results != nullptr) {
        readRow(*m_checked.activity->results, makeChecks());
        const int percent = std::exchange(m_daysPercent, std::nullopt).value_or(whole);
        project.needed = std::max(project.done, repaced(project.needed, whole, percent));
    } else if (rollsNow) {
        isSound = makeChecks() > 0;
    }
    m_days = std::min(m_days, project.needed - project.done);
    project.done += m_days;
    return isSound;
}

const Entry* Week::productEntry() const {
    if (m_checked.work == ActivityKind::CraftMagic) return m_checked.plan.goods.magic;
    return m_checked.work == ActivityKind::CraftMundane ? m_checked.plan.goods.item : m_checked.terms->item;
}

std::optional<Possession> Week::productOf(const Project& project) {
    const Entry* product = productEntry();
    if (product == nullptr) return std::nullopt;
    const ActivityTerms& terms = *m_checked.terms;
    const ResolvedWare& named = m_checked.plan.goods;
    const Entry* base = project.magic.empty() ? nullptr : named.item;
    Possession goods = purchaseOf(*product, base, m_checked.madeQuantity(), named.spell).goods;
    goods.name = terms.renames ? m_checked.optionName : "";
    goods.madeBy = project.activity;
    if (terms.batch) {
        // The first of the batch is paid for; the rest are made as far as the purse goes.
        const std::int64_t each = m_checked.batchPieceCopper();
        const int affordable = bounded(copperIn(m_change->next().purse) / each) + 1;
        goods.quantity = std::clamp(m_change->roll(*terms.batch, product), 1, affordable);
        addCopper(-each * (goods.quantity - 1));
    }
    return goods;
}

void Week::finishTraining() {
    LastingChange& change = m_change->next().changes.emplace_back();
    change.afterLevel = std::max(1, m_before.sheet().level);
    change.swap = trainingSwap;
    m_change->tell(DowntimeEvent{.type = DowntimeEvent::Type::Trained, .entry = m_checked.plan.activityEntry});
}

void Week::workOnProject() {
    using Told = DowntimeEvent::Type;
    Character& character = m_change->next();
    const Entry* activity = m_checked.plan.activityEntry;
    const bool builds = m_checked.work == ActivityKind::Build;
    Project project = m_checked.project;
    std::erase_if(character.state.projects, [&](const Project& other) { return isSameWork(project, other); });

    bool isSound = true;
    if (builds) {
        if (m_checked.plan.buyOutright) project.done = project.needed;
    } else if (m_checked.work == ActivityKind::CraftMagic) {
        craftMagic(project);
    } else {
        isSound = workByTheDay(project);
    }
    addCopper(-m_checked.livingFor(m_days));
    liveThroughTheDays();
    const bool isDone = project.done >= project.needed && !builds;
    std::optional<Possession> goods = isDone ? productOf(project) : std::nullopt;

    rollComplication();
    m_workHasEnded = isDone || m_workIsLost;
    if (m_workIsLost) {
        m_change->tell(
            DowntimeEvent{.type = Told::Lost, .entry = productEntry() != nullptr ? productEntry() : activity});
    } else if (isDone && m_checked.work == ActivityKind::Train) {
        finishTraining();
    } else if (goods) {
        m_change->tell(DowntimeEvent{
            .type = isSound ? Told::Made : Told::Spoiled, .entry = productEntry(), .amount = goods->quantity});
        if (isSound) stock(character, m_before.rulebook(), std::move(*goods));
    } else if (!isDone) {
        // Slowdowns do not add up: the worst one counts.
        if (m_daysPercent)
            setPace(project, *m_daysPercent < whole ? *m_daysPercent : std::max(*m_daysPercent, project.daysPercent));
        m_change->tell(
            DowntimeEvent{.type = Told::Progress, .entry = activity, .amount = project.done, .target = project.needed});
        character.state.projects.push_back(std::move(project));
        // A house that already stands becomes a home at once.
        advanceCalendar(character, m_before.rulebook(), 0);
    }
}

std::optional<Reason> refusalOf(const Evaluation& character, const EndSlowdown& command) {
    const auto isMeant = [&](const Project& project) { return isMeantBy(command, project); };
    if (std::ranges::any_of(character.character().state.projects, isMeant)) return std::nullopt;
    return Reason{.cause = Cause::NoSlowdown};
}

void run(Change& change, const EndSlowdown& command) {
    refuseIf(refusalOf(change.now(), command));
    for (Project& project : change.state().projects) {
        if (isMeantBy(command, project)) setPace(project, whole);
    }
    change.journal("pace");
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
