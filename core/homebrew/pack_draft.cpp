#include "sheetwright/homebrew/pack_draft.h"

#include <algorithm>

#include "homebrew/copies.h"
#include "homebrew/forms.h"
#include "homebrew/house_patches.h"
#include "packs/catalog.h"
#include "sheetwright/packs/monster.h"

namespace sheetwright::homebrew {
namespace {

constexpr const char* entriesFile = "entries.json";

/// Switches and limited uses go by an entry's key, so no two entries of any kind should share one.
std::string freshKey(const Contents& contents, const std::string& name, Kind kind) {
    const std::string stem = idFromName(name, idOf(kind));
    const auto isTaken = [&](const std::string& key) {
        const auto hasIt = [&](const std::string& reference) { return keyOfReference(reference) == key; };
        return !contents.workshop().rulebook().catalog().withKey(key).empty() ||
               std::ranges::any_of(contents.references(), hasIt);
    };
    std::string key = stem;
    for (int number = 2; isTaken(key); ++number) key = stem + "-" + std::to_string(number);
    return key;
}

/// With its kind, id and name first.
Json named(const Json& body, std::optional<Kind> kind, const std::string& id, const std::string& name) {
    Json entry = Json::object();
    if (kind) entry["kind"] = idOf(*kind);
    entry["id"] = id;
    entry["name"] = name;
    for (const auto& [key, value] : body.items()) {
        if (key != "kind" && !entry.contains(key)) entry[key] = value;
    }
    return entry;
}

std::shared_ptr<const Contents> withEntry(const Contents& contents, const Json& entry) {
    return contents.changed(entriesFile, [&](Json& items) { items.push_back(entry); });
}

std::shared_ptr<const Contents> withFeature(const Contents& contents, const std::string& owner, const Json& feature) {
    const auto addTo = [&](Json& holder) {
        if (!memberOf(holder, "features").is_array()) holder["features"] = Json::array();
        holder["features"].push_back(feature);
    };
    const Contents::Own* own = contents.own(owner);
    if (own == nullptr) return withPatch(contents, owner, [&](Json& patch, const Json& /*below*/) { addTo(patch); });
    return contents.changed(own->place.file,
                            [&](Json& items) { addTo(items[Json::json_pointer(own->place.pointer)]); });
}

std::shared_ptr<const Contents> withOwnBody(const Contents& contents, const Place& place, const Json& body) {
    return contents.changed(place.file, [&](Json& items) {
        Json& entry = items[Json::json_pointer(place.pointer)];
        // Its keys keep their order, with the features wherever they stood.
        Json edited = Json::object();
        for (const auto& [key, value] : entry.items()) {
            if (key == "features" || body.contains(key)) edited[key] = value;
        }
        edited.update(body);
        entry = std::move(edited);
    });
}

std::shared_ptr<const Contents> withoutOwn(const Contents& contents, const Place& place) {
    return contents.changed(place.file, [&](Json& items) {
        const Json::json_pointer pointer(place.pointer);
        const Json::json_pointer list = pointer.parent_pointer();
        items[list].erase(std::stoul(pointer.back()));
        if (!list.empty() && items[list].empty()) items[list.parent_pointer()].erase("features");
    });
}

Part formOfBody(const std::string& reference, const Json& body) {
    return body.is_null() ? Part() : formOf(kindOfReference(reference).value_or(Kind::Rule), body, Blanks::Shown);
}

bool isItem(Kind kind) { return kind == Kind::Item || kind == Kind::MagicItem; }

bool isTakenOut(Kind kind, const Json& body) {
    return !idIn(body, "banned").empty() || (isItem(kind) && memberOf(body, "hidden") == true);
}

/// A monster's experience follows its challenge, unless the DM has set another.
void followChallenge(const Rulebook& shipped, const Json& before, Json& body) {
    const auto usualFor = [&](const Json& monster) {
        std::map<int, int> counts;
        for (const Entry* other : shipped.catalog().all(Kind::Monster)) {
            if (memberOf(monster, "challenge") == other->monster()->challenge) ++counts[other->monster()->experience];
        }
        const auto commonest = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
        return commonest == counts.end() ? Json() : Json(commonest->first);
    };
    const Json was = usualFor(memberOf(before, "monster"));
    const Json now = usualFor(memberOf(body, "monster"));
    if (!now.is_null() && (was.is_null() || was == memberOf(body["monster"], "experience")))
        body["monster"]["experience"] = now;
}

}  // namespace

bool canBeBanned(Kind kind) {
    constexpr std::array picked{Kind::Race,     Kind::Background,    Kind::Class,    Kind::Archetype,
                                Kind::Feat,     Kind::FightingStyle, Kind::Option,   Kind::Spell,
                                Kind::Item,     Kind::MagicItem,     Kind::Creature, Kind::Proficiency,
                                Kind::Condition};
    return std::ranges::count(picked, kind) > 0;
}

std::string idFromName(std::string_view name, std::string_view otherwise) {
    constexpr std::size_t longest = 40;
    std::string id;
    for (const char letter : name) {
        const bool isCapital = letter >= 'A' && letter <= 'Z';
        if (isCapital || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            id += isCapital ? static_cast<char>(letter - 'A' + 'a') : letter;
        } else if (letter != '\'' && !id.empty() && id.back() != '-') {
            id += '-';
        }
    }
    id.resize(std::min(id.size(), longest));
    if (id.ends_with('-')) id.pop_back();
    return id.empty() ? std::string(otherwise) : id;
}

PackDraft::PackDraft(Workshop workshop, const std::vector<PackFile>& files) {
    Contents::Files parsed;
    for (const PackFile& file : files) parsed.emplace(file.name, Contents::parsed(file));
    m_contents = std::make_shared<const Contents>(std::move(workshop), std::move(parsed));
}

const Workshop& PackDraft::workshop() const { return m_contents->workshop(); }

std::vector<PackFile> PackDraft::files() const {
    std::vector<PackFile> sources;
    for (const auto& [name, file] : m_contents->files()) sources.push_back(file->source);
    return sources;
}

PackManifest PackDraft::manifest() const {
    const auto found = m_contents->files().find(manifestFile);
    return readManifest(found != m_contents->files().end() ? found->second->source
                                                           : PackFile{.name = std::string(manifestFile), .text = {}});
}

std::optional<Subject> PackDraft::subject(const std::string& reference) const {
    const auto kind = kindOfReference(reference);
    if (!kind) return std::nullopt;
    const Json body = m_contents->bodyOf(reference);
    const bool isPatched = !m_contents->patchesOf(reference).empty();
    const bool isRemoved = !m_contents->removalsOf(reference).empty();
    // A house rule on something that is gone can still be deleted.
    if (body.is_null() && !isPatched && !isRemoved) return std::nullopt;
    Subject found{
        .reference = reference, .kind = *kind, .key = keyOfReference(reference), .name = idOfReference(reference)};
    if (const Contents::Own* own = m_contents->own(reference)) {
        found.owner = own->owner;
        found.isWithdrawn = isTakenOut(*kind, body);
    } else {
        const bool isBanned =
            isPatched && isTakenOut(*kind, body) && !isTakenOut(*kind, m_contents->bodyOf(reference, 0));
        found.source = isPatched ? Subject::Source::Changed : Subject::Source::Shipped;
        if (isRemoved || isBanned) found.source = Subject::Source::Removed;
        const Entry* shipped = m_contents->shipped(reference);
        if (kind == Kind::Feature && shipped != nullptr && shipped->parent != nullptr)
            found.owner = referenceTo(*shipped->parent);
    }
    const Json model = m_contents->bodyOf(idIn(body, "like"));
    const Json& name = memberOf(body.contains("name") ? body : model, "name");
    if (name.is_string()) found.name = name.get<std::string>();
    for (const Json& level : memberOf(*kind == Kind::Spell ? memberOf(body, "spell") : body, "level")) {
        if (level.is_number_integer()) found.levels.push_back(level.get<int>());
    }
    if (found.levels.empty()) found.levels.push_back(1);
    found.isDraft = memberOf(body, "draft") == true;
    return found;
}

std::vector<Subject> PackDraft::subjects() const {
    std::vector<Subject> found;
    for (const std::string& reference : m_contents->references()) {
        const Contents::Own* own = m_contents->own(reference);
        if (own != nullptr && !own->owner.empty()) continue;
        if (auto one = subject(reference)) found.push_back(std::move(*one));
    }
    return found;
}

std::vector<Subject> PackDraft::featuresOf(const std::string& reference) const {
    Texts references;
    if (const Entry* shipped = m_contents->shipped(reference);
        shipped != nullptr && m_contents->own(reference) == nullptr) {
        // In the order in which they are written; the entry has them by level.
        for (const Entry* feature : workshop().rulebook().catalog().all(Kind::Feature)) {
            if (feature->parent == shipped) references.push_back(referenceTo(*feature));
        }
    }
    for (const std::string& other : m_contents->references()) {
        const Contents::Own* own = m_contents->own(other);
        if (own != nullptr && own->owner == reference && std::ranges::count(references, other) == 0)
            references.push_back(other);
    }
    std::vector<Subject> features;
    for (const std::string& feature : references) {
        if (auto one = subject(feature)) features.push_back(std::move(*one));
    }
    return features;
}

Part PackDraft::form(const std::string& reference) const {
    return formOfBody(reference, m_contents->bodyOf(reference));
}

Part PackDraft::shippedForm(const std::string& reference) const {
    return formOfBody(reference, m_contents->bodyOf(reference, 0));
}

std::string PackDraft::edit(const std::string& reference, const Edit& edit) {
    const Json before = m_contents->bodyOf(reference);
    if (before.is_null()) return {};
    Json body = before;
    std::string pointer =
        applyEdit(body, {kindOfReference(reference).value_or(Kind::Rule), keyOfReference(reference)}, edit);
    if (body == before) return pointer;
    if (pointer == "/monster/challenge") followChallenge(workshop().rulebook(), before, body);
    const Contents::Own* own = m_contents->own(reference);
    const bool isWrittenOut = own != nullptr && m_contents->patchesOf(reference).empty();
    m_contents =
        isWrittenOut ? withOwnBody(*m_contents, own->place, body) : withPatchedBody(*m_contents, reference, body);
    return pointer;
}

std::string PackDraft::create(const Starter& starter, const std::string& name, const std::string& home) {
    Json body = workshop().recipes().json.at(starter.isUsual ? "starters" : "other_starters").at(starter.id);
    std::string id = freshKey(*m_contents, name, starter.kind);
    if (starter.kind == Kind::Archetype) {
        body["parent"] = home;
    } else if (!home.empty()) {
        id.insert(0, home + "/");
    }
    m_contents = withEntry(*m_contents, named(body, starter.kind, id, name));
    return referenceTo(starter.kind, id);
}

std::string PackDraft::addFeature(const std::string& owner, const std::string& name, int level) {
    const std::string key = freshKey(*m_contents, name, Kind::Feature);
    m_contents = withFeature(*m_contents, owner, named({{"level", level}}, std::nullopt, key, name));
    return featureReference(owner, key);
}

std::string PackDraft::copy(const std::string& reference, const std::string& name, const std::string& owner) {
    const std::optional<Subject> original = subject(reference);
    if (!original) return {};
    const std::string key = freshKey(*m_contents, name, original->kind);
    if (!owner.empty()) {
        std::string feature = featureReference(owner, key);
        m_contents =
            withFeature(*m_contents, owner, named(copyOf(*this, *original, feature, owner), std::nullopt, key, name));
        return feature;
    }
    // An option stays in its group.
    const std::string id = idOfReference(reference);
    const std::string group = original->owner.empty() ? id.substr(0, id.size() - original->key.size()) : "";
    std::string made = referenceTo(original->kind, group + key);
    m_contents = withEntry(*m_contents, named(copyOf(*this, *original, made, {}), original->kind, group + key, name));
    return made;
}

void PackDraft::discard(const std::string& reference) {
    const bool isOwn = m_contents->own(reference) != nullptr;
    for (const Subject& feature : featuresOf(reference)) {
        if (feature.source == Subject::Source::Own) discard(feature.reference);
    }
    // Each step moves the places that follow, so they are looked up anew.
    const auto dropAll = [&](std::vector<Place> (Contents::*placesOf)(const std::string&) const) {
        for (auto places = ((*m_contents).*placesOf)(reference); !places.empty();
             places = ((*m_contents).*placesOf)(reference))
            m_contents = withoutTarget(*m_contents, places.back(), reference);
    };
    dropAll(&Contents::patchesOf);
    if (!isOwn) {
        dropAll(&Contents::removalsOf);
        return;
    }
    dropAll(&Contents::translationsOf);
    const std::shared_ptr<const Contents> before = m_contents;
    const Contents::Own* own = before->own(reference);
    if (own == nullptr) return;
    m_contents = withoutOwn(*before, own->place);
    // The patch that held a feature may have been there only for that.
    if (!own->owner.empty() && before->own(own->owner) == nullptr)
        m_contents = withPatch(*m_contents, own->owner, [](Json&, const Json&) {});
}

void PackDraft::takeOut(const std::string& reference, const std::string& reason) {
    const Kind kind = kindOfReference(reference).value_or(Kind::Rule);
    if (canBeBanned(kind)) {
        edit(reference, isItem(kind) ? SetTexts{"/hidden", {"true"}} : SetTexts{"/banned", {reason}});
        return;
    }
    discard(reference);
    for (const Subject& feature : featuresOf(reference)) discard(feature.reference);
    m_contents = m_contents->changed(houseRulesFile, [&](Json& items) { items.push_back({{"remove", reference}}); });
}

void PackDraft::allowAgain(const std::string& reference) {
    edit(reference, ErasePart{"/banned"});
    edit(reference, ErasePart{"/hidden"});
}

void PackDraft::describe(const std::string& name, const std::string& version) {
    const auto file = m_contents->files().find(manifestFile);
    if (file == m_contents->files().end() || !file->second->json.is_object()) return;
    m_contents = m_contents->changed(std::string(manifestFile), [&](Json& manifest) {
        manifest["name"] = name;
        manifest["version"] = version;
    });
}

}  // namespace sheetwright::homebrew
