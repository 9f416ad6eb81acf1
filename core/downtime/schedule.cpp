#include "sheetwright/downtime/schedule.h"

#include <algorithm>
#include <limits>

#include "downtime/week.h"

namespace sheetwright {
namespace {

/// A house that is being built takes no week of its owner's.
CheckedPlan checkedForSchedule(const Evaluation& character, const Plan& plan) {
    CheckedPlan checked(character, plan);
    if (checked.work == ActivityKind::Build && !checked.starts) throw Refused({.cause = Cause::UnderWay});
    return checked;
}

std::optional<Reason> refusalOfNextWeek(const Evaluation& character, const Plan& plan) {
    try {
        forecastFor(character, checkedForSchedule(character, plan));
        return std::nullopt;
    } catch (const Refused& refused) {
        const Entry* activity = character.rulebook().find(Kind::Activity, plan.activity);
        return concerning(activity != nullptr ? activity->name : plan.activity, refused.reason);
    }
}

bool endsTheWork(const Event& event) {
    using enum DowntimeEvent::Type;
    const auto* happening = std::get_if<DowntimeEvent>(&event);
    if (happening == nullptr) return false;
    return happening->type == Made || happening->type == Spoiled || happening->type == Lost ||
           happening->type == Trained;
}

/// Moves the project on by its slowest week.
void passSlowestWeek(CheckedPlan& checked) {
    Project& project = checked.project;
    checked.upFront = 0;
    if (checked.work == ActivityKind::CraftMagic) {
        const int left = checked.checkedWorkLeft();
        project.done += left > 0 ? std::min(left, checked.weeklyWork(0)) : checked.weeklyWork(std::nullopt);
        return;
    }
    project.done += checked.days;
    checked.days = std::min(daysPerWeek, project.needed - project.done);
    if (checked.work == ActivityKind::Train)
        checked.upFront = std::int64_t{checked.terms->copper} * checked.days / daysPerWeek;
}

ScheduleBill::Line billForProject(const Evaluation& character, CheckedPlan& checked, int weeks) {
    const Project& project = checked.project;
    const std::int64_t workLeft = std::int64_t{project.needed - project.done} * copperPerGold;
    const std::int64_t wholeMagicItem = checked.upFront + percentOf(workLeft, checked.goldPercent);
    ScheduleBill::Line line;
    std::int64_t living = 0;
    for (int week = 0; week < weeks && project.done < project.needed; ++week) {
        const Forecast forecast = forecastFor(character, checked);
        line.days += forecast.days;
        line.copper += forecast.copper;
        living += checked.livingFor(forecast.days);
        passSlowestWeek(checked);
    }
    // Each week may be the dearest, but no work is paid for twice.
    if (checked.work == ActivityKind::CraftMagic) line.copper = std::min(line.copper, wholeMagicItem);
    line.copper += living;
    return line;
}

/// Leaves the projects of `ahead` as these weeks would.
ScheduleBill::Line billForWeeks(const Rulebook& rulebook, Character& ahead, const SpendDowntime& spending) {
    const Evaluation character(rulebook, ahead);
    CheckedPlan checked = checkedForSchedule(character, spending.plan);
    // The odds are slow to work out, and no cost rests on them.
    checked.checks.clear();
    const int weeks = std::max(1, spending.weeks);
    if (!checked.isProject()) {
        const Forecast week = forecastFor(character, checked);
        return {.days = bounded(std::int64_t{week.days} * weeks),
                .copper = (week.copper + week.livingCopper) * weeks,
                .offersLapse = checked.work == ActivityKind::Buy || checked.work == ActivityKind::Sell};
    }
    ScheduleBill::Line line = billForProject(character, checked, weeks);
    std::erase_if(ahead.state.projects, [&](const Project& other) { return isSameWork(other, checked.project); });
    if (checked.project.done < checked.project.needed) ahead.state.projects.push_back(checked.project);
    return line;
}

}  // namespace

void run(Change& change, const FollowSchedule& command) {
    if (command.schedule.empty()) throw Refused({.cause = Cause::NothingChosen});
    refuseIf(refusalOfNextWeek(change.now(), command.schedule.front().plan));
    for (const SpendDowntime& spending : command.schedule) {
        bool finished = false;
        for (int week = 0; week < std::max(1, spending.weeks) && !finished; ++week) {
            if (const std::optional<Reason> refusal = refusalOfNextWeek(change.now(), spending.plan)) {
                change.tell(Stopped{*refusal});
                return;
            }
            finished = Week(change, spending.plan).run();
            change.settle();
        }
    }
}

Schedule remainderOf(Schedule schedule, const Applied& result) {
    bool finished = false;
    for (const Event& event : result.events) {
        finished = finished || endsTheWork(event);
        const auto* line = std::get_if<Journaled>(&event);
        if (line == nullptr || line->entry.type != "downtime" || schedule.empty()) continue;
        --schedule.front().weeks;
        if (finished || schedule.front().weeks <= 0) schedule.erase(schedule.begin());
        finished = false;
    }
    return schedule;
}

ScheduleBill billOf(const Evaluation& character, const Schedule& schedule) {
    Character ahead = character.character();
    ahead.purse = {{"gp", std::numeric_limits<int>::max() / copperPerGold}};
    ScheduleBill bill;
    for (const SpendDowntime& spending : schedule) {
        try {
            bill.lines.push_back(billForWeeks(character.rulebook(), ahead, spending));
        } catch (const Refused& refused) {
            bill.lines.push_back({.refusal = refused.reason});
        }
        bill.days = bounded(std::int64_t{bill.days} + bill.lines.back().days);
        bill.copper += bill.lines.back().copper;
    }
    int daysLeft = bill.days;
    for (ScheduleBill::Line& line : bill.lines) {
        daysLeft -= line.days;
        line.offersLapse = line.offersLapse && daysLeft > 0;
    }
    bill.exceedsPurse = bill.copper > copperIn(character.character().purse);
    return bill;
}

}  // namespace sheetwright
