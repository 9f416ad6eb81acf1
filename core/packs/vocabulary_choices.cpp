// Choices, their queries, and spellcasting.

#include "packs/vocabulary_rows.h"

namespace sheetwright::vocabulary {
namespace {

constexpr auto roleWords = wordList("grant", "proficiency", "expertise", "learn", "prepare", "mark", "increase");
constexpr auto timingWords = wordList("level", "prepared", "copied");

constexpr auto costRows =
    rowList(filterRow("of", "The candidates.").required(),
            row("cost", Type::Integer, "The picks that each takes up; by default 1.").within(smallNumber));
constexpr Shape costShape{.name = "cost", .help = "What some candidates count for.", .fields = costRows};

constexpr Row copyingGoldRow =
    row("gold_per_spell_level", Type::Integer, "The cost of copying a spell, for each of its levels.")
        .within(smallNumber);

}  // namespace

constexpr auto queryRows =
    rowList(wordRow("kind", kindWords, "Entries of another kind than the choice implies."),
            row("group", Type::Name, "Those of one group.").offering(Menu::Groups),
            idRow("class", Kind::Class, "That class's archetypes, in place of one's own."),
            row("proficient", Type::Flag, "What the character is proficient in."),
            row("min_level", Type::Amount, "The lowest spell level; by default 1."),
            row("max_level", Type::Amount, "The highest; by default `spell_level`, so set it outside a class."),
            row("max_challenge", Type::Amount, "Creatures up to this challenge rating, in eighths."),
            row("if", Type::Condition, "Nothing, unless it holds."),
            row("class_list", Type::Flag, "Spells of the nearest `list`, or of the class's own with its changes."),
            row("known_to_class", Type::Flag, "Spells that this class knows or has in its book."),
            row("lists_of", Type::Pool, "Spells on the `list` of any pick in that pool."),
            row("row_of", Type::Pool, "Spells that a pick in that pool would grant at exactly this level."),
            row("own_class_offers", Type::Name, "What the class's choice of that id offers.").offering(Menu::Seen),
            row("any_class_offers", Type::Name, "What any held class's choices of that kind offer.")
                .offering(Menu::ChoiceKinds));
constexpr Shape queryShape{.name = "query",
                           .help = "The candidates of a choice.",
                           .base = &filterShape,
                           .fields = queryRows,
                           .usual = "tags ids"};

constexpr auto choiceRows = rowList(
    row("id", Type::Name, "Its key in the sheet file for a class and its own features; else `ENTRY-KEY.ID`.")
        .offering(Menu::Made)
        .required(),
    row("kind", Type::Name,
        "`ability`, `proficiency`, `expertise`, `feat`, `archetype`, `fighting-style`, `option`, `cantrip`, "
        "`spell`, `prepared`, `companion`, or a word of your own.")
        .offering(Menu::ChoiceKinds)
        .required(),
    row("name", Type::Text, "What the player reads; by default the entry's name."),
    objectRow("from", queryShape, "The candidates, joined; by default everything of the kind.").many(),
    row("count", Type::Amount, "By default 1. A table is a running total: each level opens the difference."),
    row("level", Type::Integer, "The level at which it opens."),
    wordRow("does", roleWords, "What a pick does, if not what its kind implies. `mark` only names it on the sheet."),
    row("pool", Type::Name,
        "Groups picks for swaps, quotas and `among`; by default `CLASS.ID` or `ENTRY-KEY.ID`. All skills are in "
        "the pool `skills`."),
    wordRow("timing", timingWords,
            "By default `level`. A `prepared` list changes from day to day, and a `copied` one is unlimited; both "
            "stand outside the levels and are optional."),
    row("if", Type::Condition, "It opens only if this holds."), row("optional", Type::Flag, "It may stay empty."),
    row("repeats", Type::Flag, "An id may be picked again."),
    row("skip_if_empty", Type::Flag, "It closes when nothing can be taken."),
    row("listed", Type::Flag, "The sheet lists all its candidates."),
    row("late", Type::Flag, "It is settled after the level's spells, which its options' prerequisites may name."),
    row("recount", Type::Flag, "Its count is read again after the level's feat."),
    objectRow("costs", costShape, "The candidates that take up more than one pick.").many(),
    wordRow("if_known", ifKnownWords, "`keep` and `expertise` offer known proficiencies too."), raiseByRow,
    row("up_to", Type::Integer, "A point past this score is lost. Without it, a pick past the maximum is refused."),
    spellAccessRow, spellAbilityRow, spellUsesRow, rechargeRow, spellNoteRow, spellTermsRow, copyingGoldRow,
    row("effects_by_pick", Type::Effect, "Further effects, by the key of the pick.").as(Form::NamedLists),
    objectRow("then", choiceShape, "Choices that each pick opens, with that pick's `ability` and `list`.").many(),
    row("source", Type::Name,
        "Reported by `check`; by default the kind of the race, background, class, archetype or feat above it.")
        .offering(Menu::Seen));
constexpr Shape choiceShape{.name = "choice",
                            .help = "Something for the player to pick.",
                            .fields = choiceRows,
                            .usual = "name kind count from"};

constexpr auto spellcastingRows = rowList(
    row("shared_level", Type::Amount, "Its part of the caster level, from which the slots follow."),
    row("sole_level", Type::Amount, "The caster level if no other class has a part in it."),
    row("max_spell_level", Type::Amount, "The highest spell level that it can learn.").required(),
    row("cantrips", Type::Amount, "The cantrips known in all. It opens the pool `CLASS.cantrips`."),
    row("known", Type::Amount, "The spells known in all. It opens the pool `CLASS.spells`."),
    row("spellbook", Type::Amount, "The free spells in its book in all. It opens `CLASS.spells`."),
    row("prepared", Type::Amount, "It opens `CLASS.prepared`, from the spellbook if there is one."), copyingGoldRow);
constexpr Shape spellcastingShape{.name = "spellcasting",
                                  .help = "How a class learns spells and gains slots.",
                                  .fields = spellcastingRows,
                                  .usual = "cantrips known prepared shared_level max_spell_level"};

}  // namespace sheetwright::vocabulary
