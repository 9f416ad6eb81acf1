#include <algorithm>
#include <utility>

#include "generator/filling.h"
#include "generator/origin.h"
#include "generator/outfitting.h"
#include "json/spelling.h"
#include "sheetwright/gear/starting_equipment.h"
#include "sheetwright/generator/generator.h"

namespace sheetwright {
namespace {

/// A race or a second class may not suit the other wishes; then all is drawn again.
constexpr int mostAttempts = 300;
/// So is a character that earns a warning, until it seems that the wishes or the campaign cause it.
constexpr std::size_t mostDoubtful = 12;

/// FNV-1a, which unlike std::hash is the same on every system.
std::string fingerprintOf(std::string_view text) {
    constexpr std::uint64_t offsetBasis = 0xcbf29ce484222325;
    constexpr std::uint64_t prime = 0x100000001b3;
    std::uint64_t hash = offsetBasis;
    for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * prime;
    return std::to_string(hash);
}

/// From ids, so that the file is the same in every language.
std::string titleOf(std::string ids) {
    char previous = '-';
    for (char& letter : ids) {
        const bool opensWord = std::exchange(previous, letter) == '-';
        if (opensWord && letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
        if (letter == '-') letter = ' ';
    }
    return ids;
}

class Generator {
public:
    Generator(const Rulebook& rulebook, const Wishes& wishes)
        : m_rulebook(&rulebook),
          m_wishes(wishes),
          m_dice(wishes.seed),
          m_race(wished(Kind::Race, wishes.race)),
          m_class(wished(Kind::Class, wishes.classId)),
          m_archetype(wished(Kind::Archetype, wishes.archetype)) {
        if (wishes.level < 1 || wishes.level > wishes.campaign.levelCap)
            throw FormatError(
                "", phrase("Core", "the level must be from 1 to %1").with(std::to_string(wishes.campaign.levelCap)));
        if (m_archetype != nullptr && m_class != nullptr && m_archetype->parent != m_class) {
            throw ImpossibleWish(
                phrase("Core", "%1 is not an archetype of the %2 class").with(m_archetype->name).with(m_class->name));
        }
        if (m_archetype != nullptr) m_class = m_archetype->parent;
        if (m_archetype != nullptr && wishes.level < archetypeLevel()) {
            throw ImpossibleWish(phrase("Core", "%1 is chosen at level %2")
                                     .with(m_archetype->name)
                                     .with(std::to_string(archetypeLevel())));
        }
        if (wishes.multiclass && wishes.level <= archetypeLevel()) {
            throw ImpossibleWish(
                phrase("Core", "a second class needs at least level %1").with(std::to_string(archetypeLevel() + 1)));
        }
    }

    Character run() {
        std::vector<Character> doubtful;
        for (int attempt = 0; attempt < mostAttempts && doubtful.size() < mostDoubtful; ++attempt) {
            std::optional<Character> character = tryOnce();
            if (!character) continue;
            character->id = "random-" + std::to_string(m_wishes.seed) + "-" + fingerprintOf(writeSheet(*character));
            if (!hasAvoidableWarning(*character)) return std::move(*character);
            doubtful.push_back(std::move(*character));
        }
        if (!doubtful.empty()) return std::move(doubtful.front());
        throw ImpossibleWish(phrase("Core", "no legal character has this race, class and archetype"));
    }

private:
    [[nodiscard]] const Entry* wished(Kind kind, const std::string& id) const {
        if (id.empty()) return nullptr;
        const Entry* entry = m_rulebook->find(kind, asId(id));
        if (entry == nullptr || entry->hidden)
            throw FormatError("", noSuch(idOf(kind), id, m_rulebook->catalog().nearest(kind, id)));
        if (m_wishes.campaign.bans(*entry))
            throw ImpossibleWish(phrase("Core", "%1 is banned in this campaign").with(entry->name));
        if (!entry->banned.empty()) throw ImpossibleWish(Phrase().with(entry->name + ": " + entry->banned));
        return entry;
    }

    [[nodiscard]] bool hasAvoidableWarning(const Character& character) const {
        const Evaluation evaluation(*m_rulebook, character);
        return std::ranges::any_of(evaluation.sheet().warnings, [&](const Problem& warning) {
            const bool isOfWish = m_archetype != nullptr && warning.subject == m_archetype->name;
            return !isOfWish && !warning.path.starts_with("/campaign");
        });
    }

    [[nodiscard]] int archetypeLevel() const {
        if (m_archetype == nullptr) return 1;
        for (const Entry* feature : m_class->features) {
            const auto& choices = feature->definition().choices;
            if (std::ranges::find(choices, "archetype", &Choice::kind) != choices.end()) return feature->level;
        }
        return 1;
    }

    std::string nextClass(const Character& character) {
        const std::string& first = character.levels.front().classId;
        if (!m_wishes.multiclass || std::ssize(character.levels) < archetypeLevel()) return first;
        const Evaluation evaluation(*m_rulebook, character);
        const auto& held = evaluation.sheet().classes;
        std::vector<const Entry*> fresh;
        for (const Option& option : evaluation.nextClasses()) {
            if (!option.refusal && std::ranges::find(held, option.entry, &ClassLine::entry) == held.end())
                fresh.push_back(option.entry);
        }
        std::ranges::sort(fresh, {}, &Entry::id);
        const std::size_t levelsLeft = static_cast<std::size_t>(m_wishes.level) - character.levels.size();
        const std::size_t odds = held.size() == 1 ? std::min<std::size_t>(levelsLeft, 3) : 10 * held.size();
        return (!fresh.empty() && m_dice.below(odds) == 0 ? m_dice.among(fresh) : m_dice.among(held).entry)->id;
    }

    std::optional<Character> tryOnce() {
        const Catalog& catalog = m_rulebook->catalog();
        const Entries classes = allowed(*m_rulebook, m_wishes.campaign, Kind::Class);
        const Entry& firstClass = m_class != nullptr ? *m_class : drawClassFor(classes, std::nullopt, m_race, m_dice);
        const Entry* leaning =
            m_archetype != nullptr ? m_archetype : drawLeaning(*m_rulebook, m_wishes.campaign, &firstClass, m_dice);
        Character character = inCampaign({}, m_wishes.campaign);
        if (m_race != nullptr) character.race = m_race->id;
        character.levels.emplace_back().classId = firstClass.id;
        fillOrigin(*m_rulebook, character, m_dice, leaning, m_wishes.multiclass ? m_dice.among(classes) : nullptr);
        character.name = titleOf(character.race + "-" + firstClass.id);
        while (true) {
            const int level = static_cast<int>(character.levels.size());
            fillChoices(catalog, character, m_dice, level == m_wishes.level, leaning);
            if (level == archetypeLevel() && m_archetype != nullptr &&
                Evaluation(*m_rulebook, character).sheet().classes.front().archetype != m_archetype) {
                return std::nullopt;
            }
            if (level == m_wishes.level) break;
            const std::string next = nextClass(character);
            character.levels.emplace_back().classId = next;
        }
        const bool oneClass =
            std::ranges::all_of(character.levels, [&](const Level& level) { return level.classId == firstClass.id; });
        if (m_wishes.multiclass && oneClass) return std::nullopt;
        equipAtRandom(*m_rulebook, character, m_dice, leaning);
        return character;
    }

    const Rulebook* m_rulebook;
    Wishes m_wishes;
    SeededDice m_dice;
    const Entry* m_race;
    const Entry* m_class;
    const Entry* m_archetype;
};

}  // namespace

Character randomCharacter(const Rulebook& rulebook, const Wishes& wishes) { return Generator(rulebook, wishes).run(); }

}  // namespace sheetwright
