#include "gui/kit/search.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace sheetwright::gui {
namespace {

// What one word earns.
constexpr int wholeWordScore = 100;
constexpr int startOfWordScore = 80;
constexpr int insideWordScore = 44;
constexpr int slipScore = 30;
constexpr int bodyScore = 12;
// What a name earns for having no other words than those typed.
constexpr int wholeNameScore = 30;

QStringList searchWordsOf(const QString& text) {
    QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    plain.removeIf([](QChar letter) { return letter.isMark() || letter == u'\'' || letter == u'’'; });
    for (QChar& letter : plain) {
        if (!letter.isLetterOrNumber()) letter = ' ';
    }
    return plain.split(' ', Qt::SkipEmptyParts);
}

/// What "grapple", "grapples" and "grappling" share, or "ability" and "abilities".
QStringView stemOf(QStringView word) {
    constexpr qsizetype shortestStem = 3;
    for (const char16_t* ending : {u"ing", u"ies", u"es", u"s", u"e", u"y"}) {
        const QStringView suffix(ending);
        if (word.endsWith(suffix) && word.size() - suffix.size() >= shortestStem && !word.endsWith(u"ss"))
            return word.chopped(suffix.size());
    }
    return word;
}

/// Whether a letter or two that are wrong, missing, extra or swapped turn what was typed into the start of the word.
bool isASlipFrom(QStringView typed, QStringView word) {
    constexpr qsizetype longest = 24;
    const int allowed = typed.size() >= 8 ? 2 : 1;
    if (typed.size() < 4 || typed.size() > longest || word.size() < typed.size() - allowed) return false;
    const auto columns = static_cast<std::size_t>(std::min(word.size(), typed.size() + allowed));
    using Distances = std::array<int, longest + 3>;
    Distances beforeLast{};
    Distances last{};
    std::iota(last.begin(), last.end(), 0);
    for (qsizetype row = 0; row < typed.size(); ++row) {
        Distances now{static_cast<int>(row) + 1};
        for (std::size_t column = 0; column < columns; ++column) {
            const auto at = static_cast<qsizetype>(column);
            int best =
                std::min({last[column + 1] + 1, now[column] + 1, last[column] + (typed[row] == word[at] ? 0 : 1)});
            if (row > 0 && at > 0 && typed[row] == word[at - 1] && typed[row - 1] == word[at])
                best = std::min(best, beforeLast[column - 1] + 1);
            now[column + 1] = best;
        }
        if (*std::min_element(now.begin(), now.begin() + columns + 1) > allowed) return false;
        beforeLast = std::exchange(last, now);
    }
    return true;
}

}  // namespace

SearchText::SearchText(const QString& name, const QString& keywords, const QString& body)
    : m_name(searchWordsOf(name)),
      m_joinedName(m_name.join("")),
      m_keywords(searchWordsOf(keywords)),
      m_body(' ' + searchWordsOf(body).join(' ')) {}

SearchQuery::SearchQuery(const QString& typed) {
    const QStringList words = searchWordsOf(typed);
    for (const QString& word : words) m_words.append({word, stemOf(word).toString()});
    m_joinedStem = stemOf(words.join("")).toString();
}

int SearchQuery::scoreOf(const Word& word, const QString& candidate) {
    if (candidate.startsWith(word.stem) && stemOf(candidate) == word.stem) return wholeWordScore;
    if (candidate.startsWith(word.typed)) return startOfWordScore;
    if (word.typed.size() >= 3 && candidate.contains(word.stem.size() > 3 ? word.stem : word.typed))
        return insideWordScore;
    return 0;
}

SearchMatch SearchQuery::match(const SearchText& text) const {
    if (isEmpty()) return {.score = 1};
    if (stemOf(text.m_joinedName) == m_joinedStem) return {.score = wholeWordScore + wholeNameScore + 1};
    SearchMatch result;
    int inName = 0;
    for (const Word& word : m_words) {
        int best = 0;
        for (const QString& candidate : text.m_name) best = std::max(best, scoreOf(word, candidate));
        if (best == 0 && word.typed.size() > 3 && text.m_joinedName.contains(word.typed)) best = insideWordScore;
        const bool isSlip = best == 0 && std::ranges::any_of(text.m_name, [&](const QString& candidate) {
                                return isASlipFrom(word.typed, candidate);
                            });
        if (best > 0 || isSlip) ++inName;
        for (const QString& candidate : text.m_keywords) best = std::max(best, scoreOf(word, candidate) * 2 / 3);
        // A letter or two begin a word of nearly every text.
        const bool triesBody = best == 0 && (word.typed.size() >= 3 || m_words.size() > 1);
        if (triesBody && text.m_body.contains(' ' + (word.stem.size() > 3 ? word.stem : word.typed))) best = bodyScore;
        if (best == 0 && !isSlip) return {};
        result.byASlip = result.byASlip || best == 0;
        result.score += std::max(best, isSlip ? slipScore : 0);
    }
    const auto nameWords = static_cast<int>(std::max<qsizetype>(1, text.m_name.size()));
    result.score =
        (result.score / static_cast<int>(m_words.size())) + (wholeNameScore * std::min(inName, nameWords) / nameWords);
    return result;
}

void preferExactMatches(QList<SearchMatch>& matches) {
    // A word that is merely in some text does not show that it was meant as typed.
    const auto isExact = [](const SearchMatch& match) { return match.score > insideWordScore && !match.byASlip; };
    if (std::ranges::none_of(std::as_const(matches), isExact)) return;
    for (SearchMatch& match : matches) {
        if (match.byASlip) match = {};
    }
}

}  // namespace sheetwright::gui
