#include "sheetwright/packs/bundle.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "json/rewriting.h"
#include "packs/catalog.h"
#include "packs/fields.h"
#include "packs/overlay.h"
#include "packs/published.h"

namespace sheetwright {
namespace {

constexpr std::string_view bundleFormatName = "sheetwright-pack";
constexpr int bundleFormatVersion = 1;

PackManifest manifestAt(const Node& node) {
    const Fields fields(node, vocabulary::manifestShape());
    return {.id = fields.id("id"),
            .name = fields.text("name"),
            .version = fields.text("version"),
            .needs = fields.ids("needs")};
}

Json manifestJsonOf(const PackManifest& manifest) {
    return {{"id", manifest.id}, {"name", manifest.name}, {"version", manifest.version}, {"needs", manifest.needs}};
}

Json envelopeOf(const PackManifest& manifest, Json entries) {
    return {{"format", bundleFormatName},
            {"version", bundleFormatVersion},
            {"pack", manifestJsonOf(manifest)},
            {"entries", std::move(entries)}};
}

/// The key under which an item names the entries that it changes. An item that lacks it defines one.
const char* verbOf(const Node& item) { return item.has("remove") ? "remove" : "patch"; }

/// Takes out of a pack's lists, in their order, what is not for an audience.
class Sifter {
public:
    explicit Sifter(Audience audience) : m_audience(audience) {}

    void sift(const PackFile& file, Json& kept) {
        const Json json = parseJson(file.text, file.name);
        const Node root(json, file.name + ": ");
        const std::vector<Node> items = root.items();
        for (std::size_t index = 0; index < items.size(); ++index) {
            if (std::optional<Json> item = sifted(json[index], items[index])) kept.push_back(std::move(*item));
        }
    }

private:
    [[nodiscard]] bool staysBehind(const std::string& reference) const {
        const bool isMonster = kindOfReference(reference) == Kind::Monster;
        return isAmongDrafts(reference, m_drafts) || (isMonster && m_audience == Audience::Players);
    }

    std::optional<Json> sifted(Json item, const Node& node) {
        const char* verb = verbOf(node);
        if (!node.has(verb)) return siftedEntry(std::move(item), node, node.at("kind").id() + ":" + node.at("id").id());
        std::vector<std::string> targets = node.idsAt(verb);
        if (std::erase_if(targets, [&](const std::string& target) { return staysBehind(target); }) > 0)
            item[verb] = targets;
        if (targets.empty() || node.flagAt("draft")) return std::nullopt;
        return withoutOwnText(std::move(item), node, targets.front());
    }

    std::optional<Json> siftedEntry(Json entry, const Node& node, const std::string& reference) {
        if (node.flagAt("draft")) m_drafts.insert(reference);
        if (node.flagAt("draft") || staysBehind(reference)) return std::nullopt;
        return withoutOwnText(std::move(entry), node, reference);
    }

    Json withoutOwnText(Json item, const Node& node, const std::string& reference) {
        item.erase("dm_notes");
        item.erase("draft");
        const auto list = node.find("features");
        if (!list) return item;
        const std::vector<Node> features = list->items();
        Json kept = Json::array();
        for (std::size_t index = 0; index < features.size(); ++index) {
            const Node& feature = features[index];
            if (auto open =
                    siftedEntry(item["features"][index], feature, featureReference(reference, feature.at("id").id())))
                kept.push_back(std::move(*open));
        }
        item["features"] = std::move(kept);
        return item;
    }

