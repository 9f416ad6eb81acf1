#include "packs/read_conditions.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "json/spelling.h"
#include "packs/read_amounts.h"
#include "packs/read_names.h"
#include "sheetwright/packs/damage_types.h"

namespace sheetwright::reading {
namespace {

using Test = Condition::Test;

struct NamedTest {
    std::string_view name;
    Test test;
};

constexpr auto namedTests = std::to_array<NamedTest>({
    {"all", Test::All},
    {"any", Test::Any},
    {"not", Test::Not},
    {"value", Test::AtLeast},
    {"has", Test::Has},
    {"proficient", Test::Proficient},
    {"proficient_tag", Test::ProficientTag},
    {"casts", Test::Casts},
    {"first_class", Test::FirstClass},
    {"setting", Test::Setting},
    {"on", Test::SwitchedOn},
    {"concentrating", Test::Concentrating},
    {"detail", Test::Detail},
    {"wearing", Test::Wearing},
    {"holding", Test::Holding},
    {"item", Test::Item},
    {"this_item", Test::ThisItem},
    {"uses", Test::Uses},
    {"deals", Test::Deals},
    {"cast_as", Test::CastAs},
    {"other_hand", Test::OtherHand},
    {"trained", Test::Trained},
});

Test testNamed(std::string_view name) {
    const std::span tests(namedTests);
    const auto found = std::ranges::find(tests, name, &NamedTest::name);
    if (found == tests.end()) throw std::logic_error("nothing reads the condition " + std::string(name));
    return found->test;
}

Condition readCondition(Context& context, const Node& node) {
    const vocabulary::Shape* shape = findMarkedShape(node, vocabulary::conditionShapes());
    if (shape == nullptr) node.fail(phrase("Core", "not a condition"));
    const Fields fields(node, *shape);
    const std::string_view key = shape->name;

    Condition condition;
    condition.test = testNamed(key);
    condition.text = fields.text("text");
    condition.amount = fields.integer("at_least", 1);
    switch (condition.test) {
        case Test::All:
        case Test::Any:
        case Test::Not:
            for (const Node& part : fields.list(key)) condition.parts.push_back(readCondition(context, part));
            break;
        case Test::AtLeast:
            condition.value = std::make_shared<const Expression>(readAmount(context, fields.at(key)));
            break;
        case Test::Has:
            // Any of no conditions never holds.
            if (namesRemovedEntry(context, fields.at(key)))
                return {.test = Test::Any, .parts = {}, .value = {}, .filter = {}, .word = {}, .text = {}};
            condition.entry = readReference(context, fields.at(key));
            break;
        case Test::Proficient:
        case Test::Setting:
        case Test::CastAs:
        case Test::Uses: condition.entry = entryAt(context, fields, key); break;
        case Test::Deals:
            condition.test = Test::Any;
            for (const std::size_t type : fields.words<std::size_t>(key)) {
                Condition& part = condition.parts.emplace_back();
                part.test = Test::Deals;
                part.word = damageTypeIds.at(type);
            }
            break;
        case Test::Detail: {
            condition.word = fields.id(key);
            Filter words;
            words.ids = fields.ids("says");
            condition.filter = std::make_shared<const Filter>(std::move(words));
            break;
        }
        case Test::ProficientTag: condition.word = readTestedTag(context, fields.at(key)); break;
        case Test::SwitchedOn:
            condition.word = fields.id(key);
            context.names->use("switch", condition.word, fields.at(key));
            break;
        case Test::Casts: condition.casting = fields.word(key, Condition::Casting::AnySpell); break;
        case Test::Wearing:
        case Test::Holding:
        case Test::OtherHand:
        case Test::Item: condition.filter = std::make_shared<const Filter>(filterAt(context, fields, key)); break;
        case Test::Concentrating:
        case Test::ThisItem:
        case Test::Trained:
        case Test::FirstClass: condition.amount = fields.flag(key) ? 1 : 0; break;
        case Test::Always: break;
    }
    return condition;
}

Words entryKeysAt(const Context& context, const Fields& fields, std::string_view key) {
    Words found;
    for (const Node& node : fields.list(key)) {
        found.push_back(node.id());
        if (context.catalog->withKey(found.back()).empty()) node.fail(noSuch("entry", node.text(), ""));
    }
    return found;
}

}  // namespace

Condition conditionAt(Context& context, const Fields& fields, std::string_view key) {
    const auto value = fields.find(key);
    return value ? readCondition(context, *value) : Condition{};
}

Words testedTagsAt(Context& context, const Fields& fields, std::string_view key) {
    Words found;
    for (const Node& tag : fields.list(key)) found.push_back(readTestedTag(context, tag));
    return found;
}

Filter filterAt(Context& context, const Fields& fields, std::string_view key) {
    const Node value = fields.at(key);
    if (!value.isText()) return readFilterKeys(context, fields.object(key));
    Filter filter;
    filter.tags.push_back(readTestedTag(context, value));
    return filter;
}

Filter readFilterKeys(Context& context, const Fields& fields) {
    return {.ids = entryKeysAt(context, fields, "ids"),
            .notIds = entryKeysAt(context, fields, "not_ids"),
            .tags = testedTagsAt(context, fields, "tags"),
            .anyTags = testedTagsAt(context, fields, "any_tags"),
            .notTags = testedTagsAt(context, fields, "not_tags"),
            .among = poolAt(context, fields, "among")};
}

}  // namespace sheetwright::reading
