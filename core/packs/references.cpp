#include "packs/references.h"

#include <algorithm>

#include "packs/catalog.h"
#include "packs/vocabulary_rows.h"

namespace sheetwright {

static_assert(vocabulary::kindWords.size() == kindCount);

std::string_view idOf(Kind kind) { return vocabulary::kindWords.at(static_cast<std::size_t>(kind)); }

std::optional<Kind> kindFromId(std::string_view id) {
    const std::span<const std::string_view> words = vocabulary::kindWords;
    const auto found = std::ranges::find(words, id);
    if (found == words.end()) return std::nullopt;
    return static_cast<Kind>(found - words.begin());
}

std::string referenceTo(Kind kind, std::string_view id) { return std::string(idOf(kind)).append(":").append(id); }

std::optional<Kind> kindOfReference(std::string_view reference) {
    const std::size_t colon = reference.find(':');
    return colon == std::string_view::npos ? std::nullopt : kindFromId(reference.substr(0, colon));
}

std::string idOfReference(std::string_view reference) { return std::string(reference.substr(reference.find(':') + 1)); }

std::string keyOfReference(std::string_view reference) {
    return std::string(reference.substr(reference.find_last_of(":/") + 1));
}

std::string featureReference(std::string_view owner, std::string_view key) {
    return referenceTo(Kind::Feature, idOfReference(owner)).append("/").append(key);
}

}  // namespace sheetwright
