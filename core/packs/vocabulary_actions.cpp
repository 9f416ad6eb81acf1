// Actions and riders, which read_actions.cpp reads.

#include "packs/vocabulary_rows.h"
#include "sheetwright/packs/damage_types.h"

namespace sheetwright::vocabulary {

constexpr auto damageTraitWords =
    wordList("nonmagical", "unsilvered", "weapon", "ranged-weapon", "spell", "trap", "fall", "creature");
constexpr auto damageFilterRows =
    rowList(row("types", Type::Name, "The damage types; by default all.").offering(Menu::DamageTypes).many(),
            row("except", Type::Name, "The types that are left out.").offering(Menu::DamageTypes).many(),
            wordRow("from", damageTraitWords, "What must all be true of it.").many());
constexpr Shape damageFilterShape{
    .name = "damage filter", .help = "Some of the damage that the character takes.", .fields = damageFilterRows};

extern const Shape priceShape;

constexpr auto priceRows = rowList(
    row("resource", Type::Name, "Points of this resource.").offering(Menu::Resources).alternative(),
    row("slot", Type::Amount, "A spell slot of at least this level, which formulas read as `slot`.").alternative(),
    row("pact_slot", Type::Flag, "A slot of Pact Magic.").alternative(),
    row("hit_dice", Type::Amount, "So many Hit Dice.").alternative(),
    row("amount", Type::Amount, "The points of the resource; by default 1."),
    row("most", Type::Amount,
        "The player may pay up to this many points, which formulas read as `points`, or a slot up to this level."),
    objectRow("or", priceShape, "What is paid if this cannot be."));
constexpr Shape priceShape{
    .name = "price", .help = "One thing that an action or a rider spends.", .fields = priceRows, .usual = "amount"};

namespace {

constexpr auto targetWords = wordList("self", "others", "any");
constexpr auto attackWords = wordList("melee", "ranged");
constexpr auto subjectWords = wordList("spell", "damage", "healing");
constexpr auto riderMomentWords = wordList("before", "after", "hit", "miss");
constexpr auto rerollWords = wordList("again", "better", "with-advantage");

constexpr auto dealtRows = rowList(
    row("dice", Type::DiceFormula, "The damage.").required(),
    wordRow("type", damageTypeIds, "Its type, or those that the player picks from. By default that of the attack.")
        .many(),
    row("undoubled", Type::Flag, "A critical hit does not double it."));
constexpr Shape dealtShape{.name = "damage roll", .help = "Damage of one type.", .fields = dealtRows, .usual = "type"};

constexpr auto recoveryRows =
    rowList(row("resource", Type::Name, "Points of this resource.").offering(Menu::Resources).alternative(),
            row("slot_levels", Type::DiceFormula, "Spell slots whose levels add up to this.").alternative(),
            row("slot", Type::Flag, "One spell slot.").alternative(),
            row("pact_slots", Type::DiceFormula, "So many slots of Pact Magic.").alternative(),
            row("amount", Type::DiceFormula, "The points of the resource; by default 1."),
            row("up_to", Type::Integer, "The highest level of a slot; by default 9.").within({1, 9}));
constexpr Shape recoveryShape{
    .name = "recovery", .help = "Something spent that comes back.", .fields = recoveryRows, .usual = "amount"};

constexpr auto creaturesRows = rowList(
    objectRow("from", queryShape, "The creatures to pick from. By default those that the entry grants or offers.")
        .many(),
    row("count", Type::Amount, "How many are called; by default 1."),
    row("adds", Type::Flag, "They join those that it called before, and do not replace them."));
constexpr Shape creaturesShape{
    .name = "creatures", .help = "Creatures to turn into or to call.", .fields = creaturesRows};

constexpr auto answerRows =
    rowList(objectRow("against", damageFilterShape, "The damage that it answers; by default all."),
            row("reduces", Type::DiceFormula, "Taken off the damage."),
            row("halves", Type::Flag, "The damage is halved."), row("negates", Type::Flag, "No damage is taken."),
            row("armor", Type::DiceFormula, "Added to AC against the attack. The player says whether it then misses."));
constexpr Shape answerShape{
    .name = "answer",
    .help = "What an action does about a blow. One that does none of this, and starts no switch, follows the damage.",
    .fields = answerRows};

constexpr Row costRow = objectRow("cost", priceShape, "What it spends.").many();

constexpr auto deedRows = rowList(
    row("id", Type::Name, "Follows the entry's key and a dot. The first needs none.").offering(Menu::Made),
    row("name", Type::Text, "What the player reads; by default the entry's name."),
    row("line", Type::Prose, "What it does; by default the entry's `line`."),
    row("level", Type::Integer, "The level at which it starts."),
    row("when", Type::Condition, "It is listed only while this holds. A rider's can test the attack or the spell."),
    row("needs", Type::Condition, "It is listed, but refused, while this does not hold."),
    wordRow("economy", economyWords,
            "What it takes; by default what the entry's `action` or casting time says, or nothing. A rider's replaces "
            "the action's."),
    costRow,
    row("free", Type::Flag, "Without this or a `cost`, it spends one of the entry's own `uses`, if there are any."),
    objectRow("damage", dealtShape, "The damage that it deals, for each beam or dart.").many(),
    wordRow("save", abilityWords, "The save that its target makes."),
    row("dc", Type::Amount, "The DC of that save; by default the spell save DC."),
    row("half", Type::Flag, "A successful save halves the damage."),
    row("healing", Type::DiceFormula,
        "The hit points that a target regains. A rider without a `target` adds to the action's."),
    row("temporary", Type::DiceFormula, "The temporary hit points that a target gains."),
    wordRow("target", targetWords,
            "Whom it heals or starts its switch on. By default `self`; for a potion, or a spell with a range, `any`."),
    objectRow("self_damage", dealtShape, "Damage that the character takes, which nothing lessens.").many(),
    row("drains", Type::Integer, "The percentage of its damage that heals the character.").within({0, 1000}),
    row("overflows", Type::Flag, "What it drains past the maximum becomes temporary hit points."),
    row("dice", Type::DiceFormula, "Any other roll. While its switch is on, effects read the total as `rolled`."),
    row("dice_for", Type::Text, "What that total is, such as `feet` or `AC`."),
    objectRow("regain", recoveryShape, "What it gives back.").many(),
    row("starts", Type::Switch,
        "The switch that it turns on. If none of an entry's actions says, the first turns on the entry's own."),
    row("rounds", Type::Amount, "How long it lasts, if not as the entry says. A minute has 10."),
    row("ends", Type::Reference, "The conditions, switches or spells that it ends on a target.").many(),
    row("exhaustion", Type::Integer, "The levels that the character gains, or, if negative, that a target loses.")
        .within({-10, 10}),
    idRow("table", Kind::Table, "A table that is rolled on."),
    row("group", Type::Name, "Only one of a group is used at a time, the action itself included.").offering(Menu::Seen),
    row("uses_up", Type::Flag, "It ends its entry's spell or switch."));
constexpr Shape deedShape{.name = "action or rider", .help = "The keys of both.", .fields = deedRows};

}  // namespace

constexpr auto actionRows = rowList(
    row("follows", Type::Flag,
        "It is there while the entry's spell or switch runs, with the same `slot` and `points`, and is no casting."),
    row("concentration", Type::Flag, "It needs concentration, though it is no spell."),
    row("as_attack", Type::Flag,
        "It rolls what the entry's `attack` effect says, and takes that attack's place in play. A spell's first action "
        "does so unasked."),
    wordRow("attack", attackWords, "It makes an attack roll."),
    wordRow("ability", abilityWords, "The ability of its attack roll and DC; by default the casting ability."),
    row("to_hit", Type::Amount, "Its bonus to hit, if that is fixed."),
    row("weapon", Type::Condition, "It attacks with a weapon for which this holds. Its `damage` is added to each hit."),
    row("times", Type::Amount, "Its beams, darts or attacks; by default 1."),
    row("targets", Type::Amount, "How many creatures it is aimed at, unless it fills an area."),
    row("range", Type::Text, "Its range or area; by default a spell's own."),
    row("tags", Type::GivenTag, "What an `item` condition can test.").many(),
    row("check", Type::Roll, "The character makes the best of these checks or saves.").many(),
    row("add", Type::DiceFormula, "Added to that roll."), row("against", Type::Amount, "That roll's DC."),
    row("scroll", Type::Flag, "It casts the spell that was picked for the item, with this `dc` and `to_hit`."),
    row("caster_level", Type::Integer, "The character level that a scroll's cantrip goes by.").within({1, 20}),
    row("extra_action", Type::Flag, "The turn has its action again."),
    objectRow("form", creaturesShape, "The character turns into a creature for as long as its switch is on."),
    objectRow("summon", creaturesShape, "It calls allies, who stay for as long as it lasts."),
    objectRow("answers", answerShape, "It is offered when the character takes damage."));
constexpr Shape actionShape{.name = "action",
                            .help = "Something that the character can do.",
                            .base = &deedShape,
                            .fields = actionRows,
                            .usual = "name economy damage save healing"};

constexpr auto riderRows = rowList(
    row("rolls", Type::Roll, "The d20 rolls that it goes with. Without this or `to`, attacks.").many(),
    wordRow("to", subjectWords, "It goes with any casting, or any action that deals damage or heals.").many(),
    wordRow("moment", riderMomentWords,
            "When the player decides: before the d20, after seeing it, on a hit or on a miss. By default `hit` if it "
            "leaves the d20 and the economy alone, else `before`."),
    row("unasked", Type::Flag, "It always applies."),
    row("once", Type::Flag, "It works once a turn. That is shown, and never enforced."),
    row("each", Type::Flag, "It adds to every hit of the action, and not only the first."),
    row("beside", Type::Name, "The id of a rider without which it cannot be taken."),
    row("add", Type::DiceFormula, "Added to the d20 roll."), row("advantage", Type::Flag, "The roll has advantage."),
    row("disadvantage", Type::Flag, "The roll has disadvantage."),
    wordRow("reroll", rerollWords,
            "The roll is made `again`; or one more d20 is rolled and the best kept, always or only with advantage."),
    row("face", Type::Amount, "The d20 counts as this."),
    row("least_face", Type::Amount, "A lower d20 counts as this."),
    row("least_total", Type::Amount, "A lower total counts as this."),
    row("critical", Type::Flag, "A hit is critical."),
    row("weapon_dice", Type::Amount, "So many more of the attack's own damage dice."),
    wordRow("damage_type", damageTypeIds, "The action's own damage is of this type."),
    row("maximises", Type::Flag, "The action's own dice of damage or healing show their highest face."),
    row("rerolls", Type::Amount, "Up to so many of its own damage dice that are below average are rolled again."),
    row("twice", Type::Flag, "Its own damage is rolled twice, and the better total counts."),
    row("explodes", Type::Flag, "If one of its own damage dice shows the highest face, one more is added."),
    row("least_die", Type::Integer, "Its own damage dice count as at least this.").within({0, 100}),
    row("damage_percent", Type::Integer, "Scales all the damage.").within({1, 1000}),
    row("lasts_percent", Type::Integer, "Scales the duration, up to a day.").within({1, 1000}),
    row("silent", Type::Flag, "The spell is neither verbal nor somatic."));
constexpr Shape riderShape{.name = "rider",
                           .help = "Something that is added to an action or a roll.",
                           .base = &deedShape,
                           .fields = riderRows,
                           .usual = "name damage when"};

constexpr auto castingTermsRows = rowList(
    costRow, row("slot", Type::Amount, "The level that it is cast at; by default its own. It may read `points`."),
    row("dc", Type::Amount, "Its save DC."), row("to_hit", Type::Amount, "Its bonus to hit."),
    wordRow("economy", economyWords, "What it takes, in place of its casting time."),
    row("range", Type::Text, "Its range."), wordRow("target", targetWords, "Whom it can lie on."),
    row("no_concentration", Type::Flag, "It needs no concentration."));
constexpr Shape castingTermsShape{
    .name = "casting terms",
    .help = "How a feature or an item casts a spell. With a `cost`, a casting spends that and one of any `uses`.",
    .fields = castingTermsRows,
    .usual = "cost dc"};

}  // namespace sheetwright::vocabulary
