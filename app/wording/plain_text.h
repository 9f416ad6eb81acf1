#pragma once

#include <QCoreApplication>

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

class PlainText {
    Q_DECLARE_TR_FUNCTIONS(PlainText)

public:
    /// A character in a few lines, for a chat or a forum. It has no markup and no columns, so any font will do.
    static QString of(const Evaluation& character);

private:
    static QStringList numbersOf(const Evaluation& character);
    static QStringList magicOf(const Sheet& sheet);
    static QStringList featuresOf(const Sheet& sheet);
};

}  // namespace sheetwright
