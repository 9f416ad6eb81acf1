#pragma once

#include <QCoreApplication>
#include <QMap>
#include <variant>

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright::gui {

/// The live sheet's tabs as HTML. Every number and rule is a link, whose text is the index of its target.
class SheetText {
    Q_DECLARE_TR_FUNCTIONS(SheetText)

public:
    explicit SheetText(Evaluation evaluation) : m_evaluation(std::move(evaluation)) {}

    /// In parts that can be set one by one; the links of each are numbered on their own.
    QStringList overview();
    QString features();
    QString spells();
    QString gear();
    QString companions();

    /// HTML for what a link stands for: a number's terms, or a rule.
    [[nodiscard]] QString explanation(int link) const;
    /// The switch that a link turns on or off, if it is one.
    [[nodiscard]] const SwitchLine* switchAt(int link) const;

private:
    struct Why {
        QString name;
        const Number* number;
    };
    using Target = std::variant<Why, const Entry*, const SwitchLine*>;

    [[nodiscard]] const Sheet& sheet() const { return m_evaluation.sheet(); }
    QString link(const Target& target, const QString& html);
    QString number(const QString& name, const Number& value, bool isBonus);
    QString stat(std::string_view id, bool isBonus = false);
    /// Ends a part of the overview.
    QString part(QString html);
    QString tiles();
    QString skills();
    QString attacks();

    Evaluation m_evaluation;
    QMap<int, Target> m_targets;
    int m_nextLink = 0;
};

}  // namespace sheetwright::gui
