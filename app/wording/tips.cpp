#include "wording/tips.h"

#include "wording/wording.h"

namespace sheetwright {

QString Tips::text(const Tip& tip) { return qs(tip.subject); }

QString Tips::keyAbilities(const ClassProfile& profile) {
    QStringList names;
    for (const Ability ability : profile.keyAbilities) names << Wording::shortName(ability);
    return profile.eitherAbility && names.size() == 2 ? tr("%1 or %2").arg(names.front(), names.back())
                                                      : names.join(", ");
}

}  // namespace sheetwright
