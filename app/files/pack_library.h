#pragma once

#include <QStringList>
#include <map>
#include <set>

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

/// Finds packs in folders and builds the rulebooks that sheets ask for, each once.
class PackLibrary {
public:
    /// Searches the shipped packs, then the given folders, then the user's data folder. With a language, such as "de",
    /// each pack's translation is laid over it.
    explicit PackLibrary(QStringList extraFolders = {}, QString language = {});

    static QString userFolder();
    /// Only the six abilities, for a window to be laid out with.
    static Rulebook bareRulebook();

    /// A pack that is missing or broken is left out, which Evaluation reports. Throws only if the shipped packs fail.
    const Rulebook& rulebook(const std::vector<std::string>& packs = Character().packs);
    Evaluation evaluate(Character character);
    /// If the sheet has such ids, adds to the faults, once for each pack, what was not loaded and may be the cause.
    void explainUnknownIds(const Evaluation& evaluation);
    /// The same packs over the shipped monsters, which no sheet loads.
    const Rulebook& withMonsters(std::vector<std::string> packs);

    /// Those that a user may tick, and then those of the named ones that are not installed, so that they can be
    /// unticked.
    [[nodiscard]] std::vector<PackManifest> choosable(const std::vector<std::string>& named) const;
    struct Findings {
        QStringList faults;
        QStringList warnings;
    };
    /// All that is wrong with the pack in a folder, laid over those that it needs.
    [[nodiscard]] Findings check(const QString& folder) const;
    /// The mistake that keeps an installed pack from loading; empty for a sound or a missing one.
    [[nodiscard]] QString mistakeIn(const std::string& pack) const;
    /// Why packs or their files were left out since the last call.
    QStringList takeFaults() { return std::exchange(m_faults, {}); }

private:
    struct Installed {
        PackManifest manifest;
        QString folder;
    };

    static Installed inFolder(const QString& folder);
    /// Returns why some are left out.
    QStringList install(const QStringList& folders);

    void collect(const Installed& pack, std::vector<Pack>& into, std::vector<std::string>& seen) const;
    /// Throws if one of the packs is broken.
    const Rulebook& buildOnce(const std::vector<std::string>& packs);
    /// Tries the packs one more at a time, and notes the fault of each that it leaves out.
    std::vector<std::string> withoutBroken(const std::vector<std::string>& packs);

    QString m_language;
    QStringList m_faults;
    /// A line for each thing in the folders of packs that is not installed.
    QStringList m_strays;
    std::set<std::string> m_explained;
    std::map<std::string, QString> m_mistakes;
    std::map<std::string, Installed> m_installed;
    std::map<std::vector<std::string>, Rulebook> m_rulebooks;
};

}  // namespace sheetwright
