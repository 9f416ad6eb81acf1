// The blocks within a monster.

#include "packs/vocabulary_rows.h"

namespace sheetwright::vocabulary {
namespace {

constexpr Row figureRow(std::string_view key, std::string_view help) {
    return row(key, Type::Integer, help).within(smallNumber);
}
constexpr Row countRow(std::string_view key, std::string_view help) {
    return row(key, Type::Integer, help).within({0, smallNumber.most});
}

constexpr auto monsterDamageRows = rowList(row("dice", Type::MonsterDice, "What is rolled.").required(),
                                           row("type", Type::Name, "The damage type.").offering(Menu::DamageTypes),
                                           countRow("average", "The published average."));
constexpr Shape monsterDamageShape{
    .name = "monster damage", .help = "Damage of one type.", .fields = monsterDamageRows, .usual = "type"};

constexpr auto monsterSaveRows = rowList(
    wordRow("ability", abilityWords, "What it is made with.").required(), countRow("dc", "Its DC.").required(),
    objectRow("damage", monsterDamageShape, "What a failure deals.").many(),
    row("half", Type::Flag, "A success takes half."),
    row("condition", Type::Name, "The id of the condition that a failure brings.").among(Kind::Condition),
    countRow("rounds", "How long that lasts."),
    row("spares", Type::Name, "The ids of races that need not make it, with their subraces.").among(Kind::Race).many());
constexpr Shape monsterSaveShape{.name = "monster save",
                                 .help = "A saving throw against a monster's power.",
                                 .fields = monsterSaveRows,
                                 .usual = "damage half condition"};

constexpr auto powerSortWords = wordList("action", "trait", "bonus", "reaction", "legendary");
constexpr auto monsterPowerRows = rowList(
    row("name", Type::Text, "What the DM reads.").required(), wordRow("sort", powerSortWords, "By default `action`."),
    row("line", Type::Text, "What the other keys do not say."),
    countRow("cost", "The legendary actions that it takes; by default 1."),
    row("recharge", Type::Integer, "Once used, it comes back on this face of a d6, or a higher one.").within({1, 6}),
    countRow("uses", "How often it can be used in a fight."), figureRow("to_hit", "It makes the power an attack."),
    countRow("reach", "In feet."), row("range", Type::Text, "In feet, as `80/320`."),
    row("spell", Type::Flag, "It is a spell attack."),
    objectRow("damage", monsterDamageShape, "What a hit deals; without `to_hit`, what simply happens.").many(),
    row("condition", Type::Name, "The id of the condition that a hit brings.").among(Kind::Condition),
    objectRow("save", monsterSaveShape, "The save that it, or a hit with it, calls for."),
    row("makes", Type::Text, "The names of the attacks that it consists of, one for each swing.").many(),
    countRow("regenerates", "The hit points that come back as each of its turns starts."));
constexpr Shape monsterPowerShape{.name = "monster power",
                                  .help = "A monster's trait or action.",
                                  .fields = monsterPowerRows,
                                  .usual = "sort to_hit reach damage save line"};

constexpr auto unlessWords = wordList("nothing", "silvered", "adamantine");
constexpr auto monsterDefenceRows =
    rowList(row("types", Type::Name, "The damage types; by default all.").offering(Menu::DamageTypes).many(),
            row("nonmagical", Type::Flag, "Only if it is not magical."),
            wordRow("unless", unlessWords, "Not if the weapon is of this kind."),
            row("spells", Type::Flag, "Only if it is from a spell."));
constexpr Shape monsterDefenceShape{
    .name = "monster defence", .help = "Some of the damage that a monster takes.", .fields = monsterDefenceRows};

constexpr auto monsterSavesRows =
    rowList(figureRow("str", "Strength."), figureRow("dex", "Dexterity."), figureRow("con", "Constitution."),
            figureRow("int", "Intelligence."), figureRow("wis", "Wisdom."), figureRow("cha", "Charisma."));
constexpr Shape monsterSavesShape{.name = "monster saves",
                                  .help = "Its bonuses to the saving throws that it is trained in.",
                                  .fields = monsterSavesRows};

}  // namespace

constexpr auto monsterRows = rowList(
    row("size", Type::Name, "Its size.").offering(Menu::Seen),
    row("type", Type::Text, "Its type.").offering(Menu::Seen),
    row("alignment", Type::Text, "Its alignment.").offering(Menu::Seen),
    row("challenge", Type::Number, "Its challenge rating.").within({0, 30}).required(),
    row("experience", Type::Integer, "What defeating it is worth.").within(upToAMillion).required(),
    countRow("armor_class", "Its Armor Class.").required(),
    row("armor", Type::Text, "Where that comes from, and what changes it."),
    row("hit_points", Type::Integer, "Its average hit points.").within({1, smallNumber.most}).required(),
    row("hit_dice", Type::MonsterDice, "Its hit points, where they are rolled."),
    row("speed", Type::Text, "Its speeds."),
    countRow("scores", "From Strength to Charisma.").as(Form::List).counting(oneForEachAbility).required(),
    objectRow("saves", monsterSavesShape, "Its trained saving throws."),
    figureRow("skills", "Its bonuses, by the skill's id.").among(Kind::Proficiency).as(Form::Named),
    row("senses", Type::Text, "Its senses."), countRow("passive_perception", "By default 10 and its Perception."),
    row("languages", Type::Text, "Its languages."),
    objectRow("resists", monsterDefenceShape, "The damage that it halves.").many(),
    objectRow("immune", monsterDefenceShape, "The damage that it ignores.").many(),
    objectRow("vulnerable", monsterDefenceShape, "The damage that it doubles.").many(),
    row("condition_immunities", Type::Name, "The ids of the conditions that it cannot have.")
        .among(Kind::Condition)
        .many(),
    row("magic_resistance", Type::Flag, "It has advantage on saves against magic."),
    row("magic_weapons", Type::Flag, "Its weapon attacks are magical."),
    countRow("legendary_actions", "How many it has in a round."),
    objectRow("powers", monsterPowerShape, "Its traits and actions.").many());
constexpr Shape monsterShape{
    .name = "monster figures",
    .help = "A monster's figures.",
    .fields = monsterRows,
    .usual = "size type challenge experience armor_class hit_points hit_dice speed scores senses languages powers"};

}  // namespace sheetwright::vocabulary
