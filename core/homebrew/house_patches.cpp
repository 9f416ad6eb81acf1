#include "homebrew/house_patches.h"

#include "homebrew/forms.h"

namespace sheetwright::homebrew {
namespace {

std::size_t indexOfItem(const Place& place) { return std::stoul(place.pointer.substr(1)); }

Texts keysThatDiffer(const Json& one, const Json& other) {
    Texts keys;
    for (const auto& [key, value] : other.items()) {
        if (memberOf(one, key) != value) keys.push_back(key);
    }
    for (const auto& [key, value] : one.items()) {
        if (!value.is_null() && !other.contains(key)) keys.push_back(key);
    }
    return keys;
}

/// What a patch says under a key to get from one value to the other.
Json patchValue(const Json& below, const Json& wanted, bool isByKey) {
    if (!isByKey || !below.is_object() || !wanted.is_object()) return wanted;
    Json changes = Json::object();
    for (const std::string& key : keysThatDiffer(below, wanted)) changes[key] = memberOf(wanted, key);
    return changes;
}

}  // namespace

std::shared_ptr<const Contents> withPatch(const Contents& contents, const std::string& reference,
                                          const std::function<void(Json& patch, const Json& below)>& change) {
    const std::vector<Place> patches = contents.patchesOf(reference);
    const bool hasItsOwn = !patches.empty() && idsIn(contents.at(patches.back())["patch"]).size() == 1;
    const Json bare{{"patch", reference}};
    const Json below = contents.bodyOf(reference, patches.size() - (hasItsOwn ? 1 : 0));
    Json patch = hasItsOwn ? contents.at(patches.back()) : bare;
    change(patch, below);
    return contents.changed(patches.empty() ? houseRulesFile : patches.back().file, [&](Json& items) {
        std::size_t index = patches.empty() ? items.size() : indexOfItem(patches.back()) + 1;
        if (hasItsOwn) items.erase(--index);
        if (patch != bare) items.insert(items.begin() + static_cast<std::ptrdiff_t>(index), patch);
    });
}

std::shared_ptr<const Contents> withPatchedBody(const Contents& contents, const std::string& reference,
                                                const Json& body) {
    const Kind kind = kindOfReference(reference).value_or(Kind::Rule);
    const Texts keys = keysThatDiffer(contents.bodyOf(reference), body);
    return withPatch(contents, reference, [&](Json& patch, const Json& below) {
        for (const std::string& key : keys) {
            for (const char* listEdits : {"add", "drop"}) {
                if (!memberOf(patch, listEdits).is_object()) continue;
                patch[listEdits].erase(key);
                if (patch[listEdits].empty()) patch.erase(listEdits);
            }
            const Json& wanted = memberOf(body, key);
            if (wanted == memberOf(below, key)) {
                patch.erase(key);
            } else {
                patch[key] = patchValue(memberOf(below, key), wanted, isPatchedByKey(kind, key));
            }
        }
    });
}

std::shared_ptr<const Contents> withoutTarget(const Contents& contents, const Place& place,
                                              const std::string& reference) {
    return contents.changed(place.file, [&](Json& items) {
        Json& item = items[indexOfItem(place)];
        const char* verb = memberOf(item, "remove").is_null() ? "patch" : "remove";
        Texts targets = idsIn(item[verb]);
        std::erase(targets, reference);
        if (targets.empty()) {
            items.erase(indexOfItem(place));
        } else {
            item[verb] = targets;
        }
    });
}

}  // namespace sheetwright::homebrew
