#pragma once

#include <QString>
#include <string>
#include <vector>

namespace sheetwright {

/// The text of each sheet that a PDF carries, up to so many bytes in all. Throws FileError, or ForeignPdf if it has
/// none.
std::vector<std::string> attachedSheets(const QString& path, std::size_t mostBytes);

}  // namespace sheetwright
