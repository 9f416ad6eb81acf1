#pragma once

#include <QStringList>

namespace sheetwright::gui {

/// What can be searched of one thing, made ready once.
class SearchText {
public:
    SearchText() = default;
    /// Keywords, such as aliases, count less than the name, and the body least.
    explicit SearchText(const QString& name, const QString& keywords = {}, const QString& body = {});

private:
    friend class SearchQuery;

    QStringList m_name;
    QString m_joinedName;
    QStringList m_keywords;
    QString m_body;  ///< With a space before each word.
};

struct SearchMatch {
    int score = 0;  ///< 0 for no match; higher is better.
    bool byASlip = false;
};

/// What the user typed. It forgives case, accents, plurals, word order, missing spaces and slips of the finger.
class SearchQuery {
public:
    explicit SearchQuery(const QString& typed = {});

    [[nodiscard]] bool isEmpty() const { return m_words.isEmpty(); }
    /// Every word must be found. An empty query matches everything alike.
    [[nodiscard]] SearchMatch match(const SearchText& text) const;

private:
    struct Word {
        QString typed;
        QString stem;
    };

    static int scoreOf(const Word& word, const QString& candidate);

    QList<Word> m_words;
    QString m_joinedStem;
};

/// Drops the matches that needed a slip, if any other needed none.
void preferExactMatches(QList<SearchMatch>& matches);

}  // namespace sheetwright::gui
