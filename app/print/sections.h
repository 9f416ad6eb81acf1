#pragma once

#include <QCoreApplication>

#include "print/flow.h"
#include "print/options.h"
#include "sheetwright/evaluation/evaluation.h"
#include "wording/wording.h"

namespace sheetwright::print {

/// The parts of one character's sheet, before they are put on pages.
class SheetSections {
    Q_DECLARE_TR_FUNCTIONS(Print)

public:
    SheetSections(const Evaluation& evaluation, const PrintOptions& options)
        : m_evaluation(&evaluation),
          m_character(&evaluation.character()),
          m_sheet(&evaluation.sheet()),
          m_options(&options),
          m_vitals(vitalsOf(evaluation)),
          m_blank(options.layout == PrintLayout::Blank),
          m_pencil(m_blank || options.pencil) {}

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

    // short_forms.cpp
    [[nodiscard]] Sections namesOnly() const;
    [[nodiscard]] Sections ruledLines() const;

private:
    [[nodiscard]] static Block fact(const Fact& fact);
    [[nodiscard]] Section verdict() const;
    [[nodiscard]] Section plight() const;
    [[nodiscard]] Section abilities() const;
    [[nodiscard]] Section vitals() const;
    [[nodiscard]] Section attacks() const;
    [[nodiscard]] Section limitedUses() const;
    [[nodiscard]] Section spellcasting() const;

    [[nodiscard]] Block coins() const;
    /// Nothing on a blank sheet.
    [[nodiscard]] QString shown(const QString& value) const { return m_blank ? QString() : value; }
    /// Nothing on a sheet for pencil.
    [[nodiscard]] QString current(int value) const { return m_pencil ? QString() : QString::number(value); }
    [[nodiscard]] Block boxes(const Purpose& purpose, int count) const {
        return tickBoxes(purpose, count, m_pencil ? 0 : valueOf(*m_evaluation, purpose.track).value_or(0));
    }

    const Evaluation* m_evaluation;
    const Character* m_character;
    const Sheet* m_sheet;
    const PrintOptions* m_options;
    Vitals m_vitals;
    bool m_blank;
    bool m_pencil;
};

}  // namespace sheetwright::print
