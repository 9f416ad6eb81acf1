#include <cmath>

#include "building/adviser.h"
#include "character/edits.h"
#include "evaluation/numbers.h"
#include "sheetwright/building/advice.h"

namespace sheetwright {
namespace {

constexpr int goodMainScore = 14;
constexpr int goodOtherScore = 12;
/// Armor that would have to be bought is worth a note only if it is so much better.
constexpr int armorGainWorthBuying = 2;

class TipFinder {
public:
    explicit TipFinder(const Evaluation& character)
        : m_character(&character), m_sheet(&character.sheet()), m_build(character.numbers().scope().build) {}

    std::vector<Tip> find() {
        for (const HeldClass& held : m_build->classes) checkScores(held);
        if (!m_sheet->items.empty()) {
            const Adviser adviser(*m_build);
            checkLoad();
            checkArmor(adviser);
            for (const Entry* entry : adviser.needingGear()) checkGearFor(*entry);
        }
        checkCantrips();
        for (const HeldClass& held : m_build->classes) checkSpells(held);
        return std::move(m_tips);
    }

private:
    void checkScores(const HeldClass& held) {
        if (!m_character->character().abilities) return;
        const Adviser adviser(*m_build, held.entry);
        for (const Ability ability : adviser.keyAbilities()) {
            const bool isMain = ability == adviser.keyAbilities().front() && 2 * held.level >= m_sheet->level;
            const int wanted = isMain ? goodMainScore : goodOtherScore;
            const AbilityLine& line = m_sheet->abilities[ability];
            if (line.score.total() >= wanted) continue;
            m_tips.push_back({.about = Tip::About::LowKeyAbility,
                              .step = Step::Abilities,
                              .path = "/abilities",
                              .subject = line.entry->name,
                              .other = held.entry->name,
                              .actual = line.score.total(),
                              .wanted = wanted});
        }
    }

    void checkLoad() {
        if (m_sheet->encumbrance == Encumbrance::None) return;
        const auto heaviest = std::ranges::max_element(
            m_sheet->items, {}, [](const ItemLine& item) { return item.carried ? item.pounds : 0; });
        m_tips.push_back({.about = Tip::About::Slowed,
                          .step = Step::Equipment,
                          .path = "/inventory",
                          .subject = heaviest->name,
                          .actual = static_cast<int>(std::ceil(m_sheet->carriedPounds)),
                          .wanted = m_sheet->stat(stats::loadLight)});
    }

    /// Notes it if wearing this entry of the inventory, in place of other armor, gains so much and costs nothing.
    bool tryArmor(Character trial, std::size_t index, int leastGain) {
        for (std::size_t other = 0; other < m_sheet->items.size(); ++other) {
            if (other == index || !isSuitOfArmor(m_sheet->items[other].item)) continue;
            trial.inventory[other].equipped = false;
            trial.inventory[other].stored = true;
        }
        trial.inventory[index].equipped = true;
        trial.inventory[index].stored = false;
        trial.inventory[index].inside.clear();
        const Evaluation dressed(m_character->rulebook(), std::move(trial));
        const Sheet& sheet = dressed.sheet();
        const bool costsSomething = sheet.encumbrance > m_sheet->encumbrance ||
                                    sheet.problems.size() > m_sheet->problems.size() ||
                                    sheet.warnings.size() > m_sheet->warnings.size();
        const int now = m_sheet->stat(stats::armorClass);
        if (costsSomething || sheet.stat(stats::armorClass) < now + leastGain) return false;
        m_tips.push_back({.about = Tip::About::BetterArmor,
                          .step = Step::Equipment,
                          .path = "/inventory",
                          .subject = sheet.items[index].name,
                          .actual = now,
                          .wanted = sheet.stat(stats::armorClass)});
        return true;
    }

    /// What is owned, and then the first that is suggested.
    void checkArmor(const Adviser& adviser) {
        const Character& file = m_character->character();
        for (std::size_t index = 0; index < m_sheet->items.size(); ++index) {
            const bool isSpare = !file.inventory[index].equipped && !file.inventory[index].unidentified;
            if (isSpare && isSuitOfArmor(m_sheet->items[index].item) && tryArmor(file, index, 1)) return;
        }
        for (const Suggestion& suggestion : adviser.gear()) {
            const Entry* item = m_build->catalog->find(Kind::Item, suggestion.key);
            if (!isSuitOfArmor(item) || file.campaign.bans(*item)) continue;
            if (std::ranges::count(m_sheet->items, item, &ItemLine::item) > 0) return;
            Character trial = file;
            Possession bought;
            bought.item = item->id;
            addPossession(trial, std::move(bought));
            tryArmor(std::move(trial), file.inventory.size(), armorGainWorthBuying);
            return;
        }
    }

