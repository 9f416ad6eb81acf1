#include "sheetwright/campaign/comparison.h"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include "sheetwright/campaign/excerpt.h"
#include "sheetwright/character/journal.h"

namespace sheetwright {
namespace {

using Type = Difference::Type;

struct ByContent {
    bool operator()(const JournalEntry& left, const JournalEntry& right) const { return left < right; }
};
using JournalEntries = std::set<std::reference_wrapper<const JournalEntry>, ByContent>;

std::string joined(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) text += (text.empty() ? "" : ", ") + word;
    return text;
}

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

class Comparison {
public:
    Comparison(const Evaluation& earlier, const Evaluation& later)
        : m_earlier(&earlier),
          m_later(&later),
          m_levelled(levelledWith(earlier.character(), later.character())),
          m_old(&m_levelled),
          m_new(&later.character()) {}

    std::vector<Difference> run() {
        origin();
        levels();
        picks();
        changes();
        items();
        journal();
        std::ranges::stable_sort(m_found, {}, [](const Difference& found) {
            return found.level == 0 && found.type > Type::PackEvent ? maxLevel + 1 : found.level;
        });
        return std::move(m_found);
    }

private:
    void note(Type type, bool ofThePast, int level, std::string subject, std::string from, std::string to) {
        if (from != to)
            m_found.push_back({.type = type,
                               .ofThePast = ofThePast,
                               .level = level,
                               .subject = std::move(subject),
                               .from = std::move(from),
                               .to = std::move(to)});
    }

    void origin() {
        note(Type::Name, false, 0, "", m_old->name, m_new->name);
        for (const Ability ability : allAbilities) {
            const auto score = [&](const Character& character) {
                return character.abilities ? std::to_string((*character.abilities)[ability]) : "";
            };
            note(Type::Score, m_old->abilities.has_value(), 0, m_later->sheet().abilities[ability].entry->name,
                 score(*m_old), score(*m_new));
        }
        note(Type::Race, !m_old->race.empty(), 0, "", nameOf(*m_earlier, Kind::Race, m_old->race),
             nameOf(*m_later, Kind::Race, m_new->race));
        note(Type::Background, !m_old->background.empty(), 0, "",
             nameOf(*m_earlier, Kind::Background, m_old->background),
             nameOf(*m_later, Kind::Background, m_new->background));
        note(Type::Experience, false, 0, "", textOf(m_old->experience), textOf(m_new->experience));
        note(Type::Packs, true, 0, "", joined(m_old->packs), joined(m_new->packs));
        if (m_old->campaign != m_new->campaign)
            m_found.push_back(
                {.type = Type::Campaign, .ofThePast = true, .from = m_old->campaign.name, .to = m_new->campaign.name});
    }

    void levels() {
        const Level none;
        for (std::size_t index = 0; index < std::max(m_old->levels.size(), m_new->levels.size()); ++index) {
            const bool past = index < m_old->levels.size();
            const Level& was = past ? m_old->levels[index] : none;
            const Level& now = index < m_new->levels.size() ? m_new->levels[index] : none;
            const int level = static_cast<int>(index) + 1;
            note(Type::Class, past, level, "", nameOf(*m_earlier, Kind::Class, was.classId),
                 nameOf(*m_later, Kind::Class, now.classId));
            if (&now != &none) note(Type::HitDie, past, level, "", textOf(was.hitDie), textOf(now.hitDie));
        }
    }

    void picks() {
        std::vector<std::pair<const ChoiceLine*, const ChoiceLine*>> pairs;
        const auto& before = m_earlier->sheet().choices;
        const auto& after = m_later->sheet().choices;
        const ChoiceLine none;
        for (const ChoiceLine& line : after) {
            const auto twin = std::ranges::find(before, line.path, &ChoiceLine::path);
            pairs.emplace_back(twin != before.end() ? &*twin : &none, &line);
        }
        for (const ChoiceLine& line : before) {
            if (std::ranges::find(after, line.path, &ChoiceLine::path) == after.end()) pairs.emplace_back(&line, &none);
        }
        for (const auto& [was, now] : pairs) {
            const ChoiceLine& line = now != &none ? *now : *was;
            // An item's picks are part of its name.
            if (line.path.starts_with("/inventory")) continue;
            const auto lost = without(was->pickNames, now->pickNames);
            const bool swapsLate = line.purpose == ChoicePurpose::Drop && was != &none;
            const bool past = line.timing == ChoiceTiming::Level && (!lost.empty() || (swapsLate && line.optional));
            std::string from = joined(lost);
            std::string to = joined(without(now->pickNames, was->pickNames));
            if (line.purpose == ChoicePurpose::Drop) std::swap(from, to);
            note(Type::Choice, past, line.level, line.name, std::move(from), std::move(to));
        }
    }

