#pragma once

#include <QStringList>
#include <map>

#include "sheetwright/evaluation.h"

namespace sheetwright {

/// Finds packs in folders and builds the rulebooks that sheets ask for, each once.
class PackLibrary {
public:
    /// Searches the given folders first, then the user's data folder, then the shipped packs.
    explicit PackLibrary(QStringList extraFolders = {});

    /// A pack that is not installed is left out, which Evaluation reports. Throws FileError or FormatError.
    const Rulebook& rulebook(const std::vector<std::string>& packs = Character().packs);
    Evaluation evaluate(Character character);

private:
    struct Installed {
        PackManifest manifest;
        QString folder;
    };

    void collect(const std::string& id, std::vector<Pack>& into, std::vector<std::string>& seen) const;

    std::map<std::string, Installed> m_installed;
    std::map<std::vector<std::string>, Rulebook> m_rulebooks;
};

}  // namespace sheetwright
