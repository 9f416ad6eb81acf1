#include "gui/kit/rule_index.h"

#include "gui/kit/entry_text.h"
#include "sheetwright/building/outlook.h"
#include "sheetwright/campaign/screen.h"
#include "wording/form_words.h"

namespace sheetwright::gui {
namespace {

/// Of two matches that are as good, the one of the earlier kind comes first.
constexpr std::array indexedKinds{Kind::Topic,     Kind::Condition,  Kind::Race,     Kind::Class,
                                  Kind::Archetype, Kind::Background, Kind::Feat,     Kind::FightingStyle,
                                  Kind::Spell,     Kind::Feature,    Kind::Option,   Kind::Item,
                                  Kind::MagicItem, Kind::Creature,   Kind::Activity, Kind::Lifestyle,
                                  Kind::Table,     Kind::Rule,       Kind::Setting,  Kind::Proficiency};

Entries entriesOfKind(const Rulebook& rulebook, Kind kind) {
    Entries entries = rulebook.list(kind);
    std::ranges::copy(rulebook.banned(kind), std::back_inserter(entries));
    // Weapons and tools are listed among the proficiencies too.
    std::erase_if(entries, [&](const Entry* entry) {
        return entry->kind != kind || (kind == Kind::Feature && entry->hidden && !isWorthReading(*entry));
    });
    return entries;
}

bool isRelated(const Entry& entry, const QString& text, const Entry& other) {
    // One-word spells, such as Light, are mostly just words.
    const bool canBeNamed =
        other.kind == Kind::Condition || (other.kind == Kind::Spell && other.name.find(' ') != std::string::npos);
    if (canBeNamed && text.contains(qs(other.name), Qt::CaseInsensitive)) return true;
    const bool hasItOnItsList = entry.spell() && other.kind == Kind::Class && entry.hasTag(other.id);
    return hasItOnItsList || &other == entry.parent || (other.parent == &entry && other.kind != Kind::Feature) ||
           std::ranges::count(entry.see(), &other) > 0 || std::ranges::count(other.see(), &entry) > 0;
}

}  // namespace

Card RuleIndex::cardOf(const Evaluation& reader, const Entry& entry) {
    Card card = EntryText::card(reader, entry);
    card.key = qs(referenceTo(entry));
    card.trailing = entry.parent != nullptr ? qs(entry.parent->name) : FormWords::kind(entry.kind);
    card.text += ' ' + qs(entry.change()) + ' ' + card.trailing;
    card.icon.clear();
    if (!entry.banned.empty()) card.line = qs(entry.banned);
    if (!entry.banned.empty() || reader.character().campaign.bans(entry)) {
        card.badge = tr("banned");
        card.badgeTone = Tone::Bad;
    }
    if (card.line.isEmpty()) card.line = card.facts;
    card.facts.clear();
    return card;
}

bool RuleCards::areComplete() const { return m_kindsDone == indexedKinds.size(); }

const QList<Card>& RuleCards::makeUntil(QDeadlineTimer deadline) {
    for (; !areComplete(); ++m_kindsDone) {
        if (m_ofKind.isEmpty()) m_entriesOfKind = entriesOfKind(m_reader.rulebook(), indexedKinds.at(m_kindsDone));
        for (const Entry* entry : std::span(m_entriesOfKind).subspan(static_cast<std::size_t>(m_ofKind.size()))) {
            // The first kind is there at once, whatever it takes.
            if (m_kindsDone > 0 && deadline.hasExpired()) return m_done;
            m_ofKind << RuleIndex::cardOf(m_reader, *entry);
        }
        sortByTitle(m_ofKind);
        m_done += std::exchange(m_ofKind, {});
    }
    return m_done;
}

QString RuleIndex::page(const Evaluation& reader, const Entry& entry, const QString& ending) {
    QString stock;
    for (const Entry* item : stockOf(entry, reader.rulebook())) stock += "<div>" + EntryText::link(*item) + "</div>";
    const QString notice = entry.banned.empty() ? QString() : "<p class=bad>" + escaped(entry.banned) + "</p>";
    return EntryText::withLegend(EntryText::rule(reader, entry, notice) + stock + ending);
}

QString RuleIndex::seeAlso(const Rulebook& rulebook, const Entry& entry) {
    QString text = qs(entry.summary());
    for (const Entry* feature : entry.features) text += ' ' + qs(feature->summary());
    QStringList links;
    for (const Kind kind : indexedKinds) {
        for (const Entry* other : entriesOfKind(rulebook, kind)) {
            if (other != &entry && isRelated(entry, text, *other)) links << EntryText::link(*other);
        }
    }
    return links.isEmpty() ? QString() : "<h3>" + tr("See also") + "</h3><p>" + links.join(" · ") + "</p>";
}

}  // namespace sheetwright::gui
