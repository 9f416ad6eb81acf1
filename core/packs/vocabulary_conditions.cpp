// Conditions and filters. read_conditions.cpp reads them.

#include "packs/vocabulary_rows.h"
#include "sheetwright/packs/damage_types.h"

namespace sheetwright::vocabulary {
namespace {

constexpr auto castingWords = wordList("any", "levelled", "slots", "feature");

constexpr auto sharedConditionRows = rowList(
    row("at_least", Type::Integer, "What `value`, `has`, `wearing`, `holding` or `setting` must reach; by default 1."),
    row("text", Type::Text, R"(Follows the word "needs" in a refusal, where the usual wording reads badly.)"));
constexpr Shape anyCondition{
    .name = "any condition", .help = "The keys of every condition.", .fields = sharedConditionRows};

constexpr auto allConditionRows = rowList(row("all", Type::Condition, "The conditions.").as(Form::List).required());

constexpr auto anyConditionRows = rowList(row("any", Type::Condition, "The conditions.").as(Form::List).required());

constexpr auto notConditionRows = rowList(row("not", Type::Condition, "That condition.").required());

constexpr auto valueConditionRows = rowList(row("value", Type::Amount, "The amount.").required());

constexpr auto hasConditionRows = rowList(
    row("has", Type::Reference, "The entry. One whose id has no group also stands for all with its key.").required());

constexpr auto proficientConditionRows =
    rowList(idRow("proficient", Kind::Proficiency, "The proficiency, weapon or tool.").required());

constexpr auto proficientTagConditionRows = rowList(row("proficient_tag", Type::TestedTag, "The tag.").required());

constexpr auto castsConditionRows = rowList(
    wordRow("casts", castingWords, "Any spell, a levelled one, with slots, or by a spellcasting feature.").required());

constexpr auto firstClassConditionRows =
    rowList(row("first_class", Type::Flag, "`false` turns the test round.").required());

constexpr auto settingConditionRows = rowList(idRow("setting", Kind::Setting, "The setting.").required());

constexpr auto onConditionRows = rowList(row("on", Type::Switch, "The switch.").required());

constexpr auto wearingConditionRows =
    rowList(filterRow("wearing", "Body armor is tagged `worn-body`, a shield `shields`.").among(Kind::Item).required());

constexpr auto holdingConditionRows = rowList(filterRow("holding", "What it must be.").among(Kind::Item).required());

constexpr auto itemConditionRows = rowList(filterRow("item", "What it must be.").required());

constexpr auto thisItemConditionRows =
    rowList(row("this_item", Type::Flag, "`false` turns the test round.").required());

constexpr auto usesConditionRows = rowList(idRow("uses", Kind::Ability, "The ability.").required());

constexpr auto dealsConditionRows = rowList(wordRow("deals", damageTypeIds, "The types.").many().required());

constexpr auto castAsConditionRows = rowList(idRow("cast_as", Kind::Class, "The class.").required());

constexpr auto otherHandConditionRows =
    rowList(filterRow("other_hand", "What it must be.").among(Kind::Item).required());

constexpr auto trainedConditionRows = rowList(row("trained", Type::Flag, "`false` turns the test round.").required());

constexpr auto concentratingConditionRows =
    rowList(row("concentrating", Type::Flag, "`false` turns the test round.").required());

constexpr auto detailConditionRows =
    rowList(row("detail", Type::Name, "Its key in the sheet file.").offering(Menu::Seen).required(),
            row("says", Type::Name, "Words, of which it has one, in any case.").many().required());

constexpr auto conditionTable = std::to_array<Shape>({
    {.name = "all",
     .help = "Every one of several conditions holds.",
     .base = &anyCondition,
     .fields = allConditionRows,
     .example = R"({"all": [{"casts": "any"}, {"proficient": "arcana"}]})"},
    {.name = "any",
     .help = "One of several conditions holds.",
     .base = &anyCondition,
     .fields = anyConditionRows,
     .example = R"({"any": [{"casts": "any"}, {"proficient": "arcana"}]})"},
    {.name = "not",
     .help = "Another condition does not hold.",
     .base = &anyCondition,
     .fields = notConditionRows,
     .example = R"({"not": {"wearing": "heavy-armor"}})"},
    {.name = "value",
     .help = "An amount is high enough.",
     .base = &anyCondition,
     .fields = valueConditionRows,
     .example = R"({"value": "score.wis", "at_least": 13})",
     .usual = "at_least"},
    {.name = "has",
     .help = "The character has a race, class, archetype, feature, feat, option or spell.",
     .base = &anyCondition,
     .fields = hasConditionRows,
     .example = R"({"has": "feat:alert"})"},
    {.name = "proficient",
     .help = "The character has a proficiency.",
     .base = &anyCondition,
     .fields = proficientConditionRows,
     .example = R"({"proficient": "arcana"})"},
    {.name = "proficient_tag",
     .help = "The character has some proficiency with a tag.",
     .base = &anyCondition,
     .fields = proficientTagConditionRows,
     .example = R"({"proficient_tag": "tool"})"},
    {.name = "casts",
     .help = "The character casts spells.",
     .base = &anyCondition,
     .fields = castsConditionRows,
     .example = R"({"casts": "slots"})"},
    {.name = "first_class",
     .help = "This is the character's first class.",
     .base = &anyCondition,
     .fields = firstClassConditionRows,
     .example = R"({"first_class": true})"},
    {.name = "setting",
     .help = "A campaign's setting is on, or high enough.",
     .base = &anyCondition,
     .fields = settingConditionRows,
     .example = R"({"setting": "forge-crafting-speed"})",
     .usual = "at_least"},
    {.name = "on",
     .help = "A switch is on.",
     .base = &anyCondition,
     .fields = onConditionRows,
     .example = R"({"on": "rage"})"},
    {.name = "concentrating",
     .help = "The character is concentrating.",
     .base = &anyCondition,
     .fields = concentratingConditionRows,
     .example = R"({"concentrating": true})"},
    {.name = "detail",
     .help = "A detail that the player typed has a word.",
     .base = &anyCondition,
     .fields = detailConditionRows,
     .example = R"({"detail": "alignment", "says": ["evil", "le", "ne", "ce"]})"},
    {.name = "wearing",
     .help = "An equipped item matches.",
     .base = &anyCondition,
     .fields = wearingConditionRows,
     .example = R"({"wearing": "heavy-armor"})"},
    {.name = "holding",
     .help = "An item in hand matches.",
     .base = &anyCondition,
     .fields = holdingConditionRows,
     .example = R"({"holding": {"tags": ["melee", "weapon"]}, "at_least": 2})"},
    {.name = "item",
     .help = "The attack or item being worked out matches.",
     .base = &anyCondition,
     .fields = itemConditionRows,
     .example = R"({"item": "finesse"})"},
    {.name = "this_item",
     .help = "The attack or item being worked out is the one that has this effect.",
     .base = &anyCondition,
     .fields = thisItemConditionRows,
     .example = R"({"this_item": true})"},
    {.name = "uses",
     .help = "The attack being worked out uses an ability.",
     .base = &anyCondition,
     .fields = usesConditionRows,
     .example = R"({"uses": "str"})"},
    {.name = "deals",
     .help = "The attack being worked out deals one of some types of damage.",
     .base = &anyCondition,
     .fields = dealsConditionRows,
     .example = R"({"deals": ["fire", "radiant"]})"},
    {.name = "cast_as",
     .help = "The spell being worked out was learned, prepared or granted through a class.",
     .base = &anyCondition,
     .fields = castAsConditionRows,
     .example = R"({"cast_as": "wizard"})"},
    {.name = "other_hand",
     .help = "The melee weapon held beside the one being worked out matches; if none is held, any other at hand.",
     .base = &anyCondition,
     .fields = otherHandConditionRows,
     .example = R"({"other_hand": {"tags": ["melee", "light"]}})"},
    {.name = "trained",
     .help = "The check or save being worked out adds the proficiency bonus.",
     .base = &anyCondition,
     .fields = trainedConditionRows,
     .example = R"({"trained": false})"},
});

}  // namespace

constexpr auto filterRows = rowList(row("ids", Type::EntryKey, "It is one of these.").many(),
                                    row("not_ids", Type::EntryKey, "It is none of these.").many(),
                                    row("tags", Type::TestedTag, "It has all of these.").many(),
                                    row("any_tags", Type::TestedTag, "It has one of these.").many(),
                                    row("not_tags", Type::TestedTag, "It has none of these.").many(),
                                    row("among", Type::Pool, "It was picked in this pool."));
constexpr Shape filterShape{.name = "filter",
                            .help = "A test of an entry, an item or an attack by what it is. All its keys must hold.",
                            .fields = filterRows,
                            .usual = "tags ids"};

std::span<const Shape> conditionShapes() { return conditionTable; }

}  // namespace sheetwright::vocabulary
