// What a conversion changes, each with the packs' words on it.

#include <set>

#include "sheetwright/building/scores.h"
#include "sheetwright/transfer/conversion.h"
#include "transfer/heritage.h"
#include "transfer/wants.h"

namespace sheetwright {
namespace {

std::string nameOrNothing(const Entry* entry) { return entry != nullptr ? entry->name : std::string(); }

/// Its own words on how it differs from the standard rule, or those of the nearest entry above it.
std::string changeAround(const Entry* entry) {
    for (; entry != nullptr; entry = entry->parent) {
        if (!entry->change().empty() && entry->kind != Kind::Class) return entry->change();
    }
    return {};
}

class Comparison {
public:
    Comparison(const Evaluation& old, const Evaluation& converted)
        : m_old(&old), m_new(&converted), m_target(&converted.rulebook().catalog()) {}

    std::vector<Difference> all() {
        addScores();
        addOrigin(Difference::Type::Race, m_old->sheet().race, m_new->sheet().race);
        addOrigin(Difference::Type::Background, m_old->sheet().background, m_new->sheet().background);
        addClasses();
        addPicks();
        addGifts();
        addItems();
        addNumbers();
        addFeatures();
        addRules();
        return std::move(m_found);
    }

private:
    /// Why the new rules do not have it, as far as they say.
    [[nodiscard]] std::string whyNot(const Entry& old) const {
        if (const Entry* substitute = substituteFor(old, *m_target)) return substitute->summary();
        const Entry* same = namesakeOf(old, *m_target);
        // A spell's change explains its loss only if that is about its lists.
        return same != nullptr && (!old.spell() || same->tags != old.tags) ? same->change() : std::string();
    }

    /// Nothing if the old character was asked the same, and had left it open.
    [[nodiscard]] std::string whyAsked(const ChoiceLine& line, const Choice& choice) const {
        const auto wasOpen = [&](const ChoiceLine& old) { return old.path == line.path && old.room > 0; };
        if (std::ranges::any_of(m_old->sheet().choices, wasOpen)) return {};
        std::string why = changeAround(line.owner);
        buildOf(*m_new).forEach<effect::Quota>([&](const effect::Quota& quota, const LiveEffect& live) {
            if (why.empty() && quota.pool == choice.pool) why = changeAround(live.grant->entry);
        });
        return why;
    }

    void addScores() {
        const Entry* array = arrayOf(*m_new);
        if (array == nullptr) return;
        m_found.push_back({.type = Difference::Type::Array,
                           .from = nameOrNothing(arrayOf(*m_old)),
                           .to = array->name,
                           .why = array->change() + " " + array->summary(),
                           .key = array->id});
        // All six are listed, since changing one moves another.
        for (const Ability ability : allAbilities) {
            const std::string score = std::to_string(buildOf(*m_new).assignedScore(ability));
            m_found.push_back({.type = Difference::Type::Score,
                               .subject = m_target->ability(ability).name,
                               .from = std::to_string(buildOf(*m_old).assignedScore(ability)),
                               .to = score,
                               .place = std::string(idOf(ability)),
                               .key = score});
        }
    }

    void addOrigin(Difference::Type type, const Entry* old, const Entry* now) {
        if (now == nullptr) return;
        const bool isSame = old != nullptr && old->id == now->id;
        if (isSame && changeAround(now).empty()) return;
        Difference& found = m_found.emplace_back(
            Difference{.type = type, .from = nameOrNothing(old), .to = now->name, .key = now->key});
        if (old != nullptr) found.why = isSame ? changeAround(now) : whyNot(*old);
        const Entry* forUnknown =
            m_target->find(Kind::Substitute, std::string(idOf(now->kind)) + "/" + std::string(keyOfTheUnknown));
        if (old == nullptr && forUnknown != nullptr) found.why = forUnknown->summary();
    }

    void addClasses() {
        const std::vector<Level>& levels = m_new->character().levels;
        for (std::size_t index = 0; index < levels.size(); ++index) {
            const std::string& was = m_old->character().levels.at(index).classId;
            if (was == levels[index].classId) continue;
            const Entry* old = m_target->find(Kind::Class, was);
            Difference found{.type = Difference::Type::Class,
                             .level = static_cast<int>(index) + 1,
                             .from = old != nullptr ? old->name : was,
                             .to = nameOrNothing(m_target->find(Kind::Class, levels[index].classId)),
                             .place = "/levels/" + std::to_string(index),
                             .key = levels[index].classId};
            Character before = m_new->character();
            before.levels.resize(index);
            for (const Option& option : Evaluation(m_new->rulebook(), std::move(before)).nextClasses()) {
                if (option.entry == old) found.reason = option.refusal;
            }
            if (old == nullptr) found.reason = Reason{.cause = Cause::UnknownId};
            if (old != nullptr && found.reason) found.why = old->change();
            m_found.push_back(std::move(found));
        }
    }

