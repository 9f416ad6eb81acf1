#pragma once

// A pack as one piece of JSON, as it travels. It names no file, so it has no say in where it is written.

#include <map>

#include "sheetwright/packs/rulebook.h"

namespace sheetwright {

inline constexpr std::size_t mostBundleEntries = 5000;
inline constexpr std::size_t mostBundleMebibytes = 4;
inline constexpr std::size_t mostPublishedPacks = 20;

/// By language, such as "de": JSON lists of patches.
using Translations = std::map<std::string, std::string>;

struct Bundle {
    PackManifest manifest;
    std::string entries;  ///< A JSON list.
    Translations translations{};
};

/// Neither gets drafts, notes or comments. Players get no monsters either.
enum class Audience : std::uint8_t { Players, OtherDms };

/// One version of a pack in a campaign. A sheet's file has only its id, name and digest.
struct PublishedPack {
    std::string id;
    std::string name;
    std::string digest;                         ///< It differs between versions.
    std::shared_ptr<const std::string> text{};  ///< Its bundle, if that is at hand.

    bool operator==(const PublishedPack& other) const { return id == other.id && digest == other.digest; }
};

// These throw FormatError.

Bundle bundleOf(const Pack& pack, const Translations& translations, Audience audience);
/// The text of a .pack.json file.
std::string writeBundle(const Bundle& bundle);
/// Checks its form and the limits, but not its entries.
Bundle readBundle(std::string_view text);
/// The same, as a campaign would hold it.
PublishedPack readPublishedPack(std::string_view text);
/// The references of the entries that one version defines, changes or removes in another way than the other.
std::vector<std::string> differencesBetween(const Bundle& one, const Bundle& other);

/// With the translation for a language, if it has one.
Pack packOf(const Bundle& bundle, const std::string& language);

}  // namespace sheetwright
