#include "wording/tips.h"

#include "wording/wording.h"

namespace sheetwright {

QString Tips::text(const Tip& tip) {
    const QString subject = qs(tip.subject);
    const QString other = qs(tip.other);
    const QString actual = QString::number(tip.actual);
    const QString wanted = QString::number(tip.wanted);
    switch (tip.about) {
        case Tip::About::LowKeyAbility:
            return tr("The %1 class relies on %2, and yours is %3; %4 or more would serve you better.")
                .arg(other, subject, actual, wanted);
        case Tip::About::Slowed:
            return tr("You carry %1, and more than %2 slows you; the heaviest thing is: %3.")
                .arg(Wording::pounds(tip.actual), Wording::pounds(tip.wanted), subject);
        case Tip::About::WastedPick:
            return tr("You also have %1 from %2, so you could pick something else here.").arg(subject, other);
        case Tip::About::UnusedStyle: return tr("You do not carry the gear that %1 works with.").arg(subject);
        case Tip::About::BetterArmor:
            return tr("%1 would raise your Armor Class from %2 to %3.").arg(subject, actual, wanted);
        case Tip::About::MissingStaple:
            return tr("Most who play the %1 class keep %2, or a spell like it, ready.").arg(other, subject);
        case Tip::About::NoTopSpell:
            return tr("Your %1 class can cast spells of level %2, but you have none of them.").arg(other, wanted);
        case Tip::About::Unprepared:
            return tr("None of your spells of level %1 is prepared; %2 could be.").arg(wanted, subject);
    }
    return {};
}

QString Tips::keyAbilities(const ClassProfile& profile) {
    QStringList names;
    for (const Ability ability : profile.keyAbilities) names << Wording::shortName(ability);
    return profile.eitherAbility && names.size() == 2 ? tr("%1 or %2").arg(names.front(), names.back())
                                                      : names.join(", ");
}

}  // namespace sheetwright
