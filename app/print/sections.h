#pragma once

#include <QCoreApplication>

#include "print/flow.h"
#include "sheetwright/evaluation.h"
#include "wording/wording.h"

namespace sheetwright::print {

/// The parts of one character's sheet, before they are put on pages.
class SheetSections {
    Q_DECLARE_TR_FUNCTIONS(Print)

public:
    explicit SheetSections(const Evaluation& evaluation)
        : m_character(&evaluation.character()), m_sheet(&evaluation.sheet()) {}

    // front_page.cpp
    [[nodiscard]] Sections masthead() const;
    [[nodiscard]] Sections checks() const;
    [[nodiscard]] Sections combat() const;

    // later_pages.cpp
    [[nodiscard]] Sections features() const;
    [[nodiscard]] Sections spells() const;
    [[nodiscard]] Sections inventory() const;
    [[nodiscard]] Sections companions() const;
    [[nodiscard]] Sections story() const;

private:
    [[nodiscard]] static Block fact(const Fact& fact);
    [[nodiscard]] Section verdict() const;
    [[nodiscard]] Section abilities() const;
    [[nodiscard]] Section vitals() const;
    [[nodiscard]] Section attacks() const;
    [[nodiscard]] Section limitedUses() const;
    [[nodiscard]] Section spellcasting() const;

    const Character* m_character;
    const Sheet* m_sheet;
};

}  // namespace sheetwright::print
