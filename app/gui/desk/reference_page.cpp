#include "gui/desk/reference_page.h"

#include "gui/kit/entry_text.h"

namespace sheetwright::gui {
namespace {

QList<std::pair<Kind, QString>> kindNames() {
    return {{Kind::Topic, ReferencePage::tr("Rule")},
            {Kind::Condition, ReferencePage::tr("Condition")},
            {Kind::Race, ReferencePage::tr("Race")},
            {Kind::Class, ReferencePage::tr("Class")},
            {Kind::Archetype, ReferencePage::tr("Archetype")},
            {Kind::Background, ReferencePage::tr("Background")},
            {Kind::Feat, ReferencePage::tr("Feat")},
            {Kind::FightingStyle, ReferencePage::tr("Fighting style")},
            {Kind::Spell, ReferencePage::tr("Spell")},
            {Kind::Feature, ReferencePage::tr("Feature")},
            {Kind::Option, ReferencePage::tr("Option")},
            {Kind::Item, ReferencePage::tr("Item")},
            {Kind::MagicItem, ReferencePage::tr("Magic item")},
            {Kind::Creature, ReferencePage::tr("Creature")},
            {Kind::Activity, ReferencePage::tr("Downtime")},
            {Kind::Lifestyle, ReferencePage::tr("Lifestyle")},
            {Kind::Table, ReferencePage::tr("Table")},
            {Kind::Rule, ReferencePage::tr("Rule")},
            {Kind::Setting, ReferencePage::tr("Setting")},
            {Kind::Proficiency, ReferencePage::tr("Proficiency")}};
}

const Entry* classOf(const Entry& entry) {
    if (entry.kind == Kind::Class) return &entry;
    return entry.parent != nullptr ? classOf(*entry.parent) : nullptr;
}

}  // namespace

ReferencePage::ReferencePage()
    : m_search(searchField("reference-search", tr("Search all rules"))),
      m_scope(choiceField("reference-scope", tr("What to list"))),
      m_list(named(new RowList, "reference-results", tr("Results"))),
      m_text(named(new RichText, "reference-text", tr("The selected rule"))) {
    m_text->setTabChangesFocus(false);
    m_list->setUniformItemSizes(true);
    auto* left = new QVBoxLayout;
    left->addWidget(m_search);
    left->addWidget(m_scope);
    left->addWidget(m_list);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 4);
    layout->addLayout(left, 2);
    layout->addWidget(m_text, 3);
    setFocusProxy(m_search);
    connect(m_search, &QLineEdit::textChanged, this, &ReferencePage::search);
    connect(m_search, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_scope, &QComboBox::activated, this, &ReferencePage::search);
    connect(m_list, &RowList::rowChosen, this,
            [this](int row) { showEntry(*m_found.at(static_cast<std::size_t>(row))); });
    connect(
        m_text, &QTextBrowser::anchorClicked, this,
        [this](const QUrl& link) { showEntry(*m_index.at(link.toString().toULongLong()).entry); },
        Qt::QueuedConnection);
}

void ReferencePage::present(Evaluation reader) {
    m_index.clear();
    for (const auto& [kind, name] : kindNames()) {
        std::vector<const Entry*> entries = reader.rulebook().list(kind);
        std::ranges::copy(reader.rulebook().banned(kind), std::back_inserter(entries));
        for (const Entry* entry : entries) {
            if (entry->kind != kind) continue;
            QString text = qs(entry->name + entry->summary() + entry->change() + entry->banned);
            for (const std::string& alias : entry->aliases) text += qs(alias);
            m_index.push_back({.entry = entry, .name = folded(qs(entry->name)), .text = folded(text)});
        }
    }
    QList<std::pair<QString, QString>> scopes{{tr("Everything"), ""},
                                              {tr("What the companion changes, outside the classes"), "*"}};
    for (const Entry* entry : reader.rulebook().list(Kind::Class))
        scopes.append({tr("What the companion changes: %1").arg(qs(entry->name)), qs(entry->id)});
    offer(*m_scope, scopes);
    m_reader = std::move(reader);
    search();
}

bool ReferencePage::inScope(const Entry& entry) const {
    const std::string scope = chosenId(*m_scope);
    if (scope.empty()) return true;
    if (entry.change().empty() && entry.banned.empty()) return false;
    const Entry* owner = classOf(entry);
    return owner != nullptr ? owner->id == scope : scope == "*" || (entry.spell() && entry.hasTag(scope));
}

void ReferencePage::search() {
    const QString whole = folded(m_search->text());
    QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    for (QString& word : words) word = folded(word);
    std::array<std::vector<const Entry*>, 3> byRank;
    for (const Indexed& item : m_index) {
        if (!std::ranges::all_of(words, [&](const QString& word) { return item.text.contains(word); }) ||
            !inScope(*item.entry))
            continue;
        const std::size_t rank = item.name.contains(whole) ? 1 : 2;
        byRank.at(item.name == whole ? 0 : rank).push_back(item.entry);
    }
    m_found.clear();
    for (const auto& entries : byRank) std::ranges::copy(entries, std::back_inserter(m_found));
    const auto names = kindNames();
    const bool onlyChanges = m_scope->currentIndex() > 0;
    QList<Row> rows;
    for (const Entry* entry : m_found) {
        const QString kind = std::ranges::find(names, entry->kind, &std::pair<Kind, QString>::first)->second;
        rows.append(
            {.title = EntryText::title(*entry),
             .subtitle = qs(entry->banned + (onlyChanges || !m_reader ? entry->change() : m_reader->describe(*entry))),
             .trailing = entry->parent != nullptr ? qs(entry->parent->name) : kind});
    }
    m_list->setRows(std::move(rows));
    m_list->setCurrentRow(0);
    if (m_found.empty()) {
        m_text->present("<p class=muted>" + tr("Nothing matches.") + "</p>", false);
    } else {
        showEntry(*m_found.front());
    }
}

QString ReferencePage::links(const Entry& entry) const {
    QString text = qs(entry.summary());
    for (const Entry* feature : entry.features) text += " " + qs(feature->summary());
    QStringList found;
    for (std::size_t index = 0; index < m_index.size(); ++index) {
        const Entry& other = *m_index[index].entry;
        const QString name = qs(other.name);
        // One-word spells, such as Light, are mostly just words.
        const bool named = (other.kind == Kind::Condition || (other.kind == Kind::Spell && name.contains(' '))) &&
                           text.contains(name, Qt::CaseInsensitive);
        const bool related = &other == entry.parent || (other.parent == &entry && other.kind != Kind::Feature) ||
                             std::ranges::count(entry.see(), &other) > 0 || std::ranges::count(other.see(), &entry) > 0;
        if (&other != &entry && (named || related))
            found << QString("<a class=link href=%1>").arg(index) + name.toHtmlEscaped() + "</a>";
    }
    return found.isEmpty() ? QString() : "<h3>" + tr("See also") + "</h3><p>" + found.join(" · ") + "</p>";
}

void ReferencePage::showEntry(const Entry& entry) {
    const QString notice = entry.banned.empty() ? QString() : "<p class=bad>" + escaped(entry.banned) + "</p>";
    if (m_reader) m_text->present(EntryText::rule(*m_reader, entry, notice) + links(entry), false);
}

}  // namespace sheetwright::gui