    void checkGearFor(const Entry& styleOrFeat) {
        const GearNeed need = styleOrFeat.definition().advice->worksWith.value_or(GearNeed{});
        int count = 0;
        for (const Carried& carried : m_build->gear) {
            if (!carried.stored && carried.item != nullptr && need.fits(*carried.item))
                count += std::min(carried.possession->quantity, need.count);
        }
        if (count >= need.count) return;
        m_tips.push_back({.about = Tip::About::UnusedStyle,
                          .step = Step::Equipment,
                          .path = "/inventory",
                          .subject = styleOrFeat.name});
    }

    /// A cantrip that was picked although something else gives it.
    void checkCantrips() {
        Entries noted;
        for (const Grant& pick : m_build->grants) {
            const bool isCantrip = pick.active && pick.role == Role::Spell && pick.entry->hasTag(tags::cantrip);
            if (!isCantrip || pick.choice == nullptr || std::ranges::count(noted, pick.entry) > 0) continue;
            const auto twin = std::ranges::find_if(m_build->grants, [&](const Grant& other) {
                return &other != &pick && other.entry == pick.entry && other.active && other.role == Role::Spell &&
                       !other.possession;
            });
            if (twin == m_build->grants.end()) continue;
            noted.push_back(pick.entry);
            const ChoiceLine& line = m_build->choices.at(pick.line);
            m_tips.push_back({.about = Tip::About::WastedPick,
                              .step = stepOf(line),
                              .path = line.path,
                              .subject = pick.entry->name,
                              .other = twin->origin().name});
        }
    }

    /// The last choice of a kind that the class's spellcasting asks for; null if there is none.
    [[nodiscard]] const ChoiceLine* lastLine(const HeldClass& held, std::string_view kind) const {
        const ChoiceLine* last = nullptr;
        for (const ChoiceLine& line : m_sheet->choices) {
            if (line.owner == held.casting->entry && line.kind == kind && line.timing != ChoiceTiming::Copied)
                last = &line;
        }
        return last;
    }

    void checkSpells(const HeldClass& held) {
        if (held.casting == nullptr) return;
        const Adviser adviser(*m_build, held.entry);
        const ChoiceLine* prepared = lastLine(held, "prepared");
        const ChoiceLine* known = lastLine(held, "spell");
        std::vector lines{lastLine(held, "cantrip"), prepared, known};
        std::erase(lines, nullptr);
        // What is still open is on the list of things to do.
        if (std::ranges::any_of(lines, [](const ChoiceLine* line) { return line->room > 0; })) return;
        if (prepared != nullptr || known != nullptr) checkTopSpell(held, adviser, known, prepared);
        const std::vector<const Words*> missing = adviser.missingStaples(true);
        for (const ChoiceLine* line : lines) {
            if (missing.empty() || noteStapleAt(*line, missing, *held.entry)) return;
        }
    }

    void checkTopSpell(const HeldClass& held, const Adviser& adviser, const ChoiceLine* known,
                       const ChoiceLine* prepared) {
        const auto& casting = held.casting->entry->definition().spellcasting;
        const int top = casting ? m_character->numbers().scope(held.casting).value(casting->maxSpellLevel) : 0;
        const auto findTop = [&](bool ready) {
            return std::ranges::find_if(m_build->grants, [&](const Grant& grant) {
                return spellLevelOf(*grant.entry) == top && adviser.isOfClass(grant, ready);
            });
        };
        if (top == 0 || findTop(true) != m_build->grants.end()) return;
        const auto inBook = findTop(false);
        const bool isInBook = inBook != m_build->grants.end() && prepared != nullptr;
        const ChoiceLine* line = isInBook || known == nullptr ? prepared : known;
        m_tips.push_back({.about = isInBook ? Tip::About::Unprepared : Tip::About::NoTopSpell,
                          .step = Step::Spells,
                          .path = line != nullptr ? line->path : "",
                          .subject = isInBook ? inBook->entry->name : "",
                          .other = held.entry->name,
                          .wanted = top});
    }

    /// Only a staple that is on offer, since an archetype may change or narrow the list.
    bool noteStapleAt(const ChoiceLine& line, const std::vector<const Words*>& missing, const Entry& ofClass) {
        const std::vector<Option> options = m_character->options(line.path);
        for (const Words* group : missing) {
            for (const std::string& key : *group) {
                const auto option = std::ranges::find_if(options, [&](const Option& candidate) {
                    const bool lacksOnlyRoom = !candidate.refusal || candidate.refusal->cause == Cause::TooMany;
                    return candidate.entry->key == key && lacksOnlyRoom;
                });
                if (option == options.end()) continue;
                m_tips.push_back({.about = Tip::About::MissingStaple,
                                  .step = Step::Spells,
                                  .path = line.path,
                                  .subject = option->entry->name,
                                  .other = ofClass.name});
                return true;
            }
        }
        return false;
    }

    const Evaluation* m_character;
    const Sheet* m_sheet;
    const BuildState* m_build;
    std::vector<Tip> m_tips;
};

}  // namespace

std::vector<Tip> tipsOf(const Evaluation& character) { return TipFinder(character).find(); }

}  // namespace sheetwright
