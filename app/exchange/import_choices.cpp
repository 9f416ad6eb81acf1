// An import's archetypes, feats, options, training, spells and increases.

#include <set>

#include "exchange/import_job.h"
#include "exchange/other_names.h"
#include "sheetwright/building/outlook.h"
#include "sheetwright/building/spell_list.h"
#include "wording/text.h"

namespace sheetwright::exchange {
namespace {

using MentionType = Mention::Type;

std::vector<Kind> kindsOf(MentionType type) {
    switch (type) {
        case MentionType::Race: return {Kind::Race};
        case MentionType::Background: return {Kind::Background};
        case MentionType::Class: return {Kind::Class};
        case MentionType::Archetype: return {Kind::Archetype};
        case MentionType::Feat: return {Kind::Feat};
        case MentionType::Trait: return {Kind::Feature, Kind::Option, Kind::FightingStyle, Kind::Feat};
        case MentionType::Spell: return {Kind::Spell};
        case MentionType::Creature: return {Kind::Creature};
        case MentionType::Proficiency:
        case MentionType::Expertise: break;
    }
    return {Kind::Proficiency};
}

/// A weapon or a tool is named here only as a proficiency.
std::string_view sortOf(const Entry& entry) { return idOf(entry.kind == Kind::Item ? Kind::Proficiency : entry.kind); }

bool isNoFeature(const QString& name) {
    static const QStringList known = textsIn(otherNames()["not_features"]);
    return known.contains(name.section('(', 0, 0).trimmed(), Qt::CaseInsensitive);
}

/// Of all that a name may mean, what a gift could give by itself. A feature makes no sense without its class, nor does
/// an option that is one of several by its name, such as a color.
const Entry* giftAmong(const Entries& entries, const Mention* mention) {
    const auto found = std::ranges::find_if(entries, [&](const Entry* entry) {
        if (entry->kind == Kind::Option)
            return entries.size() == 1 && mention != nullptr &&
                   wordsOf(mention->label).size() >= wordsOf(qs(entry->name)).size();
        return entry->kind != Kind::Feature && entry->kind != Kind::Archetype;
    });
    return found != entries.end() ? *found : nullptr;
}

}  // namespace

Match ImportJob::matchOf(const Mention& mention) {
    QStringList names = mention.names + QStringList{mention.label};
    if (mention.type == MentionType::Trait) names << mention.label.section(':', 1);
    // As in "Criminal / Spy".
    if (mention.type == MentionType::Background) names << mention.label.section('/', 0, 0);
    Matcher::Test isOfItsClass;
    if (mention.type == MentionType::Archetype) {
        const Entry* ofClass = m_matcher.find({Kind::Class}, {mention.from.className}).best();
        if (!mention.from.className.isEmpty())
            isOfItsClass = [ofClass](const Entry& entry) { return entry.parent == ofClass; };
    }
    Match match = m_matcher.find(kindsOf(mention.type), names, isOfItsClass);
    // A pick of a feature's may be a skill or a weapon.
    if (match.best() == nullptr && mention.type == MentionType::Trait && !mention.isMinor && mention.names.size() > 1)
        match = m_matcher.find({Kind::Proficiency}, mention.names);
    // "Red Dragon" is a sorcerer's ancestor by name, but may be a dragonborn's.
    if (const Entry* best = match.best(); best != nullptr && best->kind == Kind::Option) {
        for (const Entry* other : m_matcher.find({Kind::Option}, {qs(best->key)}).entries) {
            if (other->key == best->key && mention.from.source == "race" && other != best)
                match.entries.push_back(other);
        }
    }
    return match;
}

Wanted ImportJob::wantedFrom(const Provenance& from, const Entries& entries, Wanted::As as) {
    Wanted wanted{.meanings = {}, .as = as, .source = from.source, .classLevel = from.classLevel};
    for (const Entry* entry : entries) wanted.meanings.push_back(referenceTo(*entry));
    if (const Entry* ofClass = m_matcher.find({Kind::Class}, {from.className}).best()) wanted.classId = ofClass->id;
    if (from.featName.isEmpty()) return wanted;
    const Entry* feat = m_matcher.find({Kind::Feat}, {from.featName}).best();
    wanted.feat = feat != nullptr ? feat->id : from.featName.toStdString();
    return wanted;
}

void ImportJob::want(const Mention* mention, const Entries& entries, Wanted::As as, const Provenance& from) {
    Wanted wanted = wantedFrom(from, entries, as);
    const Kind kind = entries.front()->kind;
    // A file often names a spell or a proficiency twice, and the first says best where it came from.
    const bool isHadOnce =
        kind == Kind::Spell || kind == Kind::Proficiency || kind == Kind::Item || kind == Kind::Archetype;
    const auto isSame = [&](const Wanted& other) { return other.as == as && other.meanings == wanted.meanings; };
    if (isHadOnce && std::ranges::any_of(m_wanted, isSame)) return;
    m_wanted.push_back(std::move(wanted));
    m_known.push_back({mention, entries});
}

/// They come first, so that a feat that was added by hand does not take the place of an increase.
void ImportJob::wantIncreases() {
    Entries improvements = rulebook().list(Kind::Feat);
    std::erase_if(improvements, [](const Entry* feat) { return !feat->hasTag(tags::improvement); });
    std::map<std::pair<QString, int>, int> pointsAt;
    for (const ForeignIncrease& increase : m_foreign->increases) {
        const Provenance& from = increase.from;
        const bool opensAPair = from.source == "class" && pointsAt[{from.className, from.classLevel}]++ % 2 == 0;
        if (opensAPair && !improvements.empty()) want(nullptr, improvements, Wanted::As::Held, from);
        want(nullptr, {character().sheet().abilities[increase.ability].entry}, Wanted::As::Increase, from);
    }
}

/// As in "Magic Initiate (Cleric)" or "Circle of the Land (Forest)".
void ImportJob::wantOptionInBrackets(const Mention& mention, const Entry& entry) {
    if (entry.kind != Kind::Feat && entry.kind != Kind::Archetype) return;
    const Entries options = m_matcher.find({Kind::Option}, {mention.label.section('(', 1).section(')', 0, 0)}).entries;
    const Provenance from =
        entry.kind == Kind::Feat ? Provenance{.source = "feat", .featName = qs(entry.name)} : mention.from;
    if (!options.empty()) want(nullptr, options, Wanted::As::Held, from);
}

void ImportJob::matchMentions() {
    wantIncreases();
    for (const Mention& mention : m_foreign->mentions) {
        if (mention.label.trimmed().isEmpty() || (mention.type == MentionType::Trait && isNoFeature(mention.label)))
            continue;
        const Match match = matchOf(mention);
        if (match.best() == nullptr) {
            m_unknown.push_back(&mention);
            continue;
        }
        if (match.best()->hasTag(tags::improvement)) continue;
        if (match.isGuess && !mention.isMinor) noteMatch(mention.label, *match.best(), true);
        want(&mention, match.entries, Wanted::As::Held, mention.from);
        if (mention.type == MentionType::Expertise) want(&mention, match.entries, Wanted::As::Expertise, mention.from);
        wantOptionInBrackets(mention, *match.entries.back());
        if (mention.isPrepared) want(&mention, match.entries, Wanted::As::Prepared, mention.from);
    }
}

void ImportJob::takeChoices() {
    send(TakeWanted{m_wanted});
    // A feat that is a gift has choices of its own.
    keepLeftovers(true);
    if (!m_gifts.gifts.empty()) {
        send(std::exchange(m_gifts, {}));
        send(TakeWanted{m_wanted});
    }
    reachScores();
    noteGuessedPicks();
    keepLeftovers(false);
    for (const Mention* mention : m_unknown) {
        if (mention->isMinor) continue;
        if (mention->type != MentionType::Trait || !isOnTheSheet(mention->label)) keepUnknown(*mention);
    }
    send(std::exchange(m_gifts, {}));
}

void ImportJob::reachScores() {
    ReachScores command{.scores = {},
                        .isAssignedKnown = m_foreign->assignedScores.has_value(),
                        .wanted = m_wanted,
                        .label = labelled(tr("Ability scores"))};
    for (const Ability ability : allAbilities)
        command.scores[ability] = character().sheet().abilities[ability].score.total();
    for (const std::size_t index : unmetAmong(character(), m_wanted)) {
        if (m_wanted[index].as == Wanted::As::Increase)
            ++command.scores[abilityFromId(m_known[index].entries.front()->id).value_or(Ability::Str)];
    }
    if (const Entry* race = character().sheet().race; race != nullptr && m_foreign->replacesRacialIncreases) {
        const ByAbility<int> racial = increasesOf(character(), *race).fixed;
        for (const Ability ability : allAbilities) command.scores[ability] -= racial[ability];
    }
    command.scores = m_foreign->finalScores.value_or(command.scores);
    const std::size_t gifts = character().character().changes.size();
    send(command);
    if (character().character().changes.size() > gifts)
        note(Treatment::Adjusted, "number", "Ability scores", tr("Ability scores"));
}

/// Other programs have entries for parts of what is one feature here, and for the race itself.
bool ImportJob::isOnTheSheet(const QString& name) const {
    const auto spaced = [](const QString& text) { return " " + wordsOf(text).join(' ') + " "; };
    const QString whole = spaced(name.section('(', 0, 0));
    const QString part = spaced(name.section(':', -1).section('(', 0, 0));
    if (whole == spaced(m_foreign->race.label)) return true;
    const Sheet& sheet = character().sheet();
    const bool namesASpell = std::ranges::any_of(
        sheet.spells, [&](const SpellLine& spell) { return spaced(qs(spell.entry->name)) == part; });
    const QString head = spaced(name.section(':', 0, 0));
    for (const FeatureLine& feature : sheet.features) {
        const QString own = spaced(qs(feature.entry->name));
        if (own == part || (namesASpell && own == head)) return true;
        if (part.count(' ') > 2 && qs(feature.text).contains(part.trimmed(), Qt::CaseInsensitive)) return true;
    }
    return std::ranges::any_of(sheet.choices,
                               [&](const ChoiceLine& choice) { return spaced(qs(choice.name)) == whole; }) ||
           std::ranges::any_of(sheet.resources,
                               [&](const ResourceLine& uses) { return spaced(qs(uses.name)) == part; }) ||
           std::ranges::any_of(sheet.attacks,
                               [&](const AttackLine& attack) { return spaced(qs(attack.name)) == part; }) ||
           std::ranges::any_of(sheet.proficiencies,
                               [&](const ProficiencyLine& line) { return spaced(qs(line.entry->name)) == part; });
}

void ImportJob::keepLeftovers(bool onlyThoseWithChoices) {
    const std::vector<std::size_t> unmet = unmetAmong(character(), m_wanted);
    const std::vector<ListedSpell> spells =
        onlyThoseWithChoices ? std::vector<ListedSpell>{} : allSpellsOf(character());
    std::set<const Entry*> given;
    for (std::size_t index = 0; index < m_wanted.size(); ++index) {
        const auto& [mention, entries] = m_known[index];
        const Wanted& wanted = m_wanted[index];
        const Entry* gift = giftAmong(entries, mention);
        const bool hasChoices = gift != nullptr && (gift->kind == Kind::Feat || gift->kind == Kind::Option);
        if (mention == nullptr || (onlyThoseWithChoices && !hasChoices)) continue;
        const Entry& named = gift != nullptr ? *gift : *entries.front();
        if (!std::ranges::binary_search(unmet, index)) {
            if (!onlyThoseWithChoices && entries.front()->kind != Kind::Feature && !named.hasTag(tags::save))
                note(Treatment::Came, sortOf(named), qs(named.name));
            continue;
        }
        const auto listed = std::ranges::find(spells, &named, &ListedSpell::entry);
        if (wanted.as == Wanted::As::Prepared) {
            if (listed != spells.end()) note(Treatment::NotPrepared, "spell", qs(named.name));
            continue;
        }
        // A spell of the class's whole list needs no pick, and what the file says twice is had once.
        if (listed != spells.end() && mention->uses == 0 && !mention->isAlwaysPrepared) {
            if (mention->isPrepared && listed->isReady()) note(Treatment::Came, "spell", qs(named.name));
            continue;
        }
        if (mention->isMinor || unmetAmong(character(), {wanted}).empty()) continue;
        if (gift == nullptr) {
            m_unknown.push_back(mention);
        } else if (given.insert(gift).second || wanted.as == Wanted::As::Expertise) {
            keepAsGift(*gift, wanted, *mention);
        }
    }
}

void ImportJob::keepAsGift(const Entry& gift, Wanted wanted, const Mention& mention) {
    note(Treatment::NoChoice, wanted.as == Wanted::As::Expertise ? "expertise" : sortOf(gift), qs(gift.name));
    wanted.meanings = {referenceTo(gift)};
    m_gifts.gifts.push_back({.label = labelled(qs(gift.name)),
                             .gives = {std::move(wanted)},
                             .uses = gift.hasTag(tags::cantrip) ? 0 : std::clamp(mention.uses, -1, maxLevel)});
}

void ImportJob::noteGuessedPicks() {
    std::multiset<std::string> named;
    for (const Known& known : m_known) {
        for (const Entry* entry : known.entries) named.insert(entry->key);
    }
    const std::vector<ChoiceLine>& lines = character().sheet().choices;
    const auto isGivenUp = [&](const std::string& key) {
        return std::ranges::any_of(lines, [&](const ChoiceLine& line) {
            return line.purpose == ChoicePurpose::Drop && std::ranges::count(line.picks, key) > 0;
        });
    };
    for (const ChoiceLine& line : lines) {
        if (line.purpose == ChoicePurpose::Drop) continue;
        QStringList guessed;
        for (std::size_t index = 0; index < line.picks.size(); ++index) {
            const auto found = named.find(line.picks[index]);
            if (found == named.end() && isGivenUp(line.picks[index])) {
                m_result.notes.append(
                    {Treatment::SwappedAway, line.kind, qs(line.name), qs(line.pickNames.at(index)), line.level});
            } else if (found == named.end()) {
                guessed << qs(line.pickNames.at(index));
            }
            if (found != named.end() && line.kind == "ability") named.erase(found);
        }
        // The scores that it raises say it all.
        const bool isImprovement = line.kind == "feat";
        if (!guessed.isEmpty() && !isImprovement)
            m_result.notes.append({Treatment::Picked, line.kind, qs(line.name), guessed.join(", "), line.level});
    }
}

}  // namespace sheetwright::exchange
