#pragma once

#include "sheetwright/play/digest.h"
#include "wording/wording.h"

namespace sheetwright {

/// A stretch of a line. The figures that a player looks for are strong.
struct Span {
    QString text;
    bool strong = false;
};
using Spans = QList<Span>;

/// The short words of a printed sheet. All results are plain text.
class DeedWords {
    Q_DECLARE_TR_FUNCTIONS(DeedWords)

public:
    /// With a † if the companion changes it.
    static QString marked(const Entry* entry, const QString& name);
    static QString name(const Deed& deed);
    /// "3rd, C"; empty for what is no spell.
    static QString level(const Deed& deed);
    /// Its cost and range, then its effect.
    static Spans line(const Deed& deed);
    /// Its line with the character's own dice and DC in it, or else before it.
    static Spans effect(const Deed& deed);
    /// "+8 · 2d10 fire"
    static QString figures(const Deed& deed);
    /// The same text with its dice and DCs strong.
    static Spans emphasised(const QString& text);

    /// "+8" or "DC 14 Dex"
    static QString toHit(const Deed& attack);
    /// Its range and notes, and how each variant differs.
    static QString notes(const Deed& attack);

    /// "bonus", "10 min"
    static QString castingTime(const SpellFacts& spell);
    /// "C 1 min"; empty for an instant.
    static QString duration(const SpellFacts& spell);
    /// Without the shape of its area.
    static QString range(const SpellFacts& spell);
};

}  // namespace sheetwright
