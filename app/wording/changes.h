#pragma once

#include <QCoreApplication>

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

/// One thing on the sheet that a step would change. With no `from` it is new, and with no `to` it goes.
struct SheetChange {
    QString name;
    QString from;
    QString to;
    bool isGain = true;
    bool operator==(const SheetChange&) const = default;
};

class Changes {
    Q_DECLARE_TR_FUNCTIONS(Changes)

public:
    /// What a player would want to know before taking the step, the weightiest first.
    static QList<SheetChange> between(const Sheet& before, const Sheet& after);
    /// The same, and then all the lesser ones and what actions roll, for whoever writes the rule.
    static QList<SheetChange> inFull(const Evaluation& before, const Evaluation& after);
};

}  // namespace sheetwright
