// The audit of the origin, the levels, lasting changes and picks.

#include <algorithm>

#include "campaign/auditor.h"
#include "character/purse.h"
#include "character/tally.h"
#include "evaluation/sheet_paths.h"
#include "sheetwright/building/experience.h"
#include "sheetwright/character/journal.h"
#include "sheetwright/downtime/activities.h"

namespace sheetwright {
namespace {

std::string textOf(std::optional<int> number) { return number ? std::to_string(*number) : ""; }

std::vector<std::string> without(std::vector<std::string> names, const std::vector<std::string>& others) {
    for (const std::string& other : others) {
        if (const auto found = std::ranges::find(names, other); found != names.end()) names.erase(found);
    }
    return names;
}

std::string nameOf(const Evaluation& character, Kind kind, const std::string& id) {
    const Entry* entry = character.rulebook().find(kind, id);
    return entry != nullptr ? entry->name : id;
}

/// Its picks are compared with all others.
LastingChange withoutPicks(LastingChange change) {
    change.choices.clear();
    change.other.clear();
    return change;
}

Finding findingOfChange(const Evaluation& holder, const LastingChange& change, int amount) {
    Finding finding{.type = Finding::Type::Gift,
                    .level = change.afterLevel,
                    .subject = change.label,
                    .amount = amount,
                    .gift = change};
    if (!change.event.empty()) {
        finding.type = Finding::Type::PackEvent;
        finding.subject = nameOf(holder, Kind::Event, change.event);
    } else if (!change.swap.empty()) {
        finding.type = Finding::Type::Swap;
        finding.subject = change.swap;
    }
    return finding;
}

std::string keyOfChange(const LastingChange& change) {
    return "/changes " + std::to_string(change.afterLevel) + " " + change.swap + change.event + change.label +
           change.effects;
}

std::string changeAsText(const LastingChange& change) {
    Character holder;
    holder.changes = {change};
    return toJson(holder).at("changes").front().dump();
}

}  // namespace

void Auditor::origin() {
    const auto compare = [&](const std::string& place, Finding finding, const auto& was, const auto& now) {
        if (was == now) return;
        // What was still open may be filled.
        if (!finding.from.empty() && finding.type != Type::Name) {
            finding.standing = Standing::Unexplained;
            finding.why = Why::PastChanged;
            finding.corrections = {restoring(place, was)};
        }
        report(place + " " + Json(now).dump(), std::move(finding));
    };
    compare("/id", {.type = Type::Id, .from = m_old.id, .to = m_new->id}, m_old.id, m_new->id);
    compare("/name", {.type = Type::Name, .from = m_old.name, .to = m_new->name}, m_old.name, m_new->name);
    for (const Ability ability : allAbilities) {
        const auto score = [&](const Character& one) { return one.abilities ? (*one.abilities)[ability] : 0; };
        const auto text = [&](const Character& one) { return one.abilities ? std::to_string(score(one)) : ""; };
        compare("/abilities/" + std::string(idOf(ability)),
                {.type = Type::Score,
                 .subject = m_later.sheet().abilities[ability].entry->name,
                 .from = text(m_old),
                 .to = text(*m_new)},
                score(m_old), score(*m_new));
    }
    compare("/race",
            {.type = Type::Race,
             .from = nameOf(m_earlier, Kind::Race, m_old.race),
             .to = nameOf(m_later, Kind::Race, m_new->race)},
            m_old.race, m_new->race);
    compare("/background",
            {.type = Type::Background,
             .from = nameOf(m_earlier, Kind::Background, m_old.background),
             .to = nameOf(m_later, Kind::Background, m_new->background)},
            m_old.background, m_new->background);
}

void Auditor::judgeNewLevel(Finding& finding) const {
    const Campaign& rules = m_new->campaign;
    const bool isMilestones = m_dms != nullptr && m_dms->advancement == Advancement::Milestones;
    // One who stops counting still has what was counted.
    const std::optional<int> experience = m_new->experience ? m_new->experience : m_old.experience;
    const int needed = experience && !isMilestones ? experienceFor(m_later.rulebook(), finding.level) : 0;
    const bool isAllowed = rules.levelAllowed > 0 && finding.level <= rules.levelAllowed;
    if (rules.levelAllowed > 0 && !isAllowed) {
        finding.standing = Standing::Unexplained;
        finding.why = Why::NotAllowed;
        finding.expected = rules.levelAllowed;
    } else if (finding.level <= (m_dms != nullptr ? m_dms->start.level : 1) ||
               (isAllowed && (!experience || isMilestones))) {
        finding.why = Why::Allowed;
    } else if (m_isNewcomer && !isAllowed && m_dms != nullptr && !m_dms->id.empty() &&
               (!experience || (*experience >= needed && countOf(m_evidence.surplus(), "experience") > 0))) {
        // It is above the campaign's start, and nothing shows how it got there.
        finding.standing = Standing::Claimed;
    } else if (experience && !isMilestones) {
        finding.standing = *experience < needed ? Standing::Unexplained : Standing::InOrder;
        finding.why = *experience < needed ? Why::NotEarned : Why::Earned;
        finding.amount = *experience;
        finding.expected = needed;
    }
}

void Auditor::levels() {
    const Level none;
    // A newcomer's levels stand or fall with the last.
    const std::size_t approved = m_isNewcomer && !m_old.levels.empty() ? m_old.levels.size() - 1 : m_old.levels.size();
    for (std::size_t index = 0; index < std::max(approved, m_new->levels.size()); ++index) {
        const bool isPast = index < approved;
        const Level& was = isPast ? m_old.levels[index] : none;
        const Level& now = index < m_new->levels.size() ? m_new->levels[index] : none;
        const std::string path = elementPath("/levels", index);
        const Finding ofThisLevel{.standing = isPast ? Standing::Unexplained : Standing::InOrder,
                                  .why = isPast ? Why::PastChanged : Why::None,
                                  .level = static_cast<int>(index) + 1};
        if (was.classId != now.classId) {
            Finding finding = ofThisLevel;
            finding.type = Type::Class;
            finding.from = nameOf(m_earlier, Kind::Class, was.classId);
            finding.to = nameOf(m_later, Kind::Class, now.classId);
            if (!isPast) judgeNewLevel(finding);
            if (!isPast && index + 1 == m_new->levels.size()) finding.corrections = {{.place = path}};
            report(path + " " + now.classId, std::move(finding));
        }
        if (&now == &none || was.hitDie == now.hitDie) continue;
        Finding finding = ofThisLevel;
        finding.type = Type::HitDie;
        finding.from = textOf(was.hitDie);
        finding.to = textOf(now.hitDie);
        finding.corrections = {{.place = path + "/hit_die", .value = finding.from}};
        report(path + "/hit_die " + textOf(now.hitDie), std::move(finding));
    }
}

bool Auditor::hasTrained(Finding& finding) {
    const std::vector<Evidence::Fresh*> weeks = m_evidence.weeksOf(ActivityKind::Train);
    if (weeks.empty()) return false;
    int& unjournaled = m_evidence.surplus()["trained"];
    if (unjournaled > 0) {
        // Older entries do not say that the training ended, so its days and gold are counted.
        Character pupil = m_old;
        receive(pupil.purse, std::numeric_limits<int>::max() / 4);
        const Entry* activity = activityOf(weeks.front()->entry, m_later.rulebook());
        const auto result = forecastOf({m_earlier.rulebook(), pupil}, {.activity = activity->id});
        const Forecast* course = std::get_if<Forecast>(&result);
        if (course == nullptr || course->days <= 0) return false;
        std::int64_t days = 0;
        std::int64_t paid = 0;
        for (const Evidence::Fresh* week : weeks) {
            days += week->entry.quantity;
            paid -= week->copper;
        }
        const std::int64_t needed = std::int64_t{course->daysInAll} * unjournaled;
        if (days < needed || paid < course->copper * needed / course->days) {
            --unjournaled;
            return false;
        }
    }
    cite(finding, *weeks.back());
    return true;
}

void Auditor::judgeNewChange(Finding& finding, const LastingChange& change) {
    const auto doubt = [&](Why why) {
        finding.standing = Standing::Unexplained;
        finding.why = why;
    };
    if (!m_isNewcomer && std::cmp_less(change.afterLevel, m_old.levels.size())) {
        doubt(Why::PastChanged);
    } else if (change.swap == trainingSwap) {
        if (!hasTrained(finding)) doubt(Why::NoTraining);
    } else if (!change.swap.empty()) {
        const auto inThePool = [&](const Character& one) {
            return std::ranges::count_if(one.changes, [&](const LastingChange& any) {
                return any.swap == change.swap && any.afterLevel == change.afterLevel;
            });
        };
        // The rest before the approval may not have been used for one yet.
        const int rests = 1 + m_evidence.count("long-rest") + m_evidence.count(entry_types::downtime);
        if (inThePool(*m_new) - inThePool(m_old) > rests) doubt(Why::NoRest);
    } else if (!change.event.empty()) {
        const Entry* event = m_later.rulebook().find(Kind::Event, change.event);
        // Such as a manual, which has the event's id and works once.
        const bool ownsItsSource =
            countOf(amountsOf(m_old), "item:" + change.event) + countOf(amountsOf(*m_new), "item:" + change.event) > 0;
        if (event != nullptr && event->hasTag(tags::toll)) {
            finding.why = Why::Loss;
        } else if (ownsItsSource && std::ranges::count(m_new->changes, change.event, &LastingChange::event) == 1) {
            finding.standing = Standing::Claimed;
        } else {
            doubt(Why::NoSource);
        }
    } else {
        const auto isIt = [&](const LastingChange& gift) {
            return std::tie(gift.label, gift.note, gift.effects) == std::tie(change.label, change.note, change.effects);
        };
        std::ptrdiff_t given = 0;
        for (Evidence::Fresh& fresh : m_evidence.entries()) {
            const bool isOnItsWord = m_dms == nullptr && fresh.entry.type == entry_types::award &&
                                     fresh.entry.what.find(change.label) != std::string::npos;
            const std::ptrdiff_t count =
                fresh.award != nullptr ? std::ranges::count_if(fresh.award->gifts, isIt) : int{isOnItsWord};
            if (count > 0) cite(finding, fresh);
            given += count;
        }
        if (given >= std::ranges::count_if(m_new->changes, isIt) - std::ranges::count_if(m_old.changes, isIt)) return;
        finding.entry.reset();
        doubt(Why::NoSource);
        if (change.effects.empty() || change.effects == "[]") finding.standing = Standing::Claimed;
    }
}

void Auditor::lastingChanges() {
    std::vector<bool> isKept(m_new->changes.size());
    for (std::size_t earlier = 0; earlier < m_old.changes.size(); ++earlier) {
        const LastingChange was = withoutPicks(m_old.changes[earlier]);
        std::size_t later = 0;
        while (later < isKept.size() && (isKept[later] || withoutPicks(m_new->changes[later]) != was)) ++later;
        if (later < isKept.size()) {
            isKept[later] = true;
            m_changes.emplace_back(earlier, later);
            continue;
        }
        Finding finding = findingOfChange(m_earlier, was, -1);
        // What belongs to a planned level has not happened yet.
        if (was.afterLevel > std::max<std::ptrdiff_t>(1, std::ssize(m_old.levels))) continue;
        finding.standing = Standing::Unexplained;
        finding.why = Why::PastChanged;
        finding.corrections = {{.place = "/changes", .value = changeAsText(m_old.changes[earlier]), .by = 1}};
        report(keyOfChange(was) + " gone", std::move(finding));
    }
    for (std::size_t later = 0; later < isKept.size(); ++later) {
        if (isKept[later]) continue;
        const LastingChange& change = m_new->changes[later];
        Finding finding = findingOfChange(m_later, change, 1);
        judgeNewChange(finding, change);
        finding.corrections = {{.place = "/changes", .value = changeAsText(change), .by = -1}};
        report(keyOfChange(change), std::move(finding));
    }
}

/// Empty where what the choice stood in is gone, which is reported by itself.
std::string Auditor::laterPathOf(const std::string& path) const {
    for (const auto& [list, twins] : {std::pair{"/changes", &m_changes}, std::pair{"/inventory", &m_items}}) {
        if (!path.starts_with(list)) continue;
        for (const auto& [earlier, later] : *twins) {
            const std::string start = elementPath(list, earlier) + "/";
            if (path.starts_with(start)) return elementPath(list, later) + "/" + path.substr(start.size());
        }
        return {};
    }
    return path;
}

void Auditor::judgeCopies(Finding& finding, const Picks& gained) {
    for (const std::string& spell : gained) {
        const std::string id = "copied:" + spell;
        const auto copies = [&](const JournalEntry& entry) { return entry.amounts.contains(id); };
        const bool wasLeftOut = m_approved->pages != Pages::None && std::ranges::any_of(m_old.journal, copies);
        if (countOf(m_evidence.surplus(), id) <= 0 || wasLeftOut) {
            if (Evidence::Fresh* fresh = m_evidence.moving(id, 1);
                fresh != nullptr && finding.standing == Standing::InOrder)
                cite(finding, *fresh);
            continue;
        }
        std::int64_t price = 0;
        for (const SpellLine& line : m_later.sheet().spells) {
            if (line.entry->key == spell) price = std::max(price, std::int64_t{line.copyGold} * copperPerGold);
        }
        if (!m_evidence.pay(price)) {
            finding.standing = Standing::Unexplained;
            finding.expected += price;
        }
        finding.why = finding.isUnexplained() ? Why::NotPaid : Why::PaidFor;
        finding.entry.reset();
    }
}

void Auditor::comparePicks(const ChoiceLine* was, const ChoiceLine* now) {
    const ChoiceLine none;
    const ChoiceLine& line = now != nullptr ? *now : *was;
    const ChoiceLine& before = was != nullptr ? *was : none;
    const ChoiceLine& after = now != nullptr ? *now : none;
    const Picks lost = without(before.picks, after.picks);
    const Picks gained = without(after.picks, before.picks);
    if (lost.empty() && gained.empty()) return;
    Finding finding{.type = Type::Choice,
                    .level = line.level,
                    .subject = line.name,
                    .from = joined(without(before.pickNames, after.pickNames)),
                    .to = joined(without(after.pickNames, before.pickNames))};
    if (line.purpose == ChoicePurpose::Drop) std::swap(finding.from, finding.to);
    const bool swapsLate =
        line.purpose == ChoicePurpose::Drop && was != nullptr && line.optional && line.path.starts_with("/levels");
    const bool isHidden = isExcerpt() && line.path.starts_with("/inventory") && gained.empty();
    if (line.timing == ChoiceTiming::Level && (!lost.empty() || swapsLate) && !isHidden) {
        finding.standing = Standing::Unexplained;
        finding.why = Why::PastChanged;
    }
    if (line.timing == ChoiceTiming::Copied) judgeCopies(finding, gained);
    if (now != nullptr && !line.path.starts_with("/inventory"))
        finding.corrections = {before.picks.empty() ? Correction{line.path} : restoring(line.path, before.picks)};
    report(line.path + " " + joined(after.picks), std::move(finding));
}

void Auditor::picks() {
    std::map<std::string, const ChoiceLine*> earlier;
    for (const ChoiceLine& line : m_earlier.sheet().choices) {
        const std::string path = laterPathOf(line.path);
        if (!path.empty() && std::cmp_less_equal(line.level, m_new->levels.size())) earlier.emplace(path, &line);
    }
    for (const ChoiceLine& line : m_later.sheet().choices) {
        const auto twin = earlier.extract(line.path);
        // A new item's picks are part of it.
        if (!twin.empty() || !line.path.starts_with("/inventory"))
            comparePicks(twin.empty() ? nullptr : twin.mapped(), &line);
    }
    for (const auto& [path, line] : earlier) comparePicks(line, nullptr);
}

}  // namespace sheetwright
