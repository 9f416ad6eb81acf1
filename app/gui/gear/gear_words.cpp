#include "gui/gear/gear_words.h"

#include <QMap>
#include <QRegularExpression>

#include "gui/kit/entry_text.h"
#include "wording/gifts.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

/// Empty for a word that names no coin.
std::string coinNamed(const QString& word) {
    if (word.isEmpty()) return "gp";
    const QStringList metals{GearWords::tr("copper"), GearWords::tr("silver"), GearWords::tr("electrum"),
                             GearWords::tr("gold"), GearWords::tr("platinum")};
    for (std::size_t index = 0; index < coinIds.size(); ++index) {
        const std::string_view id = coinIds.at(index);
        const QStringList names{qs(id), Wording::word(id), metals.at(static_cast<qsizetype>(index))};
        if (names.contains(word, Qt::CaseInsensitive)) return std::string(id);
    }
    return {};
}

}  // namespace

QString GearWords::gist(const Evaluation& character, const Entry& item) {
    if (!item.line.empty()) return qs(character.lineOf(item));
    if (const auto& facts = item.item(); facts && facts->weapon && facts->weapon->damage.count > 0)
        return Wording::dice(facts->weapon->damage) + " " + Wording::word(facts->weapon->damageType);
    return item.summary().empty() ? listedContents(item) : qs(character.describe(item));
}

QString GearWords::rules(const Evaluation& character, const Entries& parts) {
    QString html;
    for (const Entry* part : parts) {
        if (part == nullptr) continue;
        html += EntryText::rule(character, *part).section("</h2>", 1).remove("<p></p>");
        html += paragraphOf("", listedContents(*part));
    }
    return html;
}

QStringList GearWords::hands() { return {tr("Not in hand"), tr("Main hand"), tr("Off hand"), tr("Both hands")}; }

QStringList GearWords::recharges() {
    return {tr("back after a long rest"), tr("back after a short rest"), tr("back at dawn"), tr("never back")};
}

QString GearWords::subject(const EffectSubject& subject) { return GiftWords::nameOf({subject.id, subject.entry}); }

QString GearWords::effect(const Evaluation& character, const ItemEffect& effect) {
    const std::vector<EffectSubject> subjects = effectSubjectsOf(character, effect.type);
    const auto known = std::ranges::find(subjects, effect.subject, &EffectSubject::id);
    const QString name = known != subjects.end() ? subject(*known) : qs(effect.subject);
    switch (effect.type) {
        case ItemEffect::Type::ScoreAtLeast: return tr("%1 at least %2").arg(name, QString::number(effect.amount));
        case ItemEffect::Type::Resistance: return tr("Resistance: %1").arg(name);
        case ItemEffect::Type::Proficiency: return tr("Proficiency: %1").arg(name);
        case ItemEffect::Type::Spell: return tr("%1, once a day").arg(name);
        case ItemEffect::Type::Bonus: break;
    }
    return name + " " + Wording::withSign(effect.amount);
}

QStringList GearWords::powers(const Evaluation& character, const Possession& possession) {
    if (possession.unidentified) return {};
    const ItemPowers powers = powersOf(possession);
    QStringList parts;
    for (const ItemEffect& one : powers.effects) parts << effect(character, one);
    if (powers.charges > 0)
        parts << tr("%n charge(s)", nullptr, powers.charges) + ", " + recharges().at(static_cast<int>(powers.recharge));
    if (!powers.handWritten.empty()) parts << tr("effects written in the file");
    return parts;
}

std::optional<ChangeCoins> GearWords::coinsTyped(const QString& text) {
    // A mark between digits groups thousands or is a mistake. After an amount, it begins the note or the next amount.
    static const QRegularExpression amount(
        R"(\s*([-+−]?)\s*(\d{1,3}(?:[,. ]\d{3}){1,2}|\d{1,7})(?![,. ]?\d)\s*(\p{L}*)\s*([,;:]?))");
    ChangeCoins command;
    QString rest = text.trimmed();
    int sign = 1;
    bool mayBeANote = false;
    while (!rest.isEmpty()) {
        const QRegularExpressionMatch match =
            amount.match(rest, 0, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        const std::string coin = match.hasMatch() ? coinNamed(match.captured(3)) : "";
        if (coin.empty() && !mayBeANote) return std::nullopt;
        if (coin.empty()) break;
        if (!match.captured(1).isEmpty()) sign = match.captured(1) == "+" ? 1 : -1;
        const auto isAMark = [](QChar letter) { return !letter.isDigit(); };
        constexpr int mostCoins = 9'999'999;
        command.by[coin] += sign * match.captured(2).removeIf(isAMark).toInt();
        if (std::abs(command.by[coin]) > mostCoins) return std::nullopt;
        mayBeANote = !match.captured(3).isEmpty() || !match.captured(4).isEmpty();
        rest = rest.mid(match.capturedLength());
    }
    if (command.by.empty()) return std::nullopt;
    command.note = rest.trimmed().toStdString();
    return command;
}

}  // namespace sheetwright::gui
