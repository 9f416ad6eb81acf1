#include "packs/overlay.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "json/spelling.h"
#include "packs/catalog.h"
#include "packs/faults.h"
#include "packs/fields.h"

namespace sheetwright {
namespace {

constexpr int maxLikeChain = 8;

bool mayStandInId(char letter) {
    const bool isAlphanumeric = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    return isAlphanumeric || letter == '-' || letter == '_' || letter == '.' || letter == '/';
}

bool isEssentialStat(const RawEntry& entry) {
    const EngineName* stat = entry.kind == Kind::Stat ? findDefinedEngineStat(entry.id) : nullptr;
    return stat != nullptr && stat->role == NameRole::Essential;
}

/// A merge would mix the rows of the old and the new table.
void replaceTables(Json& block, const Json& changes) {
    if (!changes.is_object()) return;
    for (const auto& [key, value] : changes.items()) {
        if (value.is_object()) block[key] = value;
    }
}

void editList(Json& list, const Json& items, const Node& node, bool adding) {
    const std::vector<Node> places = node.items();
    if (!list.is_array()) list = list.is_null() ? Json::array() : Json::array({list});
    for (std::size_t index = 0; index < places.size(); ++index) {
        auto& present = list.get_ref<Json::array_t&>();
        const auto found = std::ranges::find(present, items[index]);
        if (adding) {
            if (found == present.end()) list.push_back(items[index]);
        } else if (found == present.end()) {
            places[index].fail(phrase("Core", "is not there to drop"));
        } else {
            present.erase(found);
        }
    }
}

}  // namespace

const Node& RawEntry::node() const {
    if (!root) root.emplace(*body, file + ": " + referenceTo(kind, id) + " ");
    return *root;
}

Json& RawEntry::ownBody() {
    if (body.use_count() > 1) {
        body = std::make_shared<Json>(*body);
        root.reset();
    }
    return *body;
}

bool isPatchedByKey(Kind kind, std::string_view key) {
    const vocabulary::Field* field = findAcceptedField(vocabulary::entryShape(kind), key);
    return field != nullptr && field->patchedByKey;
}

bool isAmongDrafts(std::string_view reference, const std::set<std::string>& drafts) {
    return std::ranges::any_of(drafts, [&](const std::string& draft) {
        return reference == draft || reference.starts_with(featureReference(draft, ""));
    });
}

void applyPatch(Json& body, Kind kind, const Json& changes, const Node& node) {
    for (const auto& [key, value] : node.members()) {
        if (key == "id" || key == "kind") value.fail(phrase("Core", "a patch cannot change this"));
        if (key == "add" || key == "drop") {
            for (const auto& [field, list] : value.members())
                editList(body[field], changes[key][field], list, key == "add");
        } else if (key == "change" && body.contains(key) && body[key].is_string()) {
            body[key] = body[key].get<std::string>() + " " + value.text();
        } else if (isPatchedByKey(kind, key) && body.contains(key)) {
            body[key].merge_patch(changes[key]);
            replaceTables(body[key], changes[key]);
        } else if (key != "patch" && key != "features") {
            body[key] = changes[key];
        }
    }
}

void Overlay::lay(const Pack& pack, std::vector<FormatError>* faults) {
    m_packs.push_back(pack.manifest.id);
    for (const PackFile& file : pack.files) attempt(faults, [&] { layFile(file, faults); });
}

Overlaid Overlay::finish(std::vector<FormatError>* faults) && {
    for (RawEntry& entry : m_entries) {
        if (entry.body) attempt(faults, [&] { copyLike(entry, 0); });
    }
    keepEssentialStats();
    std::erase_if(m_entries, [](const RawEntry& entry) { return !entry.body; });
    return {.packs = std::move(m_packs), .entries = std::move(m_entries), .removed = std::move(m_removed)};
}

void Overlay::layFile(const PackFile& file, std::vector<FormatError>* faults) {
    m_file = file.name;
    Json json = parseJson(file.text, file.name);
    const Node root(json, file.name + ": ");
    const std::vector<Node> nodes = root.items();
    for (std::size_t index = 0; index < nodes.size(); ++index)
        attempt(faults, [&] { layEntry(json[index], nodes[index]); });
}

void Overlay::layEntry(Json& body, const Node& node) {
    if (node.has("remove")) {
        const Fields removal(node, vocabulary::removalShape());
        for (const Node& target : removal.list("remove")) {
            if (!isOutOfPlay(target)) remove(targetOf(target));
        }
    } else if (node.has("patch")) {
        if (node.flagAt("draft")) return;
        for (const Node& target : node.listAt("patch")) {
            if (!isOutOfPlay(target)) patch(targetOf(target), body, node);
        }
    } else {
        const auto kind = kindFromId(node.at("kind").id());
        if (!kind) node.at("kind").fail(phrase("Core", "no such kind"));
        add(*kind, "", "", body, node);
    }
}

/// A draft, or a monster where none are loaded, as for any sheet.
bool Overlay::isOutOfPlay(const Node& target) const {
    const std::string reference = target.id();
    if (m_index.contains(reference)) return false;
    const bool lacksMonsters = std::ranges::count(m_packs, monstersPack) == 0;
    return isAmongDrafts(reference, m_drafts) || (lacksMonsters && kindOfReference(reference) == Kind::Monster);
}

std::size_t Overlay::targetOf(const Node& reference) const {
    const std::string wanted = reference.id();
    if (const auto found = m_index.find(wanted); found != m_index.end() && m_entries[found->second].body)
        return found->second;
    NearestWord search(wanted);
    for (const RawEntry& entry : m_entries) {
        if (entry.body) search.consider(referenceTo(entry.kind, entry.id));
    }
    reference.fail(noSuch("entry", reference.text(), search.best()));
}

void Overlay::add(Kind kind, const std::string& prefix, const std::string& owner, Json& body, const Node& node) {
    const std::string id = prefix + node.at("id").id();
    if (id.empty() || !std::ranges::all_of(id, mayStandInId)) {
        node.at("id").fail(phrase("Core", "an id has only lower-case letters, digits and hyphens"));
    }
    if (node.flagAt("draft")) {
        m_drafts.insert(referenceTo(kind, id));
        return;
    }
    const std::size_t index = m_entries.size();
    if (!m_index.emplace(referenceTo(kind, id), index).second) {
        node.fail(phrase("Core", "\"%1\" exists already; patch or remove it").with(referenceTo(kind, id)));
    }
    m_entries.push_back(
        {.kind = kind, .id = id, .owner = owner, .file = m_file, .packs = {m_packs.back()}, .body = {}});
    addFeatures(index, body, node);
    if (body.contains("features")) body["features"] = nullptr;
    m_entries[index].body = std::make_shared<Json>(std::move(body));
}

void Overlay::addFeatures(std::size_t owner, Json& body, const Node& node) {
    const auto list = node.find("features");
    if (!list) return;
    const std::string id = m_entries[owner].id;
    const std::string reference = referenceTo(m_entries[owner].kind, id);
    const std::vector<Node> features = list->items();
    for (std::size_t index = 0; index < features.size(); ++index) {
        const std::size_t added = m_entries.size();
        add(Kind::Feature, id + "/", reference, body.at("features").at(index), features[index]);
        if (added < m_entries.size()) m_entries[owner].features.push_back(added);
    }
}

void Overlay::remove(std::size_t index) {
    const std::string reference = referenceTo(m_entries[index].kind, m_entries[index].id);
    m_index.erase(reference);
    m_removed.push_back(reference);
    if (isEssentialStat(m_entries[index]))
        m_removedEssentials[reference] = {.index = index, .body = m_entries[index].body};
    m_entries[index].body.reset();
    for (const std::size_t feature : m_entries[index].features) {
        if (m_entries[feature].body) remove(feature);
    }
}

/// Puts back those that were removed and not defined again, since the program would read them as 0.
void Overlay::keepEssentialStats() {
    for (const auto& [reference, removed] : m_removedEssentials) {
        if (m_index.contains(reference)) continue;
        RawEntry& entry = m_entries[removed.index];
        entry.body = removed.body;
        entry.root.reset();
        entry.kept = true;
        std::vector<FormatError> ignored;
        attempt(&ignored, [&] { copyLike(entry, 0); });
    }
}

void Overlay::patch(std::size_t index, const Json& changes, const Node& node) {
    if (changes.contains("features")) {
        // A patch may have several targets, and each takes its own features.
        Json copy = changes;
        addFeatures(index, copy, node);
    }
    RawEntry& entry = m_entries[index];
    entry.file = m_file;
    if (entry.packs.back() != m_packs.back()) {
        entry.packs.push_back(m_packs.back());
        entry.lastChange.clear();
    }
    if (const auto change = node.find("change"); change && change->isText())
        entry.lastChange.append(entry.lastChange.empty() ? "" : " ").append(change->text());
    applyPatch(entry.ownBody(), entry.kind, changes, node);
}

void Overlay::copyLike(RawEntry& entry, int depth) {
    const auto like = entry.node().find("like");
    if (!like) return;
    if (depth > maxLikeChain)
        like->fail(phrase("Core", R"("like" goes in a circle, or through more than %1 entries)")
                       .with(std::to_string(maxLikeChain)));
    RawEntry& model = m_entries[targetOf(*like)];
    copyLike(model, depth + 1);
    Json& body = entry.ownBody();
    body.erase("like");
    for (const auto& [key, value] : model.body->items()) {
        if (key != "kind" && !body.contains(key)) body[key] = value;
    }
    for (const std::string& pack : model.packs) {
        if (std::ranges::find(entry.packs, pack) == entry.packs.end()) entry.packs.push_back(pack);
    }
}

Overlaid overlay(const std::vector<Pack>& packs, std::vector<FormatError>* faults) {
    Overlay stack;
    for (const Pack& pack : packs) stack.lay(pack, faults);
    return std::move(stack).finish(faults);
}

}  // namespace sheetwright