    /// The picks of the new character that stand for none of the old one's.
    [[nodiscard]] std::vector<const Grant*> newPicks(std::vector<Heirloom> heirlooms) const {
        const BuildState& build = buildOf(*m_new);
        std::vector<const Grant*> picks;
        for (const Grant& grant : build.grants) {
            const bool isHeld = grant.active || grant.replacedBy == &grant;
            if (!isHeld || grant.choice == nullptr || grant.possession || grant.role == Role::SourceOnly) continue;
            const ChoiceLine& line = build.choices.at(grant.line);
            const auto kept = std::ranges::find_if(heirlooms, [&](const Heirloom& heirloom) {
                const Want want{.wanted = &heirloom.wanted, .meanings = {namesakeOf(*heirloom.old, *m_target)}};
                return want.means(grant.entry) && fitOf(want, line, m_new->character()) != Fit::None;
            });
            if (kept != heirlooms.end()) {
                heirlooms.erase(kept);
            } else if (std::ranges::count(line.picks, grant.entry->key) > 0) {
                picks.push_back(&grant);
            }
        }
        return picks;
    }

    /// Takes the lost thing that a new pick is in place of out of the list.
    const Entry* takeReplacedBy(const Entry& pick, std::vector<const Heirloom*>& lost, const ChoiceLine& line) const {
        const auto standsFor = [&](const Heirloom* heirloom) {
            return std::ranges::count(nearestTo(*heirloom->old, *m_target), &pick) > 0;
        };
        const auto isAlike = [&](const Heirloom* heirloom) {
            const Want want{.wanted = &heirloom->wanted, .meanings = {}};
            const bool isSameSort =
                heirloom->old->kind == pick.kind && heirloom->old->hasTag(tags::cantrip) == pick.hasTag(tags::cantrip);
            return isSameSort && !heirloom->wanted.source.empty() &&
                   fitOf(want, line, m_new->character()) == Fit::Close;
        };
        auto found = std::ranges::find_if(lost, standsFor);
        if (found == lost.end()) found = std::ranges::find_if(lost, isAlike);
        if (found == lost.end()) return nullptr;
        const Entry* old = (*found)->old;
        lost.erase(found);
        return old;
    }

    void addPicks() {
        const std::vector<Heirloom> heirlooms = heirloomsOf(*m_old, *m_target);
        for (const Heirloom& heirloom : heirlooms) m_giftsInPicks.insert(heirloom.gift);
        std::vector<const Heirloom*> lost;
        for (const std::size_t index : unmetAmong(*m_new, wantedOf(heirlooms))) {
            // The rows of the scores say what became of an increase, and a spell that is not prepared is not lost.
            const Wanted::As as = heirlooms[index].wanted.as;
            if (as != Wanted::As::Increase && as != Wanted::As::Prepared) lost.push_back(&heirlooms[index]);
            m_giftsInPicks.erase(heirlooms[index].gift);
        }
        for (const Grant* grant : newPicks(heirlooms)) {
            const ChoiceLine& line = buildOf(*m_new).choices.at(grant->line);
            const Entry* old = takeReplacedBy(*grant->entry, lost, line);
            m_found.push_back({.type = Difference::Type::Pick,
                               .subject = line.name,
                               .level = line.level,
                               .from = nameOrNothing(old),
                               .to = grant->entry->name,
                               .why = old != nullptr ? whyNot(*old) : whyAsked(line, *grant->choice),
                               .place = line.path,
                               .key = grant->entry->key});
        }
        for (const Heirloom* heirloom : lost) {
            // Its gift has a row.
            if (!heirloom->gift.empty()) continue;
            const bool isAboutExpertise = heirloom->wanted.as == Wanted::As::Expertise;
            m_found.push_back({.type = Difference::Type::Lost,
                               .subject = isAboutExpertise ? "expertise" : std::string(idOf(heirloom->old->kind)),
                               .from = heirloom->old->name,
                               .why = whyNot(*heirloom->old)});
        }
    }

    void addGifts() {
        const std::vector<LastingChange>& changes = m_old->character().changes;
        for (std::size_t index = 0; index < changes.size(); ++index) {
            const LastingChange& gift = changes[index];
            const bool isKept = std::ranges::count(m_new->character().changes, gift) > 0;
            const bool isInPicks = gift.imported && !isKept && m_giftsInPicks.contains(gift.label);
            if (!gift.swap.empty() || (isKept && !gift.imported) || isInPicks) continue;
            const std::string name = gift.label.empty() ? gift.event : gift.label;
            m_found.push_back({.type = Difference::Type::Gift,
                               .from = name,
                               .to = isKept ? name : std::string(),
                               .place = "/changes/" + std::to_string(index),
                               .key = std::string(isKept ? keptGift : "")});
        }
    }

