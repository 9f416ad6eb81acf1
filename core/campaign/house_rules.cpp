#include "sheetwright/campaign/house_rules.h"

#include <algorithm>

#include "change/change.h"
#include "sheetwright/building/experience.h"
#include "sheetwright/campaign/party_downtime.h"

namespace sheetwright {
namespace {

using Rule = RuleChange::Type;

template <typename List>
bool holds(const List& list, const typename List::value_type& value) {
    return std::ranges::find(list, value) != list.end();
}

std::vector<std::string> packsOf(const Campaign& campaign) {
    return campaign.packs.empty() ? Character().packs : campaign.packs;
}

void addPacks(std::vector<RuleChange>& changes, const Campaign& from, const Campaign& to) {
    std::vector<std::string> others = packsOf(to);
    for (const PublishedPack& pack : to.published) {
        if (!holds(others, pack.id) || holds(from.published, pack)) continue;
        const bool isNew = !holds(packsOf(from), pack.id);
        changes.push_back({Rule::Homebrew, pack.name, isNew ? 1 : 0, true});
        if (isNew) std::erase(others, pack.id);
    }
    const auto isGone = [&](const PublishedPack& pack) {
        return holds(others, pack.id) && std::ranges::count(to.published, pack.id, &PublishedPack::id) == 0;
    };
    if (packsOf(from) != others || std::ranges::any_of(from.published, isGone))
        changes.push_back({.type = Rule::Packs, .loosens = true});
}

void addBans(std::vector<RuleChange>& changes, const Campaign& from, const Campaign& to, const Rulebook& rulebook) {
    for (const bool came : {true, false}) {
        for (const std::string& ban : (came ? to : from).banned) {
            if (holds((came ? from : to).banned, ban)) continue;
            const Entry* entry = rulebook.find(ban);
            changes.push_back({Rule::Ban, entry != nullptr ? entry->name : ban, came ? 1 : 0, !came});
        }
    }
}

void addSettings(std::vector<RuleChange>& changes, const Campaign& from, const Campaign& to, const Rulebook& rulebook) {
    for (const Entry* setting : rulebook.list(Kind::Setting)) {
        const int was = settingValue(from, *setting);
        const int now = settingValue(to, *setting);
        if (was != now)
            changes.push_back({Rule::Setting, setting->name, now, (now > was) != setting->hasTag(tags::strict)});
    }
}

std::string nameOfId(const Rulebook& rulebook, Kind kind, const std::string& id) {
    const Entry* entry = rulebook.find(kind, id);
    return entry != nullptr ? entry->name : id;
}

void addDowntimeRulings(std::vector<RuleChange>& changes, const Answers& was, const Answers& now,
                        const Rulebook& rulebook) {
    for (const WareRuling& ruling : now.wares) {
        if (holds(was.wares, ruling)) continue;
        changes.push_back({Rule::Ware, nameOfId(rulebook, Kind::MagicItem, ruling.deal.magic),
                           static_cast<int>(ruling.verb), ruling.verb != WareRuling::Verb::Veto});
    }
    for (const auto& [magic, material] : now.materials) {
        if (!was.materials.contains(magic) || was.materials.at(magic) != material)
            changes.push_back(
                {Rule::Material, nameOfId(rulebook, Kind::MagicItem, magic), material.found ? 0 : 1, material.found});
    }
    for (const auto& [magic, material] : was.materials) {
        if (!now.materials.contains(magic))
            changes.push_back({Rule::Material, nameOfId(rulebook, Kind::MagicItem, magic), 0, true});
    }
    if (was.homes != now.homes) changes.push_back({Rule::Home, {}, now.homes.empty() ? 0 : 1, !now.homes.empty()});
}

/// Each takes effect once, when the player takes the version that brings it.
void followWareRulings(Change& change, const Answers& before) {
    std::vector<Deal>& deals = change.state().deals;
    for (const WareRuling& ruling : answersTo(change.next()).wares) {
        if (ruling.day != change.state().day || holds(before.wares, ruling)) continue;
        const auto offer = std::ranges::find_if(deals, [&](const Deal& deal) { return isSameWare(deal, ruling.deal); });
        if (ruling.verb == WareRuling::Verb::Add) {
            deals.push_back(ruling.deal);
        } else if (offer != deals.end() && ruling.verb == WareRuling::Verb::Veto) {
            deals.erase(offer);
        } else if (offer != deals.end()) {
            offer->copper = ruling.deal.copper;
        }
    }
}

void addAnswers(std::vector<RuleChange>& changes, const Campaign& from, const Campaign& to, const Rulebook& rulebook) {
    const auto own = [](const Campaign& copy) {
        return copy.answers.empty() ? Answers{} : copy.answers.begin()->second;
    };
    const Answers was = own(from);
    const Answers now = own(to);
    for (const auto& [key, reason] : now.waivers) {
        const auto known = was.waivers.find(key);
        const bool isNew = known == was.waivers.end();
        if (isNew || known->second != reason) changes.push_back({Rule::Waiver, reason, 1, isNew});
    }
    for (const auto& [key, reason] : was.waivers) {
        if (!now.waivers.contains(key)) changes.push_back({Rule::Waiver, reason, 0});
    }
    for (const Rejection& rejection : now.rejections) {
        if (!holds(was.rejections, rejection)) changes.push_back({Rule::Rejection, rejection.text, 1});
    }
    if (was.note != now.note && !now.note.empty()) changes.push_back({Rule::Note, now.note});
    addDowntimeRulings(changes, was, now, rulebook);
}

}  // namespace

std::vector<RuleChange> ruleChanges(const Campaign& from, const Campaign& to, const Rulebook& rulebook) {
    std::vector<RuleChange> changes;
    if (from.name != to.name) changes.push_back({Rule::Name, to.name});
    addPacks(changes, from, to);
    if (from.levelCap != to.levelCap) changes.push_back({Rule::LevelCap, {}, to.levelCap, to.levelCap > from.levelCap});
    if (from.levelAllowed != to.levelAllowed)
        changes.push_back({Rule::LevelAllowed, {}, to.levelAllowed, to.highestLevel() > from.highestLevel()});
    if (from.advancement != to.advancement)
        changes.push_back(
            {Rule::Advancement, {}, static_cast<int>(to.advancement), from.advancement != Advancement::Either});
    if (from.awardsOnly != to.awardsOnly)
        changes.push_back({Rule::AwardsOnly, {}, to.awardsOnly ? 1 : 0, from.awardsOnly});
    addBans(changes, from, to, rulebook);
    addSettings(changes, from, to, rulebook);
    if (from.rulesInWords != to.rulesInWords) changes.push_back({Rule::InWords, to.rulesInWords});
    if (from.start != to.start) changes.push_back({Rule::Start});
    for (const auto& [reference, words] : to.rulings) {
        const Entry* entry = rulebook.find(reference);
        if (!from.rulings.contains(reference) || from.rulings.at(reference) != words)
            changes.push_back({Rule::Ruling, entry != nullptr ? entry->name : reference, 1});
    }
    for (const auto& [reference, words] : from.rulings) {
        const Entry* entry = rulebook.find(reference);
        if (!to.rulings.contains(reference))
            changes.push_back({Rule::Ruling, entry != nullptr ? entry->name : reference, 0});
    }
    addAnswers(changes, from, to, rulebook);
    return changes;
}

std::vector<RuleChange> newsFor(const Character& character, const Campaign& campaign, const Rulebook& rulebook) {
    Character member;
    member.id = character.id;
    member.name = character.name;
    Campaign own = character.campaign;
    own.packs = character.packs;
    return ruleChanges(own, inCampaign(std::move(member), campaign).campaign, rulebook);
}

bool isSameCampaign(const Campaign& one, const Campaign& other) {
    if (!one.id.empty() && !other.id.empty()) return one.id == other.id;
    return !one.name.empty() && one.name == other.name;
}

void publish(Campaign& campaign, const PublishedPack& pack) {
    campaign.packs = packsOf(campaign);
    if (!holds(campaign.packs, pack.id)) campaign.packs.push_back(pack.id);
    const auto earlier = std::ranges::find(campaign.published, pack.id, &PublishedPack::id);
    if (earlier != campaign.published.end()) {
        *earlier = pack;
    } else {
        campaign.published.push_back(pack);
    }
}

Entries bannable(const Rulebook& rulebook) {
    Entries entries;
    for (const Kind kind :
         {Kind::Race, Kind::Class, Kind::Archetype, Kind::Background, Kind::Feat, Kind::Spell, Kind::MagicItem})
        std::ranges::copy(rulebook.list(kind), std::back_inserter(entries));
    return entries;
}

void run(Change& change, const JoinCampaign& command) {
    const Answers before = answersTo(change.next());
    change.next() = inCampaign(change.next(), command.campaign);
    followWareRulings(change, before);
    followAdvancement(change);
}

void run(Change& change, const LeaveCampaign& /*command*/) { change.next().campaign = {}; }

void run(Change& change, const UsePacks& command) { change.next().packs = command.packs; }

void setAdvancement(Campaign& campaign, Advancement advancement, const std::vector<Evaluation>& party) {
    campaign.advancement = advancement;
    if (advancement != Advancement::Milestones || campaign.levelAllowed > 0) return;
    campaign.levelAllowed = std::max(1, campaign.start.level);
    for (const Evaluation& member : party)
        campaign.levelAllowed = std::clamp(member.sheet().level, campaign.levelAllowed, maxLevel);
}

int settingValue(const Campaign& campaign, const Entry& setting) {
    const auto set = campaign.settings.find(setting.id);
    return set == campaign.settings.end() ? setting.defaultValue : set->second;
}

void advanceSetting(Campaign& campaign, const Entry& setting) {
    constexpr int highestNumber = 4;
    const int value = settingValue(campaign, setting);
    int next = value == 0 ? 1 : 0;
    if (setting.defaultValue > 0) next = value >= 1 && value < highestNumber ? value + 1 : 1;
    if (next == setting.defaultValue) {
        campaign.settings.erase(setting.id);
    } else {
        campaign.settings[setting.id] = next;
    }
}

}  // namespace sheetwright
