#pragma once

#include <QTemporaryDir>

#include "files/data_folder.h"

namespace sheetwright::test {

/// Keeps the settings, packs and backups of whoever runs the program out of its reach. False if that fails.
[[nodiscard]] inline bool moveHomeTo(const QTemporaryDir& folder) {
    if (!folder.isValid()) return false;
    for (const char* variable : {homeVariable, "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, folder.path().toLocal8Bit());
    return true;
}

}  // namespace sheetwright::test
