// An import's race, background, classes and first scores.

#include "exchange/import_job.h"
#include "exchange/other_names.h"
#include "sheetwright/building/outlook.h"
#include "wording/text.h"

namespace sheetwright::exchange {

void ImportJob::takeOrigin() {
    StateOrigin origin;
    const Entry* race = findRace();
    const Entry* background = findBackground();
    origin.scores = firstScores(race);
    if (race != nullptr) origin.race = race->id;
    if (background != nullptr) origin.background = background->id;
    for (const ForeignClass& ofClass : m_foreign->classes) {
        const Entry* entry = matchOf(ofClass.name).best();
        // A level must have a class. An unknown one is a problem until a pack brings it.
        m_classIds.push_back(entry != nullptr ? entry->id : wordsOf(ofClass.name.label).join('-').toStdString());
        if (entry != nullptr) noteMatch(ofClass.name.label, *entry, false);
        if (entry == nullptr && !ofClass.name.label.isEmpty()) keepUnknown(ofClass.name);
    }
    for (const ForeignLevel& level : m_foreign->levels) {
        const std::string& classId = m_classIds.at(static_cast<std::size_t>(level.ofClass));
        const Entry* ofClass = rulebook().find(Kind::Class, classId);
        const std::optional<int> roll = level.hasHighestRoll && ofClass != nullptr ? ofClass->hitDie : level.roll;
        origin.levels.push_back({classId, origin.levels.empty() ? std::nullopt : roll, {}, {}});
    }
    send(origin);
}

const Entry* ImportJob::findRace() {
    const Mention& mention = m_foreign->race;
    if (mention.label.isEmpty()) return nullptr;
    Match match = matchOf(mention);
    if (match.best() == nullptr) match = {.entries = m_matcher.racesWithin(mention.label), .isGuess = true};
    const Entry* around = m_matcher.raceAround(mention.label + " " + m_foreign->parentRace);
    if (match.best() == nullptr && around != nullptr && !around->hidden) {
        match.entries = {around};
        // The other words may name an option, as in "Red Dragonborn".
        QStringList rest = wordsOf(mention.label);
        rest.removeIf([&](const QString& word) { return wordsOf(qs(around->name)).contains(word); });
        const Entries options = m_matcher.find({Kind::Option}, {rest.join(' ')}).entries;
        if (!options.empty()) want(nullptr, options, Wanted::As::Held, {.source = "race"});
        if (options.empty()) keepUnknown(mention);
    }
    if (const Entry* race = likeliestRace(match.entries)) {
        noteMatch(mention.label, *race, match.isGuess);
        return race;
    }
    constexpr int usualSpeed = 30;
    constexpr int fastest = 200;
    KeepAsGift& gift = keepUnknown(mention);
    // Of a subrace that we lack, we may still have the race.
    if (around != nullptr) gift.gives.push_back({.meanings = {referenceTo(*around)}});
    if (around != nullptr) return nullptr;
    gift.speed = m_foreign->speed > 0 ? std::min(m_foreign->speed, fastest) : usualSpeed;
    gift.size = m_foreign->size.isEmpty() ? "medium" : m_foreign->size.toStdString();
    return nullptr;
}

/// The one with the most features that the file names, or else the usual one.
const Entry* ImportJob::likeliestRace(const Entries& races) {
    const auto evidenceFor = [&](const Entry* race) {
        const auto isOfIt = [&](const Known& known) {
            return std::ranges::find_first_of(known.entries, race->features) != known.entries.end();
        };
        return std::pair(std::ranges::count_if(m_known, isOfIt),
                         textsIn(otherNames()["usual_subraces"]).contains(qs(race->id)));
    };
    return races.empty() ? nullptr : *std::ranges::max_element(races, {}, evidenceFor);
}

const Entry* ImportJob::findBackground() {
    const Mention& mention = m_foreign->background;
    if (mention.label.isEmpty()) return nullptr;
    const Entry* own = rulebook().find(Kind::Background, otherNames()["own_background"].toString().toStdString());
    const Match match = matchOf(mention);
    const Entry* background = match.best();
    if (background == nullptr) {
        keepUnknown(mention);
        return own;
    }
    if (own == nullptr || hasSkillsOf(*background)) {
        noteMatch(mention.label, *background, match.isGuess);
        return background;
    }
    note(Treatment::OwnSkills, "background", qs(background->name), qs(own->name));
    if (!background->features.empty()) want(nullptr, background->features, Wanted::As::Held, {.source = "background"});
    m_gifts.gifts.push_back(
        {.label = background->name, .note = tr("Your background, with other skills than its own.").toStdString()});
    return own;
}

bool ImportJob::hasSkillsOf(const Entry& background) const {
    Character alone = character().character();
    alone.background = background.id;
    const Evaluation trained(rulebook(), std::move(alone));
    const auto isInFile = [&](const auto& test) {
        return std::ranges::any_of(m_known, [&](const Known& known) { return test(*known.entries.front()); });
    };
    // A file that was never filled in says nothing against it.
    if (!isInFile([](const Entry& entry) { return entry.hasTag(tags::skill); })) return true;
    return std::ranges::all_of(trained.sheet().skills, [&](const SkillLine& skill) {
        return skill.training == Training::None || isInFile([&](const Entry& entry) { return &entry == skill.entry; });
    });
}

/// Where only the final scores are known, these are near enough to judge prerequisites by.
ByAbility<int> ImportJob::firstScores(const Entry* race) const {
    constexpr int highest = 30;
    ByAbility<int> scores = m_foreign->assignedScores.value_or(m_foreign->finalScores.value_or(ByAbility<int>{}));
    for (int& score : scores.values) score = std::clamp(score, 1, highest);
    if (m_foreign->assignedScores) return scores;
    const ByAbility<int> racial = race != nullptr ? increasesOf(character(), *race).fixed : ByAbility<int>{};
    for (const ForeignIncrease& increase : m_foreign->increases) {
        if (increase.from.source != "race" || racial[increase.ability] == 0) --scores[increase.ability];
    }
    for (const Ability ability : allAbilities) scores[ability] = std::max(1, scores[ability] - racial[ability]);
    return scores;
}

}  // namespace sheetwright::exchange
