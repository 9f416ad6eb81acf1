#pragma once

#include "exchange/importer.h"
#include "files/pack_library.h"

// Characters from and for other programs. Everything throws FileError.

namespace sheetwright {

/// As a new character of the standard game.
exchange::Imported importFile(const QString& path, PackLibrary& packs);

enum class ExportFormat : std::uint8_t { Foundry, Text };

/// It replaces no data but an earlier export to Foundry.
void exportFile(const QString& path, ExportFormat format, const Evaluation& character);

}  // namespace sheetwright
