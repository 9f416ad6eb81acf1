// The kinds of entry, and the other things that stand at the top of a pack's files.

#include <algorithm>

#include "packs/vocabulary_rows.h"

namespace sheetwright::vocabulary {
namespace {

constexpr auto activationWords = wordList("passive", "action", "bonus", "reaction");

constexpr auto anyEntryRows = rowList(
    wordRow("kind", kindWords, "What it is. Only a nested feature may leave it out."),
    row("id", Type::Name, "Unique within its kind; it may have a group before a slash.")
        .offering(Menu::Made)
        .required(),
    row("name", Type::Text, "What the player reads.").required(),
    row("summary", Type::Prose, "What it does, in enough words to play from."),
    row("line", Type::Prose,
        "What it does in about 80 characters at most, for cards and rows. A spell's is by default its summary."),
    row("icon", Type::Name, "A glyph of Material Design Icons 1.6, such as `shield`.").offering(Menu::Seen),
    row("tags", Type::GivenTag, "Words that filters, queries and the program test.").many(),
    row("change", Type::Text, "How it differs from the standard rule. It marks the entry with a †."),
    row("unverified", Type::Text, "The fact that no source settles; shown with the entry."),
    row("banned", Type::Text, "Why it may not be taken. It is then known only to be refused."),
    row("aliases", Type::Text, "Other spellings, for search.").many(),
    row("hidden", Type::Flag, "It works, but is not listed or offered."),
    row("see", Type::Reference, "Entries that are shown as links.").many(),
    row("values", Type::Amount, "Named amounts for this entry's formulas.").as(Form::Named),
    row("labels", Type::Labels, "Named words by level, for this entry's prose.").as(Form::Named),
    row("like", Type::Reference,
        "The entry whose keys fill in those that this one lacks, after all patches. Features are not "
        "copied."),
    row("draft", Type::Flag, "It is not loaded, and not published. Only the editor shows it."),
    row("dm_notes", Type::Text, "The author's own notes, which are not published."));
constexpr Shape anyEntry{
    .name = "any entry", .help = "The keys of every kind.", .fields = anyEntryRows, .tolerated = entryShapes};

constexpr auto entryWithMechanicsRows = rowList(
    row("effects", Type::Effect, "What having it does.").many(),
    objectRow("choices", choiceShape, "What it asks the player to pick.").many(),
    row("features", Type::Feature, "Nested entries, with the id `OWNER/ID`, each gained at its `level`.")
        .as(Form::List),
    row("prerequisite", Type::Condition,
        "Judged where it is picked, without items. If it is lost later, the entry is switched off."),
    wordRow("action", activationWords, "What using it takes; by default `passive`."),
    row("uses", Type::Amount, "A limited use, under the entry's key."), rechargeRow, regainsRow,
    row("switch", Type::Flag, R"(It can be switched on, like rage. Its effects then test `{"on": "KEY"}`.)"),
    row("lasts", Type::Text,
        "When a switch or a condition ends by itself: `1 round`, `10 minutes`. A spell has its `duration` by default.")
        .offering(Menu::Seen),
    row("until", Type::Condition, "Its switch goes off as soon as this holds."),
    objectRow("actions", actionShape,
              "What it lets the character do. Without this key, a spell is cast, and an entry with an `action` or a "
              "`switch`, but no riders or spells, is used.")
        .many(),
    objectRow("riders", riderShape, "What it adds to other actions and rolls. A spell's apply while it runs.").many(),
    row("strengths", Type::Integer, "For what someone else lays on the character: the values that `points` may have.")
        .many()
        .within(smallNumber),
    row("unrolled", Type::Text, "Why some dice that its summary names are not rolled by the program."),
    row("repeatable", Type::Flag, "It may be picked more than once."),
    row("late", Type::Flag, "It applies after its level's skills, options and spells, so that `if` can test them."),
    wordRow("ability", abilityWords, "The casting ability of it and all that it brings; a skill's or stat's own."),
    row("list", Type::Name, "The spell list of it and all that it brings.").offering(Menu::Seen),
    row("role", Type::GivenTag, "A tag for the creatures that it brings."));
constexpr Shape activeEntry{.name = "entry with mechanics",
                            .help = "The keys of whatever a character can have.",
                            .base = &anyEntry,
                            .fields = entryWithMechanicsRows};

constexpr auto anyItemRows = rowList(row("pounds", Type::Number, "Its weight.").within(upToAMillion),
                                     row("copper", Type::Integer, "The price of one `bundle`.").offering(Menu::Price),
                                     row("bundle", Type::Integer, "How many are sold together; by default 1.")
                                         .within(smallNumber)
                                         .clamped({1, smallNumber.most}),
                                     row("capacity", Type::Integer, "The pounds that a container holds."),
                                     objectRow("contents", goodsShape, "What a pack is unpacked into.").many(),
                                     objectRow("weapon", weaponShape, "It makes the item a weapon.").merged());
constexpr Shape anyItem{
    .name = "any item", .help = "The keys of mundane and magic items.", .base = &activeEntry, .fields = anyItemRows};

// A key that several kinds have must be read the same way for each, since any kind tolerates it.
constexpr Row goldRow(std::string_view help) { return row("gold", Type::Integer, help).within({0, 10 * million}); }
constexpr Row levelRow(std::string_view help) { return row("level", Type::Integer, help).many().counting({0, 20}); }
constexpr Row prioritiesRow(std::string_view help) { return wordRow("priorities", abilityWords, help).many(); }
constexpr Row equipmentRow = objectRow("equipment", equipmentLineShape, "Its starting equipment.").many();
constexpr Row promptsRow =
    row("prompts", Type::Text,
        "Questions that help to write the story, by detail: `appearance`, `traits`, `ideals`, `bonds`, `flaws`, "
        "`backstory` or `notes`. Those of the topic `story-prompts` are for every character.")
        .as(Form::NamedLists);
constexpr Row adviceRow = objectRow("advice", adviceShape, "What it suggests to the player.").merged();
constexpr Row spellcastingRow =
    objectRow("spellcasting", spellcastingShape, "It makes its class a caster; it needs an `ability` and a `list`.")
        .merged();

constexpr auto statKindRows = rowList(
    row("base", Type::Amount, "What it is before any effect; for a counter, its cap."),
    idRow("passive", Kind::Proficiency, "The skill whose advantage adds 5 to it, and whose disadvantage takes 5."));

constexpr auto settingKindRows =
    rowList(row("default", Type::Integer, "Its value until a campaign sets it. Above 0, it is a number."));

constexpr Range anyScore{0, 30};
constexpr auto arrayKindRows = rowList(
    row("scores", Type::Integer, "In any order. Where scores are bought or rolled, these are what one starts from.")
        .as(Form::List)
        .counting(oneForEachAbility)
        .required(),
    row("budget", Type::Integer, "The points with which scores are bought.").within(smallNumber),
    row("lowest_score", Type::Integer, "The lowest score that can be bought.").within(anyScore),
    row("prices", Type::Integer, "The points that each score costs, from `lowest_score` up.")
        .as(Form::List)
        .within(smallNumber),
    row("score_dice", Type::Dice, "What is rolled for each score. Any six that it can give are legal."),
    row("dice_kept", Type::Integer, "How many of the highest `score_dice` count; by default all.").within({1, 100}));

constexpr auto raceKindRows =
    rowList(idRow("parent", Kind::Race, "A hidden race whose effects, choices and features apply too."));

constexpr auto backgroundKindRows =
    rowList(promptsRow, equipmentRow, goldRow("The gold that comes with its equipment."));

constexpr auto classKindRows = rowList(
    row("hit_die", Type::Integer, "The sides of its Hit Die.").within({2, 100}).required(),
    row("to_enter", Type::Condition, "What it asks of those who take it as a further class."),
    row("to_leave", Type::Condition, "What it asks of those who add another class."), equipmentRow,
    goldRow("The gold that comes with its equipment."),
    row("wealth", Type::Dice, "The starting gold that is rolled in place of equipment."),
    row("wealth_factor", Type::Integer, "What the `wealth` is multiplied by; by default 1.").within(smallNumber),
    prioritiesRow("Its abilities, best first, in which order scores are suggested."), adviceRow, spellcastingRow);

constexpr auto archetypeKindRows =
    rowList(idRow("parent", Kind::Class, "Its class.").required(),
            prioritiesRow("Abilities that come before its class's, best first."), adviceRow, spellcastingRow);

constexpr auto featureKindRows =
    rowList(levelRow("The level at which it is gained; by default 1. A list means at each."), spellcastingRow);

constexpr auto featKindRows =
    rowList(prioritiesRow("The main abilities that it suits, which guide random characters."), adviceRow);

constexpr auto styleKindRows = rowList(adviceRow);

constexpr auto spellKindRows =
    rowList(objectRow("spell", spellShape, "How it is cast.").merged().required(),
            row("lists", Type::Name, "The spell lists that it is on, which become tags.").offering(Menu::Seen).many());

constexpr auto magicItemKindRows =
    rowList(idRow("rarity", Kind::Rarity, "Its rarity, which gives its price."),
            row("attunement", Type::Flag, "It needs attunement. A `prerequisite` for that must have a `text`."),
            filterRow("base_item", "The weapons, armor or the like that it can sit on.").among(Kind::Item),
            goldRow("Its price, where that is not its rarity's."),
            row("price_percent", Type::Integer, "Scales its price; by default 100."),
            objectRow("fixed_work", fixedWorkShape, "The last part of its crafting, which takes no check."));

constexpr auto rarityKindRows =
    rowList(goldRow("The market price."),
            row("consumable_percent", Type::Integer, "The share of that which a consumable costs; by default 100."),
            row("base_percent", Type::Integer, "The share that is base and crafting price; by default 100."),
            row("craft_level", Type::Integer, "The least level at which one can be made."));

constexpr auto creatureKindRows = rowList(objectRow("creature", creatureShape, "Its stat block.").merged().required());

constexpr auto monsterKindRows = rowList(objectRow("monster", monsterShape, "Its figures.").merged().required());

constexpr auto substituteKindRows =
    rowList(row("nearest", Type::Name, "The keys of the entries to take in its place, the best first.").many());
constexpr auto topicKindRows =
    rowList(promptsRow,
            row("prerequisite", Type::Condition, "For a `reminder`: the characters on whose sheets it is printed."));

constexpr auto tableKindRows = rowList(objectRow("table", tableShape, "Its die and rows.").required());

constexpr auto lifestyleKindRows =
    rowList(goldRow("The cost of ten days."), levelRow("Its rank among the lifestyles."),
            objectRow("then", outcomeShape, "What follows from each week of it.").many());

constexpr auto activityKindRows =
    rowList(objectRow("activity", activityShape, "What it takes and gives.").merged().required());

constexpr auto kindTable = std::to_array<Shape>({
    {.name = "rule", .help = "Always in force.", .base = &activeEntry, .usual = "summary"},
    {.name = "stat",
     .help = "A named number. With an `ability` it is a check of that ability.",
     .base = &activeEntry,
     .fields = statKindRows,
     .usual = "base"},
    {.name = "setting",
     .help = "A campaign's switch.",
     .base = &anyEntry,
     .fields = settingKindRows,
     .usual = "summary default"},
    {.name = "array",
     .help =
         "A way to get ability scores. The first that fits a sheet's scores, and whose `prerequisite` holds, applies.",
     .base = &activeEntry,
     .fields = arrayKindRows,
     .usual = "scores summary"},
    {.name = "ability", .help = "One of the six abilities.", .base = &activeEntry, .usual = "summary"},
    {.name = "proficiency",
     .help = "A skill, a language, a save such as `con-save`, or a group, which covers the items tagged with its id.",
     .base = &activeEntry,
     .usual = "tags ability summary"},
    {.name = "race",
     .help = "A race or a subrace.",
     .base = &activeEntry,
     .fields = raceKindRows,
     .usual = "summary line parent"},
    {.name = "background",
     .help = "A background.",
     .base = &activeEntry,
     .fields = backgroundKindRows,
     .usual = "summary line gold equipment"},
    {.name = "class",
     .help = "A class.",
     .base = &activeEntry,
     .fields = classKindRows,
     .usual = "summary line hit_die priorities equipment"},
    {.name = "archetype",
     .help = "A subclass.",
     .base = &activeEntry,
     .fields = archetypeKindRows,
     .usual = "parent summary line"},
    {.name = "feature",
     .help = "A part of another entry.",
     .base = &activeEntry,
     .fields = featureKindRows,
     .usual = "level action summary"},
    {.name = "feat",
     .help = "A feat.",
     .base = &activeEntry,
     .fields = featKindRows,
     .usual = "prerequisite action summary line"},
    {.name = "fighting-style",
     .help = "A fighting style.",
     .base = &activeEntry,
     .fields = styleKindRows,
     .usual = "summary line"},
    {.name = "option",
     .help = "Anything else that a choice offers, grouped by id: `maneuver/riposte`.",
     .base = &activeEntry,
     .usual = "prerequisite action summary line"},
    {.name = "spell",
     .help = "A spell. Its effects apply while it is known.",
     .base = &activeEntry,
     .fields = spellKindRows,
     .usual = "spell lists summary line"},
    {.name = "item",
     .help = "A mundane item. Its effects apply while it is equipped.",
     .base = &anyItem,
     .usual = "copper pounds weapon tags summary"},
    {.name = "magic-item",
     .help = "A magic item. Its effects apply while it is equipped and, if need be, attuned.",
     .base = &anyItem,
     .fields = magicItemKindRows,
     .usual = "rarity attunement base_item action summary line"},
    {.name = "rarity",
     .help = "A rarity of magic items.",
     .base = &anyEntry,
     .fields = rarityKindRows,
     .usual = "gold summary"},
    {.name = "creature",
     .help = "A companion or a form.",
     .base = &activeEntry,
     .fields = creatureKindRows,
     .usual = "summary creature"},
    {.name = "event", .help = "A lasting change that a sheet can name.", .base = &activeEntry, .usual = "summary"},
    {.name = "condition",
     .help = "Its effects apply while the character has it.",
     .base = &activeEntry,
     .usual = "summary lasts"},
    {.name = "topic",
     .help = "A page of the rules reference. Its id's group is its chapter.",
     .base = &anyEntry,
     .fields = topicKindRows,
     .usual = "summary line"},
    {.name = "table",
     .help = "A table to read or to roll on.",
     .base = &anyEntry,
     .fields = tableKindRows,
     .usual = "summary table"},
    {.name = "lifestyle",
     .help = "A way to live. Its effects apply during the week, and its `prerequisite`, if it has one, makes it free.",
     .base = &activeEntry,
     .fields = lifestyleKindRows,
     .usual = "summary gold level"},
    {.name = "activity",
     .help = "A way to spend downtime. Its effects apply during it.",
     .base = &activeEntry,
     .fields = activityKindRows,
     .usual = "summary activity"},
    {.name = "monster",
     .help = "A foe for the DM's fights.",
     .base = &anyEntry,
     .fields = monsterKindRows,
     .usual = "monster"},
    {.name = "substitute",
     .help = "What a converted character takes for an entry that these packs lack or ban. Its id is that entry's "
             "`KIND/KEY`, and its summary gives the reason.",
     .base = &anyEntry,
     .fields = substituteKindRows,
     .usual = "summary nearest"},
});
static_assert(std::ranges::equal(kindTable, kindWords, {}, &Shape::name), "one shape for each Kind, in its order");

constexpr auto patchRows =
    rowList(row("patch", Type::Reference, "The entries to change.").many().required(),
            row("add", Type::ListEdits, "Items to append to the entry's lists."),
            row("drop", Type::ListEdits, "Items to take out of the entry's lists; each must be there."));
constexpr Shape patchKeys{
    .name = "patch",
    .help =
        "Changes entries. Any key of the target's kind but `kind` and `id` replaces the target's, and `null` "
        "clears it. A `change` is appended, and `features` are added.",
    .fields = patchRows};

constexpr auto removalRows = rowList(row("remove", Type::Reference, "The entries to take out.").many().required());
constexpr Shape removalKeys{
    .name = "removal",
    .help = "Takes entries out, with their features. To replace an entry, remove it and define it again.",
    .fields = removalRows};

constexpr auto manifestRows = rowList(row("id", Type::Name, "What sheets and other packs call this pack.").required(),
                                      row("name", Type::Text, "What the player reads.").required(),
                                      row("version", Type::Text, "Your own numbering.").required(),
                                      row("needs", Type::Name, "The ids of the packs that it is laid over.").many());
constexpr Shape manifestKeys{.name = "manifest", .help = "The object in `pack.json`.", .fields = manifestRows};

}  // namespace

std::span<const Shape> entryShapes() { return kindTable; }
const Shape& entryShape(Kind kind) { return entryShapes()[static_cast<std::size_t>(kind)]; }
const Shape& patchShape() { return patchKeys; }
const Shape& removalShape() { return removalKeys; }
const Shape& manifestShape() { return manifestKeys; }

}  // namespace sheetwright::vocabulary
