#pragma once

#include <QCoreApplication>

#include "sheetwright/homebrew/pack_draft.h"

namespace sheetwright {

/// Words for the fields of the homebrew editor and their values. All results are plain text.
class FormWords {
    Q_DECLARE_TR_FUNCTIONS(FormWords)

public:
    /// For the fields of one entry.
    FormWords(Rulebook rules, homebrew::Subject subject) : m_rules(std::move(rules)), m_subject(std::move(subject)) {}

    static QString caption(const homebrew::Part& part);
    /// The vocabulary's line about a field, which is in English.
    static QString help(const homebrew::Part& part);
    /// "Magic item"
    static QString kind(Kind kind);
    /// A key or an id as it is spelt, with spaces.
    static QString spelt(std::string_view id);

    /// One value of a field.
    [[nodiscard]] QString value(const homebrew::Part& part, const std::string& text) const;
    [[nodiscard]] QStringList values(const homebrew::Part& part) const;
    /// A stat, a roll, or a name in a formula.
    [[nodiscard]] QString number(const std::string& name) const;

    // A formula with its names in words, as "8 + proficiency bonus", and back. In dice, brackets stand for braces.
    [[nodiscard]] QString formulaInWords(const homebrew::Part& part, const std::string& formula) const;
    [[nodiscard]] std::string formulaFromWords(const homebrew::Part& part, const QString& words) const;

    [[nodiscard]] const homebrew::Subject& subject() const { return m_subject; }

private:
    struct Term {
        QString name;
        QString words;
    };

    /// The longest words first. No two have the same.
    [[nodiscard]] const QList<Term>& terms() const;
    [[nodiscard]] const Term* termAt(const QString& words, qsizetype at) const;

    Rulebook m_rules;
    homebrew::Subject m_subject;
    mutable QList<Term> m_terms;
};

}  // namespace sheetwright
