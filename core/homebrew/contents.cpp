#include "homebrew/contents.h"

#include <algorithm>

#include "homebrew/forms.h"
#include "json/rewriting.h"
#include "packs/catalog.h"
#include "packs/faults.h"

namespace sheetwright::homebrew {
namespace {

std::vector<Place> placesUnder(const std::multimap<std::string, Place>& places, const std::string& reference) {
    std::vector<Place> found;
    const auto [first, last] = places.equal_range(reference);
    for (auto place = first; place != last; ++place) found.push_back(place->second);
    return found;
}

}  // namespace

std::string referenceOfItem(const Json& item) {
    for (const std::string_view verb : {"remove", "patch"}) {
        if (const Texts targets = idsIn(memberOf(item, verb)); !targets.empty()) return targets.front();
    }
    return idIn(item, "kind") + ":" + idIn(item, "id");
}

bool DraftFile::isContent() const { return source.name != manifestFile && !source.name.starts_with("translations/"); }

std::shared_ptr<const DraftFile> Contents::parsed(PackFile source) {
    const auto file = std::make_shared<DraftFile>(DraftFile{.source = std::move(source), .json = {}});
    try {
        Json json = parseJson(file->source.text, file->source.name);
        if (file->source.name != manifestFile) std::ignore = Node(json, file->source.name + ": ").items();
        file->json = std::move(json);
    } catch (const FormatError& error) {
        file->fault = error;
    }
    return file;
}

Contents::Contents(Workshop workshop, Files files) : m_workshop(std::move(workshop)), m_files(std::move(files)) {
    for (const auto& [name, file] : m_files) {
        for (std::size_t index = 0; file->json.is_array() && index < file->json.size(); ++index) note(*file, index);
    }
}

void Contents::note(const DraftFile& file, std::size_t index) {
    const Json& item = file.json[index];
    const Place place{.file = file.source.name, .pointer = "/" + std::to_string(index)};
    const std::string reference = referenceOfItem(item);
    if (!file.isContent()) {
        for (const std::string& target : idsIn(memberOf(item, "patch"))) m_translations.emplace(target, place);
    } else if (!memberOf(item, "remove").is_null()) {
        for (const std::string& target : idsIn(item["remove"])) {
            noteReference(target);
            m_removals.emplace(target, place);
        }
    } else if (!memberOf(item, "patch").is_null()) {
        for (const std::string& target : idsIn(item["patch"])) {
            noteReference(target);
            m_patches.emplace(target, place);
            noteFeatures(item, place, target, reference);
        }
    } else if (kindOfReference(reference) && !idOfReference(reference).empty()) {
        noteReference(reference);
        m_own.emplace(reference, Own{.place = place, .owner = {}, .item = reference});
        noteFeatures(item, place, reference, reference);
    }
}

void Contents::noteFeatures(const Json& holder, const Place& place, const std::string& owner, const std::string& item) {
    const Json& features = memberOf(holder, "features");
    for (std::size_t index = 0; features.is_array() && index < features.size(); ++index) {
        const std::string key = idIn(features[index], "id");
        if (key.empty()) continue;
        const std::string reference = featureReference(owner, key);
        const Place inner{.file = place.file, .pointer = place.pointer + "/features/" + std::to_string(index)};
        noteReference(reference);
        m_own.emplace(reference, Own{.place = inner, .owner = owner, .item = item});
        noteFeatures(features[index], inner, reference, item);
    }
}

void Contents::noteReference(const std::string& reference) {
    if (!m_own.contains(reference) && !m_patches.contains(reference) && !m_removals.contains(reference))
        m_references.push_back(reference);
}

const Json& Contents::at(const Place& place) const {
    return m_files.at(place.file)->json.at(Json::json_pointer(place.pointer));
}

const Contents::Own* Contents::own(const std::string& reference) const {
    const auto found = m_own.find(reference);
    return found == m_own.end() ? nullptr : &found->second;
}

const Entry* Contents::shipped(std::string_view reference) const {
    const Entry* entry = m_workshop.rulebook().find(reference);
    // A weapon is also found as a proficiency.
    return entry != nullptr && entry->kind == kindOfReference(reference) ? entry : nullptr;
}

std::vector<Place> Contents::patchesOf(const std::string& reference) const { return placesUnder(m_patches, reference); }

std::vector<Place> Contents::removalsOf(const std::string& reference) const {
    return placesUnder(m_removals, reference);
}

std::vector<Place> Contents::translationsOf(const std::string& reference) const {
    return placesUnder(m_translations, reference);
}

Json Contents::bodyOf(const std::string& reference, std::size_t patches) const {
    Json body;
    if (const Own* ours = own(reference)) {
        body = at(ours->place);
    } else if (const Entry* entry = shipped(reference)) {
        body = shippedBodyOf(m_workshop, *entry);
        // A patch adds to this text, so a form shows only the pack's part of it.
        body.erase("change");
    } else {
        return body;
    }
    body.erase("features");
    std::vector<FormatError> leftToTheTrial;
    for (const Place& place : patchesOf(reference)) {
        if (patches-- == 0) break;
        attempt(&leftToTheTrial, [&] {
            applyPatch(body, kindOfReference(reference).value_or(Kind::Rule), at(place), Node(at(place), ""));
        });
    }
    return body;
}

std::shared_ptr<const Contents> Contents::changed(std::string file, const std::function<void(Json&)>& change) const {
    Files files = m_files;
    // A file that cannot be read is not written over.
    while (files.contains(file) && files.at(file)->fault) file.insert(0, "more-");
    const auto old = files.contains(file) ? files.at(file) : parsed({.name = file, .text = "[\n]\n"});
    Json json = old->json;
    change(json);
    PackFile source{.name = file, .text = rewrittenJson(old->source.text, old->json, json)};
    files[file] = std::make_shared<const DraftFile>(DraftFile{.source = std::move(source), .json = std::move(json)});
    return std::make_shared<const Contents>(m_workshop, std::move(files));
}

}  // namespace sheetwright::homebrew
