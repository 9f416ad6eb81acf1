#include "packs/overlay.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <unordered_map>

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

bool isPatchedByKey(Kind kind, std::string_view key) {
    const vocabulary::Field* field = findAcceptedField(vocabulary::entryShape(kind), key);
    return field != nullptr && field->patchedByKey;
}

/// The entries so far, as the packs' files are laid over one another. A removed entry stays in place without a body.
class Stack {
public:
    explicit Stack(std::vector<FormatError>* faults) : m_faults(faults) {}

    void lay(const std::string& pack, const PackFile& file) {
        m_pack = pack;
        m_file = file.name;
        Json json = parseJson(file.text, file.name);
        const Node root(json, file.name + ": ");
        const std::vector<Node> nodes = root.items();
        for (std::size_t index = 0; index < nodes.size(); ++index)
            attempt(m_faults, [&] { layEntry(json[index], nodes[index]); });
    }

    Overlaid finish() {
        for (RawEntry& entry : m_entries) {
            if (entry.body) attempt(m_faults, [&] { copyLike(entry, 0); });
        }
        keepEssentialStats();
        std::erase_if(m_entries, [](const RawEntry& entry) { return !entry.body; });
        return {.entries = std::move(m_entries), .removed = std::move(m_removed)};
    }

private:
    struct Removed {
        std::size_t index = 0;
        std::shared_ptr<Json> body;
    };

    void layEntry(Json& body, const Node& node) {
        if (node.has("remove")) {
            const Fields removal(node, vocabulary::removalShape());
            for (const Node& target : removal.list("remove")) remove(targetOf(target));
        } else if (node.has("patch")) {
            for (const Node& target : node.listAt("patch")) patch(targetOf(target), body, node);
        } else {
            const auto kind = kindFromId(node.at("kind").id());
            if (!kind) node.at("kind").fail(phrase("Core", "no such kind"));
            add(*kind, "", "", body, node);
        }
    }

    std::size_t targetOf(const Node& reference) const {
        const std::string wanted = reference.id();
        if (const auto found = m_index.find(wanted); found != m_index.end() && m_entries[found->second].body)
            return found->second;
        NearestWord search(wanted);
        for (const RawEntry& entry : m_entries) {
            if (entry.body) search.consider(referenceTo(entry.kind, entry.id));
        }
        reference.fail(noSuch("entry", reference.text(), search.best()));
    }

    void add(Kind kind, const std::string& prefix, const std::string& owner, Json& body, const Node& node) {
        const std::string id = prefix + node.at("id").id();
        if (id.empty() || !std::ranges::all_of(id, mayStandInId)) {
            node.at("id").fail(phrase("Core", "an id has only lower-case letters, digits and hyphens"));
        }
        const std::size_t index = m_entries.size();
        if (!m_index.emplace(referenceTo(kind, id), index).second) {
            node.fail(phrase("Core", "\"%1\" exists already; patch or remove it").with(referenceTo(kind, id)));
        }
        m_entries.push_back({.kind = kind, .id = id, .owner = owner, .file = m_file, .packs = {m_pack}, .body = {}});
        addFeatures(index, body, node);
        if (body.contains("features")) body["features"] = nullptr;
        m_entries[index].body = std::make_shared<Json>(std::move(body));
    }

    void addFeatures(std::size_t owner, Json& body, const Node& node) {
        const auto list = node.find("features");
        if (!list) return;
        const std::string id = m_entries[owner].id;
        const std::string reference = referenceTo(m_entries[owner].kind, id);
        const std::vector<Node> features = list->items();
        for (std::size_t index = 0; index < features.size(); ++index) {
            const std::size_t added = m_entries.size();
            add(Kind::Feature, id + "/", reference, body.at("features").at(index), features[index]);
            m_entries[owner].features.push_back(added);
        }
    }

    void remove(std::size_t index) {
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
    void keepEssentialStats() {
        for (const auto& [reference, removed] : m_removedEssentials) {
            if (m_index.contains(reference)) continue;
            RawEntry& entry = m_entries[removed.index];
            entry.body = removed.body;
            entry.kept = true;
            std::vector<FormatError> ignored;
            attempt(&ignored, [&] { copyLike(entry, 0); });
        }
    }

    void patch(std::size_t index, const Json& changes, const Node& node) {
        if (changes.contains("features")) {
            // A patch may have several targets, and each takes its own features.
            Json copy = changes;
            addFeatures(index, copy, node);
        }
        RawEntry& entry = m_entries[index];
        entry.file = m_file;
        if (entry.packs.back() != m_pack) entry.packs.push_back(m_pack);
        Json& body = *entry.body;
        for (const auto& [key, value] : node.members()) {
            if (key == "id" || key == "kind") value.fail(phrase("Core", "a patch cannot change this"));
            if (key == "add" || key == "drop") {
                for (const auto& [field, list] : value.members())
                    editList(body[field], changes[key][field], list, key == "add");
            } else if (key == "change" && body.contains(key) && body[key].is_string()) {
                body[key] = body[key].get<std::string>() + " " + value.text();
            } else if (isPatchedByKey(entry.kind, key) && body.contains(key)) {
                body[key].merge_patch(changes[key]);
                replaceTables(body[key], changes[key]);
            } else if (key != "patch" && key != "features") {
                body[key] = changes[key];
            }
        }
    }

    /// A merge would mix the rows of the old and the new table.
    static void replaceTables(Json& block, const Json& changes) {
        if (!changes.is_object()) return;
        for (const auto& [key, value] : changes.items()) {
            if (value.is_object()) block[key] = value;
        }
    }

    static void editList(Json& list, const Json& items, const Node& node, bool adding) {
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

    void copyLike(RawEntry& entry, int depth) {
        const auto like = entry.node().find("like");
        if (!like) return;
        if (depth > maxLikeChain)
            like->fail(phrase("Core", R"("like" goes in a circle, or through more than %1 entries)")
                           .with(std::to_string(maxLikeChain)));
        RawEntry& model = m_entries[targetOf(*like)];
        copyLike(model, depth + 1);
        entry.body->erase("like");
        for (const auto& [key, value] : model.body->items()) {
            if (key != "kind" && !entry.body->contains(key)) (*entry.body)[key] = value;
        }
        for (const std::string& pack : model.packs) {
            if (std::ranges::find(entry.packs, pack) == entry.packs.end()) entry.packs.push_back(pack);
        }
    }

    std::vector<FormatError>* m_faults;
    std::string m_pack;
    std::string m_file;
    std::vector<RawEntry> m_entries;
    std::unordered_map<std::string, std::size_t> m_index;  ///< By "kind:id".
    std::vector<std::string> m_removed;
    std::map<std::string, Removed> m_removedEssentials;
};

}  // namespace

const Node& RawEntry::node() const {
    if (!root) root.emplace(*body, file + ": " + referenceTo(kind, id) + " ");
    return *root;
}

Overlaid overlay(const std::vector<Pack>& packs, std::vector<FormatError>* faults) {
    Stack stack(faults);
    for (const Pack& pack : packs) {
        for (const PackFile& file : pack.files) attempt(faults, [&] { stack.lay(pack.manifest.id, file); });
    }
    return stack.finish();
}

PackManifest readManifest(const PackFile& file) {
    const Json json = parseJson(file.text, file.name);
    const Node node(json, file.name + ": ");
    const Fields fields(node, vocabulary::manifestShape());
    return {.id = fields.id("id"),
            .name = fields.text("name"),
            .version = fields.text("version"),
            .needs = fields.ids("needs")};
}

}  // namespace sheetwright
