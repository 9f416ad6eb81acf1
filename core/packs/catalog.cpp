#include "packs/catalog.h"

#include <algorithm>
#include <utility>

#include "json/spelling.h"
#include "packs/faults.h"
#include "packs/precedent.h"
#include "packs/read_downtime.h"
#include "packs/read_entries.h"
#include "packs/stat_cycles.h"
#include "packs/vocabulary_rows.h"
#include "sheetwright/json/format_error.h"

namespace sheetwright {
namespace {

const Entry* parentOf(const Catalog& catalog, const RawEntry& raw) {
    if (!raw.owner.empty()) return catalog.findReference(raw.owner);
    const vocabulary::Field* field = vocabulary::findField(vocabulary::entryShape(raw.kind), "parent");
    if (field == nullptr || !field->refersTo) return nullptr;
    const auto id = raw.node().find("parent");
    if (!id) return nullptr;
    const Entry* parent = catalog.find(*field->refersTo, id->id());
    if (parent == nullptr) id->fail(noSuch("parent", id->text(), catalog.nearest(*field->refersTo, id->id())));
    return parent;
}

void readMechanicsOf(const Catalog& catalog, const RawEntry& raw, Entry& entry, reading::ForwardNames& names,
                     std::vector<FormatError>* faults) {
    if (!raw.sound) return;
    // A kept stat may name what was removed along with it. That is no mistake of the pack, which asked for neither.
    std::vector<FormatError> ignored;
    reading::ForwardNames unchecked{.areChecked = false};
    attempt(raw.kept ? &ignored : faults, [&] {
        if (entry.kind == Kind::Race && entry.parent != nullptr && entry.parent->parent != nullptr)
            raw.node().fail(phrase("Core", "a parent race cannot have a parent itself"));
        reading::Context context{.catalog = &catalog, .names = raw.kept ? &unchecked : &names, .target = &entry};
        reading::readMechanics(context, raw.node());
    });
}

void refuseUndefinedNames(const reading::ForwardNames& names, std::vector<FormatError>* faults) {
    for (const auto& use : names.usedAt) {
        if (names.defined.contains(use.first)) continue;
        attempt(faults,
                [&] { throw FormatError(use.second, phrase("Core", "nothing defines the %1").with(use.first)); });
    }
}

}  // namespace

Catalog::Catalog(Overlaid overlaid, std::vector<FormatError>* faults, Precedents precedents)
    : m_packs(std::move(overlaid.packs)), m_removed(std::move(overlaid.removed)) {
    addEngineTags();
    std::vector<RawEntry>& raws = overlaid.entries;
    std::vector<const Precedent::Reading*> lent(raws.size());
    if (precedents.follow != nullptr) {
        m_lender = precedents.follow->catalog;
        lent = precedents.follow->holdingFor(raws);
    }

    // Every entry is indexed before the mechanics of any are read, since they may name one another in any order.
    // The indexes point into the entries, which therefore must not move.
    m_entries.reserve(static_cast<std::size_t>(std::ranges::count(lent, nullptr)));
    m_byKey.reserve(raws.size());
    reading::ForwardNames names;
    names.define("pool", "skills");
    Entries all;
    std::vector<RawEntry*> unread;
    for (std::size_t index = 0; index < raws.size(); ++index) {
        all.push_back(lent[index] != nullptr ? lent[index]->entry : &addEntry(raws[index], faults));
        addToIndexes(*all.back());
        if (lent[index] != nullptr) {
            names.take(lent[index]->names);
        } else {
            unread.push_back(&raws[index]);
        }
    }
    findAbilities();
    for (std::size_t index = 0; index < unread.size(); ++index)
        attempt(faults, [&] { m_entries[index].parent = parentOf(*this, *unread[index]); });
    linkFeatures();

    for (std::size_t index = 0; index < unread.size(); ++index) {
        RawEntry& raw = *unread[index];
        Entry& entry = m_entries[index];
        if (precedents.note != nullptr) {
            Precedent::Reading& reading = precedents.note->readings.emplace_back(Precedent::Reading{raw.body, &entry});
            m_lookedUp = &reading.lookedUp;
            noted(entry.parent);
            readMechanicsOf(*this, raw, entry, reading.names, faults);
            names.take(reading.names);
            m_lookedUp = nullptr;
        } else {
            readMechanicsOf(*this, raw, entry, names, faults);
        }
        // Freed now, its memory serves the entries that follow.
        raw.body.reset();
    }
    // An entry that could not be read may be the one that defines a name.
    if (faults != nullptr && !faults->empty()) return;

    for (Entry& entry : m_entries) reading::finishActivity(entry);
    refuseUndefinedNames(names, faults);
    attempt(faults, [&] { refuseStatCycles(all); });
}

Catalog::Catalog(Indexed indexed)
    : m_packs(std::move(indexed.packs)),
      m_removed(std::move(indexed.removed)),
      m_entries(std::move(indexed.entries)),
      m_stored(std::move(indexed.stored)) {
    addEngineTags();
    m_byKey.reserve(m_entries.size());
    for (const Entry& entry : m_entries) addToIndexes(entry);
    for (StoredEntry& stored : m_stored) stored.catalog = this;
    findAbilities();
    linkFeatures();
}

void Catalog::addEngineTags() {
    for (const EngineName& tag : engineTags()) {
        if (tag.role == NameRole::Given) m_tags.insert(tag.id);
    }
}

bool Catalog::isRemoved(Kind kind, std::string_view id) const {
    return find(kind, id) == nullptr && std::ranges::count(m_removed, referenceTo(kind, id)) > 0;
}

Entry& Catalog::addEntry(RawEntry& raw, std::vector<FormatError>* faults) {
    Entry& entry = m_entries.emplace_back();
    entry.kind = raw.kind;
    entry.id = raw.id;
    entry.key = raw.id.substr(raw.id.rfind('/') + 1);
    entry.packs = std::move(raw.packs);
    entry.editDetails().lastChange = std::move(raw.lastChange);
    std::vector<FormatError> ignored;
    raw.sound = attempt(raw.kept ? &ignored : faults, [&] { reading::readFacts(raw.node(), entry); });
    if (raw.kept) m_keptStats.push_back(&entry);
    return entry;
}

void Catalog::addToIndexes(const Entry& entry) {
    const auto indexAs = [&](Kind kind) {
        KindIndex& index = m_byKind.at(static_cast<std::size_t>(kind));
        index.inOrder.push_back(&entry);
        index.byId.emplace(entry.id, &entry);
    };
    indexAs(entry.kind);
    if (entry.kind == Kind::Item && (entry.hasTag(tags::weapon) || entry.hasTag(tags::tool)))
        indexAs(Kind::Proficiency);
    m_byKey[entry.key].push_back(&entry);
    m_tags.insert(entry.tags.begin(), entry.tags.end());
    // A thing being crafted has its rarity and its tool as tags.
    if (entry.kind == Kind::Rarity || entry.hasTag(tags::tool)) m_tags.insert(entry.id);
}

void Catalog::findAbilities() {
    for (const Ability ability : allAbilities) {
        m_abilities[ability] = find(Kind::Ability, idOf(ability));
        if (m_abilities[ability] == nullptr)
            throw FormatError("", phrase("Core", "no pack defines the ability %1").with(idOf(ability)));
    }
}

void Catalog::linkFeatures() {
    std::unordered_map<const Entry*, std::vector<const Entry*>> features;
    for (const Entry* feature : all(Kind::Feature)) features[feature->parent].push_back(feature);
    for (Entry& entry : m_entries) {
        const auto own = features.find(&entry);
        if (own == features.end()) continue;
        entry.features = std::move(own->second);
        std::ranges::stable_sort(entry.features, {}, &Entry::level);
    }
}

const Entry* Catalog::find(Kind kind, std::string_view id) const {
    const auto& byId = m_byKind.at(static_cast<std::size_t>(kind)).byId;
    const auto found = byId.find(id);
    return found == byId.end() ? nullptr : noted(found->second);
}

const Entry* Catalog::findReference(std::string_view reference) const {
    const auto kind = kindOfReference(reference);
    return kind ? find(*kind, idOfReference(reference)) : nullptr;
}

const Entries& Catalog::all(Kind kind) const { return m_byKind.at(static_cast<std::size_t>(kind)).inOrder; }

const Entries& Catalog::withKey(std::string_view key) const {
    static const Entries none;
    const auto found = m_byKey.find(key);
    if (found == m_byKey.end()) return none;
    noted(found->second.front());
    return found->second;
}

std::optional<std::string_view> Catalog::storedJsonOf(const Entry& entry) const {
    if (m_stored.empty()) return std::nullopt;
    return m_stored.at(static_cast<std::size_t>(&entry - m_entries.data())).json;
}

bool Catalog::isKeptStat(const Entry& stat) const { return std::ranges::find(m_keptStats, &stat) != m_keptStats.end(); }

std::string Catalog::nearest(Kind kind, std::string_view key) const {
    NearestWord search(key);
    std::string best;
    for (const Entry* entry : all(kind)) {
        const std::string& name = key.find('/') == std::string_view::npos ? entry->key : entry->id;
        if (entry->hidden || !search.consider(name)) continue;
        // A key that is spelt right lacks only its group.
        best = name == key ? entry->id : name;
    }
    return best;
}

}  // namespace sheetwright
