#include "wording/house_rules.h"

#include "wording/wording.h"

namespace sheetwright {

QList<HouseRule> HouseRules::of(const Campaign& campaign, const Rulebook& rules) {
    QList<HouseRule> found;
    for (const auto& [id, value] : campaign.settings) {
        // One that no pack defines does nothing, and has a warning of its own.
        const Entry* setting = rules.find(Kind::Setting, id);
        if (setting == nullptr || value == setting->defaultValue) continue;
        found.append({"/campaign/settings/" + id, QString("%1 (%2: %3)").arg(qs(setting->name), qs(id)).arg(value)});
    }
    if (campaign.levelCap != maxLevel) found.append({"/campaign/level_cap", tr("level cap %1").arg(campaign.levelCap)});
    QStringList banned;
    for (const std::string& reference : campaign.banned) banned << qs(reference);
    if (!banned.isEmpty()) found.append({"/campaign/banned", tr("bans on %1").arg(banned.join(", "))});
    for (const auto& [sheet, answers] : campaign.answers) {
        if (!answers.waivers.empty())
            found.append(
                {"/campaign/answers", tr("%n waived problem(s)", nullptr, static_cast<int>(answers.waivers.size()))});
    }
    return found;
}

QString HouseRules::packs(const Campaign& campaign) {
    if (campaign.packs.empty() || campaign.packs == Character().packs) return {};
    if (campaign.packs == std::vector{packOf(Game::Standard)}) return tr("the standard game, without the companion");
    QStringList ids;
    for (const std::string& id : campaign.packs) ids << qs(id);
    return tr("rule packs %1").arg(ids.join(", "));
}

QString HouseRules::takenFromSheet(const QString& rule) {
    return tr("House rule taken from the sheet itself: %1").arg(rule);
}

}  // namespace sheetwright
