// Tables and activities.

#include "packs/vocabulary_rows.h"

namespace sheetwright::vocabulary {

namespace {

constexpr auto shareWords = wordList("stake", "winnings", "price");
constexpr auto hurtWords = wordList("by-half", "to-half");
constexpr auto lossWords = wordList("item", "offers");
constexpr auto workWords =
    wordList("week", "buy", "sell", "craft-magic", "craft-mundane", "brew", "scribe", "train", "build");

constexpr Row largeRow(std::string_view key, std::string_view help) {
    return row(key, Type::Integer, help).within(largeNumber);
}

constexpr auto tableRowRows =
    rowList(largeRow("from", "The lowest total that gives it. Rows go from the lowest up."),
            row("label", Type::Text, "In place of a total, in a table that is only for reading."),
            row("text", Type::Text, "What the player reads."),
            row("dice", Type::DiceSum, "Dice to roll, in a table that is only for reading."),
            row("secret", Type::Flag, "In downtime the player is not told of it. The DM's desk shows it."),
            objectRow("then", outcomeShape, "What follows from it.").many());
constexpr Shape tableRowShape{.name = "table row",
                              .help = "A row holds from its `from` to the next row's; lower totals take the first.",
                              .fields = tableRowRows,
                              .usual = "from text"};

constexpr auto activityTermsRows =
    rowList(row("days", Type::Amount, "The time that it takes; by default 10."),
            row("gold", Type::Number,
                "Its cost. For `train` it is for each week; for `craft-mundane`, the market price made in a week.")
                .within(largeNumber)
                .clamped(upToAMillion),
            largeRow("dc", "With it, `results` is read by successes; without, by the lowest total."),
            idRow("lifestyle", Kind::Lifestyle, "The lifestyle that the cost includes."),
            idRow("complications", Kind::Table, "The table of complications."));
constexpr Shape termsShape{.name = "activity terms",
                           .help = "What an activity asks, which one of its options may change.",
                           .fields = activityTermsRows};

constexpr auto stakeRows = rowList(row("name", Type::Text, "What the player reads.").required(),
                                   largeRow("least", "The lowest sum, in gold pieces.").clamped(upToAMillion),
                                   largeRow("most", "The highest sum; by default 100,000."),
                                   row("spent", Type::Flag, "It is a cost, which buys a bonus to the checks."),
                                   largeRow("bonus_every", "The gold pieces that buy each +1."),
                                   largeRow("bonus_from", "The gold pieces that buy nothing."),
                                   largeRow("bonus_most", "The highest bonus.").clamped(upToAMillion));
constexpr Shape stakeShape{.name = "stake", .help = "A sum that the player names.", .fields = stakeRows};

constexpr auto activityCheckRows =
    rowList(row("any", Type::Check, "The ways to make it; the best is used.").many().required(),
            row("if", Type::Condition, "It is made only if this holds."));
constexpr Shape activityCheckShape{
    .name = "activity check", .help = "One check of an activity.", .fields = activityCheckRows};

constexpr auto activityOptionRows =
    rowList(row("id", Type::Name, "Its id within the activity.").offering(Menu::Made).required(),
            row("name", Type::Text, "What the player reads.").required(),
            largeRow("stake", "A fixed stake.").clamped(upToAMillion),
            idRow("item", Kind::MagicItem, "The item that it makes."),
            row("batch", Type::DiceSum, "How many of the item are made."),
            row("renames", Type::Flag, "The item takes the option's name."),
            row("price_percent", Type::Integer, "With `renames`, what the item is worth against the plain one.")
                .within(upToAMillion),
            row("level", Type::Integer, "The level of the spell that it is for."),
            row("prerequisite", Type::Condition, "What it asks of the character."),
            row("unverified", Type::Text, "The fact that no source settles."),
            idRow("supports", Kind::Lifestyle, "For `build`, the lifestyle that the building supports."));
constexpr Shape activityOptionShape{.name = "activity option",
                                    .help = "One way to go about an activity.",
                                    .base = &termsShape,
                                    .fields = activityOptionRows};

constexpr auto craftRows =
    rowList(filterRow("goods", "What is made.").required(), filterRow("tools", "The tools that make it."));
constexpr Shape craftShape{.name = "craft",
                           .help = "Goods, and the tools that make them. With no tools, they cannot be made.",
                           .fields = craftRows};

}  // namespace

constexpr auto outcomeRows = rowList(
    row("add", Type::Name,
        "Adds to `gold`, to a counter, or to the `work` of crafting. Gold that the purse lacks becomes debt.")
        .alternative(),
    wordRow("hurt", hurtWords, "Lowers hit points and Hit Dice.").alternative(),
    idRow("lifestyle", Kind::Lifestyle, "This much of the week's living is paid for.").alternative(),
    idRow("roll", Kind::Table, "Rolls on another table.").alternative(),
    row("stock", Type::TestedTag, "Magic items with this tag are for sale, as many as the `dice` show.").alternative(),
    row("price_percent", Type::Integer, "Scales the price at hand.").within(upToAMillion).alternative(),
    row("days_percent", Type::Integer, "Scales the time that the work takes.").within(upToAMillion).alternative(),
    wordRow("lose", lossWords, "The item that is being made or sold is gone, or the week's offers are.").alternative(),
    row("bounty", Type::Amount, "A reward of so many times the winnings is offered; without any, of the stake.")
        .alternative(),
    row("tell", Type::Text, "Words for the log and the journal, which the table then plays out.").alternative(),
    row("no_debt", Type::Flag, "`add` takes no more gold than the purse holds."),
    largeRow("amount", "What `add` adds, times the `dice` if there are any; by default 1."),
    largeRow("percent", "In place of `amount`, a share of what `of` names."),
    wordRow("of", shareWords, "The stake, this week's winnings, or the item's price."),
    row("dice", Type::DiceSum, "The dice of `add` or `stock`."),
    row("unless", Type::Check, "The best of these checks avoids the outcome.").many(),
    row("needs", Type::Check, "In place of `unless`: the outcome follows only if the best of these succeeds.").many(),
    largeRow("dc", "The DC of those checks; by default the DM's."),
    objectRow("or", outcomeShape, "The player may take this one instead, and must if the purse is too light."));
constexpr Shape outcomeShape{.name = "outcome", .help = "What a row of a table does.", .fields = outcomeRows};

constexpr auto tableRows =
    rowList(row("die", Type::Integer, "Its sides. Without one, the table is read by a total or by successes.")
                .within(upToAMillion),
            objectRow("rows", tableRowShape, "At least one.").as(Form::List).required());
constexpr Shape tableShape{.name = "table", .help = "The rows of a table.", .fields = tableRows};

constexpr auto activityRows = rowList(
    wordRow("work", workWords, "The procedure that it follows; by default `week`."),
    idRow("least_lifestyle", Kind::Lifestyle, "The lowest lifestyle that will do."),
    objectRow("stake", stakeShape, "A sum that the player names."),
    objectRow("checks", activityCheckShape, "The checks that are made.").many(),
    row("again", Type::Check, "What the roll `again` is, if there are no `checks`.").many(),
    objectRow("crafts", craftShape, "For `craft-mundane`. The first that fits an item counts.").as(Form::List),
    row("resale_percent", Type::Integer,
        "What a shop pays for its products: a share of a mundane item's price, or of an everyday magic item's cost.")
        .within(upToAMillion),
    row("dc_dice", Type::DiceSum, "Added to the `dc` for each check."),
    row("free_success", Type::Condition, "It adds a success if it holds."),
    row("natural_one_fails", Type::Flag, "A natural 1 fails whatever the total."),
    idRow("results", Kind::Table, "The table of results."),
    idRow("haggle", Kind::Table, "The table for haggling over a price."),
    row("barred_by", Type::Name, "A counter that must be 0, without its `counter.`."),
    objectRow("options", activityOptionShape, "One of them is picked.").many());
constexpr Shape activityShape{
    .name = "activity", .help = "The procedure of an activity.", .base = &termsShape, .fields = activityRows};

}  // namespace sheetwright::vocabulary
