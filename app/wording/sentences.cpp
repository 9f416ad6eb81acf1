#include "wording/sentences.h"

#include <QRegularExpression>

#include "wording/wording.h"

namespace sheetwright {

using homebrew::Part;

const Part* Sentences::Reading::part(std::string_view key) {
    m_taken.emplace(key);
    return m_block->at(key);
}

QString Sentences::Reading::take(std::string_view key) {
    const Part* found = part(key);
    if (found == nullptr) return {};
    const QString words = m_sentences->inWords(*found);
    return words.isEmpty() ? "…" : words;
}

QString Sentences::Reading::take(std::string_view key, const QString& pattern) {
    const QString words = take(key);
    return words.isEmpty() ? words : pattern.arg(words);
}

bool Sentences::Reading::flag(std::string_view key) {
    const Part* found = part(key);
    return found != nullptr && found->text() == "true";
}

QString Sentences::Reading::dice(std::string_view flatKey) {
    const auto bracketed = [](const QString& amount) {
        static const QRegularExpression digits(R"(^-?\d+$)");
        return amount.contains(digits) ? amount : "(" + amount + ")";
    };
    const QString count = take("count");
    const QString sides = take("sides");
    QString flat = take(flatKey);
    if (sides.isEmpty()) return flat;
    const QString rolled = bracketed(count.isEmpty() ? "1" : count) + "d" + bracketed(sides);
    return flat.isEmpty() || flat == "0" ? rolled : rolled + " + " + flat;
}

QStringList Sentences::Reading::rest() const {
    // These only keep the rules in order.
    constexpr auto unsaid = std::to_array<std::string_view>({"id", "group", "pool", "source", "if_known", "in_forms",
                                                             "skip_if_empty", "late", "recount", "line", "average"});
    QStringList others;
    for (const Part& other : m_block->parts) {
        if (!other.isSet || m_taken.contains(other.key) || std::ranges::count(unsaid, other.key) > 0) continue;
        if (!other.isOf(vocabulary::Type::Flag)) {
            others << tr("%1: %2").arg(FormWords::caption(other), m_sentences->inWords(other));
        } else if (other.text() == "true") {
            others << FormWords::caption(other);
        }
    }
    return others;
}

QString Sentences::listed(const QStringList& words) {
    return words.size() < 2 ? words.value(0)
                            : tr("%1 and %2").arg(words.first(words.size() - 1).join(", "), words.back());
}

QString Sentences::either(const QStringList& words) {
    return words.size() < 2 ? words.value(0)
                            : tr("%1 or %2").arg(words.first(words.size() - 1).join(", "), words.back());
}

QString Sentences::withSign(const QString& amount) {
    return amount.isEmpty() || amount.startsWith('-') ? amount : "+" + amount;
}

QString Sentences::of(const Part& part) const {
    const QString words = inWords(part);
    return words.isEmpty() ? FormWords::caption(part) : capitalised(words);
}

QString Sentences::ofValue(const Part& part) const {
    if (part.isOf(vocabulary::Type::Flag)) return part.text() == "true" ? tr("yes") : tr("no");
    return part.sort == Part::Sort::Values ? m_words->values(part).join(", ") : inWords(part);
}

QStringList Sentences::deeds(const Part& entry) const {
    QStringList sentences;
    for (const Part& part : entry.parts) {
        if (part.shelf != Part::Shelf::Deeds) continue;
        const bool goesWithoutSaying =
            part.key == "switch" && part.at("lasts") == nullptr && m_words->subject().kind == Kind::Spell;
        if (part.sort != Part::Sort::List && !goesWithoutSaying) sentences << of(part);
        for (const Part& item : part.parts) {
            if (part.sort == Part::Sort::List) sentences << of(item);
        }
    }
    return sentences;
}

QString Sentences::summary(const Part& entry) const {
    QStringList sentences = deeds(entry);
    if (const Part* prerequisite = entry.at("prerequisite"))
        sentences.prepend(tr("Prerequisite: %1").arg(inWords(*prerequisite)));
    // Braces would be read as a formula.
    return sentences.isEmpty() ? QString() : sentences.join(". ").append(".").replace('{', '(').replace('}', ')');
}

QString Sentences::inWords(const Part& part) const {
    QStringList items;
    switch (part.sort) {
        case Part::Sort::Foreign: return qs(part.text());
        case Part::Sort::Value:
            return part.isOf(vocabulary::Type::DiceFormula) ? dice(part) : listed(m_words->values(part));
        case Part::Sort::Values: return listed(m_words->values(part));
        case Part::Sort::Table: return table(part);
        case Part::Sort::Group:
        case Part::Sort::Block: return block(part);
        case Part::Sort::List: break;
    }
    for (const Part& item : part.parts) items << inWords(item);
    return part.key == "from" || part.key == "one_of" ? either(items) : listed(items);
}

QString Sentences::dice(const Part& formula) const {
    static const QRegularExpression bySlot(R"(^\{slot(?: ?([+-]) ?(\d{1,2}))?\}d(\d+))");
    const QString text = qs(formula.text());
    const QRegularExpressionMatch match = bySlot.match(text);
    const homebrew::Subject& spell = m_words->subject();
    if (!match.hasMatch() || spell.kind != Kind::Spell) return m_words->value(formula, formula.text());
    const int count = spell.levels.front() + (match.captured(1) + match.captured(2)).toInt();
    const QString rest = m_words->value(formula, text.mid(match.capturedEnd()).toStdString());
    return tr("%1d%2%3 (+1d%2 for each higher slot level)").arg(QString::number(count), match.captured(3), rest);
}

QString Sentences::table(const Part& part) const {
    const bool isNamed = part.form == vocabulary::Form::Named || part.form == vocabulary::Form::NamedLists;
    const int firstLevel = m_words->subject().kind == Kind::Feature ? m_words->subject().levels.front() : 1;
    QStringList rows;
    for (const Part& row : part.parts) {
        if (isNamed) {
            rows << tr("%1: %2").arg(FormWords::spelt(row.key), inWords(row));
        } else if (row.key != "by") {
            rows << (rows.isEmpty() && qs(row.key).toInt() <= firstLevel
                         ? inWords(row)
                         : tr("%1 from level %2").arg(inWords(row), qs(row.key)));
        }
    }
    constexpr qsizetype mostRows = 5;
    if (rows.size() > mostRows) rows = rows.first(mostRows - 1) + QStringList{"…", rows.back()};
    if (isNamed || rows.size() < 2 || part.form == vocabulary::Form::ByLevel) return rows.join("; ");
    return rows.front() + " (" + rows.mid(1).join(", ") + ")";
}

QString Sentences::block(const Part& part) const {
    using vocabulary::Type;
    if (!part.isSet) return {};
    if (part.isOf(Type::Condition)) return part.key == "when" ? circumstance(part) : condition(part);
    Reading reading(*this, part);
    QString words;
    if (part.sort == Part::Sort::Group) {
        words = group(reading);
    } else if (part.isOf(Type::Effect)) {
        words = effect(reading);
    } else {
        words = otherBlock(reading);
    }
    if (const Part* when = reading.part("when")) words = joinedNonEmpty({words, circumstance(*when)}, " ");
    words = joinedNonEmpty({words, reading.take("if", tr("if %1"))}, ", ");
    if (part.isOf(Type::Effect) || reading.shape() == "choice")
        words = joinedNonEmpty({words, reading.take("level", tr("from level %1"))}, ", ");
    const QString rest = reading.rest().join("; ");
    return words.isEmpty() || rest.isEmpty() ? words + rest : words + " (" + rest + ")";
}

QString Sentences::group(Reading& reading) const {
    const std::string& key = reading.block().key;
    if (key == "uses") return uses(reading, "uses");
    if (key == "spellcasting")
        return joinedNonEmpty(
            {reading.take(key), reading.take("ability", tr("with %1")), reading.take("list", tr("from the %1 list"))},
            ", ");
    reading.part("switch");
    QString lasts = reading.take("lasts", tr("once begun, it lasts %1"));
    if (!lasts.isEmpty()) return lasts;
    return m_words->subject().kind == Kind::Spell ? tr("it lasts for its duration") : tr("it can be begun and ended");
}

QString Sentences::casting(Reading& reading) {
    const std::string share = reading.block().textAt("shared_level");
    for (const Part& part : reading.block().parts) reading.part(part.key);
    if (share == "level") return tr("full spellcasting");
    if (share == "level / 2") return tr("spellcasting at half the pace");
    return share == "level / 3" ? tr("spellcasting at a third of the pace") : tr("spellcasting");
}

QString Sentences::uses(Reading& reading, std::string_view key) const {
    const QString amount = reading.take(key);
    const bool areCharges = m_words->subject().kind == Kind::MagicItem;
    bool isNumber = false;
    const int count = amount.toInt(&isNumber);
    QString words = (areCharges ? tr("charges: %1") : tr("uses: %1")).arg(amount);
    if (isNumber) words = areCharges ? tr("%n charge(s)", nullptr, count) : tr("%n use(s)", nullptr, count);
    const QString time = reading.take("recharge");
    const QString some = reading.take("regains");
    if (reading.block().textAt("recharge") == "never") return words;
    const QString when = time.isEmpty() ? tr("after a long rest") : time;
    return some.isEmpty() ? tr("%1, back %2").arg(words, when) : tr("%1, %2 back %3").arg(words, some, when);
}

QString Sentences::otherBlock(Reading& reading) const {
    const std::string_view shape = reading.shape();
    if (shape == "choice") return choice(reading);
    if (shape == "filter" || shape == "query") return filter(reading);
    if (shape == "action" || shape == "rider") return deed(reading);
    if (shape == "damage roll" || shape == "monster damage")
        return joinedNonEmpty({reading.take("dice"), reading.take("type")}, " ");
    if (shape == "weapon") return joinedNonEmpty({reading.take("damage"), reading.take("type")}, " ");
    if (shape == "spellcasting") return casting(reading);
    if (shape == "table row")
        return tr("%1: %2").arg(reading.take("from") + reading.take("label"), reading.take("text"));
    if (shape == "monster save")
        return joinedNonEmpty(
            {tr("DC %1 %2 save").arg(reading.take("dc"), reading.take("ability")), reading.take("damage")}, ", ");
    if (shape == "goods" || shape == "equipment line") {
        const QString what =
            reading.take("item") + reading.take("name") + reading.take("any", tr("any %1")) + reading.take("one_of");
        return reading.take("quantity", "%1 × ") + what;
    }
    if (shape == "price" && reading.block().at("resource") != nullptr) {
        const bool isOwn = reading.block().textAt("resource") == m_words->subject().key;
        const QString resource = reading.take("resource");
        const QString amount = reading.block().at("amount") != nullptr ? reading.take("amount") : "1";
        if (!isOwn || amount.toInt() == 0) return amount + " × " + (isOwn ? tr("its uses") : resource);
        return m_words->subject().kind == Kind::MagicItem ? tr("%n charge(s)", nullptr, amount.toInt())
                                                          : tr("%n use(s)", nullptr, amount.toInt());
    }
    if (shape == "power" || shape == "monster power" || shape == "own attack") {
        const QString damage =
            joinedNonEmpty({reading.dice("bonus"), reading.take("type"), reading.take("damage")}, " ");
        const QString toHit = withSign(reading.take("to_hit"));
        reading.part("ability");
        const QString what = joinedNonEmpty({toHit.isEmpty() ? toHit : tr("%1 to hit").arg(toHit), damage,
                                             reading.take("save"), reading.take("text"), reading.take("line")},
                                            ", ");
        return joinedNonEmpty({reading.take("name"), what}, ": ");
    }
    return {};
}

QString Sentences::deed(Reading& reading) {
    const bool isRider = reading.shape() == "rider";
    const QString damagePattern =
        isRider && !reading.flag("unasked") ? tr("on a hit, you may add %1 damage") : tr("%1 damage");
    const QString dc = reading.take("dc");
    const QString save = reading.take("save");
    QString saving = dc.isEmpty() ? tr("%1 save").arg(save) : tr("DC %1 %2 save").arg(dc, save);
    if (reading.flag("half")) saving = tr("%1 for half").arg(saving);
    const QString what =
        joinedNonEmpty({reading.take("economy", tr("as %1")), reading.take("attack", tr("%1 attack")),
                        reading.take("damage", damagePattern), save.isEmpty() ? save : saving,
                        reading.take("healing", tr("heals %1 hit points")),
                        reading.take("temporary", tr("%1 temporary hit points")), reading.take("cost", tr("for %1"))},
                       ", ");
    return joinedNonEmpty({reading.take("name"), what}, ": ");
}

QString Sentences::choice(Reading& reading) const {
    const std::string kind = reading.block().textAt("kind");
    reading.part("name");
    const QString kindInWords = reading.take("kind");
    const QString amount = reading.block().at("count") != nullptr ? reading.take("count") : "1";
    const int count = amount.toInt();
    const Part* from = reading.block().at("from");
    const Part* query = from != nullptr && from->parts.size() == 1 ? &from->parts.front() : nullptr;
    const Part* sorts = query != nullptr ? query->at("tags") : nullptr;
    const std::string sort =
        kind == "proficiency" && sorts != nullptr && sorts->texts.size() == 1 ? sorts->text() : kind;
    const QMap<std::string, QString> counted{
        {"skill", tr("choose %n skill(s)", nullptr, count)},
        {"language", tr("choose %n language(s)", nullptr, count)},
        {"tool", tr("choose %n tool(s)", nullptr, count)},
        {"proficiency", tr("choose %n proficiency(ies)", nullptr, count)},
        {"ability", tr("raise %n ability score(s) of your choice", nullptr, count)},
        {"feat", tr("choose %n feat(s)", nullptr, count)},
        {"option", tr("choose %n option(s)", nullptr, count)},
        {"cantrip", tr("choose %n cantrip(s)", nullptr, count)},
        {"spell", tr("choose %n spell(s)", nullptr, count)}};
    const bool isCounted = count > 0 && counted.contains(sort);
    QString words =
        isCounted ? counted[sort] : tr("choose %1").arg(kindInWords) + (count == 1 ? QString() : " × " + amount);
    if (kind == "ability")
        return joinedNonEmpty({words + reading.take("from", " (%1)"), reading.take("by", tr("by %1")),
                               reading.take("up_to", tr("up to %1"))},
                              ", ");
    if (!isCounted || sort == kind) return joinedNonEmpty({words, reading.take("from", tr("from: %1"))}, " ");
    reading.part("from");
    Reading among(*this, *query);
    among.part("tags");
    const Part* ids = among.part("ids");
    const QString rest =
        joinedNonEmpty(QStringList{ids != nullptr ? either(m_words->values(*ids)) : QString()} + among.rest(), "; ");
    return rest.isEmpty() ? words : words + " " + tr("from: %1").arg(rest);
}

}  // namespace sheetwright
