#include "transfer/placing.h"

#include <set>

#include "change/change.h"
#include "evaluation/level_replay.h"
#include "transfer/pairing.h"

namespace sheetwright {
namespace {

/// Choices are filled in this order, since the earlier ones give, or open, what the later ones would take.
enum class Turn : std::uint8_t { Archetype, Options, Scores, Training, Expertise, Spells, Copies, Prepared };

Turn turnOf(const ChoiceLine& line) {
    if (line.timing == ChoiceTiming::Copied) return Turn::Copies;
    if (line.kind == "prepared") return Turn::Prepared;
    if (line.kind == "archetype") return Turn::Archetype;
    if (line.kind == "ability") return Turn::Scores;
    if (line.kind == "proficiency") return Turn::Training;
    if (line.kind == "expertise") return Turn::Expertise;
    return line.ofSpells ? Turn::Spells : Turn::Options;
}

int levelOfWant(const Want& want) {
    if (want.meanings.empty()) return 0;
    const std::optional<SpellFacts>& spell = want.meanings.front()->spell();
    return spell ? spell->level : 0;
}

class Placer {
public:
    Placer(BuildDraft& draft, Wants wants, Faithful faithful)
        : m_draft(&draft), m_wants(std::move(wants)), m_faithful(faithful) {
        // The high spells are the hard ones to place, and the costly ones to copy.
        std::ranges::stable_sort(m_wants, std::greater{}, levelOfWant);
    }

    void run() {
        const auto isOfOrigin = [](const ChoiceLine& line) { return originOf(line) != "class"; };
        while (placeUpTo(Turn::Scores) || guessOption(isOfOrigin) || placeUpTo(Turn::Spells) || placeOneBySwap() ||
               placeUpTo(Turn::Prepared) || guessOption([](const ChoiceLine&) { return true; })) {
        }
    }

private:
    [[nodiscard]] Wants unmet() const { return unmetIn(m_draft->build(), m_wants); }

    /// Fills the choices of the first turn that has a use for any want. Returns whether anything changed.
    bool placeUpTo(Turn last) {
        const Wants wants = unmet();
        if (wants.empty()) return false;
        OptionsByPath offers = LevelReplay::optionsIn(m_draft->build(), std::nullopt);
        for (auto turn = Turn::Archetype; turn <= last; turn = static_cast<Turn>(static_cast<int>(turn) + 1)) {
            std::vector<const ChoiceLine*> places;
            for (const ChoiceLine& line : m_draft->build().choices) {
                if (line.room <= 0 || turnOf(line) != turn) continue;
                if (turn == Turn::Copies) offers.merge(LevelReplay::optionsIn(m_draft->build(), line.path));
                places.insert(places.end(), std::min(static_cast<std::size_t>(line.room), wants.size()), &line);
            }
            const std::vector<Placement> picks = paired(wants, places, offers);
            if (picks.empty()) continue;
            take(picks, turn == Turn::Archetype && m_faithful == Faithful::Yes);
            return true;
        }
        return false;
    }

    [[nodiscard]] const Entry* offerFor(const Want& want, const ChoiceLine& line, const OptionsByPath& offers) const {
        const auto options = offers.find(line.path);
        if (options == offers.end()) return nullptr;
        const bool takesAny = m_faithful == Faithful::Yes && turnOf(line) == Turn::Archetype;
        for (const Option& option : options->second) {
            const bool isOpen = (takesAny || !option.refusal) && want.means(option.entry);
            if (isOpen && !m_refused.contains({line.path, option.entry->key})) return option.entry;
        }
        return nullptr;
    }

    /// Each want goes where it came from if it can, and elsewhere if that lets more of them in.
    [[nodiscard]] std::vector<Placement> paired(const Wants& wants, const std::vector<const ChoiceLine*>& places,
                                                const OptionsByPath& offers) const {
        Pairing pairing(wants.size(), places.size());
        for (const Fit fit : {Fit::Close, Fit::Loose}) {
            for (std::size_t taker = 0; taker < wants.size(); ++taker) {
                bool fits = false;
                for (std::size_t place = 0; place < places.size(); ++place) {
                    const ChoiceLine& line = *places[place];
                    if (place == 0 || &line != places[place - 1])
                        fits = fitOf(wants[taker], line, m_draft->character()) == fit &&
                               offerFor(wants[taker], line, offers) != nullptr;
                    if (fits) pairing.allow(taker, place);
                }
            }
            pairing.seatAll();
        }
        std::vector<Placement> picks;
        for (std::size_t place = 0; place < places.size(); ++place) {
            if (const auto taker = pairing.takerAt(place))
                picks.push_back({places[place]->path, offerFor(wants[*taker], *places[place], offers)->key});
        }
        return picks;
    }

    /// Each pick was on offer by itself, but one may rule out another.
    void take(const std::vector<Placement>& picks, bool evenIfRefused) {
        if (evenIfRefused) {
            *m_draft = m_draft->with(picks);
            m_refused.insert(picks.begin(), picks.end());
            return;
        }
        const std::size_t lacking = unmet().size();
        BuildDraft all = m_draft->with(picks);
        if (unmetIn(all.build(), m_wants).size() + picks.size() <= lacking && m_draft->adoptIfSound(std::move(all)))
            return;
        for (const Placement& pick : picks) {
            BuildDraft next = m_draft->with({pick});
            const bool helps = unmetIn(next.build(), m_wants).size() < unmet().size();
            if (!helps || !m_draft->adoptIfSound(std::move(next))) m_refused.insert(pick);
        }
    }

