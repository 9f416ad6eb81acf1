#include "json/spelling.h"
#include "packs/reader.h"

namespace sheetwright {
namespace {

using Test = Condition::Test;

const std::map<std::string, Test>& verbs() {
    static const std::map<std::string, Test> table{{"all", Test::All},
                                                   {"any", Test::Any},
                                                   {"not", Test::Not},
                                                   {"value", Test::AtLeast},
                                                   {"has", Test::Has},
                                                   {"proficient", Test::Proficient},
                                                   {"proficient_tag", Test::ProficientTag},
                                                   {"casts", Test::Casts},
                                                   {"setting", Test::Setting},
                                                   {"wearing", Test::Wearing},
                                                   {"holding", Test::Holding},
                                                   {"on", Test::SwitchedOn},
                                                   {"item", Test::Item},
                                                   {"this_item", Test::ThisItem},
                                                   {"trained", Test::Trained},
                                                   {"uses", Test::Uses},
                                                   {"first_class", Test::FirstClass}};
    return table;
}

}  // namespace

std::string Reader::tag(const Node& node) {
    std::string word = node.id();
    return m_catalog->knowsTag(word) ? word : forward("tag", word, node);
}

Filter Reader::filter(const Node& node) {
    const auto tags = [&](std::string_view key) {
        Words words;
        for (const Node& word : node.listAt(key)) words.push_back(tag(word));
        return words;
    };
    const auto ids = [&](std::string_view key) {
        for (const Node& id : node.listAt(key)) {
            if (m_catalog->withKey(id.id()).empty()) id.fail(noSuch("entry", id.text(), ""));
        }
        return node.idsAt(key);
    };
    return {.ids = ids("ids"),
            .notIds = ids("not_ids"),
            .tags = tags("tags"),
            .anyTags = tags("any_tags"),
            .notTags = tags("not_tags"),
            .among = poolAt(node, "among")};
}

Filter Reader::loneFilter(const Node& node) {
    if (node.isText()) {
        Filter result;
        result.tags = {tag(node)};
        return result;
    }
    node.allowOnly({"ids", "not_ids", "tags", "any_tags", "not_tags", "among"});
    return filter(node);
}

Condition Reader::conditionAt(const Node& node, std::string_view key) {
    const auto value = node.find(key);
    return value ? condition(*value) : Condition{};
}

Condition Reader::condition(const Node& node) {
    for (const auto& [key, value] : node.members()) {
        const auto verb = verbs().find(key);
        if (verb == verbs().end()) continue;
        node.allowOnly({key, "at_least", "text"});
        Condition result;
        result.test = verb->second;
        result.text = node.textAt("text");
        result.amount = node.integerAt("at_least", 1);
        readTest(result, value);
        return result;
    }
    node.fail(phrase("Core", "not a condition"));
}

void Reader::readTest(Condition& result, const Node& value) {
    switch (result.test) {
        case Test::All:
        case Test::Any:
            for (const Node& part : value.items()) result.parts.push_back(condition(part));
            break;
        case Test::Not: result.parts.push_back(condition(value)); break;
        case Test::AtLeast: result.value = std::make_shared<const Expression>(amount(value)); break;
        case Test::Has: result.entry = reference(value); break;
        case Test::Proficient: result.entry = entry(Kind::Proficiency, value); break;
        case Test::Setting: result.entry = entry(Kind::Setting, value); break;
        case Test::Uses: result.entry = entry(Kind::Ability, value); break;
        case Test::ProficientTag: result.word = tag(value); break;
        case Test::SwitchedOn: result.word = forward("switch", value.id(), value); break;
        case Test::Casts:
            result.casting = value.word<Condition::Casting>({"any", "levelled", "slots", "feature"});
            break;
        case Test::Wearing:
        case Test::Holding:
        case Test::Item: result.filter = std::make_shared<const Filter>(loneFilter(value)); break;
        case Test::ThisItem:
        case Test::Trained:
        case Test::FirstClass: result.amount = value.boolean() ? 1 : 0; break;
        case Test::Always: break;
    }
}

}  // namespace sheetwright
