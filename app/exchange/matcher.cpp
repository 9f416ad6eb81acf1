#include "exchange/matcher.h"

#include <QRegularExpression>

#include "exchange/other_names.h"
#include "sheetwright/gear/wares.h"
#include "sheetwright/json/one_slip.h"
#include "wording/text.h"

namespace sheetwright::exchange {
namespace {

QString withoutRemark(const QString& name) {
    static const QRegularExpression remark(R"(\([^()]*\)|\[[^\[\]]*\])");
    return QString(name).remove(remark);
}

bool hasAllOf(const QStringList& words, const QStringList& wanted) {
    return !wanted.isEmpty() && std::ranges::all_of(wanted, [&](const QString& word) { return words.contains(word); });
}

QStringList namesOf(const Entry& entry) {
    QStringList names{qs(entry.name), qs(entry.key)};
    for (const std::string& alias : entry.aliases) names << qs(alias);
    names += textsIn(otherNames()["aliases"][qs(referenceTo(entry))]);
    if (entry.kind == Kind::Option) names << qs(entry.id);
    // The open licence leaves out the mage: "Tiny Hut".
    if (entry.kind == Kind::Spell && names.front().section(' ', 0, 0).endsWith("'s") && names.front().count(' ') > 1)
        names << names.front().section(' ', 1);
    if (entry.kind == Kind::Race && entry.parent != nullptr) {
        for (const QString& name : QStringList(names)) names << name + " " + qs(entry.parent->name);
    }
    return names;
}

void addOnce(Entries& entries, const Entry* entry) {
    if (std::ranges::find(entries, entry) == entries.end()) entries.push_back(entry);
}

bool isArms(const Entry& item) {
    return item.hasTag(tags::weapon) || item.hasTag(tags::armor) || item.hasTag(tags::shot);
}

}  // namespace

QStringList wordsOf(const QString& name) {
    constexpr qsizetype longest = 200;
    QString plain;
    for (const QChar letter : name.left(longest).normalized(QString::NormalizationForm_KD).toLower()) {
        if (!letter.isMark() && !QStringView(u"'’‘`").contains(letter))
            plain += letter.isLetterOrNumber() ? letter : u' ';
    }
    return plain.split(' ', Qt::SkipEmptyParts);
}

Matcher::Matcher(Evaluation blank) : m_blank(std::move(blank)), m_fillers(textsIn(otherNames()["fillers"])) {}

/// The words that tell, in the singular and sorted.
QStringList Matcher::stemsOf(const QString& name, const QStringList& optional) const {
    QStringList stems = wordsOf(name);
    stems.removeIf([&](const QString& word) { return m_fillers.contains(word) || optional.contains(word); });
    for (QString& stem : stems) stem.chop(stem.size() > 3 && stem.endsWith('s') && !stem.endsWith("ss") ? 1 : 0);
    stems.sort();
    stems.removeDuplicates();
    return stems;
}

/// Two names mean the same if they share one of these. Ids often run their words together.
QStringList Matcher::formsOf(const QString& name, const Index& index) const {
    QStringList words = wordsOf(name);
    QStringList forms{words.join(QString())};
    words.removeIf([&](const QString& word) { return index.optional.contains(word); });
    forms << stemsOf(name, index.optional).join(' ') << words.join(QString());
    forms.removeAll(QString());
    return forms;
}

const Matcher::Index& Matcher::indexOf(Kind kind) {
    const auto [found, isNew] = m_indexes.try_emplace(kind);
    Index& index = found->second;
    if (!isNew) return index;
    index.optional = textsIn(otherNames()["optional"][qs(idOf(kind))]);
    if (kind == Kind::Archetype) {
        for (const Entry* ofClass : m_blank.rulebook().list(Kind::Class)) index.optional << qs(ofClass->id);
    }
    for (const Entry* entry : m_blank.rulebook().list(kind)) {
        for (const QString& name : namesOf(*entry)) {
            for (const QString& form : formsOf(name, index)) addOnce(index.whole[form], entry);
            if (!name.contains('(')) continue;
            for (const QString& form : formsOf(withoutRemark(name), index)) addOnce(index.withoutRemarks[form], entry);
        }
    }
    return index;
}

Entries Matcher::lookUp(Kind kind, const QString& name, bool withoutRemarks) {
    const Index& index = indexOf(kind);
    for (const QString& form : formsOf(withoutRemarks ? withoutRemark(name) : name, index)) {
        if (index.whole.contains(form)) return index.whole[form];
        if (withoutRemarks && index.withoutRemarks.contains(form)) return index.withoutRemarks[form];
    }
    return {};
}

Entries Matcher::slipsOf(Kind kind, const QString& name) {
    // Shorter names that differ by a letter are too often different things, and so are those with a number.
    constexpr qsizetype shortest = 8;
    const QString letters = wordsOf(name).join(QString());
    Entries near;
    if (letters.size() < shortest || std::ranges::any_of(letters, [](QChar letter) { return letter.isDigit(); }))
        return near;
    const Index& index = indexOf(kind);
    for (auto form = index.whole.begin(); form != index.whole.end(); ++form) {
        const bool mayBeNear =
            std::abs(form.key().size() - letters.size()) <= 1 && form.key().front() == letters.front();
        if (!mayBeNear || !isOneSlipFrom(letters.toStdString(), form.key().toStdString())) continue;
        for (const Entry* entry : form.value()) addOnce(near, entry);
    }
    std::ranges::sort(near, {}, &Entry::id);
    return near;
}

Match Matcher::find(const std::vector<Kind>& kinds, const QStringList& names, const Test& test) {
    enum class Pass : std::uint8_t { Whole, WithoutRemarks, Slips };
    for (const Pass pass : {Pass::Whole, Pass::WithoutRemarks, Pass::Slips}) {
        for (const QString& name : names) {
            Match match{.isGuess = pass == Pass::Slips};
            for (const Kind kind : kinds) {
                for (const Entry* entry :
                     pass == Pass::Slips ? slipsOf(kind, name) : lookUp(kind, name, pass != Pass::Whole)) {
                    if (!test || test(*entry)) addOnce(match.entries, entry);
                }
            }
            if (!match.entries.empty()) return match;
        }
    }
    return {};
}

Entries Matcher::racesWithin(const QString& name) {
    const QStringList wanted = stemsOf(name);
    Entries races = m_blank.rulebook().list(Kind::Race);
    Entries children = races;
    std::erase_if(children, [&](const Entry* race) {
        return race->parent == nullptr || stemsOf(qs(race->parent->name)) != wanted;
    });
    std::erase_if(races, [&](const Entry* race) { return !hasAllOf(stemsOf(qs(race->name)), wanted); });
    return children.empty() ? races : children;
}

const Entry* Matcher::raceAround(const QString& name) {
    const QStringList words = stemsOf(name);
    const Entry* best = nullptr;
    const auto weight = [&](const Entry* race) { return std::pair(stemsOf(qs(race->name)).size(), !race->hidden); };
    for (const Entry* playable : m_blank.rulebook().list(Kind::Race)) {
        for (const Entry* race : {playable, playable->parent}) {
            if (race == nullptr) continue;
            const bool isNamed =
                hasAllOf(words, stemsOf(qs(race->name))) || words.contains(wordsOf(qs(race->name)).join(QString()));
            if (isNamed && (best == nullptr || weight(race) > weight(best))) best = race;
        }
    }
    return best;
}

/// The weapon, armor or ammunition that a name ends or begins with, or has within it. The longest counts.
const Entry* Matcher::baseWithin(const QString& name) {
    constexpr qsizetype mostWords = 3;
    const QStringList words = wordsOf(name);
    for (qsizetype count = mostWords; count > 0; --count) {
        for (qsizetype first = 0; first + count <= words.size(); ++first) {
            const Entries items = lookUp(Kind::Item, words.mid(first, count).join(' '), false);
            if (!items.empty() && isArms(*items.front())) return items.front();
        }
    }
    return nullptr;
}

/// The magic that is left of a name without its base, where ours may have a word such as "weapon" in place of that.
const Entry* Matcher::magicOn(const Entry& base, const QString& name) {
    static const QStringList sorts{"", "weapon", "armor", "shield", "ammunition", "sword", "axe", "arrow"};
    QStringList rest = stemsOf(name);
    const QStringList ofBase = stemsOf(qs(base.name));
    rest.removeIf([&](const QString& word) { return ofBase.contains(word) || sorts.contains(word); });
    if (rest.isEmpty()) return nullptr;
    for (const QString& sort : sorts) {
        for (const Entry* magic : lookUp(Kind::MagicItem, rest.join(' ') + " " + sort, false)) {
            if (withItsBase(*magic, &base).item == &base) return magic;
        }
    }
    return nullptr;
}

ItemMatch Matcher::withItsBase(const Entry& magic, const Entry* base) {
    const auto [found, isNew] = m_bases.try_emplace(&magic);
    if (isNew) found->second = m_blank.basesOf(magic);
    const Entries& bases = found->second;
    if (bases.empty()) return {.magic = &magic};
    if (std::ranges::count(bases, base) > 0) return {.item = base, .magic = &magic};
    return {.item = bases.front(), .magic = &magic, .isGuess = bases.size() > 1};
}

ItemMatch Matcher::findScroll(const QString& name) {
    const QStringList ofScroll = textsIn(otherNames()["scroll"]);
    if (!wordsOf(name).contains(ofScroll.front())) return {};
    static const QRegularExpression level(R"(\b(\d\w\w level|level \d|cantrip)\b)");
    const Entries spells =
        lookUp(Kind::Spell, stemsOf(wordsOf(name).join(' ').remove(level), ofScroll).join(' '), false);
    if (spells.empty()) return {};
    for (const Entry* scroll : m_blank.rulebook().list(Kind::MagicItem)) {
        if (!hasAllOf(wordsOf(qs(scroll->name)), ofScroll)) continue;
        if (std::ranges::count(spellsFor(m_blank.rulebook(), *scroll), spells.front()) > 0)
            return {.magic = scroll, .spell = spells.front()};
    }
    return {};
}

ItemMatch Matcher::findItemNamed(const QString& name, const Entry* base) {
    for (const Kind kind : {Kind::Item, Kind::MagicItem}) {
        const Entries whole = lookUp(kind, name, false);
        if (!whole.empty())
            return kind == Kind::Item ? ItemMatch{.item = whole.front()} : withItsBase(*whole.front(), base);
    }
    if (const Entry* magic = base != nullptr ? magicOn(*base, name) : nullptr) return {.item = base, .magic = magic};
    // Our own "Dwarven Plate (Plate armor)" has its base in the remark, and "Dagger (silvered)" has not.
    const Match near = find({Kind::MagicItem, Kind::Item}, {name});
    if (near.best() == nullptr) return {.isWhole = false};
    ItemMatch match =
        near.best()->kind == Kind::Item ? ItemMatch{.item = near.best()} : withItsBase(*near.best(), base);
    match.isGuess = match.isGuess || near.isGuess || near.entries.size() > 1;
    match.keepsItsName = match.magic == nullptr && name.contains('(') && !near.best()->name.ends_with(')');
    return match;
}

ItemMatch Matcher::findNamedOrIdentified(const ForeignItem& thing, const Entry* base) {
    if (const ItemMatch named = findItemNamed(thing.name, base); named.isWhole) return named;
    ItemMatch match = findItemNamed(thing.identifier, base);
    match.keepsItsName = true;
    // A weapon of someone's own making keeps the identifier of the one that it was made from.
    match.isWhole = match.isWhole && (match.magic != nullptr || match.item != base);
    return match;
}

ItemMatch Matcher::findItem(const ForeignItem& thing) {
    if (thing.isOwn) return {.isWhole = false};
    if (const ItemMatch scroll = findScroll(thing.name); scroll.magic != nullptr) return scroll;
    const Entry* stated = find({Kind::Item}, {thing.base}).best();
    const Entry* base = stated != nullptr ? stated : baseWithin(thing.name);
    ItemMatch match = findNamedOrIdentified(thing, base);
    // A weapon that we lack is not guessed at, since the file has its dice.
    const bool isOnUnknownWeapon = match.isGuess && match.magic != nullptr && base == nullptr && thing.weapon;
    if (!match.isWhole || isOnUnknownWeapon)
        match = {.item = stated != nullptr || thing.weapon ? base : nullptr, .isWhole = false};
    if (match.item != nullptr && match.magic == nullptr && thing.bonus > 0)
        match.magic = magicOn(*match.item, QString::number(thing.bonus));
    return match;
}

}  // namespace sheetwright::exchange