    /// Picks the option that lets the most wants in, at the first open choice where any does.
    template <typename Test>
    bool guessOption(Test isOpenToGuessing) {
        constexpr std::size_t mostTried = 40;
        if (unmet().empty()) return false;
        for (const ChoiceLine& line : m_draft->build().choices) {
            if (!line.needsPicks() || line.kind != "option" || !isOpenToGuessing(line)) continue;
            if (!m_guessedAt.insert(line.path).second) continue;
            const Entries options = LevelReplay::offeredAt(m_draft->build(), line.path);
            if (options.size() > mostTried) continue;
            std::optional<Placement> best;
            int bestGain = 0;
            for (const Entry* option : options) {
                const int gain = gainFrom(*m_draft, {line.path, option->key}, m_wants);
                if (gain > bestGain) best = {line.path, option->key};
                bestGain = std::max(bestGain, gain);
            }
            if (best && m_draft->adoptIfSound(m_draft->with({*best}))) return true;
        }
        return false;
    }

    /// A spell that is too high for the choices that are left was got by giving up another: which, nobody knows.
    bool placeOneBySwap() {
        const Wants wants = unmet();
        if (wants.empty()) return false;
        const BuildDraft before = *m_draft;
        const std::vector<ChoiceLine>& lines = before.build().choices;
        for (const ChoiceLine& open : lines) {
            if (!open.needsPicks() || !(open.kind == "spell" || open.kind == "option")) continue;
            const auto isOfUse = [&](const Want& want) {
                return !want.meanings.empty() && (want.meanings.front()->kind == Kind::Spell) == open.ofSpells &&
                       fitOf(want, open, before.character()) != Fit::None;
            };
            if (std::ranges::none_of(wants, isOfUse) || !m_swappedFrom.emplace(open.path, open.room).second) continue;
            const Entries fillers = LevelReplay::offeredAt(before.build(), open.path);
            const auto filler = std::ranges::find_if(fillers, [&](const Entry* entry) {
                return std::ranges::none_of(m_wants, [&](const Want& want) { return want.means(entry); });
            });
            if (filler != fillers.end() && swapAway(before.with({{open.path, (*filler)->key}}), open, **filler, wants))
                return true;
        }
        return false;
    }

    /// At the first level that can trade the filler for one of the wants.
    bool swapAway(const BuildDraft& filled, const ChoiceLine& open, const Entry& filler, const Wants& wants) {
        const std::string ofClass = classOf(open, filled.character());
        for (const ChoiceLine& drop : filled.build().choices) {
            const bool isFree = drop.purpose == ChoicePurpose::Drop && drop.room > 0 && drop.level > open.level;
            if (!isFree || drop.ofSpells != open.ofSpells || classOf(drop, filled.character()) != ofClass) continue;
            const BuildDraft dropped = filled.with({{drop.path, filler.key}});
            const auto gain = std::ranges::find_if(dropped.build().choices, [&](const ChoiceLine& line) {
                return line.purpose == ChoicePurpose::Replacement && line.room > 0 && line.level == drop.level;
            });
            if (gain == dropped.build().choices.end()) continue;
            const std::vector<Placement> picks =
                paired(wants, {&*gain}, LevelReplay::optionsIn(dropped.build(), gain->path));
            if (!picks.empty() && m_draft->adoptIfSound(dropped.with(picks))) return true;
        }
        return false;
    }

    BuildDraft* m_draft;
    Wants m_wants;
    Faithful m_faithful;
    // What has been tried, so that the search ends.
    std::set<Placement> m_refused;
    std::set<std::string> m_guessedAt;
    std::set<std::pair<std::string, int>> m_swappedFrom;
};

}  // namespace

int gainFrom(const BuildDraft& draft, const Placement& pick, const Wants& wants) {
    const BuildDraft trial = draft.with({pick});
    const Wants unmet = unmetIn(trial.build(), wants);
    std::ptrdiff_t gain = std::ssize(unmetIn(draft.build(), wants)) - std::ssize(unmet);
    for (const ChoiceLine& line : trial.build().choices) {
        if (!line.needsPicks() || draft.lineAt(line.path) != nullptr) continue;
        const Entries offered = LevelReplay::offeredAt(trial.build(), line.path);
        const auto wouldFit = [&](const Want& want) {
            return fitOf(want, line, trial.character()) != Fit::None &&
                   std::ranges::find_first_of(offered, want.meanings) != offered.end();
        };
        gain += std::min<std::ptrdiff_t>(line.room, std::ranges::count_if(unmet, wouldFit));
    }
    return static_cast<int>(gain);
}

void placeWants(BuildDraft& draft, const Wants& wants, Faithful faithful) { Placer(draft, wants, faithful).run(); }

void run(Change& change, const TakeWanted& command) {
    const Catalog& catalog = change.rulebook().catalog();
    BuildDraft draft(catalog, change.next());
    placeWants(draft, wantsOf(catalog, command.wanted), Faithful::Yes);
    change.next() = draft.character();
}

}  // namespace sheetwright
