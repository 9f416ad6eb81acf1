#include "gui/builder/option_cards.h"

#include <QHash>

#include "gui/builder/option_text.h"
#include "gui/kit/entry_text.h"
#include "gui/spells/spell_filter_bar.h"
#include "sheetwright/building/advice.h"
#include "sheetwright/building/guide.h"
#include "sheetwright/building/outlook.h"

namespace sheetwright::gui {

Card OptionCards::cardOf(const Evaluation& judge, const Decision& decision, const Entry& entry) {
    Card card = EntryText::card(judge, entry);
    card.key = qs(entry.key);
    if (const auto& spell = entry.spell()) {
        card.group = spell->level == 0 ? tr("Cantrips") : tr("Spells of level %1").arg(spell->level);
        card.tags = SpellFilterBar::tagsOf(*spell);
        card.text += ' ' + card.facts;
        card.facts =
            joinedNonEmpty({spell->level == 0 ? QString() : Wording::spellLevel(spell->level), qs(spell->castingTime),
                            qs(spell->range), spell->concentration ? tr("conc.") : QString(),
                            spell->ritual ? tr("ritual") : QString()});
        return card;
    }
    if (card.title.endsWith(u'†')) card.tags << tr("† Changed");
    if (decision.type == Decision::Type::Class) {
        const int level = classLevelAt(judge.character(), decision.level, entry);
        card.title = qs(entry.name) + ' ' + QString::number(level);
        card.facts = OptionText::classFacts(entry);
        if (decision.level > 1) card.line = OptionText::gains(judge, entry, level);
    }
    if (entry.kind == Kind::Race || entry.kind == Kind::Feat) addIncreases(card, judge, entry);
    if (entry.kind == Kind::Race && entry.parent != nullptr) card.keywords += qs(entry.parent->name);
    addTraining(card, judge.sheet(), entry);
    return card;
}

void OptionCards::addIncreases(Card& card, const Evaluation& judge, const Entry& entry) {
    const Increases increases = increasesOf(judge, entry);
    QStringList parts;
    QList<Ability> raised;
    for (const Ability ability : allAbilities) {
        if (increases.fixed[ability] == 0) continue;
        parts << Wording::withSign(increases.fixed[ability]) + ' ' + Wording::shortName(ability);
        if (increases.fixed[ability] > 0) raised << ability;
    }
    if (std::ranges::all_of(allAbilities, [&](Ability ability) { return increases.fixed[ability] == 1; }))
        parts = QStringList{tr("+1 to every score")};
    for (const Increases::Chosen& chosen : increases.chosen) {
        constexpr qsizetype mostToName = 3;
        QStringList names;
        for (const Ability ability : chosen.among) {
            names << Wording::shortName(ability);
            raised << ability;
        }
        const QString amount = Wording::withSign(chosen.by);
        const bool isNamed = chosen.count == 1 && names.size() <= mostToName;
        parts << (isNamed ? amount + ' ' + names.join('/')
                          : tr("%1 to any %n score(s)", nullptr, chosen.count).arg(amount));
    }
    for (const Ability ability : std::as_const(raised)) card.tags << '+' + Wording::shortName(ability);
    card.facts = joinedNonEmpty({parts.join(", "), card.facts});
}

void OptionCards::addTraining(Card& card, const Sheet& sheet, const Entry& entry) {
    for (const Ability ability : allAbilities) {
        const AbilityLine& line = sheet.abilities[ability];
        if (line.entry == &entry) card.facts = tr("You have %1").arg(line.score.total());
    }
    if (const auto skill = std::ranges::find(sheet.skills, &entry, &SkillLine::entry); skill != sheet.skills.end()) {
        card.facts = tr("%1 · your bonus %2")
                         .arg(qs(sheet.abilities[skill->ability].entry->name), Wording::withSign(skill->bonus.total()));
    }
    if (entry.kind != Kind::Proficiency && entry.kind != Kind::Item) return;
    QString sort = tr("Weapons and armor");
    if (entry.hasTag(tags::tool)) sort = tr("Tools");
    if (entry.hasTag(tags::language)) sort = tr("Languages");
    if (entry.hasTag(tags::skill)) sort = tr("Skills");
    card.tags << sort;
}

QList<Card> OptionCards::unmarked(const Evaluation& judge, const Decision& decision,
                                  const std::vector<OptionRow>& options) {
    QList<Card> cards;
    // The highest spells come first, and so do the classes that one has.
    QHash<QString, int> levels;
    bool areAbilities = true;
    for (const OptionRow& option : options) {
        if (option.entry == nullptr) {
            cards.append({.key = qs(option.key), .title = qs(option.key)});
            continue;
        }
        cards << cardOf(judge, decision, *option.entry);
        if (const auto& spell = option.entry->spell()) levels[cards.back().key] = spell->level;
        if (decision.type == Decision::Type::Class)
            levels[cards.back().key] = classLevelAt(judge.character(), decision.level, *option.entry);
        areAbilities = areAbilities && option.entry->kind == Kind::Ability;
    }
    if (!areAbilities) sortByTitle(cards);
    std::ranges::stable_sort(cards, std::greater(), [&](const Card& card) { return levels.value(card.key); });
    return cards;
}

void OptionCards::mark(Card& card, const OptionRow& option, bool isSuggested) {
    // A full list does not lock all else.
    const bool isLocked = option.taken == 0 && option.refusal && option.refusal->cause != Cause::TooMany;
    card.state = option.taken > 0 ? Card::State::Taken : Card::State::Untaken;
    if (option.cost > 1) card.facts = joinedNonEmpty({tr("costs %1").arg(option.cost), card.facts});
    if (option.taken > 1) card.trailing = QString("×%1").arg(option.taken);
    if (option.refusal && (isLocked || option.entry == nullptr))
        card.line = capitalised(Wording::reason(*option.refusal));
    if (isLocked) {
        card.state = Card::State::Locked;
        card.group = tr("Not open to you");
    } else if (isSuggested) {
        card.badge = tr("★ suggested");
        if (!card.group.isEmpty()) card.group = tr("Suggested");
    }
}

QList<Card> OptionCards::of(const Evaluation& character, const Decision& decision,
                            const std::vector<OptionRow>& options) {
    Entries entries;
    QHash<QString, const OptionRow*> byKey;
    for (const OptionRow& option : options) {
        entries.push_back(option.entry);
        byKey[qs(option.key)] = &option;
    }
    const auto isSpell = [](const Entry* entry) { return entry != nullptr && entry->kind == Kind::Spell; };
    if (entries != m_entries || !std::ranges::all_of(entries, isSpell))
        m_unmarked = unmarked(decision.planned ? character.plan() : character, decision, options);
    m_entries = std::move(entries);

    Picks suggested = suggestedAt(character, decision.path);
    // What a new level has just opened is of most interest.
    std::ranges::stable_sort(suggested, std::greater(), [&](const std::string& key) {
        const OptionRow* option = byKey.value(qs(key));
        return option != nullptr && isSpell(option->entry) ? option->entry->spell().value_or(SpellFacts{}).level : 0;
    });
    const std::string faulty = faultyPickOf(decision);
    std::map<std::ptrdiff_t, QList<Card>> byRank;
    for (Card card : std::as_const(m_unmarked)) {
        const OptionRow* option = byKey.value(card.key);
        if (option == nullptr) continue;
        std::ptrdiff_t rank = std::ranges::find(suggested, option->key) - suggested.begin();
        mark(card, *option, rank < std::ssize(suggested));
        if (card.state == Card::State::Locked) rank = std::ssize(suggested) + (option->entry->banned.empty() ? 1 : 2);
        if (option->key == faulty || option->entry == nullptr) {
            rank = -1;
            card.badge = tr("not allowed");
            card.badgeTone = Tone::Bad;
        }
        byRank[rank] << card;
    }
    QList<Card> cards;
    for (const auto& [rank, ranked] : byRank) cards += ranked;
    keepInPlace(cards);
    return cards;
}

void OptionCards::keepInPlace(QList<Card>& cards) {
    for (Card& card : cards) {
        if (!m_places.contains(card.key)) m_places.insert(card.key, {m_places.size(), card.group, card.state});
        Place& place = m_places[card.key];
        // One that has been opened must leave the heading which says that it is not.
        if (place.state == Card::State::Locked && card.state != Card::State::Locked)
            place = {place.position, card.group, card.state};
        card.group = place.group;
    }
    std::ranges::stable_sort(cards, {}, [this](const Card& card) { return m_places.value(card.key).position; });
}

}  // namespace sheetwright::gui
