#pragma once

// The parts of a sheet, before they are put on pages.

#include "print/budget.h"
#include "print/flow.h"
#include "print/subject.h"

namespace sheetwright::print {

// masthead.cpp
Block masthead(const Subject& subject);
Block vitals(const Subject& subject);

// checks_column.cpp
Sections abilitiesAndSkills(const Subject& subject);
Sections sensesAndTraining(const Subject& subject);
/// Inspiration, rests, exhaustion, concentration and conditions.
Section standing(const Subject& subject);

/// What the front has a row for, and what it had no room for.
struct FrontRows {
    std::vector<const Deed*> printed;
    std::vector<const Deed*> moved;
    Blocks movedTracks;
};

// deed_rows.cpp
Block deedRow(const Deed& deed);
Section attacks(const Subject& subject, Budget& budget, FrontRows& rows);
Sections ridersAndActions(const Subject& subject, Budget& budget, FrontRows& rows);

// tracker.cpp
Section tracker(const Subject& subject, Budget& budget, FrontRows& rows);

// spell_table.cpp
Section spellTable(const Subject& subject, Budget& budget, const FrontRows& front);
Section blankSpellGrid(qsizetype rows);

// lists.cpp
Section features(const Subject& subject, Budget& budget, const FrontRows& front);
Section gear(const Subject& subject, Budget& budget);
Section briefStory(const Subject& subject, Budget& budget);
Section houseRules(const Subject& subject);
/// Nothing if only a few lines would fit.
Section roomForNotes(qreal height);

// creature_blocks.cpp
/// "AC 13 · HP 11 · 40 ft"
Runs defenceOf(const CompanionLine& creature);
Blocks attacksAndTraitsOf(const CompanionLine& creature, bool withTexts);
Section allies(const Subject& subject, Budget& budget);
Sections formTables(const Subject& subject, Budget& budget);

// full_text.cpp
/// A rule, and what the companion changes in it.
Runs ruleOf(const Entry& entry, const QString& text);
Sections fullText(const Subject& subject);

struct Front {
    Page page;
    FrontRows rows;
    Sections moved;  ///< From the narrow column.
    bool hasFeatures = false;
};

// front_page.cpp
Front frontOf(const Subject& subject, const QRectF& body);

}  // namespace sheetwright::print
