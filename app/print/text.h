#pragma once

#include <QCoreApplication>

#include "print/strips.h"
#include "wording/deeds.h"

namespace sheetwright::print {

/// The words of all printed pages.
class Print {
    Q_DECLARE_TR_FUNCTIONS(Print)
};

/// None is smaller than 8 points. They share three fonts, since embedding one takes a sixth of a long sheet's time.
enum class Face : std::uint8_t { Title, Heading, Huge, Figure, Label, Strong, Caption, Prose, ProseName };

struct Run {
    QString text;
    Face face = Face::Label;
};
using Runs = QList<Run>;

Runs runsOf(const Spans& spans);
/// On one line.
qreal widthOf(const Runs& runs);

/// Wrapped text, a strip for each line. Its first two and last two lines stay together.
Block text(Runs runs, Qt::Alignment alignment = Qt::AlignLeft);
Block caption(const QString& words, Qt::Alignment alignment = Qt::AlignLeft);
/// A cell as wide as its one line.
Cell snug(const Runs& runs);
/// A name in bold, run in with what is said of it.
Block named(const QString& name, const Runs& rest);
/// A title, then its aside, then a rule to the margin.
Block heading(const QString& title, const QString& aside = {});
/// The characters of a text that no installed font has.
QString unprintable(const QString& text);

}  // namespace sheetwright::print
