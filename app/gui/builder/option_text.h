#pragma once

#include <QCoreApplication>

#include "sheetwright/building/decisions.h"
#include "sheetwright/building/outlook.h"

namespace sheetwright::gui {

/// What there is to read about an option.
class OptionText {
    Q_DECLARE_TR_FUNCTIONS(OptionText)

public:
    /// Its rule and its later levels, as HTML; `notice` goes under the title.
    static QString html(const Evaluation& judge, const Decision& decision, const Entry& entry, const QString& notice);
    /// "d10 · Str, Cha"
    static QString classFacts(const Entry& ofClass);
    /// What one level of a class brings, as plain text.
    static QString gains(const Evaluation& judge, const Entry& ofClass, int classLevel);

private:
    static QString ofClassLevel(const Evaluation& judge, const Entry& ofClass, int classLevel, const QString& notice);
    static QString ofArchetype(const Evaluation& judge, const Entry& archetype, const QString& notice);
    /// A row for each of the levels, from this one.
    static QString table(const std::vector<LevelAhead>& levels, int from);
    static QString spellsOpened(int spellLevel);
};

}  // namespace sheetwright::gui
