#include "gui/desk/reference_page.h"

#include <QMenu>

#include "gui/desk/handout_page.h"
#include "gui/desk/kept_rules.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/entry_text.h"

namespace sheetwright::gui {
namespace {

constexpr std::chrono::milliseconds fillingSlice(5);
constexpr const char* pinnedScope = "+pinned";
constexpr const char* tablesScope = "+tables";

const Entry* classOf(const Entry& entry) {
    if (entry.kind == Kind::Class) return &entry;
    return entry.parent != nullptr ? classOf(*entry.parent) : nullptr;
}

/// The scope is a class's id, or "*" for what belongs to no class.
bool isChangeWithin(const Entry& entry, const std::string& scope) {
    if (entry.change().empty() && entry.banned.empty()) return false;
    const Entry* owner = classOf(entry);
    return owner != nullptr ? owner->id == scope : scope == "*" || (entry.spell() && entry.hasTag(scope));
}

}  // namespace

ReferencePage::ReferencePage(DeskModel* desk)
    : m_desk(desk),
      m_search(searchField("reference-search", tr("Search all rules"))),
      m_scope(choiceField("reference-scope", tr("What to list"))),
      m_list(new CardView("reference-results", tr("Results"), CardLook::TallRows)),
      m_text(named(new RichText, "reference-text", tr("The selected rule"))),
      m_roller(new TableRoller) {
    m_text->setTabChangesFocus(false);
    m_list->setUniformItemSizes(true);
    connect(&m_filling, &QTimer::timeout, this, &ReferencePage::fillFurther);
    connect(m_search, &QLineEdit::textChanged, this, &ReferencePage::finishFilling);
    m_list->searchFrom(*m_search);
    auto* left = new QVBoxLayout;
    left->addWidget(m_search);
    left->addWidget(m_scope);
    left->addWidget(m_list);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(desk != nullptr ? QMargins() : QMargins(gap, gap, gap, gap));
    layout->setSpacing(gap);
    layout->addWidget(panel(left), 2);
    auto* right = new QVBoxLayout;
    right->addLayout(makeTools());
    right->addWidget(m_roller);
    right->addWidget(m_text, 1);
    layout->addLayout(right, 3);
    setFocusProxy(m_search);
    connect(m_scope, &QComboBox::activated, this, &ReferencePage::applyScope);
    connect(m_list, &CardView::cardChosen, this, &ReferencePage::showEntry);
    connect(m_list, &CardView::cardActivated, m_text, qOverload<>(&QWidget::setFocus));
    connect(
        m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { turnTo(link.path()); },
        Qt::QueuedConnection);
}

QLayout* ReferencePage::makeTools() {
    m_pin = iconButton("pin", tr("Pin"), "pin-rule");
    m_onScreen = iconButton("clipboard-text", tr("Put on the screen"), "rule-on-screen");
    QPushButton* rule = iconButton("gavel", tr("Your ruling…"), "edit-ruling");
    QPushButton* printing = iconButton("printer", tr("Print"), "print-rule");
    printing->setMenu(new QMenu(printing));
    printing->menu()->addAction(tr("This entry…"), this, [this] {
        if (const Entry* entry = shownEntry()) print(qs(entry->name), {m_shown});
    });
    printing->menu()->addAction(tr("All that are pinned…"), this,
                                [this] { print(tr("Pinned rules"), KeptRules::pinned().keys()); });
    const auto toggle = [this](const KeptRules& kept) {
        if (shownEntry() != nullptr) kept.keep(m_shown, !kept.keys().contains(m_shown));
        applyScope();
    };
    connect(m_pin, &QPushButton::clicked, this, [toggle] { toggle(KeptRules::pinned()); });
    connect(m_onScreen, &QPushButton::clicked, this, [this, toggle] {
        if (m_reader) toggle(KeptRules::onScreen(m_reader->rulebook()));
    });
    connect(rule, &QPushButton::clicked, this, &ReferencePage::editRuling);
    if (m_desk == nullptr) {
        m_onScreen->hide();
        rule->hide();
    }
    return sideBySide({nullptr, rule, m_onScreen, m_pin, printing});
}

const Entry* ReferencePage::shownEntry() const {
    return m_reader ? m_reader->rulebook().find(m_shown.toStdString()) : nullptr;
}

void ReferencePage::print(const QString& title, const QStringList& references) {
    if (!m_reader) return;
    Handout handout{title, {}};
    for (const QString& reference : references) {
        if (const Entry* entry = m_reader->rulebook().find(reference.toStdString()))
            handout.parts << Handouts::rule(*m_reader, *entry);
    }
    if (handout.parts.isEmpty()) {
        ask(this, QMessageBox::Information, title, tr("Pin a rule first."));
    } else {
        exportHandout(this, handout);
    }
}

void ReferencePage::editRuling() {
    const Entry* entry = shownEntry();
    if (entry == nullptr) return;
    const std::string reference = referenceTo(*entry);
    const auto& rulings = m_desk->campaign().rulings;
    const auto words =
        askForWords(this, tr("Your Ruling"),
                    tr("How is %1 played at your table? Your players see this beside the rule.").arg(qs(entry->name)),
                    tr("Keep"), rulings.contains(reference) ? qs(rulings.at(reference)) : QString());
    const auto write = [&](Campaign& campaign) {
        campaign.rulings.erase(reference);
        if (!words->trimmed().isEmpty()) campaign.rulings[reference] = words->trimmed().toStdString();
    };
    if (words && m_desk->publish(write)) present(m_desk->evaluate({}));
}

void ReferencePage::present(Evaluation reader) {
    QList<std::pair<QString, QString>> scopes{{tr("Everything"), ""},
                                              {tr("Pinned"), pinnedScope},
                                              {tr("Tables"), tablesScope},
                                              {tr("What the companion changes, outside the classes"), "*"}};
    for (const Entry* entry : reader.rulebook().list(Kind::Class))
        scopes.append({tr("What the companion changes: %1").arg(qs(entry->name)), qs(entry->id)});
    offer(*m_scope, scopes);
    const bool isFirst = !m_reader;
    RuleCards& cards = m_cards.emplace(reader);
    const Evaluation& values = m_reader.emplace(std::move(reader));
    if (!isFirst) {
        applyScope();
        return;
    }
    QList<Card> first = cards.makeUntil(QDeadlineTimer(0));
    for (const QString& pin : KeptRules::pinned().keys()) {
        const Entry* entry = values.rulebook().find(pin.toStdString());
        if (entry != nullptr && std::ranges::count(first, pin, &Card::key) == 0)
            first << RuleIndex::cardOf(values, *entry);
    }
    list(first);
    m_filling.start(fillingSlice);
}

void ReferencePage::fillFurther() {
    if (!m_cards) return;
    m_cards->makeUntil(QDeadlineTimer(2 * fillingSlice));
    if (m_cards->areComplete()) applyScope();
}

void ReferencePage::finishFilling() {
    if (m_filling.isActive()) applyScope();
}

void ReferencePage::applyScope() {
    m_filling.stop();
    if (m_cards) list(m_cards->makeUntil());
}

void ReferencePage::list(const QList<Card>& made) {
    if (!m_reader) return;
    const std::string scope = chosenId(*m_scope);
    const QStringList pinned = KeptRules::pinned().keys();
    QList<Card> cards;
    for (Card card : made) {
        const bool isPinned = pinned.contains(card.key);
        if (isPinned && card.badge.isEmpty()) card.badge = tr("pinned");
        bool isListed = scope.empty() || (scope == pinnedScope && isPinned);
        if (!scope.empty() && scope != pinnedScope) {
            const Entry& entry = *m_reader->rulebook().find(card.key.toStdString());
            isListed = scope == tablesScope ? entry.kind == Kind::Table : isChangeWithin(entry, scope);
            if (scope != tablesScope) card.line = qs(entry.banned + entry.change());
        }
        if (isListed) cards << card;
    }
    std::ranges::stable_partition(cards, [&](const Card& card) { return pinned.contains(card.key); });
    m_list->setCards(cards);
    const QString key = m_list->currentKey().isEmpty() ? m_list->bestKey() : m_list->currentKey();
    m_list->setCurrentKey(key);
    showEntry(key);
}

void ReferencePage::turnTo(const QString& reference) {
    finishFilling();
    m_list->setCurrentKey(reference);
    showEntry(reference);
}

void ReferencePage::showEntry(const QString& reference) {
    if (!m_reader) return;
    m_shown = reference;
    const Entry* entry = shownEntry();
    m_pin->setText(KeptRules::pinned().keys().contains(reference) ? tr("Unpin") : tr("Pin"));
    if (m_desk != nullptr) {
        const bool isOnScreen = KeptRules::onScreen(m_reader->rulebook()).keys().contains(reference);
        m_onScreen->setText(isOnScreen ? tr("Take off the screen") : tr("Put on the screen"));
    }
    m_roller->present(*m_reader, entry);
    // While the list fills, the links wait for it.
    const bool hasLinks = entry != nullptr && m_cards && m_cards->areComplete();
    const QString links = hasLinks ? RuleIndex::seeAlso(m_reader->rulebook(), *entry) : QString();
    m_text->present(entry != nullptr ? RuleIndex::page(*m_reader, *entry, links) : QString(), false);
}

}  // namespace sheetwright::gui
