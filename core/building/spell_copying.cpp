#include "building/spell_copying.h"

#include <algorithm>

#include "character/tally.h"
#include "evaluation/numbers.h"
#include "gear/belongings.h"

namespace sheetwright {
namespace {

constexpr int copyMinutesPerSpellLevel = 120;

/// The rule behind a list of copied spells, and the grant that has it.
struct Book {
    const Choice* choice = nullptr;
    const Grant* owner = nullptr;
};

const Choice* copiedChoiceAmong(const std::vector<Choice>& choices, const ChoiceLine& line) {
    const auto found = std::ranges::find_if(choices, [&](const Choice& choice) {
        return choice.timing == ChoiceTiming::Copied && choice.name == line.name;
    });
    return found == choices.end() ? nullptr : &*found;
}

std::optional<Book> bookAt(const Evaluation& character, const std::string& path) {
    if (!path.starts_with("/copied/")) return std::nullopt;
    const std::vector<ChoiceLine>& lines = character.sheet().choices;
    const auto line = std::ranges::find(lines, path, &ChoiceLine::path);
    if (line == lines.end()) return std::nullopt;
    for (const Grant& grant : character.numbers().scope().build->grants) {
        if (!grant.active || grant.entry != line->owner) continue;
        const Choice* choice = copiedChoiceAmong(grant.entry->definition().choices, *line);
        if (choice == nullptr && grant.choice != nullptr) choice = copiedChoiceAmong(grant.choice->then, *line);
        if (choice != nullptr) return Book{.choice = choice, .owner = &grant};
    }
    return std::nullopt;
}

CopyCost costIn(const Book& book, const Entry& spell, Numbers& numbers) {
    const std::optional<SpellFacts>& facts = spell.spell();
    const int level = facts ? facts->level : 0;
    const int usualGold = book.choice->goldPerSpellLevel * level;
    const int usualMinutes = copyMinutesPerSpellLevel * level;
    if (usualGold <= 0) return {.copper = 0, .minutes = usualMinutes};

    std::int64_t gold = usualGold;
    // A class's discounts hold for its own book only.
    if (book.owner->ofClass != nullptr) {
        Scope scope = numbers.scope(book.owner);
        const ItemUse use{
            .entry = &spell, .ability = scope.castingAbility(), .casterClass = book.owner->ofClass->entry};
        scope.item = &use;
        const Number usual{{{.amount = usualGold}}};
        gold = std::max(0, numbers.combine(usual, {std::string(stats::copyGold)}, scope).total());
    }
    // What saves gold saves time in the same measure.
    return {.copper = bounded(gold * copperPerGold), .minutes = bounded(usualMinutes * gold / usualGold)};
}

}  // namespace

std::optional<CopyCost> copyCostAt(const Evaluation& character, const std::string& path, const Entry& spell) {
    const std::optional<Book> book = bookAt(character, path);
    if (!book) return std::nullopt;
    return costIn(*book, spell, character.numbers());
}

void refuseUnaffordableCopies(const Evaluation& character, const std::string& path, std::vector<OptionRow>& options) {
    const std::optional<Book> book = bookAt(character, path);
    if (!book) return;
    for (OptionRow& option : options) {
        if (option.refusal || option.entry == nullptr) continue;
        const int copper = costIn(*book, *option.entry, character.numbers()).copper;
        if (copper > 0) option.refusal = refusalToPay(character.character(), copper);
    }
}

void payForCopy(Change& change, const std::string& path, const Entry& spell) {
    const std::optional<CopyCost> cost = copyCostAt(change.now(), path, spell);
    if (!cost) return;
    if (cost->copper > 0) spendCopper(change.next(), cost->copper);
    change.journal("copy", 1, spell.name);
}

}  // namespace sheetwright
