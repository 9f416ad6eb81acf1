#pragma once

#include <set>

#include "wording/form_words.h"

namespace sheetwright {

/// Says what a part of an entry does: "+1 to Armor Class while wearing no armor". All results are plain text.
class Sentences {
    Q_DECLARE_TR_FUNCTIONS(Sentences)

public:
    explicit Sentences(const FormWords& words) : m_words(&words) {}

    /// With a capital, and without a full stop.
    [[nodiscard]] QString of(const homebrew::Part& part) const;
    /// What a field holds, in any form.
    [[nodiscard]] QString ofValue(const homebrew::Part& part) const;
    /// One for each thing that an entry does.
    [[nodiscard]] QStringList deeds(const homebrew::Part& entry) const;
    /// A description made of the entry's prerequisite and all that it does.
    [[nodiscard]] QString summary(const homebrew::Part& entry) const;

private:
    /// A block, and which of its keys have been put into words.
    class Reading {
    public:
        Reading(const Sentences& sentences, const homebrew::Part& block) : m_sentences(&sentences), m_block(&block) {}

        [[nodiscard]] const homebrew::Part& block() const { return *m_block; }
        [[nodiscard]] std::string_view shape() const { return m_block->shape != nullptr ? m_block->shape->name : ""; }
        /// Null if it is not set.
        const homebrew::Part* part(std::string_view key);
        /// Empty if it is not set.
        QString take(std::string_view key);
        /// A pattern with the key's words as its %1; empty if the key is not set.
        QString take(std::string_view key, const QString& pattern);
        bool flag(std::string_view key);
        /// "2d6 + 3", from `count`, `sides` and a flat amount.
        QString dice(std::string_view flatKey);
        /// The other keys that a reader needs, each under its caption.
        [[nodiscard]] QStringList rest() const;

    private:
        const Sentences* m_sentences;
        const homebrew::Part* m_block;
        std::set<std::string, std::less<>> m_taken;
    };

    // sentences.cpp
    [[nodiscard]] QString inWords(const homebrew::Part& part) const;
    [[nodiscard]] QString table(const homebrew::Part& part) const;
    [[nodiscard]] QString block(const homebrew::Part& part) const;
    [[nodiscard]] QString group(Reading& reading) const;
    static QString casting(Reading& reading);
    /// "3d6 (+1d6 for each higher slot level)"
    [[nodiscard]] QString dice(const homebrew::Part& formula) const;
    [[nodiscard]] QString uses(Reading& reading, std::string_view key) const;
    [[nodiscard]] QString otherBlock(Reading& reading) const;
    static QString deed(Reading& reading);
    [[nodiscard]] QString choice(Reading& reading) const;
    static QString listed(const QStringList& words);
    static QString either(const QStringList& words);
    static QString withSign(const QString& amount);

    // sentences_effects.cpp
    [[nodiscard]] QString effect(Reading& reading) const;
    static QString stat(Reading& reading);
    static QString spells(Reading& reading);
    [[nodiscard]] QString condition(const homebrew::Part& part) const;
    [[nodiscard]] QString test(Reading& reading) const;
    /// The same after "while", unless it is about the attack.
    [[nodiscard]] QString circumstance(const homebrew::Part& part) const;
    [[nodiscard]] QString filter(Reading& reading) const;

    const FormWords* m_words;
};

}  // namespace sheetwright
