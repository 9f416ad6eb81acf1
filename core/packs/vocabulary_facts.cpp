// The blocks within spells, items and creatures.

#include "packs/vocabulary_rows.h"

namespace sheetwright::vocabulary {
namespace {

constexpr auto savesRows = rowList(row("str", Type::Amount, "Strength."), row("dex", Type::Amount, "Dexterity."),
                                   row("con", Type::Amount, "Constitution."), row("int", Type::Amount, "Intelligence."),
                                   row("wis", Type::Amount, "Wisdom."), row("cha", Type::Amount, "Charisma."));
constexpr Shape savesShape{
    .name = "saves", .help = "A creature's bonuses to the saving throws that it is trained in.", .fields = savesRows};

constexpr auto powerRows = rowList(
    row("name", Type::Text, "What the player reads.").required(), row("text", Type::Prose, "What it does."),
    row("dc", Type::Amount, "Its save DC, which its text reads as `{companion.dc}`."),
    row("multiattack", Type::Flag, "It is the multiattack, which can be lost."),
    row("to_hit", Type::Amount, "It makes the power an attack, which needs `ability` and `sides`."),
    wordRow("ability", abilityWords, "The ability that the attack follows."),
    row("count", Type::Amount, "The number of damage dice; by default 1."),
    row("sides", Type::Amount, "The sides of a damage die."), row("bonus", Type::Amount, "The bonus to damage."),
    row("type", Type::Text, "The damage type.").offering(Menu::DamageTypes),
    row("range", Type::Text, "The attack's reach or range."),
    objectRow("rolls", actionShape, "What it rolls in play. For an attack, the damage and the save that a hit adds."));
constexpr Shape powerShape{.name = "power",
                           .help = "A creature's trait or action.",
                           .fields = powerRows,
                           .usual = "text to_hit ability count sides bonus type"};

}  // namespace

constexpr auto spellFactsRows =
    rowList(row("level", Type::Integer, "0 for a cantrip.").within({0, 9}).required(),
            row("school", Type::Name, "Its school, which becomes a tag.").offering(Menu::Seen).required(),
            row("time", Type::Text, "Its casting time.").offering(Menu::Seen).required(),
            row("range", Type::Text, "Its range.").offering(Menu::Seen).required(),
            row("components", Type::Text, "Its components.").offering(Menu::Seen).required(),
            row("duration", Type::Text, "Its duration.").offering(Menu::Seen).required(),
            row("concentration", Type::Flag, "It needs concentration."),
            row("ritual", Type::Flag, "It can be cast as a ritual."),
            row("gold", Type::Integer, "What its components cost.").clamped({0, 1000 * million}));
constexpr Shape spellShape{.name = "spell facts",
                           .help = "How a spell is cast.",
                           .fields = spellFactsRows,
                           .usual = "level school time range components duration concentration ritual"};

constexpr auto weaponRows =
    rowList(row("damage", Type::Dice, "Its damage dice.").required(),
            row("versatile", Type::Dice, "Its damage dice in two hands."),
            row("type", Type::Text, "Its damage type.").offering(Menu::DamageTypes),
            row("range", Type::Text, "Its range, if it is thrown or shot.").offering(Menu::Seen));
constexpr Shape weaponShape{
    .name = "weapon", .help = "What a weapon deals. Its properties are the item's tags.", .fields = weaponRows};

constexpr auto goodsRows =
    rowList(idRow("item", Kind::Item, "That item.").alternative(),
            filterRow("any", "An item of the player's choice that matches.").among(Kind::Item).alternative(),
            row("name", Type::Text, "A thing that has no entry, such as a keepsake.").alternative(),
            row("quantity", Type::Integer, "How many; by default 1.").within(smallNumber),
            row("if_proficient", Type::Flag, "It is offered only to those proficient with it."));
constexpr Shape goodsShape{
    .name = "goods", .help = "One part of a pack or of starting equipment.", .fields = goodsRows, .usual = "quantity"};

constexpr auto equipmentLineRows =
    rowList(objectRow("one_of", goodsShape, "The alternatives, in place of the other keys.")
                .as(Form::ListOfGroups)
                .alternative());
constexpr Shape equipmentLineShape{.name = "equipment line",
                                   .help = "One line of starting equipment: goods, or a choice between several.",
                                   .base = &goodsShape,
                                   .fields = equipmentLineRows,
                                   .usual = "quantity"};

constexpr auto fixedWorkRows =
    rowList(row("gold", Type::Integer, "The work, in gold pieces.").clamped({0, 10 * million}).required(),
            row("per_week", Type::Integer, "How much of it a week does.").clamped({1, 10 * million}).required());
constexpr Shape fixedWorkShape{
    .name = "fixed work", .help = "A part of crafting that goes at a set pace.", .fields = fixedWorkRows};

constexpr auto statBlockRows = rowList(
    row("size", Type::Name, "Its size, which becomes a tag.").offering(Menu::Seen).required(),
    row("type", Type::Text, "Its type, which becomes a tag.").offering(Menu::Seen).required(),
    row("challenge", Type::Number, "Its challenge rating.").within({0, 30}),
    row("speed", Type::Text, "Its speeds.").required(), row("senses", Type::Text, "Its senses."),
    row("defences", Type::Text, "Its resistances and immunities."),
    row("resists", Type::Text, "The damage that it halves, in the words of `resistance`.")
        .offering(Menu::Defences)
        .many(),
    row("immune", Type::Text, "The damage that it ignores.").offering(Menu::Defences).many(),
    row("vulnerable", Type::Text, "The damage that it doubles.").offering(Menu::Defences).many(),
    row("armor_class", Type::Amount, "Its Armor Class.").required(),
    row("hit_points", Type::Amount, "Its hit points.").required(),
    row("scores", Type::Amount, "From Strength to Charisma.").as(Form::List).counting(oneForEachAbility).required(),
    objectRow("saves", savesShape, "Its trained saving throws."),
    row("skills", Type::Amount, "Its bonuses, by the skill's id.").among(Kind::Proficiency).as(Form::Named),
    objectRow("powers", powerShape, "Its traits and actions.").many());
constexpr Shape creatureShape{.name = "stat block",
                              .help = "A creature's figures. Its amounts are read from the owner's side.",
                              .fields = statBlockRows,
                              .usual = "size type challenge armor_class hit_points speed scores senses powers"};

}  // namespace sheetwright::vocabulary
