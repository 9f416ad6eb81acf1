#pragma once

#include "sheetwright/campaign/verdict.h"
#include "wording/wording.h"

namespace sheetwright {

/// The audit in words.
class Findings {
    Q_DECLARE_TR_FUNCTIONS(Findings)

public:
    /// What changed: "Longsword became Longsword +1".
    static QString title(const Finding& finding, const Rulebook& rulebook);
    /// What accounts for it, or that nothing does. It may be empty.
    static QString evidence(const Finding& finding);
    /// Both on one line.
    static QString line(const Finding& finding, const Rulebook& rulebook);
    static QString heading(Finding::Standing standing);
    static QString verdict(const Review& review);
    static QString pagesDiffer();

private:
    static QString ofTheBuild(const Finding& finding, const Rulebook& rulebook);
    static QString ofItems(const Finding& finding, const Rulebook& rulebook);
    static QString ofPlay(const Finding& finding);
    static QString itemDetail(const Finding& finding);
    static QString place(const Finding& finding);
    static QString amount(const Finding& finding);
    static QString powers(const Possession& item, const Rulebook& rulebook);
    static QString became(const QString& what, const QString& from, const QString& to);
    static QString entry(const JournalEntry& entry);
};

}  // namespace sheetwright
