#pragma once

#include <QStringList>

// Where packs lie on disk, and what lies among them without being loaded.

namespace sheetwright {

inline constexpr const char* manifestName = "pack.json";

/// The folder itself if it is a pack, and the packs directly within it.
QStringList packFoldersIn(const QString& folder);
/// What lies in a folder of packs and is not a pack: an archive, or the outer folder that unzipping one adds.
QStringList straysAmongPacks(const QString& folder);

struct PackContents {
    QStringList files;    ///< All of its JSON files, in order.
    QStringList leftOut;  ///< A line for each thing that seems meant for the pack, and is not loaded.
};
PackContents contentsOfPack(const QString& folder);

}  // namespace sheetwright
