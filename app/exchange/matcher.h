#pragma once

#include <QHash>
#include <QStringList>
#include <functional>

#include "exchange/foreign.h"

namespace sheetwright::exchange {

struct Match {
    Entries entries{};  ///< All that the name may mean, the likeliest first.
    bool isGuess = false;

    [[nodiscard]] const Entry* best() const { return entries.empty() ? nullptr : entries.front(); }
};

struct ItemMatch {
    const Entry* item = nullptr;
    const Entry* magic = nullptr;
    const Entry* spell = nullptr;
    bool isGuess = false;
    bool isWhole = true;        ///< If not, only the weapon or armor under it is known.
    bool keepsItsName = false;  ///< That says more than ours.
};

/// In lower case, without accents and apostrophes, and split at all other marks.
QStringList wordsOf(const QString& name);

/// Finds entries by the names that other programs and people give them, whatever the case, the punctuation, the order
/// of the words, a plural or a remark in brackets.
class Matcher {
public:
    using Test = std::function<bool(const Entry&)>;

    explicit Matcher(Evaluation blank);

    /// Tries all the names as they are, then without remarks, and last for a slip of one letter.
    Match find(const std::vector<Kind>& kinds, const QStringList& names, const Test& test = {});
    /// The races whose names have all these words, as "Elf" is in "High Elf".
    Entries racesWithin(const QString& name);
    /// The race, playable or not, whose whole name is among these words, as "Elf" is in "Sea Elf".
    const Entry* raceAround(const QString& name);
    ItemMatch findItem(const ForeignItem& thing);

private:
    struct Index {
        QStringList optional;  ///< Words that a name may have or lack.
        QHash<QString, Entries> whole;
        QHash<QString, Entries> withoutRemarks;
    };

    const Index& indexOf(Kind kind);
    [[nodiscard]] QStringList formsOf(const QString& name, const Index& index) const;
    [[nodiscard]] QStringList stemsOf(const QString& name, const QStringList& optional = {}) const;
    Entries lookUp(Kind kind, const QString& name, bool withoutRemarks);
    Entries slipsOf(Kind kind, const QString& name);
    const Entry* baseWithin(const QString& name);
    const Entry* magicOn(const Entry& base, const QString& name);
    ItemMatch findItemNamed(const QString& name, const Entry* base);
    ItemMatch findNamedOrIdentified(const ForeignItem& thing, const Entry* base);
    ItemMatch findScroll(const QString& name);
    ItemMatch withItsBase(const Entry& magic, const Entry* base);

    Evaluation m_blank;
    QStringList m_fillers;
    std::map<Kind, Index> m_indexes;
    std::map<const Entry*, Entries> m_bases;
};

}  // namespace sheetwright::exchange
