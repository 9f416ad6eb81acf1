#pragma once

#include <QString>
#include <cstdint>

namespace sheetwright {

/// A foreign one is a character of another program.
enum class FileKind : std::uint8_t { Sheet, Campaign, Pack, Pdf, Foreign, Other };

/// What a file is by its content, even if it is cut short or has a mistake. Only where the content does not tell, or
/// cannot be read, does its name count.
FileKind kindOf(const QString& path);
/// How the name of a sheet, campaign or pack usually ends, without the first dot.
QString suffixOf(FileKind kind);
/// Whether the file begins as a JSON object or a list of objects does.
bool looksLikeJson(const QString& path);

}  // namespace sheetwright
