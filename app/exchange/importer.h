#pragma once

#include "exchange/foreign.h"

namespace sheetwright::exchange {

/// One line of an import's report.
struct ImportNote {
    enum class Treatment : std::uint8_t {
        Came,
        // Guessed.
        ReadAs,       ///< Its name was not quite ours.
        Picked,       ///< The file does not say; `name` is the choice.
        SwappedAway,  ///< The same, for a pick that only makes way for a later one.
        OwnSkills,    ///< A background whose skills the character lacks.
        Adjusted,     ///< A number of the file's, which rolls or a gift make up.
        NoChoice,     ///< No choice offers it, so a gift gives it.
        NotPrepared,
        PutAway,
        // What we do not have.
        AsGift,
        AsOwnItem,
        Unreadable,
    };

    Treatment treatment = Treatment::Came;
    std::string what;  ///< A kind of entry, or "expertise", "number", "coins", "state", "story" or "portrait".
    QString name{};    ///< As the file has it.
    QString ours{};
    int level = 0;  ///< Of a choice.

    [[nodiscard]] bool isGuess() const { return treatment > Treatment::Came && treatment < Treatment::AsGift; }
    [[nodiscard]] bool isMissing() const { return treatment >= Treatment::AsGift; }
};

struct Imported {
    Evaluation character;
    Program program = Program::Aurora;
    bool isOf2024 = false;
    QList<ImportNote> notes{};
};

/// Builds the character by commands, from a blank one of the packs to import into. The portrait is the caller's to
/// add. Throws ForeignError if those packs are missing.
Imported importCharacter(const Foreign& foreign, const Evaluation& blank);

}  // namespace sheetwright::exchange
