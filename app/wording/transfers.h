#pragma once

#include <QCoreApplication>

#include "exchange/importer.h"
#include "sheetwright/transfer/conversion.h"
#include "wording/wording.h"

namespace sheetwright {

/// The words of an import's report and of a conversion's differences.
class TransferWords {
    Q_DECLARE_TR_FUNCTIONS(TransferWords)

public:
    static QString heading(const exchange::Imported& imported);
    /// Empty unless the character is of the 2024 rules.
    static QString about2024(const exchange::Imported& imported);
    /// What came over, a line for each sort of thing.
    static QList<Fact> cameOver(const exchange::Imported& imported);
    /// What it is about, and what became of that.
    static Fact note(const exchange::ImportNote& note);
    /// Its problems and open choices.
    static QStringList leftToDo(const Evaluation& character);

    /// Its warnings, but for those that only name a gift.
    static QStringList cautions(const Sheet& sheet);

    static QString subject(const Difference& difference);
    static QString from(const Difference& difference);
    static QString to(const Difference& difference);
    static QString why(const Difference& difference);
    /// All four in one line.
    static QString line(const Difference& difference);

private:
    static QString atLevel(const QString& choice, int level);
    static QString sort(std::string_view what);
    static QString pluralSort(std::string_view what);
};

}  // namespace sheetwright
