// The sentences of effects, conditions and filters. One without a pattern here is said by its captions.

#include "wording/sentences.h"
#include "wording/wording.h"

namespace sheetwright {

using homebrew::Part;

QString Sentences::stat(Reading& reading) {
    QString names = reading.take("stat");
    const std::string id = reading.block().textAt("stat");
    const bool isInFeet = id.starts_with(stats::speed) || id.starts_with(stats::sensePrefix);
    const auto measured = [&](const QString& amount) { return isInFeet ? tr("%1 feet").arg(amount) : amount; };
    if (const QString bonus = reading.take("add"); !bonus.isEmpty()) {
        const bool isNumber = bonus.front().isDigit() || bonus.front() == '-';
        return isNumber ? tr("%1 to %2").arg(measured(withSign(bonus)), names)
                        : tr("add your %1 to %2").arg(bonus, names);
    }
    const std::array ways{std::pair{"base", tr("%1 is %2")}, std::pair{"min", tr("%1 is at least %2")},
                          std::pair{"max", tr("%1 is at most %2")}, std::pair{"percent", tr("%1 is at %2 percent")}};
    for (const auto& [key, pattern] : ways) {
        if (const QString amount = reading.take(key); !amount.isEmpty())
            return pattern.arg(names, std::string_view(key) == "percent" ? amount : measured(amount));
    }
    return names;
}

QString Sentences::spells(Reading& reading) {
    const std::string access = reading.block().textAt("as");
    const QString had = reading.take("as");
    QStringList pieces{reading.take("spells", access == "innate" ? tr("cast %1") : tr("spells: %1")),
                       access == "innate" ? QString() : had, reading.take("ability", tr("with %1"))};
    const QString times = reading.take("uses");
    const QString back = reading.take("recharge");
    if (!times.isEmpty())
        pieces << tr("%1 × without a slot, back %2").arg(times, back.isEmpty() ? tr("after a long rest") : back);
    return joinedNonEmpty(pieces, ", ");
}

QString Sentences::effect(Reading& reading) const {
    const std::string_view shape = reading.shape();
    if (shape == "stat") return stat(reading);
    if (shape == "spells") {
        const Part* terms = reading.part("terms");
        if (terms == nullptr) return spells(reading);
        Reading casting(*this, *terms);
        const QStringList said{spells(reading), casting.take("cost", tr("for %1")), casting.take("dc", tr("DC %1"))};
        return joinedNonEmpty(said + casting.rest(), ", ");
    }
    if (shape == "resource") {
        const QString id = reading.take("resource");
        const QString name = reading.take("name");
        return joinedNonEmpty(
            {name.isEmpty() ? id : name, reading.block().at("max") != nullptr ? uses(reading, "max") : QString()},
            ": ");
    }
    if (shape == "increase") {
        const QString by = reading.take("by");
        const QString raise = tr("%1 to %2").arg(withSign(by.isEmpty() ? "1" : by), reading.take("increase"));
        return joinedNonEmpty({raise, reading.take("up_to", tr("up to %1"))}, ", ");
    }
    if (const Part* damage = shape == "extra_damage" ? reading.part("extra_damage") : nullptr) {
        Reading extra(*this, *damage);
        const QString hit = extra.take("on");
        const QString dealt = joinedNonEmpty({extra.dice("bonus"), extra.take("type")}, " ");
        return tr("%1, %2 damage").arg(hit.isEmpty() ? tr("on a hit") : hit, dealt);
    }
    if (shape == "advantage" || shape == "disadvantage") {
        const QString words = reading.take(shape);
        const QString rolls = reading.take("rolls");
        return (shape == "advantage" ? tr("advantage on %1") : tr("disadvantage on %1"))
            .arg(rolls.isEmpty() ? words : rolls);
    }
    if (shape == "grant" && reading.block().textAt(shape).starts_with("creature:"))
        return reading.take(shape, tr("gain the companion %1"));
    if (shape == "roll_die")
        return tr("add %1d%2 to %3")
            .arg(reading.block().at("count") != nullptr ? reading.take("count") : "1", reading.take(shape),
                 reading.take("rolls"));

    const QMap<std::string_view, QString> withDice{{"heal", tr("regain %1 hit points")},
                                                   {"temporary_hit_points", tr("gain %1 temporary hit points")},
                                                   {"suffer", tr("take %1 damage")}};
    const QMap<std::string_view, QString> patterns{{"increase_maximum", tr("a higher maximum for %1")},
                                                   {"proficiency", tr("proficiency in %1")},
                                                   {"expertise", tr("expertise in %1")},
                                                   {"expertise_in", tr("expertise in every %1")},
                                                   {"grant", tr("gain %1")},
                                                   {"replace", tr("lose %1")},
                                                   {"resistance", tr("resistance to %1")},
                                                   {"immunity", tr("immunity to %1")},
                                                   {"vulnerability", tr("vulnerability to %1")},
                                                   {"damage_reduction", tr("take %1 less damage")},
                                                   {"stay_up", tr("in place of 0, hit points drop to %1")},
                                                   {"regain", tr("regain uses of %1")},
                                                   {"relieve_exhaustion", tr("exhaustion falls by %1")},
                                                   {"exhaust", tr("exhaustion rises by %1")},
                                                   {"end", tr("ends %1")},
                                                   {"roll_on", tr("roll on the table %1")},
                                                   {"confer", tr("have the condition %1")},
                                                   {"fails", tr("always fail %1")},
                                                   {"size", tr("size: %1")},
                                                   {"damage_die", tr("the damage die is a d%1")},
                                                   {"die_step_up_to", tr("the damage die grows, up to a d%1")},
                                                   {"attack", tr("an attack, %1")}};
    QString words;
    if (withDice.contains(shape)) {
        words = withDice[shape].arg(joinedNonEmpty({reading.dice(shape), reading.take("type")}, " "));
    } else if (patterns.contains(shape)) {
        words = reading.take(shape, patterns[shape]);
    } else if (const Part* mark = reading.part(shape)) {
        words = mark->isOf(vocabulary::Type::Flag) ? FormWords::caption(*mark)
                                                   : tr("%1: %2").arg(FormWords::caption(*mark), inWords(*mark));
    }
    return joinedNonEmpty({words, reading.take("after")}, " ");
}

QString Sentences::condition(const Part& part) const {
    if (part.sort != Part::Sort::Block) return inWords(part);
    Reading reading(*this, part);
    const std::string_view shape = reading.shape();
    const Part* mark = reading.part(shape);
    if (mark == nullptr) return {};
    if (shape == "all" || shape == "any") {
        QStringList tests;
        for (const Part& inner : mark->parts) tests << condition(inner);
        return shape == "all" ? listed(tests) : either(tests);
    }
    if (shape != "not") return test(reading);
    const Part* worn = mark->at("wearing");
    if (worn != nullptr && worn->textAt("tags") == tags::shields) return tr("using no shield");
    if (worn != nullptr) return tr("wearing no %1").arg(inWords(*worn));
    return tr("not %1").arg(condition(*mark));
}

QString Sentences::test(Reading& reading) const {
    const std::string_view shape = reading.shape();
    const Part& mark = *reading.part(shape);
    const QString words = mark.sort == Part::Sort::Values ? either(m_words->values(mark)) : inWords(mark);
    const QString least = reading.take("at_least");
    if (shape == "value") return tr("%1 is %2 or more").arg(words, least.isEmpty() ? "1" : least);
    if (shape == "on" && mark.text() == m_words->subject().key) return tr("it lasts");
    if (shape == "wearing" && mark.textAt("tags") == tags::shields) return tr("using a shield");
    if (shape == "first_class")
        return mark.text() == "true" ? tr("it is the first class") : tr("it is not the first class");
    if (mark.isOf(vocabulary::Type::Flag)) {
        const QMap<std::string_view, QString> states{{"this_item", tr("with this item")},
                                                     {"concentrating", tr("concentrating")},
                                                     {"trained", tr("the roll is proficient")}};
        const QString state = states.value(shape, FormWords::caption(mark));
        return mark.text() == "true" ? state : tr("not %1").arg(state);
    }
    const QMap<std::string_view, QString> patterns{{"has", "%1"},
                                                   {"proficient", tr("proficient in %1")},
                                                   {"proficient_tag", tr("proficient in any %1")},
                                                   {"casts", tr("able to cast %1")},
                                                   {"setting", tr("the campaign has “%1”")},
                                                   {"on", tr("%1 is on")},
                                                   {"wearing", tr("wearing %1")},
                                                   {"holding", tr("holding any %1")},
                                                   {"item", tr("with any %1")},
                                                   {"uses", tr("with attacks that use %1")},
                                                   {"deals", tr("with attacks that deal %1")},
                                                   {"cast_as", tr("with spells cast as %1")}};
    const QString said =
        patterns.contains(shape) ? patterns[shape].arg(words) : tr("%1: %2").arg(FormWords::caption(mark), words);
    return joinedNonEmpty({said, reading.take("says", "(%1)"), least.isEmpty() ? least : "× " + least}, " ");
}

QString Sentences::circumstance(const Part& part) const {
    const std::string_view shape = part.shape != nullptr ? part.shape->name : "";
    if (const Part* all = shape == "all" ? part.at("all") : nullptr) {
        QStringList each;
        for (const Part& inner : all->parts) each << circumstance(inner);
        return each.join(", ");
    }
    const bool isOfTheAttack =
        shape == "item" || shape == "this_item" || shape == "uses" || shape == "deals" || shape == "cast_as";
    if (shape == "has") return tr("while having %1").arg(condition(part));
    return isOfTheAttack ? condition(part) : tr("while %1").arg(condition(part));
}

QString Sentences::filter(Reading& reading) const {
    const auto wordsAt = [&](std::string_view key) {
        const Part* part = reading.part(key);
        return part != nullptr ? m_words->values(*part) : QStringList();
    };
    const QString sort =
        joinedNonEmpty({wordsAt("tags").join(' '), either(wordsAt("any_tags")), reading.take("group")}, " ");
    QString words = joinedNonEmpty({sort, either(wordsAt("ids"))}, ": ");
    const QString others = either(wordsAt("not_tags") + wordsAt("not_ids"));
    if (others.isEmpty()) return words;
    return tr("%1, but not %2").arg(words.isEmpty() ? tr("anything") : words, others);
}

}  // namespace sheetwright
