#include "packs/catalog.h"

#include <algorithm>

#include "packs/overlay.h"
#include "packs/reader.h"
#include "packs/stat_cycles.h"
#include "sheetwright/format_error.h"

namespace sheetwright {
namespace {

constexpr std::array<std::string_view, static_cast<std::size_t>(Kind::Event) + 1> kindIds{
    "rule",       "stat",  "setting",    "array",   "ability",  "proficiency",    "race",
    "background", "class", "archetype",  "feature", "feat",     "fighting-style", "option",
    "spell",      "item",  "magic-item", "rarity",  "creature", "event"};

/// Tags that the engine itself puts on an attack or an item in use.
constexpr std::array engineTags{"magic", "throwing", "in-two-hands", "proficient", "adds-ability", "infused"};

const Entry* parentOf(const Catalog& catalog, const RawEntry& raw) {
    if (!raw.owner.empty()) {
        const std::size_t colon = raw.owner.find(':');
        return catalog.find(kindFromId(raw.owner.substr(0, colon)).value_or(Kind::Rule), raw.owner.substr(colon + 1));
    }
    const Node node = raw.node();
    if (raw.kind != Kind::Archetype && !(raw.kind == Kind::Race && node.has("parent"))) return nullptr;
    const Node id = node.at("parent");
    const Entry* parent = catalog.find(raw.kind == Kind::Race ? Kind::Race : Kind::Class, id.text());
    if (parent == nullptr) id.fail("no such parent \"" + id.text() + "\"");
    return parent;
}

}  // namespace

std::string_view idOf(Kind kind) { return kindIds.at(static_cast<std::size_t>(kind)); }

std::optional<Kind> kindFromId(std::string_view id) {
    const auto* found = std::ranges::find(kindIds, id);
    return found == kindIds.end() ? std::nullopt : std::optional(static_cast<Kind>(found - kindIds.begin()));
}

Catalog::Catalog(const std::vector<Pack>& packs) : m_tags(engineTags.begin(), engineTags.end()) {
    for (const Pack& pack : packs) m_packs.push_back(pack.manifest.id);
    const std::vector<RawEntry> raws = overlay(packs);
    for (const RawEntry& raw : raws) {
        Definition& definition = m_definitions.emplace_back();
        definition.kind = raw.kind;
        definition.id = raw.id;
        definition.key = raw.id.substr(raw.id.rfind('/') + 1);
        definition.packs = raw.packs;
        Reader::readFacts(raw.node(), definition);
        shelve(definition);
    }
    for (const Ability ability : allAbilities) {
        m_abilities[ability] = find(Kind::Ability, idOf(ability));
        if (m_abilities[ability] == nullptr)
            throw FormatError("", "no pack defines the ability " + std::string(idOf(ability)));
    }
    for (std::size_t index = 0; index < raws.size(); ++index)
        m_definitions[index].parent = parentOf(*this, raws[index]);
    linkFeatures();

    ForwardNames names{.defined = {"pool \"skills\""}, .usedAt = {}};
    for (std::size_t index = 0; index < raws.size(); ++index) {
        const Entry* parent = m_definitions[index].parent;
        if (raws[index].kind == Kind::Race && parent != nullptr && parent->parent != nullptr) {
            raws[index].node().fail("a parent race cannot have a parent itself");
        }
        Reader(*this, names, m_definitions[index]).readMechanics(raws[index].node());
    }
    for (const auto& [name, place] : names.usedAt) {
        if (!names.defined.contains(name)) throw FormatError(place, "no " + name);
    }
    refuseStatCycles(m_definitions);
}

void Catalog::shelve(const Definition& definition) {
    const auto put = [&](Kind kind) {
        Shelf& shelf = m_shelves.at(static_cast<std::size_t>(kind));
        shelf.inOrder.push_back(&definition);
        shelf.byId.emplace(definition.id, &definition);
    };
    put(definition.kind);
    if (definition.kind == Kind::Item && (definition.hasTag("weapon") || definition.hasTag("tool")))
        put(Kind::Proficiency);
    m_byKey[definition.key].push_back(&definition);
    m_tags.insert(definition.tags.begin(), definition.tags.end());
}

void Catalog::linkFeatures() {
    std::unordered_map<const Entry*, std::vector<const Entry*>> features;
    for (const Definition* feature : all(Kind::Feature)) features[feature->parent].push_back(feature);
    for (Definition& definition : m_definitions) {
        definition.features = std::move(features[&definition]);
        std::ranges::stable_sort(definition.features, {}, &Entry::level);
    }
}

const Definition* Catalog::find(Kind kind, std::string_view id) const {
    const auto& byId = m_shelves.at(static_cast<std::size_t>(kind)).byId;
    const auto found = byId.find(id);
    return found == byId.end() ? nullptr : found->second;
}

const Definitions& Catalog::all(Kind kind) const { return m_shelves.at(static_cast<std::size_t>(kind)).inOrder; }

const Definitions& Catalog::withKey(std::string_view key) const {
    static const Definitions none;
    const auto found = m_byKey.find(key);
    return found == m_byKey.end() ? none : found->second;
}

}  // namespace sheetwright
