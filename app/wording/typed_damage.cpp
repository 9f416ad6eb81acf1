#include <QRegularExpression>

#include "wording/actions.h"

namespace sheetwright {
namespace {

QString withoutAccents(const QString& word) {
    return word.normalized(QString::NormalizationForm_KD).toCaseFolded().removeIf([](QChar letter) {
        return letter.isMark();
    });
}

/// A word that may be typed, in the user's language and in English, and what it says of the blow.
struct BlowWord {
    QString own;
    QString english;
    std::function<void(TakeDamage&)> apply;

    [[nodiscard]] bool startsWith(const QString& typed) const {
        return withoutAccents(own).startsWith(typed) || english.startsWith(typed);
    }
};

QList<BlowWord> blowWords() {
    QList<BlowWord> words;
    for (const auto& [name, id] : Wording::damageTypes()) {
        words.append({name, id, [type = id.toStdString()](TakeDamage& blow) {
                          (blow.further.empty() ? blow.type : blow.further.back().type) = type;
                      }});
    }
    words.append({ActionWords::tr("magical"), "magical", [](TakeDamage& blow) { blow.magical = true; }});
    words.append({ActionWords::tr("critical"), "critical", [](TakeDamage& blow) { blow.critical = true; }});
    words.append({ActionWords::tr("half"), "half", [](TakeDamage& blow) { blow.saved = true; }});
    // In the order of DamageSource.
    const QStringList sources{"", "ranged", "silvered", "spell", "trap", "fall", "adamantine"};
    for (qsizetype index = 1; index < sources.size(); ++index) {
        const auto source = static_cast<DamageSource>(index);
        words.append(
            {ActionWords::source(source), sources[index], [source](TakeDamage& blow) { blow.source = source; }});
    }
    return words;
}

}  // namespace

QString ActionWords::source(DamageSource source) {
    return QStringList{{},         tr("ranged weapon"), tr("silvered weapon"),  tr("spell"),
                       tr("trap"), tr("fall"),          tr("adamantine weapon")}
        .at(static_cast<qsizetype>(source));
}

std::variant<TakeDamage, QString> ActionWords::readBlow(const QString& typed) {
    static const QRegularExpression token(R"([0-9]+|[^\s0-9,+&;-]+)");
    constexpr qsizetype mostDigits = 6;
    const QList<BlowWord> words = blowWords();
    TakeDamage blow;
    bool hasNumber = false;
    for (const QRegularExpressionMatch& match : token.globalMatch(typed)) {
        const QString word = withoutAccents(match.captured());
        bool isNumber = false;
        const int amount = word.toInt(&isNumber);
        if (isNumber && word.size() <= mostDigits) {
            if (std::exchange(hasNumber, true)) blow.further.emplace_back();
            (blow.further.empty() ? blow.amount : blow.further.back().amount) = amount;
            continue;
        }
        QList<BlowWord> meant = words;
        meant.removeIf([&](const BlowWord& other) { return !other.startsWith(word); });
        if (meant.isEmpty()) return tr("\"%1\" is no type of damage.").arg(match.captured());
        if (meant.size() > 1) return tr("\"%1\" could be %2 or %3.").arg(match.captured(), meant[0].own, meant[1].own);
        meant.front().apply(blow);
    }
    if (!hasNumber) return tr("Type a number first, such as 12 or 12 fire.");
    return blow;
}

}  // namespace sheetwright
