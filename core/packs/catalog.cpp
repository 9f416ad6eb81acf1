#include "packs/catalog.h"

#include <algorithm>
#include <utility>

#include "json/spelling.h"
#include "packs/faults.h"
#include "packs/overlay.h"
#include "packs/reader.h"
#include "packs/stat_cycles.h"
#include "sheetwright/json/format_error.h"

namespace sheetwright {
namespace {

constexpr std::array<std::string_view, kindCount> kindIds{
    "rule",      "stat",    "setting",   "array",          "ability", "proficiency", "race",    "background", "class",
    "archetype", "feature", "feat",      "fighting-style", "option",  "spell",       "item",    "magic-item", "rarity",
    "creature",  "event",   "condition", "topic",          "table",   "lifestyle",   "activity"};

/// Tags that the engine itself puts on an attack or an item in use.
constexpr std::array engineTags{"magic", "throwing", "in-two-hands", "proficient", "adds-ability", "infused"};

const Entry* parentOf(const Catalog& catalog, const RawEntry& raw) {
    if (!raw.owner.empty()) {
        const std::size_t colon = raw.owner.find(':');
        return catalog.find(kindFromId(raw.owner.substr(0, colon)).value_or(Kind::Rule), raw.owner.substr(colon + 1));
    }
    const Node& node = raw.node();
    if (raw.kind != Kind::Archetype && (raw.kind != Kind::Race || !node.has("parent"))) return nullptr;
    const Node id = node.at("parent");
    const Entry* parent = catalog.find(raw.kind == Kind::Race ? Kind::Race : Kind::Class, id.id());
    if (parent == nullptr)
        id.fail(
            noSuch("parent", id.text(), catalog.nearest(raw.kind == Kind::Race ? Kind::Race : Kind::Class, id.id())));
    return parent;
}

}  // namespace

std::string_view idOf(Kind kind) { return kindIds.at(static_cast<std::size_t>(kind)); }

std::string referenceTo(Kind kind, std::string_view id) { return std::string(idOf(kind)).append(":").append(id); }

std::optional<Kind> kindFromId(std::string_view id) {
    const auto* found = std::ranges::find(kindIds, id);
    return found == kindIds.end() ? std::nullopt : std::optional(static_cast<Kind>(found - kindIds.begin()));
}

Catalog::Catalog(const std::vector<Pack>& packs, std::vector<FormatError>* faults)
    : m_tags(engineTags.begin(), engineTags.end()) {
    for (const Pack& pack : packs) m_packs.push_back(pack.manifest.id);
    std::vector<RawEntry> raws = overlay(packs, faults);
    m_entries.reserve(raws.size());
    m_byKey.reserve(raws.size());
    for (RawEntry& raw : raws) {
        Entry& entry = m_entries.emplace_back();
        entry.kind = raw.kind;
        entry.id = raw.id;
        entry.key = raw.id.substr(raw.id.rfind('/') + 1);
        entry.packs = std::move(raw.packs);
        raw.sound = attempt(faults, [&] { Reader::readFacts(raw.node(), entry); });
        shelve(entry);
    }
    for (const Ability ability : allAbilities) {
        m_abilities[ability] = find(Kind::Ability, idOf(ability));
        if (m_abilities[ability] == nullptr)
            throw FormatError("", phrase("Core", "no pack defines the ability %1").with(idOf(ability)));
    }
    for (std::size_t index = 0; index < raws.size(); ++index)
        attempt(faults, [&] { m_entries[index].parent = parentOf(*this, raws[index]); });
    linkFeatures();

    ForwardNames names{.defined = {"pool \"skills\""}, .usedAt = {}};
    for (std::size_t index = 0; index < raws.size(); ++index) {
        RawEntry& raw = raws[index];
        const Entry* parent = m_entries[index].parent;
        const auto read = [&] {
            if (raw.kind == Kind::Race && parent != nullptr && parent->parent != nullptr)
                raw.node().fail(phrase("Core", "a parent race cannot have a parent itself"));
            Reader(*this, names, m_entries[index]).readMechanics(raw.node());
        };
        if (raw.sound) attempt(faults, read);
        // Freed now, its memory serves the entries that follow.
        raw.body.reset();
    }
    // An entry that could not be read may be the one that defines a name.
    if (faults != nullptr && !faults->empty()) return;

    for (Entry& entry : m_entries) Reader::finishActivity(entry);
    for (const auto& use : names.usedAt) {
        if (!names.defined.contains(use.first))
            attempt(faults,
                    [&] { throw FormatError(use.second, phrase("Core", "nothing defines the %1").with(use.first)); });
    }
    attempt(faults, [&] { refuseStatCycles(m_entries); });
}

void Catalog::shelve(const Entry& entry) {
    const auto put = [&](Kind kind) {
        KindIndex& shelf = m_shelves.at(static_cast<std::size_t>(kind));
        shelf.inOrder.push_back(&entry);
        shelf.byId.emplace(entry.id, &entry);
    };
    put(entry.kind);
    if (entry.kind == Kind::Item && (entry.hasTag(tags::weapon) || entry.hasTag(tags::tool))) put(Kind::Proficiency);
    m_byKey[entry.key].push_back(&entry);
    m_tags.insert(entry.tags.begin(), entry.tags.end());
    // A thing being crafted has its rarity and its tool as tags.
    if (entry.kind == Kind::Rarity || entry.hasTag(tags::tool)) m_tags.insert(entry.id);
}

void Catalog::linkFeatures() {
    std::unordered_map<const Entry*, std::vector<const Entry*>> features;
    for (const Entry* feature : all(Kind::Feature)) features[feature->parent].push_back(feature);
    for (Entry& entry : m_entries) {
        entry.features = std::move(features[&entry]);
        std::ranges::stable_sort(entry.features, {}, &Entry::level);
    }
}

const Entry* Catalog::find(Kind kind, std::string_view id) const {
    const auto& byId = m_shelves.at(static_cast<std::size_t>(kind)).byId;
    const auto found = byId.find(id);
    return found == byId.end() ? nullptr : found->second;
}

const Entries& Catalog::all(Kind kind) const { return m_shelves.at(static_cast<std::size_t>(kind)).inOrder; }

const Entries& Catalog::withKey(std::string_view key) const {
    static const Entries none;
    const auto found = m_byKey.find(key);
    return found == m_byKey.end() ? none : found->second;
}

std::string Catalog::nearest(Kind kind, std::string_view key) const {
    NearestWord search(key);
    std::string best;
    for (const Entry* entry : all(kind)) {
        const std::string& name = key.find('/') == std::string_view::npos ? entry->key : entry->id;
        if (!entry->hidden && search.consider(name)) best = name == key ? entry->id : name;
    }
    return best;
}

}  // namespace sheetwright
