#include "sheetwright/homebrew/menus.h"

#include <algorithm>
#include <set>

#include "homebrew/contents.h"
#include "homebrew/forms.h"
#include "packs/catalog.h"
#include "packs/read_choices.h"
#include "sheetwright/packs/damage_types.h"

namespace sheetwright::homebrew {
namespace {

using vocabulary::Menu;
using vocabulary::Type;

/// Those that a character can have.
constexpr std::array heldKinds{Kind::Race,          Kind::Background, Kind::Class,    Kind::Archetype, Kind::Feat,
                               Kind::FightingStyle, Kind::Feature,    Kind::Option,   Kind::Spell,     Kind::Condition,
                               Kind::Creature,      Kind::Item,       Kind::MagicItem};

void forEachEntry(const Rulebook& rules, const std::function<void(const Entry&)>& visit) {
    for (std::size_t kind = 0; kind < kindCount; ++kind) {
        for (const Entry* entry : rules.catalog().all(static_cast<Kind>(kind))) visit(*entry);
    }
}

/// Names by id.
using Named = std::map<std::string, std::string>;

Named resourcesOf(const Rulebook& rules) {
    Named resources;
    forEachEntry(rules, [&](const Entry& entry) {
        for (const Effect& effect : entry.definition().effects) {
            if (const auto* resource = std::get_if<effect::Resource>(&effect.action))
                resources.emplace(resource->id, resource->name);
        }
    });
    return resources;
}

Named poolsOf(const Rulebook& rules) {
    Named pools{{"skills", ""}};
    forEachEntry(rules, [&](const Entry& entry) {
        const Entry& owner = entry.kind == Kind::Feature && entry.parent != nullptr ? *entry.parent : entry;
        for (const Choice& choice : entry.definition().choices)
            pools.emplace(choice.pool, owner.name + ": " + (choice.name.empty() ? entry.name : choice.name));
    });
    return pools;
}

Texts idsOf(const Named& named) {
    Texts ids;
    for (const auto& [id, name] : named) ids.push_back(id);
    return ids;
}

void addAbilities(Texts& names, std::string_view family) {
    for (const Ability ability : allAbilities) names.push_back(sheetwright::memberOf(family, idOf(ability)));
}

void addSkills(Texts& names, const Rulebook& rules) {
    for (const Entry* skill : rules.list(Kind::Proficiency)) {
        if (skill->hasTag(tags::skill) || skill->hasTag(tags::tool))
            names.push_back(sheetwright::memberOf(stats::skillPrefix, skill->id));
    }
}

Texts statNamesOf(const Rulebook& rules) {
    Texts names;
    for (const Entry* stat : rules.list(Kind::Stat)) names.push_back(stat->id);
    for (const EngineName& stat : engineStats()) {
        if (stat.role == NameRole::BuiltIn) names.emplace_back(stat.id);
    }
    for (const std::string_view family : {stats::scorePrefix, stats::savePrefix, stats::checkPrefix})
        addAbilities(names, family);
    addSkills(names, rules);
    return names;
}

Texts rollNamesOf(const Rulebook& rules) {
    Texts names;
    for (const std::string_view roll :
         {stats::attack, stats::check, stats::save, stats::initiative, stats::deathSave, stats::concentration})
        names.emplace_back(roll);
    for (const std::string_view family : {stats::savePrefix, stats::checkPrefix, std::string_view("attack.")})
        addAbilities(names, family);
    addSkills(names, rules);
    return names;
}

Entries candidatesOf(const Rulebook& rules, const Candidates& candidates) {
    Entries entries;
    for (const Kind kind :
         candidates.kind ? std::vector{*candidates.kind} : std::vector(heldKinds.begin(), heldKinds.end()))
        std::ranges::copy(rules.catalog().all(kind), std::back_inserter(entries));
    if (!candidates.group.empty())
        std::erase_if(entries, [&](const Entry* entry) { return !entry->id.starts_with(candidates.group + "/"); });
    return entries;
}

Texts keysOf(const Rulebook& rules, const Candidates& candidates) {
    std::set<std::string> keys;
    for (const Entry* entry : candidatesOf(rules, candidates)) {
        const bool fits =
            std::ranges::all_of(candidates.tags, [&](const std::string& tag) { return entry->hasTag(tag); });
        if (fits && !entry->hidden) keys.insert(entry->key);
    }
    return {keys.begin(), keys.end()};
}

Texts testedTagsOf(const Rulebook& rules, const Candidates& candidates) {
    std::set<std::string> found;
    for (const Kind kind : candidates.kind ? std::vector{*candidates.kind} : std::vector{Kind::Item, Kind::Spell}) {
        for (const Entry* entry : candidatesOf(rules, {.kind = kind, .group = candidates.group}))
            found.insert(entry->tags.begin(), entry->tags.end());
    }
    for (const EngineName& tag : engineTags()) {
        if (tag.role == NameRole::Given && !candidates.kind) found.emplace(tag.id);
    }
    return {found.begin(), found.end()};
}

/// The commonest first.
Texts seenWordsOf(const PackDraft& draft, const Subject& subject, const Part& part) {
    const std::string key = seenKeyOf(subject.kind, part);
    const SeenWords& shipped = draft.workshop().stock().seen;
    SeenWords seen;
    if (shipped.contains(key)) seen[key] = shipped.at(key);
    const Contents& contents = draft.contents();
    for (const std::string& reference : contents.references()) {
        if (const Contents::Own* own = contents.own(reference))
            countWords(seen, kindOfReference(reference).value_or(Kind::Rule), contents.at(own->place));
    }
    Texts words;
    for (const auto& [word, count] : seen[key]) words.push_back(word);
    std::ranges::stable_sort(words, std::greater(), [&](const std::string& word) { return seen[key][word]; });
    return words;
}

/// The entry's own comes first, also before the rules have it.
Texts withOwnKey(Texts keys, const PackDraft& draft, const Subject& subject, std::string_view field) {
    if (memberOf(draft.contents().bodyOf(subject.reference), field).is_null()) return keys;
    std::erase(keys, subject.key);
    keys.insert(keys.begin(), subject.key);
    return keys;
}

Texts offersOfMenu(const PackDraft& draft, const Rulebook& rules, const Subject& subject, const Part& part) {
    Texts offers(damageTypeIds.begin(), damageTypeIds.end());
    switch (part.field->menu) {
        case Menu::DamageTypes: return offers;
        case Menu::Defences:
            if (part.key != "immunity") return offers;
            for (const Entry* condition : rules.list(Kind::Condition)) offers.push_back(condition->id);
            return offers;
        case Menu::Seen: return seenWordsOf(draft, subject, part);
        case Menu::Resources: return withOwnKey(idsOf(resourcesOf(rules)), draft, subject, "uses");
        case Menu::ChoiceKinds: return reading::choiceKinds();
        case Menu::Groups: return optionGroupsOf(rules);
        default: return part.field->about ? keysOf(rules, {.kind = part.field->about}) : Texts();
    }
}

bool suits(const Json& recipe, const Texts& traits) {
    const auto isAmongTraits = [&](const std::string& trait) { return std::ranges::count(traits, trait) > 0; };
    const Texts wanted = idsIn(memberOf(recipe, "for"));
    return (wanted.empty() || std::ranges::any_of(wanted, isAmongTraits)) &&
           std::ranges::none_of(idsIn(memberOf(recipe, "not_for")), isAmongTraits);
}

/// What recipes are chosen by: the kind, the tags, and the keys that are set, each after a colon.
Texts traitsOf(const PackDraft& draft, const Subject& subject, const Part& part) {
    const Json body = draft.contents().bodyOf(subject.reference);
    Texts traits = idsIn(memberOf(body, "tags"));
    traits.emplace_back(idOf(subject.kind));
    for (const auto& [key, value] : body.items()) {
        if (!value.is_null()) traits.push_back(":" + key);
    }
    const bool isOfTheMoment =
        part.pointer.find("/when") != std::string::npos || part.key == "needs" || part.key == "until";
    traits.emplace_back(isOfTheMoment ? "circumstance" : "requirement");
    return traits;
}

Json withOwnKeyFilledIn(Json json, const std::string& key) {
    if (json == "$self") return key;
    if (!json.is_structured()) return json;
    for (Json& inner : json) inner = withOwnKeyFilledIn(std::move(inner), key);
    return json;
}

/// A recipe looks like what its first key brings. Nothing if the kind has no such key.
std::optional<Part> looksOfDeed(Kind kind, const Json& added) {
    const Part entry = formOf(kind, added, Blanks::Shown);
    const Part* first = entry.find("#" + added.begin().key());
    if (first == nullptr) first = entry.at(added.begin().key());
    if (first == nullptr || first->sort == Part::Sort::Foreign) return std::nullopt;
    return first->sort == Part::Sort::List ? first->parts.front() : *first;
}

}  // namespace

std::vector<Recipe> recipesFor(const PackDraft& draft, const Subject& subject, const Part& part) {
    const Json& data = draft.workshop().recipes().json;
    const Texts traits = traitsOf(draft, subject, part);
    std::vector<Recipe> recipes;
    const bool isEntry = part.pointer.empty();
    if (isEntry || part.isOf(Type::Condition)) {
        for (const Json& recipe : data.at(isEntry ? "deeds" : "conditions")) {
            if (!suits(recipe, traits)) continue;
            const Json added = withOwnKeyFilledIn(recipe.at("add"), subject.key);
            if (auto looks = isEntry ? looksOfDeed(subject.kind, added) : formOfValue(part, added))
                recipes.push_back({.json = added.dump(), .looks = std::move(*looks)});
        }
    }
    if (part.isOf(Type::Condition) || part.isOf(Type::Effect)) {
        for (const auto& shape : part.isOf(Type::Effect) ? vocabulary::effectShapes() : vocabulary::conditionShapes())
            recipes.push_back({.json = std::string(shape.example),
                               .looks = formOfValue(part, Json::parse(shape.example)),
                               .isUsual = false});
    } else if (part.field != nullptr && part.field->shape != nullptr) {
        const Json& blank = memberOf(data.at("blanks"), part.field->shape->name);
        const Json value = blank.is_null() ? Json::object() : withOwnKeyFilledIn(blank, subject.key);
        recipes.push_back({.json = value.dump(), .looks = formOfValue(part, value)});
    }
    return recipes;
}

bool isPicked(const Part& part) {
    if (part.field == nullptr) return false;
    switch (part.field->type) {
        case Type::Word:
        case Type::EntryId:
        case Type::EntryKey:
        case Type::Reference:
        case Type::TestedTag:
        case Type::GivenTag:
        case Type::Stat:
        case Type::Roll:
        case Type::Check:
        case Type::Pool:
        case Type::Switch: return true;
        case Type::Name: return part.field->menu != Menu::None || part.field->about;
        case Type::Text: return part.offers(Menu::DamageTypes) || part.offers(Menu::Defences);
        default: return false;
    }
}

bool takesOwnWords(const Part& part) {
    const bool definesResource = part.offers(Menu::Resources) && part.owner->name == "resource";
    return part.isOf(Type::GivenTag) || part.offers(Menu::Seen) || part.offers(Menu::Defences) ||
           part.offers(Menu::Groups) || definesResource;
}

Texts offersFor(const PackDraft& draft, const Rulebook& rules, const Subject& subject, const Part& part) {
    if (part.field == nullptr) return {};
    Texts offers;
    switch (part.field->type) {
        case Type::Word: return {part.field->words.begin(), part.field->words.end()};
        case Type::EntryId:
            for (const Entry* entry : rules.catalog().all(part.field->refersTo.value_or(Kind::Rule))) {
                // Only a race without a parent of its own can be one.
                if (entry->kind == Kind::Race ? entry->parent == nullptr : !entry->hidden) offers.push_back(entry->id);
            }
            return offers;
        case Type::Reference:
            for (const Entry* entry : candidatesOf(rules, {})) offers.push_back(referenceTo(*entry));
            return offers;
        case Type::EntryKey: return keysOf(rules, part.candidates);
        case Type::TestedTag: return testedTagsOf(rules, part.candidates);
        case Type::GivenTag:
        case Type::Check: return seenWordsOf(draft, subject, part);
        case Type::Stat: return statNamesOf(rules);
        case Type::Roll: return rollNamesOf(rules);
        case Type::Pool: return idsOf(poolsOf(rules));
        case Type::Switch:
            forEachEntry(rules, [&](const Entry& entry) {
                if (entry.definition().isSwitch && std::ranges::count(offers, entry.key) == 0)
                    offers.push_back(entry.key);
            });
            return withOwnKey(std::move(offers), draft, subject, "switch");
        default: return offersOfMenu(draft, rules, subject, part);
    }
}

Texts optionGroupsOf(const Rulebook& rules) {
    std::set<std::string> groups;
    for (const Entry* option : rules.list(Kind::Option)) {
        if (option->id != option->key) groups.insert(option->id.substr(0, option->id.rfind('/')));
    }
    return {groups.begin(), groups.end()};
}

Texts formulaNamesOf(const Rulebook& rules) {
    Texts names{"prof", "level", "character_level"};
    addAbilities(names, "");
    addAbilities(names, stats::scorePrefix);
    names.insert(names.end(), {"spell_mod", "slot", "points", "rolled", "spell_level"});
    for (const Entry* ofClass : rules.list(Kind::Class)) names.push_back("level." + ofClass->id);
    for (const std::string& stat : statNamesOf(rules)) {
        if (!stat.starts_with(stats::scorePrefix) && stat != stats::proficiencyBonus) names.push_back(stat);
    }
    return names;
}

const Entry* entryNamedBy(const Rulebook& rules, const Part& part, const std::string& text) {
    const Catalog& catalog = rules.catalog();
    if (part.isOf(Type::Reference)) return catalog.findReference(text);
    if (part.isOf(Type::EntryId)) return catalog.find(part.field->refersTo.value_or(Kind::Rule), text);
    if (part.offers(Menu::Defences)) return catalog.find(Kind::Condition, text);
    if (part.isOf(Type::TestedTag) || part.isOf(Type::GivenTag)) {
        const Entry* group = catalog.find(Kind::Proficiency, text);
        return group != nullptr && group->kind == Kind::Proficiency ? group : catalog.find(Kind::Class, text);
    }
    if (part.key == "list" || part.key == "lists") return catalog.find(Kind::Class, text);
    const bool isKey =
        part.isOf(Type::EntryKey) || part.isOf(Type::Switch) || (part.field != nullptr && part.field->about);
    if (!isKey) return nullptr;
    const std::string group = part.candidates.group.empty() ? "" : part.candidates.group + "/";
    if (const Entry* exact = part.candidates.kind ? catalog.find(*part.candidates.kind, group + text) : nullptr)
        return exact;
    const Entries& entries = catalog.withKey(text);
    const auto fits = [&](const Entry* entry) { return !part.isOf(Type::Switch) || entry->definition().isSwitch; };
    const auto found = std::ranges::find_if(entries, fits);
    return found == entries.end() ? nullptr : *found;
}

std::string nameOfGroup(const Rulebook& rules, const std::string& group) {
    std::string name;
    forEachEntry(rules, [&](const Entry& entry) {
        for (const Choice& choice : entry.definition().choices) {
            if (name.empty() && std::ranges::count(choice.from, group + "/", &Query::group) > 0)
                name = choice.name.empty() ? entry.name : choice.name;
        }
    });
    return name;
}

std::string nameInRules(const Rulebook& rules, const Part& part, const std::string& text) {
    if (part.offers(Menu::Groups)) return nameOfGroup(rules, text);
    if (part.isOf(Type::Pool)) return poolsOf(rules)[text];
    return part.offers(Menu::Resources) ? resourcesOf(rules)[text] : std::string();
}

}  // namespace sheetwright::homebrew
