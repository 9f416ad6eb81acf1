#pragma once

#include <QCoreApplication>
#include <QUrl>

#include "gui/kit/card.h"
#include "sheetwright/building/decisions.h"
#include "sheetwright/evaluation/evaluation.h"
#include "wording/handouts.h"
#include "wording/wording.h"

namespace sheetwright::gui {

inline QString escaped(std::string_view text) { return qs(text).toHtmlEscaped(); }

/// Plain text as a paragraph of this style; nothing for no text.
inline QString paragraphOf(const char* style, const QString& text) {
    return text.isEmpty() ? QString() : QString("<p class='%1'>").arg(style) + text.toHtmlEscaped() + "</p>";
}

class EntryText {
    Q_DECLARE_TR_FUNCTIONS(EntryText)

public:
    /// The name, with a dagger if the companion adds or changes it.
    static QString title(const Entry& entry);
    /// The whole rule as HTML, with its features; `notice` goes under the title.
    static QString rule(const Evaluation& evaluation, const Entry& entry, const QString& notice = {});
    /// The same HTML and, if it has a dagger, a line that says what that means.
    static QString withLegend(const QString& html);
    /// The entry's name as a link to its rule, for a RuleText or a popover.
    static QString link(const Entry& entry);
    static const Entry* linked(const Rulebook& rulebook, const QUrl& link);
    /// What a number is made of, as HTML.
    static QString terms(const QString& name, const Number& number);
    /// The name, facts, line, icon and search words. Its key is the entry's id.
    static Card card(const Evaluation& evaluation, const Entry& entry);
    /// The same for an option, under its key: taken, untaken, or locked if it is refused.
    static Card card(const Evaluation& evaluation, const OptionRow& option);
    static QString factLines(const QList<Fact>& facts);
    static QString handout(const Handout& handout);
    /// For a narrow column, where a row's label is run in with its text.
    static QString panel(const HandoutPart& part);
    /// Names and ids, for a box to choose from.
    static QList<std::pair<QString, QString>> namesAndIds(const std::vector<const Entry*>& entries);
    static bool matches(const Entry& entry, const QString& foldedSearch);
};

}  // namespace sheetwright::gui
