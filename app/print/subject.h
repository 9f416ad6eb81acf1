#pragma once

#include "print/marks.h"
#include "print/options.h"
#include "sheetwright/play/digest.h"

namespace sheetwright::print {

/// The character whose sheet is being laid out, and the options for it.
class Subject {
public:
    /// Takes out of the digest what the options leave out. The evaluation must be at rest.
    Subject(const Evaluation& evaluation, PrintOptions options);

    [[nodiscard]] const Evaluation& evaluation() const { return m_evaluation; }
    [[nodiscard]] const Character& character() const { return m_evaluation.character(); }
    [[nodiscard]] const Sheet& sheet() const { return m_evaluation.sheet(); }
    [[nodiscard]] const Digest& digest() const { return m_digest; }
    [[nodiscard]] const PrintOptions& options() const { return m_options; }
    /// Null if there is none, or the options leave it out.
    [[nodiscard]] const QImage& portrait() const { return m_portrait; }
    [[nodiscard]] bool isBlank() const { return m_options.layout == PrintLayout::Blank; }
    [[nodiscard]] bool isForPencil() const { return isBlank() || m_options.pencil; }

    /// Nothing on a blank sheet.
    [[nodiscard]] QString shown(const QString& value) const { return isBlank() ? QString() : value; }
    [[nodiscard]] QString stat(std::string_view id) const { return shown(QString::number(sheet().stat(id))); }
    /// The label with a † if the companion changes the stat.
    [[nodiscard]] QString markedBy(std::string_view statId, const QString& label) const;
    /// Empty if there is none, or the options leave it out.
    [[nodiscard]] QString detail(const std::string& key) const;

    // With today's value, except on a sheet for pencil.
    [[nodiscard]] Block boxes(const Purpose& purpose, int count) const;
    [[nodiscard]] Block number(const Purpose& purpose, Face face) const;

private:
    Evaluation m_evaluation;
    PrintOptions m_options;
    Digest m_digest;
    QImage m_portrait;
};

}  // namespace sheetwright::print
