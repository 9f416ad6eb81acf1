#pragma once

// How a pack reaches others: in a campaign, or as one file. Everything throws FileError, FormatError or PackMistakes.

#include "files/pack_library.h"

namespace sheetwright {

/// A pack that would not load. what() has a line for each mistake.
class PackMistakes : public std::runtime_error {
public:
    explicit PackMistakes(const QStringList& lines) : std::runtime_error(lines.join('\n').toStdString()) {}
};

/// As players get it.
PublishedPack publishedFrom(const PackSource& pack);
/// The pack, after the homebrew that it needs, once they are known to load with the campaign's others.
std::vector<PublishedPack> packsToPublish(PackLibrary& library, const PackSource& pack, const Campaign& campaign);

void exportPack(PackLibrary& library, const PackSource& pack, const QString& file);
/// Into the user's folder of packs. One of the same id there is replaced, and stays among its earlier versions.
/// Returns the folder.
QString installPack(PackLibrary& library, const PackSource& pack);

}  // namespace sheetwright
