#pragma once

#include <QStringList>
#include <map>
#include <set>

#include "files/pack_source.h"
#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

/// Finds packs, and builds the rulebooks that sheets ask for, each once. A rulebook lives as long as the library.
///
/// An id means the shipped pack; else the version that the sheet's campaign has published; else one that is installed;
/// else the last that came in any campaign.
class PackLibrary {
public:
    using Published = std::vector<PublishedPack>;

    /// Searches the shipped packs, then the given folders, then the user's data folder. With a language, such as "de",
    /// each pack's translation is laid over it.
    explicit PackLibrary(QStringList extraFolders = {}, QString language = {});

    static QString userFolder();
    /// Whether it lies in that folder.
    static bool isTheUsers(const PackSource& pack);

    /// Takes note of packs that have been added or changed in the folders.
    void lookAgain();
    /// Keeps a campaign's packs, so that its sheets open without it.
    void receive(const Published& published);

    /// A pack that is missing or broken is left out, which Evaluation reports. Throws only if the shipped packs fail.
    const Rulebook& rulebook(const std::vector<std::string>& packs = Character().packs,
                             const Published& published = {});
    const Rulebook& rulebookFor(const Character& character) {
        return rulebook(character.packs, character.campaign.published);
    }
    Evaluation evaluate(Character character);
    /// If the sheet has such ids, adds to the faults, once for each pack, what was not loaded and may be the cause.
    void explainUnknownIds(const Evaluation& evaluation);
    /// A campaign's packs over the shipped monsters, which no sheet loads. The DM's own copy of a pack goes before the
    /// published one, which has no monsters.
    const Rulebook& withMonsters(const Campaign& campaign);

    /// Null if there is none.
    const PackSource* find(const std::string& id, const Published& published = {});
    /// Null unless it lies in a folder.
    [[nodiscard]] const PackSource* installed(const std::string& id) const;
    [[nodiscard]] bool isShipped(const std::string& id) const;
    /// Those in folders that are not shipped.
    [[nodiscard]] std::vector<PackSource> homebrew() const;
    /// It passes over an id that names no pack. Throws FileError if one that is needed is missing.
    PackStack stackOf(const std::vector<std::string>& packs, const Published& published);

    /// The list with this game's pack first, and without the packs that would bring in the other game.
    std::vector<std::string> forGame(Game game, std::vector<std::string> packs, const Published& published);
    /// Those that a user may tick on top of a game: the installed, the published, and so that they can be unticked, the
    /// named.
    std::vector<PackManifest> choosable(const std::vector<std::string>& named, const Published& published);
    struct Findings {
        QStringList faults;
        QStringList warnings;
    };
    /// All that is wrong with the pack in a folder or a file, laid over those that it needs.
    Findings check(const QString& path);
    /// The mistake that keeps a pack from loading; empty for a sound or a missing one.
    [[nodiscard]] QString mistakeIn(const std::string& pack) const;
    /// Why packs or their files were left out since the last call.
    QStringList takeFaults() { return std::exchange(m_faults, {}); }

private:
    using Sources = std::vector<const PackSource*>;

    /// Returns why some are left out.
    QStringList install(const QStringList& folders, bool areShipped);
    const PackSource* findReceived(const std::string& id, const PublishedPack* version);
    void collect(const PackSource& pack, const Published& published, Sources& into, std::set<std::string>& seen);
    Sources sourcesOf(const std::vector<std::string>& packs, const Published& published);
    [[nodiscard]] PackStack stackOf(const Sources& sources) const;
    /// Throws if one of the packs is broken.
    const Rulebook& buildOnce(const std::vector<std::string>& packs, const Published& published);
    /// Tries the packs one more at a time, and notes the fault of each that it leaves out.
    std::vector<std::string> withoutBroken(const std::vector<std::string>& packs, const Published& published);
    void noteOnce(const QString& fault);

    QStringList m_folders;
    QString m_language;
    QStringList m_faults;
    QStringList m_noted;
    /// A line for each thing in the folders of packs that is not installed.
    QStringList m_strays;
    std::set<std::string> m_explained;
    std::map<std::string, QString> m_mistakes;
    std::map<std::string, PackSource> m_installed;
    // An edition is an id with a digest, or with what tells a folder's versions apart.
    using Edition = std::pair<std::string, std::string>;
    std::map<Edition, std::optional<PackSource>> m_received;  ///< Without a digest, the last that came.
    std::set<Edition> m_kept;
    std::map<std::vector<Edition>, Rulebook> m_rulebooks;
    std::map<std::vector<Edition>, std::exception_ptr> m_broken;
};

}  // namespace sheetwright
