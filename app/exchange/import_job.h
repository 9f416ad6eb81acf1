#pragma once

#include <QCoreApplication>

#include "exchange/importer.h"
#include "exchange/matcher.h"
#include "sheetwright/transfer/arrival.h"

namespace sheetwright::exchange {

/// One import under way. Its steps are in a file each.
class ImportJob {
    Q_DECLARE_TR_FUNCTIONS(ImportJob)

public:
    ImportJob(const Foreign& foreign, const Evaluation& blank);

    Imported run();

private:
    using Treatment = ImportNote::Treatment;

    /// A mention that the packs know.
    struct Known {
        const Mention* mention = nullptr;
        Entries entries;
    };

    [[nodiscard]] const Evaluation& character() const { return m_result.character; }
    [[nodiscard]] const Rulebook& rulebook() const { return character().rulebook(); }
    void send(const Command& command);
    void note(Treatment treatment, std::string_view what, const QString& name = {}, const QString& ours = {});
    void noteMatch(const QString& name, const Entry& entry, bool isGuess);
    /// As a gift that is only words. The gift is sent with the others.
    KeepAsGift& keepUnknown(const Mention& mention);
    [[nodiscard]] std::string labelled(const QString& name) const;

    // import_origin.cpp
    void takeOrigin();
    const Entry* findRace();
    const Entry* likeliestRace(const Entries& races);
    const Entry* findBackground();
    [[nodiscard]] bool hasSkillsOf(const Entry& background) const;
    [[nodiscard]] ByAbility<int> firstScores(const Entry* race) const;

    // import_choices.cpp
    void matchMentions();
    Match matchOf(const Mention& mention);
    Wanted wantedFrom(const Provenance& from, const Entries& entries, Wanted::As as);
    void want(const Mention* mention, const Entries& entries, Wanted::As as, const Provenance& from);
    void wantIncreases();
    void wantOptionInBrackets(const Mention& mention, const Entry& entry);
    void takeChoices();
    void keepLeftovers(bool onlyThoseWithChoices);
    void keepAsGift(const Entry& gift, Wanted wanted, const Mention& mention);
    void reachScores();
    [[nodiscard]] bool isOnTheSheet(const QString& name) const;
    void noteGuessedPicks();

    // import_gear.cpp
    void takeGear();
    /// What the packs have of it. Empty if they have nothing.
    Possession wareFor(const ForeignItem& thing, const ItemMatch& match);
    Possession possessionFrom(const ForeignItem& thing, const ItemMatch& match);

    // import_state.cpp
    void takeFigures();
    void takeResistances();
    void takeState();
    void takeStory();

    const Foreign* m_foreign;
    Matcher m_matcher;
    Imported m_result;
    // Side by side. A want that no mention made, such as an increase, has none.
    std::vector<Wanted> m_wanted;
    std::vector<Known> m_known;
    std::vector<const Mention*> m_unknown;
    KeepAsGifts m_gifts;
    std::vector<std::string> m_classIds;  ///< For each of the file's classes.
};

/// Of a description, as much as a gift or an item keeps.
std::string excerptOf(const QString& html);

}  // namespace sheetwright::exchange
