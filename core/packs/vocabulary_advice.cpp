// What a class, an archetype, a fighting style or a feat suggests.

#include "packs/vocabulary_rows.h"

namespace sheetwright::vocabulary {
namespace {

constexpr Row suggestionRow(std::string_view key, std::string_view help) {
    return row(key, Type::EntryKey, help).many();
}

constexpr auto complexityWords = wordList("simple", "middling", "involved");

constexpr auto stapleRows =
    rowList(suggestionRow("one_of", "Spells or options, of which one is enough; the best first.").required());
constexpr Shape stapleShape{.name = "staple", .help = "What hardly any player goes without.", .fields = stapleRows};

constexpr auto gearNeedRows =
    rowList(row("all_of", Type::Name, "Tags that the item has.").offering(Menu::Seen).many(),
            row("any_of", Type::Name, "Tags of which it has at least one.").offering(Menu::Seen).many(),
            row("none_of", Type::Name, "Tags that it lacks.").offering(Menu::Seen).many(),
            row("count", Type::Integer, "How many such items it takes; by default 1.").within({1, 10}));
constexpr Shape gearNeedShape{
    .name = "needed gear", .help = "The gear that a style or a feat works with.", .fields = gearNeedRows};

constexpr auto alternativeAdviceRows = rowList(
    wordRow("ability", abilityWords, "It takes the place of the class's first ability when it is higher.").required(),
    suggestionRow("races", "In place of the class's races.").among(Kind::Race),
    suggestionRow("skills", "In place of its skills.").among(Kind::Proficiency),
    suggestionRow("feats", "In place of its feats.").among(Kind::Feat),
    suggestionRow("styles", "In place of its fighting styles.").among(Kind::FightingStyle),
    suggestionRow("gear", "In place of its gear.").among(Kind::Item));
constexpr Shape alternativeAdviceShape{
    .name = "alternative advice", .help = "A second way to build a class.", .fields = alternativeAdviceRows};

constexpr auto adviceRows = rowList(
    wordRow("key_abilities", abilityWords, "Those that it depends on; by default its first priority.").many(),
    wordRow("complexity", complexityWords, "How much there is to keep track of in play."),
    row("words", Type::Text, "What a player may ask for, such as `healer`.").many(),
    suggestionRow("races", "Races, in place of those suggested further down.").among(Kind::Race),
    suggestionRow("backgrounds", "Backgrounds.").among(Kind::Background),
    suggestionRow("archetypes", "A class's archetypes that are good to begin with.").among(Kind::Archetype),
    suggestionRow("skills", "Skills and other proficiencies, for expertise too.").among(Kind::Proficiency),
    suggestionRow("feats", "Feats.").among(Kind::Feat),
    suggestionRow("styles", "Fighting styles, in place of those suggested further down.").among(Kind::FightingStyle),
    suggestionRow("options", "Maneuvers, invocations, companions and whatever else a choice offers."),
    suggestionRow("spells", "Cantrips and spells of all levels.").among(Kind::Spell),
    objectRow("staples", stapleShape, "They are picked first, and Review notes a missing spell.").many(),
    suggestionRow("gear", "Weapons, armor and other items.").among(Kind::Item),
    suggestionRow("avoid", "What does not suit it, whoever else suggests it."),
    objectRow("works_with", gearNeedShape, "The gear without which a style or a feat does nothing."),
    objectRow("alternative", alternativeAdviceShape, "A class's second way to be built."));

}  // namespace

constexpr Shape adviceShape{
    .name = "advice",
    .help = "Suggestions, the best first. None is a rule, and a key that names nothing is passed over.",
    .fields = adviceRows,
    .usual = "key_abilities races skills spells"};

}  // namespace sheetwright::vocabulary
