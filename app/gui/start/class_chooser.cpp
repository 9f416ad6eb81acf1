#include "gui/start/class_chooser.h"

#include <QEvent>

#include "gui/kit/entry_text.h"
#include "gui/kit/search.h"
#include "gui/kit/widgets.h"
#include "sheetwright/generator/begin.h"
#include "wording/tips.h"

namespace sheetwright::gui {
namespace {

constexpr auto anyArchetype = "any-archetype";

Entries archetypesOpenTo(const Evaluation& blank, const Entry& ofClass) {
    Entries archetypes = blank.rulebook().list(Kind::Archetype);
    std::erase_if(archetypes, [&](const Entry* archetype) {
        return archetype->parent != &ofClass || blank.character().campaign.bans(*archetype);
    });
    return archetypes;
}

/// Its other names, and what a player may ask for, such as "healer".
QString wordsFor(const Entry& entry) {
    QStringList words;
    for (const std::string& alias : entry.aliases) words << qs(alias);
    for (const std::string& word : profileOf(entry).words) words << qs(word);
    return words.join(' ');
}

/// Null if the class itself answers the search as well as any of its archetypes.
const Entry* archetypeSought(const SearchQuery& query, const Entry& ofClass, const Entries& archetypes) {
    const auto rank = [&](const Entry& entry) {
        const SearchMatch match =
            query.match(SearchText(qs(entry.name), wordsFor(entry) + ' ' + qs(ofClass.name), qs(entry.line)));
        return std::pair(match.score > 0 && !match.byASlip, match.score);
    };
    const Entry* sought = nullptr;
    auto bestRank = rank(ofClass);
    for (const Entry* archetype : archetypes) {
        const auto itsRank = rank(*archetype);
        if (itsRank <= bestRank) continue;
        bestRank = itsRank;
        sought = archetype;
    }
    return sought;
}

}  // namespace

ClassChooser::ClassChooser()
    : m_search(searchField("start-search", tr("A class, an archetype or a word: “healer”"))),
      m_classes(new SnugCards("classes", tr("Classes"), 205)),
      m_kindHeading(plainLabel({}, "heading")),
      m_archetypes(new ChipRow("archetypes", tr("Archetypes"), ChipRow::Choosing::One)),
      m_line(plainLabel({})),
      m_rule(new RuleText("start-rule", tr("Its rules"))) {
    m_search->setMaximumWidth(340);
    m_line->setObjectName("start-line");
    m_line->setWordWrap(true);
    // Later chips take their place for the Tab key after this one.
    m_archetypes->setItems({{.key = anyArchetype, .face = {.text = tr("Any")}}});
    m_rule->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_rule->setTabChangesFocus(true);

    auto* head = new QHBoxLayout;
    head->addWidget(plainLabel(tr("Who do you want to play?"), "title"));
    head->addStretch();
    head->addWidget(m_search, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(head);
    // The cards get all the height that they can use, and the rules get the rest.
    layout->addWidget(m_classes, 1000);
    layout->addWidget(m_kindHeading);
    layout->addWidget(m_archetypes);
    layout->addWidget(m_line);
    layout->addWidget(m_rule, 1);
    layout->addStretch();
    setFocusProxy(m_search);

    m_classes->searchFrom(*m_search);
    connect(m_search, &QLineEdit::textChanged, this, &ClassChooser::followSearch);
    connect(m_classes, &CardView::cardChosen, this, [this] {
        offerArchetypes();
        followSearch();
    });
    connect(m_classes, &CardView::cardActivated, this, &ClassChooser::settled);
    connect(m_archetypes, &ChipRow::clicked, this, &ClassChooser::describe);
    offerArchetypes();
}

void ClassChooser::present(Evaluation blank, int level) {
    QList<Card> cards;
    for (const Entry* ofClass : blank.rulebook().list(Kind::Class)) cards << cardOf(blank, *ofClass);
    sortByTitle(cards);
    std::ranges::stable_sort(cards, {}, &Card::state);
    m_blank = std::move(blank);
    m_classes->present(cards);
    offerArchetypes();
    setLevel(level);
}

Card ClassChooser::cardOf(const Evaluation& blank, const Entry& ofClass) {
    const ClassProfile profile = profileOf(ofClass);
    const QStringList complexities{tr("simple"), tr("middling"), tr("involved")};
    const QString complexity = profile.complexity ? complexities.at(static_cast<int>(*profile.complexity)) : QString();
    Card card = EntryText::card(blank, ofClass);
    card.title = qs(ofClass.name);
    card.facts = joinedNonEmpty({Tips::keyAbilities(profile), complexity});
    card.keywords = wordsFor(ofClass) + ' ' + complexity;
    for (const Entry* archetype : archetypesOpenTo(blank, ofClass)) {
        card.keywords += ' ' + qs(archetype->name);
        card.text += ' ' + wordsFor(*archetype) + ' ' + qs(archetype->line);
    }
    if (blank.character().campaign.bans(ofClass)) {
        card.state = Card::State::Locked;
        card.line = capitalised(Wording::reason({.cause = Cause::BannedByCampaign}));
    }
    return card;
}

void ClassChooser::setLevel(int level) {
    m_level = level;
    describe();
}

const Entry* ClassChooser::chosenClass() const {
    return m_blank ? m_blank->rulebook().find(Kind::Class, m_classes->currentKey().toStdString()) : nullptr;
}

const Entry* ClassChooser::chosenArchetype() const {
    return m_blank ? m_blank->rulebook().find(Kind::Archetype, m_archetypes->chosen().value(0).toStdString()) : nullptr;
}

void ClassChooser::offerArchetypes() {
    QList<ChipRow::Item> items{{.key = anyArchetype, .face = {.text = tr("Any")}}};
    if (const Entry* ofClass = chosenClass(); ofClass != nullptr && m_blank) {
        for (const Entry* archetype : archetypesOpenTo(*m_blank, *ofClass))
            items.append({.key = qs(archetype->id), .face = {.text = EntryText::title(*archetype)}});
        m_kindHeading->setText(tr("Kind of %1").arg(qs(ofClass->name)));
    }
    m_archetypes->setItems(items);
    m_archetypes->setVisible(items.size() > 1);
    m_kindHeading->setVisible(items.size() > 1);
}

void ClassChooser::followSearch() {
    const SearchQuery query(m_search->text());
    if (const Entry* ofClass = chosenClass(); ofClass != nullptr && m_blank && !query.isEmpty()) {
        const Entry* sought = archetypeSought(query, *ofClass, archetypesOpenTo(*m_blank, *ofClass));
        m_archetypes->setChosen({sought != nullptr ? qs(sought->id) : QString(anyArchetype)});
    }
    describe();
}

void ClassChooser::describe() {
    const Entry* ofClass = chosenClass();
    if (ofClass == nullptr || !m_blank) {
        m_line->setText(tr("Pick a class, or let “Build it for me” surprise you."));
    } else {
        const Entry* archetype = chosenArchetype();
        const Entry& chosen = archetype != nullptr ? *archetype : *ofClass;
        const std::vector<Ability> order = abilityOrderFor(*ofClass, archetype);
        const auto nameOf = [&](Ability ability) { return qs(m_blank->sheet().abilities[ability].entry->name); };
        QString line = qs(chosen.line);
        if (!line.isEmpty() && line.back().isLetterOrNumber()) line += '.';
        const QString wants = tr("Wants %1, then %2.").arg(nameOf(order.at(0)), nameOf(order.at(1)));
        m_line->setText(joinedNonEmpty({line, wants}, " "));
        const CommandResult begun = sheetwright::apply(
            *m_blank,
            BeginAs{.classId = ofClass->id, .archetype = archetype != nullptr ? archetype->id : "", .level = m_level});
        const auto* applied = std::get_if<Applied>(&begun);
        const Evaluation& reader = applied != nullptr ? applied->next : *m_blank;
        m_rule->presentFor(reader, EntryText::rule(reader, chosen));
    }
    placeRule();
    Q_EMIT changed();
}

void ClassChooser::placeRule() {
    constexpr int roomForTheRest = 250;
    m_rule->setVisible(chosenClass() != nullptr && height() >= m_classes->maximumHeight() + roomForTheRest);
}

void ClassChooser::resizeEvent(QResizeEvent* /*event*/) { placeRule(); }

}  // namespace sheetwright::gui
