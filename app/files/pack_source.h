#pragma once

#include <QString>

#include "sheetwright/packs/bundle.h"

namespace sheetwright {

/// A pack that can be read: one in a folder, or one that has travelled. Everything throws FileError or FormatError.
struct PackSource {
    PackManifest manifest;
    QString folder{};
    std::optional<Bundle> bundle{};
    std::string edition{};  ///< It differs once the pack does. Empty for a shipped one.

    static PackSource inFolder(const QString& folder);
    static PackSource of(const PublishedPack& pack);
    /// A folder, one that holds just one pack, or a .pack.json file.
    static PackSource at(const QString& path);

    /// With its translation for a language, such as "de".
    [[nodiscard]] Pack read(const QString& language) const;
    [[nodiscard]] Bundle bundled(Audience audience) const;
    /// For messages.
    [[nodiscard]] QString place() const;
};

/// Packs in the order in which they are laid, each after all that it needs.
struct PackStack {
    std::vector<PackSource> sources;
    QString language;

    [[nodiscard]] std::vector<std::string> ids() const;
    [[nodiscard]] bool isShipped() const;
    [[nodiscard]] std::vector<Pack> read() const;
};

/// Changes when any of the folder's files does.
std::string editionOf(const QString& folder);

}  // namespace sheetwright
