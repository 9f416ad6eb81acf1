#include "packs/read_names.h"

#include <algorithm>

#include "json/spelling.h"

namespace sheetwright::reading {
namespace {

/// "save.dex" has the family "save." and the member "dex". A name without a dot is all family.
struct DottedName {
    std::string_view family;
    std::string_view member;
};

DottedName splitAtDot(std::string_view name) {
    const std::size_t dot = name.find('.');
    if (dot == std::string_view::npos) return {.family = name, .member = {}};
    return {.family = name.substr(0, dot + 1), .member = name.substr(dot + 1)};
}

Kind referredKind(const Fields& fields, std::string_view key) {
    return fields.rowOf(key).refersTo.value_or(Kind::Rule);
}

bool isBuiltInStat(std::string_view name) {
    return std::ranges::any_of(
        engineStats(), [&](const EngineName& stat) { return stat.role == NameRole::BuiltIn && stat.id == name; });
}

/// Whether it is a stat that follows from an ability, a skill or a class.
bool isDerivedStat(const Catalog& catalog, const DottedName& name) {
    const bool ofAbility = abilityFromId(name.member).has_value();
    if (name.family == stats::skillPrefix) {
        const Entry* skill = catalog.find(Kind::Proficiency, name.member);
        return skill != nullptr && (skill->hasTag(tags::skill) || skill->hasTag(tags::tool));
    }
    if (name.family == stats::spellDcPrefix || name.family == stats::spellAttackPrefix)
        return ofAbility || catalog.find(Kind::Class, name.member) != nullptr;
    return ofAbility && (name.family == stats::scorePrefix || name.family == stats::savePrefix ||
                         name.family == stats::checkPrefix || name.family == stats::companionPrefix);
}

bool isRollName(const Catalog& catalog, std::string_view name) {
    if (name == stats::initiative || name == stats::deathSave || name == stats::concentration) return true;
    auto [family, member] = splitAtDot(name);
    if (family == stats::skillPrefix) return catalog.find(Kind::Proficiency, member) != nullptr;
    if (family.ends_with('.')) family.remove_suffix(1);
    const bool isGeneral = family == stats::attack || family == stats::check || family == stats::save;
    return isGeneral && (member.empty() || abilityFromId(member).has_value());
}

}  // namespace

const Entry* readEntry(const Context& context, Kind kind, const Node& id) {
    const Entry* found = context.catalog->find(kind, id.id());
    if (found == nullptr) id.fail(noSuch(idOf(kind), id.text(), context.catalog->nearest(kind, id.id())));
    return found;
}

const Entry* entryAt(const Context& context, const Fields& fields, std::string_view key) {
    const auto id = fields.find(key);
    return id ? readEntry(context, referredKind(fields, key), *id) : nullptr;
}

Entries entriesAt(const Context& context, const Fields& fields, std::string_view key) {
    Entries found;
    for (const Node& id : fields.list(key)) found.push_back(readEntry(context, referredKind(fields, key), id));
    return found;
}

const Entry* readReference(const Context& context, const Node& node) {
    const std::string text = node.id();
    const auto kind = kindOfReference(text);
    if (!kind) node.fail(phrase("Core", R"(expected "kind:id", found "%1")").with(text));
    const std::string id = idOfReference(text);
    const Entry* found = context.catalog->find(*kind, id);
    if (found == nullptr) node.fail(noSuch(idOf(*kind), id, context.catalog->nearest(*kind, id)));
    return found;
}

bool namesRemovedEntry(const Context& context, const Node& reference) {
    const std::string text = reference.id();
    const auto kind = kindOfReference(text);
    return kind && context.catalog->isRemoved(*kind, idOfReference(text));
}

Entries referencesAt(const Context& context, const Fields& fields, std::string_view key) {
    Entries found;
    for (const Node& reference : fields.list(key)) found.push_back(readReference(context, reference));
    return found;
}

std::string readTestedTag(Context& context, const Node& node) {
    std::string tag = node.id();
    if (!context.catalog->knowsTag(tag)) context.names->use("tag", tag, node);
    return tag;
}

std::string readGivenTag(Context& context, const Node& node) {
    std::string tag = node.id();
    context.names->define("tag", tag);
    return tag;
}

std::string poolAt(Context& context, const Fields& fields, std::string_view key) {
    const auto node = fields.find(key);
    if (!node) return {};
    std::string pool = node->id();
    context.names->use("pool", pool, *node);
    return pool;
}

void checkStatName(Context& context, const std::string& name, const Node& place) {
    const Catalog& catalog = *context.catalog;
    const DottedName parts = splitAtDot(name);
    if (parts.family == stats::resourcePrefix && !parts.member.empty()) {
        context.names->use("resource", parts.member, place);
        return;
    }
    // To the packs a kept stat is gone; only the program, and other kept stats, still read it.
    const Entry* stat = catalog.find(Kind::Stat, name);
    const bool isDefined = stat != nullptr && (!catalog.isKeptStat(*stat) || catalog.isKeptStat(*context.target));
    if (isDefined || isDerivedStat(catalog, parts) || isBuiltInStat(name)) return;
    place.fail(phrase("Core", "no value or stat \"%1\"").with(name));
}

std::string statOfResource(std::string_view resource) { return std::string(stats::resourcePrefix).append(resource); }

std::string readRollName(const Context& context, const Node& node) {
    std::string name = node.id();
    if (!isRollName(*context.catalog, name)) node.fail(phrase("Core", "no roll \"%1\"").with(name));
    return name;
}

}  // namespace sheetwright::reading