    void addItems() {
        const std::vector<Possession>& things = m_new->character().inventory;
        for (std::size_t index = 0; index < things.size(); ++index) {
            const Possession& was = m_old->character().inventory.at(index);
            const ItemLine& old = m_old->sheet().items.at(index);
            const ItemLine& now = m_new->sheet().items.at(index);
            Difference found{.type = Difference::Type::Item, .from = old.name, .to = now.name};
            if (was.item != things[index].item || was.magic != things[index].magic) {
                found.why = old.item != nullptr ? whyNot(*old.item) : std::string();
            } else if (was != things[index]) {
                found.reason = whyPutAway(index, was);
            } else if (now.described != nullptr) {
                found.why = now.described->change();
            }
            if (was != things[index] || !found.why.empty()) m_found.push_back(std::move(found));
        }
    }

    [[nodiscard]] Reason whyPutAway(std::size_t index, const Possession& was) const {
        Character character = m_new->character();
        character.inventory.at(index) = was;
        const Evaluation asItWas(m_new->rulebook(), std::move(character));
        if (!asItWas.sheet().legal()) return asItWas.sheet().problems.front().reason;
        return {.cause = Cause::NeedsProficiency, .subject = m_new->sheet().items.at(index).name};
    }

    void addNumber(const Entry& named, const Number& old, const Number& now) {
        if (old.total() == now.total()) return;
        std::string why = named.change();
        for (const Term& term : now.terms) {
            const auto isAsBefore = [&](const Term& was) {
                return was.source != nullptr && was.source->id == term.source->id && was.amount == term.amount;
            };
            if (!why.empty() || term.source == nullptr || std::ranges::any_of(old.terms, isAsBefore)) continue;
            if (term.source->kind != Kind::Class) why = term.source->change();
        }
        m_found.push_back({.type = Difference::Type::Number,
                           .subject = named.name,
                           .from = std::to_string(old.total()),
                           .to = std::to_string(now.total()),
                           .why = std::move(why)});
    }

    void addNumbers() {
        const Sheet& old = m_old->sheet();
        const Sheet& now = m_new->sheet();
        for (const Ability ability : allAbilities)
            addNumber(*now.abilities[ability].entry, old.abilities[ability].score, now.abilities[ability].score);
        for (const std::string_view id :
             {stats::hitPoints, stats::armorClass, stats::initiative, stats::speedWalk, stats::attacksPerAction,
              stats::passivePerception, stats::deathSaveDc, stats::massiveDamageThreshold, stats::attunementSlots}) {
            const auto was = old.stats.find(id);
            const auto is = now.stats.find(id);
            if (was != old.stats.end() && is != now.stats.end())
                addNumber(*is->second.entry, was->second.value, is->second.value);
        }
    }

    void addFeatures() {
        const auto holds = [](const Sheet& sheet, const Entry& entry) {
            return std::ranges::any_of(sheet.features,
                                       [&](const FeatureLine& line) { return line.entry->name == entry.name; });
        };
        const auto isListed = [&](const std::string& name, std::string Difference::* side) {
            return std::ranges::count(m_found, name, side) > 0;
        };
        for (const FeatureLine& line : m_new->sheet().features) {
            const Entry& entry = *line.entry;
            const bool wasHeld = holds(m_old->sheet(), entry);
            if (entry.kind == Kind::Event || (wasHeld && entry.change().empty()) ||
                isListed(entry.name, &Difference::to))
                continue;
            m_found.push_back({.type = Difference::Type::Feature,
                               .subject = nameOrNothing(line.origin),
                               .from = wasHeld ? entry.name : std::string(),
                               .to = entry.name,
                               .why = entry.change()});
        }
        for (const FeatureLine& line : m_old->sheet().features) {
            const Entry& entry = *line.entry;
            if (entry.kind == Kind::Event || holds(m_new->sheet(), entry) || isListed(entry.name, &Difference::from))
                continue;
            m_found.push_back(
                {.type = Difference::Type::Feature, .subject = nameOrNothing(line.origin), .from = entry.name});
        }
    }

    void addRules() {
        for (const Kind kind : {Kind::Rule, Kind::Stat}) {
            for (const Entry* rule : m_target->all(kind)) {
                // The other stats are those of some class or feat.
                if (kind == Kind::Stat && findDefinedEngineStat(rule->id) == nullptr) continue;
                if (rule->change().empty() || std::ranges::count(m_found, rule->change(), &Difference::why) > 0)
                    continue;
                m_found.push_back({.type = Difference::Type::Rule, .subject = rule->name, .why = rule->change()});
            }
        }
    }

    const Evaluation* m_old;
    const Evaluation* m_new;
    const Catalog* m_target;
    std::vector<Difference> m_found;
    std::set<std::string> m_giftsInPicks;  ///< The labels of those whose content the new choices have taken up.
};

}  // namespace

std::vector<Difference> Conversion::differences() const { return Comparison(m_old, m_converted).all(); }

}  // namespace sheetwright