    void changes() {
        const auto list = [&](const Character& holder, const Character& other, bool added) {
            std::vector<LastingChange> others = other.changes;
            for (const LastingChange& change : holder.changes) {
                const auto twin = std::ranges::find(others, change);
                if (twin != others.end()) {
                    others.erase(twin);
                } else if (change.swap.empty()) {
                    const std::string name =
                        change.event.empty() ? change.label : nameOf(*m_later, Kind::Event, change.event);
                    m_found.push_back({.type = change.event.empty() ? Type::Gift : Type::PackEvent,
                                       .ofThePast = !added || std::cmp_less(change.afterLevel, m_old->levels.size()),
                                       .level = change.afterLevel,
                                       .subject = name,
                                       .from = added ? "" : "1",
                                       .to = added ? "1" : ""});
                }
            }
        };
        list(*m_old, *m_new, false);
        list(*m_new, *m_old, true);
    }

    void items() {
        std::map<std::string, std::pair<std::int64_t, std::int64_t>> counts;
        for (std::size_t index = 0; index < m_old->inventory.size(); ++index)
            counts[m_earlier->sheet().items[index].name].first += m_old->inventory[index].quantity;
        for (std::size_t index = 0; index < m_new->inventory.size(); ++index)
            counts[m_later->sheet().items[index].name].second += m_new->inventory[index].quantity;
        // All that can be said of equipment that was left out is that it was.
        if (lacksEquipment(*m_new) && !lacksEquipment(*m_old))
            std::erase_if(counts, [](const auto& item) { return item.second.second == 0; });
        const auto text = [](std::int64_t count) { return count == 0 ? "" : std::to_string(count); };
        for (const auto& [name, count] : counts)
            note(Type::Item, false, 0, name, text(count.first), text(count.second));
    }

    void journal() {
        const auto [oldEnd, firstNew] = std::ranges::mismatch(m_old->journal, m_new->journal);
        const JournalEntries oldRest(oldEnd, m_old->journal.end());
        const JournalEntries newRest(firstNew, m_new->journal.end());
        std::int64_t explained = 0;
        for (auto entry = oldEnd; entry != m_old->journal.end(); ++entry) {
            explained -= entry->copper;
            // The last entry, such as a fight, may simply have gone on.
            const bool wentOn = isRunning(*entry) && entry + 1 == m_old->journal.end() &&
                                firstNew != m_new->journal.end() && isRunning(*firstNew) && firstNew->day == entry->day;
            const bool kept = newRest.contains(*entry);
            if (!wentOn && !kept) m_found.push_back({.type = Type::Journal, .ofThePast = true, .entry = *entry});
        }
        for (auto entry = firstNew; entry != m_new->journal.end(); ++entry) {
            explained += entry->copper;
            if (!oldRest.contains(*entry)) m_found.push_back({.type = Type::Journal, .entry = *entry});
        }
        const std::int64_t before = copperIn(m_old->purse);
        const std::int64_t after = copperIn(m_new->purse);
        const bool outfitted = m_old->inventory.empty() && m_old->purse.empty();
        const auto lacksCoins = [](const Character& one) { return lacksEquipment(one) && one.purse.empty(); };
        if (lacksCoins(*m_old) || lacksCoins(*m_new)) return;
        note(Type::Coins, !outfitted && after - before != explained, 0, "", std::to_string(before),
             std::to_string(after));
    }

    const Evaluation* m_earlier;
    const Evaluation* m_later;
    Character m_levelled;
    const Character* m_old;
    const Character* m_new;
    std::vector<Difference> m_found;
};

}  // namespace

std::vector<Difference> differences(const Evaluation& earlier, const Evaluation& later) {
    return Comparison(earlier, later).run();
}

}  // namespace sheetwright