    Audience m_audience;
    std::set<std::string> m_drafts;
};

/// It becomes the name of a file.
bool isLanguageCode(std::string_view code) {
    const auto isSmallLetter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    return code.size() == 2 && std::ranges::all_of(code, isSmallLetter);
}

std::string bundledListAt(const Node& list) {
    if (list.items().size() > mostBundleEntries)
        list.fail(phrase("Core", "more than %1 entries").with(mostBundleEntries));
    return laidOutJson(Json::parse(list.dump())) + "\n";
}

Bundle bundleAt(const Node& node) {
    if (node.textAt("format") != bundleFormatName)
        node.fail(phrase("Core", R"(not a rule pack: "format" must be "%1")").with(bundleFormatName));
    if (node.at("version").integer() != bundleFormatVersion)
        node.at("version").fail(phrase("Core", "this pack needs a newer Sheetwright"));
    if (node.dump().size() > mostBundleMebibytes << 20U)
        node.fail(phrase("Core", "a pack that travels may have at most %1 MiB").with(mostBundleMebibytes));
    Bundle bundle{.manifest = manifestAt(node.at("pack")), .entries = bundledListAt(node.at("entries"))};
    if (bundle.manifest.id.empty()) node.at("pack").fail(phrase("Core", "\"%1\" is missing").with("id"));
    if (const auto translations = node.find("translations")) {
        for (const auto& [language, patches] : translations->members()) {
            if (!isLanguageCode(language))
                patches.fail(phrase("Core", R"(a language has two small letters, as "de" does)"));
            bundle.translations.emplace(language, bundledListAt(patches));
        }
    }
    return bundle;
}

/// FNV-1a. It tells versions apart, and vouches for none.
std::string digestOf(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    std::string digits;
    for (; digits.size() < 16; hash >>= 4U) digits += std::string_view("0123456789abcdef").at(hash % 16);
    return digits;
}

}  // namespace

PackManifest readManifest(const PackFile& file) {
    const Json json = parseJson(file.text, file.name);
    return manifestAt(Node(json, file.name + ": "));
}

std::string writeManifest(const PackManifest& manifest) { return laidOutJson(manifestJsonOf(manifest)) + "\n"; }

Bundle bundleOf(const Pack& pack, const Translations& translations, Audience audience) {
    Sifter sifter(audience);
    Json entries = Json::array();
    for (const PackFile& file : pack.files) sifter.sift(file, entries);
    Json bundle = envelopeOf(pack.manifest, std::move(entries));
    for (const auto& [language, text] : translations) {
        if (!isLanguageCode(language)) continue;
        Json& patches = bundle["translations"][language] = Json::array();
        sifter.sift({.name = "translations/" + language + ".json", .text = text}, patches);
    }
    // Read as a file would be, so that the same limits hold.
    return readBundle(bundle.dump());
}

std::string writeBundle(const Bundle& bundle) {
    Json json = envelopeOf(bundle.manifest, parseJson(bundle.entries, ""));
    for (const auto& [language, text] : bundle.translations) json["translations"][language] = parseJson(text, "");
    return laidOutJson(json) + "\n";
}

Bundle readBundle(std::string_view text) {
    const Json json = parseJson(text, "");
    return bundleAt(Node(json, ""));
}

PublishedPack publishedAt(const Node& bundle) {
    const PackManifest manifest = bundleAt(bundle).manifest;
    auto text = std::make_shared<const std::string>(bundle.dump());
    return {.id = manifest.id, .name = manifest.name, .digest = digestOf(*text), .text = std::move(text)};
}

PublishedPack readPublishedPack(std::string_view text) {
    const Json json = parseJson(text, "");
    return publishedAt(Node(json, ""));
}

Json bundleJsonOf(const PublishedPack& pack) { return Json::parse(*pack.text); }

std::vector<std::string> differencesBetween(const Bundle& one, const Bundle& other) {
    const Json first = parseJson(one.entries, "");
    const Json second = parseJson(other.entries, "");
    std::vector<std::string> references;
    for (const auto& [items, others] : {std::pair{&second, &first}, std::pair{&first, &second}}) {
        for (const Json& item : *items) {
            if (std::ranges::count(others->get_ref<const Json::array_t&>(), item) > 0) continue;
            const Node node(item, "");
            const char* verb = verbOf(node);
            for (const std::string& reference :
                 node.has(verb) ? node.idsAt(verb) : std::vector{node.idAt("kind") + ":" + node.idAt("id")}) {
                if (std::ranges::count(references, reference) == 0) references.push_back(reference);
            }
        }
    }
    return references;
}

Pack packOf(const Bundle& bundle, const std::string& language) {
    Pack pack{.manifest = bundle.manifest, .files = {{.name = bundle.manifest.id, .text = bundle.entries}}};
    if (const auto translation = bundle.translations.find(language); translation != bundle.translations.end())
        pack.files.push_back({.name = bundle.manifest.id + "/" + language, .text = translation->second});
    return pack;
}

}  // namespace sheetwright
