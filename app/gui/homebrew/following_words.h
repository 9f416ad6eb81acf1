#pragma once

#include <QCoreApplication>

#include "wording/sentences.h"

namespace sheetwright::gui {

/// Players read words, and the DM edits numbers. So until the DM writes them, an entry's description and a house
/// rule's note follow each step.
class FollowingWords {
    Q_DECLARE_TR_FUNCTIONS(FollowingWords)

public:
    explicit FollowingWords(Rulebook rules) : m_rules(std::move(rules)) {}

    /// Brings one entry's words in `next` up to date.
    void follow(const homebrew::PackDraft& before, homebrew::PackDraft& next, const std::string& reference) const;
    /// The description that an entry's sentences make.
    [[nodiscard]] std::string summaryOf(const homebrew::PackDraft& draft, const std::string& reference) const;

private:
    struct Note {
        std::string text;
        bool isOfDeeds = false;  ///< It does something else, or with other numbers.
    };

    [[nodiscard]] Note noteOn(const homebrew::PackDraft& draft, const std::string& reference) const;
    static QStringList fieldsChanged(const homebrew::Part& shipped, const homebrew::Part& ours,
                                     const Sentences& sentences);

    Rulebook m_rules;
};

}  // namespace sheetwright::gui
