#pragma once

#include <functional>

#include "homebrew/stock.h"
#include "packs/references.h"
#include "sheetwright/homebrew/workshop.h"

namespace sheetwright::homebrew {

inline constexpr std::string_view manifestFile = "pack.json";

struct DraftFile {
    PackFile source;
    Json json;  ///< Null if the text cannot be parsed.
    std::optional<FormatError> fault{};

    /// Whether it holds entries in the pack's own language.
    [[nodiscard]] bool isContent() const;
};

/// A patch, a removal or an entry within the pack's files.
struct Place {
    std::string file;
    std::string pointer;
};

/// The files of a pack, and where they speak of each entry.
class Contents {
public:
    struct Own {
        Place place;
        std::string owner;  ///< A feature's.
        std::string item;   ///< What the top of its file calls the item that holds it.
    };

    using Files = std::map<std::string, std::shared_ptr<const DraftFile>, std::less<>>;

    Contents(Workshop workshop, Files files);
    static std::shared_ptr<const DraftFile> parsed(PackFile source);

    [[nodiscard]] const Workshop& workshop() const { return m_workshop; }
    [[nodiscard]] const Files& files() const { return m_files; }
    [[nodiscard]] const Json& at(const Place& place) const;
    /// All that the pack defines, patches or removes, in its order.
    [[nodiscard]] const Texts& references() const { return m_references; }
    [[nodiscard]] const Own* own(const std::string& reference) const;
    [[nodiscard]] const Entry* shipped(std::string_view reference) const;
    [[nodiscard]] std::vector<Place> patchesOf(const std::string& reference) const;
    [[nodiscard]] std::vector<Place> removalsOf(const std::string& reference) const;
    /// The patches in its translations.
    [[nodiscard]] std::vector<Place> translationsOf(const std::string& reference) const;
    /// Under its first `patches` house rules, and without its features. Null for an unknown reference.
    [[nodiscard]] Json bodyOf(const std::string& reference, std::size_t patches = SIZE_MAX) const;

    /// A file that is not there begins as an empty list.
    [[nodiscard]] std::shared_ptr<const Contents> changed(std::string file,
                                                          const std::function<void(Json&)>& change) const;

private:
    using Places = std::multimap<std::string, Place>;

    void note(const DraftFile& file, std::size_t index);
    void noteFeatures(const Json& holder, const Place& place, const std::string& owner, const std::string& item);
    void noteReference(const std::string& reference);

    Workshop m_workshop;
    Files m_files;
    Texts m_references;
    std::map<std::string, Own> m_own;
    Places m_patches;
    Places m_removals;
    Places m_translations;
};

/// What an item at the top of a file defines, or the first entry that it patches or removes.
std::string referenceOfItem(const Json& item);

}  // namespace sheetwright::homebrew
