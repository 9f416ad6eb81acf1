#include "gui/desk/campaign_form.h"

#include <QFormLayout>

#include "gui/desk/award_dialog.h"
#include "gui/kit/widgets.h"
#include "wording/campaigns.h"
#include "wording/form_words.h"

namespace sheetwright::gui {
namespace {

void toggle(std::vector<std::string>& list, const std::string& value) {
    if (std::erase(list, value) == 0) list.push_back(value);
}

}  // namespace

CampaignForm::CampaignForm(DeskModel& desk)
    : m_desk(&desk),
      m_name(named(new QLineEdit, "campaign-name", tr("Name"))),
      m_game(new GameField("campaign-game")),
      m_day(numberField("campaign-day", tr("Today is day"), 1, 999'999)),
      m_advancement(choiceField("advancement", tr("Levels are gained"))),
      m_allowed(numberField("level-allowed", tr("Level allowed now"), 0, maxLevel)),
      m_cap(numberField("level-cap", tr("Highest level ever"), 1, maxLevel)),
      m_awardsOnly(tickField("awards-only", tr("Only my awards count"))),
      m_startLevel(numberField("start-at", tr("New characters start at"), 1, maxLevel)),
      m_startExtras(named(button({}, ""), "start-extras", tr("They also get"))),
      m_words(named(new QPlainTextEdit, "house-rules", tr("House rules in words"))),
      m_packs(named(new RowList(false), "packs", tr("Rule packs"))),
      m_packFaults(plainLabel({}, "notice")),
      m_settings(named(new RowList, "settings", tr("Options"))),
      m_bans(new CardView("bans", tr("Bans"), CardLook::Rows)) {
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(gap);
    for (QLayout* column : {makeTable(), makeOptions(), makeBans()}) columns->addWidget(panel(column), 1);
    setFocusProxy(m_name);
    connect(&m_desk->document(), &CampaignDocument::changed, this, &CampaignForm::refresh);
}

QLayout* CampaignForm::makeTable() {
    m_name->setPlaceholderText(tr("What your players know it as"));
    for (const Advancement way : {Advancement::Either, Advancement::Experience, Advancement::Milestones})
        m_advancement->addItem(CampaignWords::advancement(way));
    m_allowed->setSpecialValueText(tr("Any"));
    m_allowed->setToolTip(tr("Nobody can level up past this until you raise it, or award a level."));
    m_awardsOnly->setToolTip(tr("Experience, coins and magic that players enter themselves are then unexplained."));
    m_startLevel->setPrefix(tr("Level "));
    m_startExtras->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_words->setPlaceholderText(tr("One rule a line. They go into the handout, and to your players' windows."));
    m_words->setTabChangesFocus(true);
    m_words->setMinimumHeight(60);
    auto* form = new QFormLayout;
    for (QWidget* field : std::initializer_list<QWidget*>{m_name, m_game, m_day, m_advancement, m_allowed, m_cap,
                                                          m_awardsOnly, m_startLevel, m_startExtras})
        form->addRow(field == m_awardsOnly ? tr("XP and loot") : field->accessibleName(), field);
    const auto follow = [this](QSpinBox* field, const std::function<void(Campaign&, int)>& set) {
        connect(field, &QSpinBox::valueChanged, this,
                [this, set](int value) { edit([&](Campaign& edited) { set(edited, value); }); });
    };
    follow(m_day, [](Campaign& edited, int day) { edited.day = day - 1; });
    follow(m_allowed, [](Campaign& edited, int level) { edited.levelAllowed = level; });
    follow(m_cap, [](Campaign& edited, int level) { edited.levelCap = level; });
    follow(m_startLevel, [](Campaign& edited, int level) { edited.start.level = level > 1 ? level : 0; });
    connect(m_name, &QLineEdit::textEdited, this,
            [this](const QString& name) { edit([&](Campaign& edited) { edited.name = name.toStdString(); }); });
    connect(m_words, &QPlainTextEdit::textChanged, this,
            [this] { edit([&](Campaign& edited) { edited.rulesInWords = m_words->toPlainText().toStdString(); }); });
    connect(m_game, &QComboBox::activated, this, [this] {
        edit([&](Campaign& edited) {
            edited.packs = m_desk->packs().forGame(m_game->game(), edited.packs, edited.published);
        });
    });
    connect(m_awardsOnly, &QCheckBox::toggled, this,
            [this](bool on) { edit([&](Campaign& edited) { edited.awardsOnly = on; }); });
    connect(m_advancement, &QComboBox::activated, this, [this](int way) {
        edit([&](Campaign& edited) { setAdvancement(edited, static_cast<Advancement>(way), m_desk->characters()); });
    });
    connect(m_startExtras, &QPushButton::clicked, this, [this] {
        if (const auto start = AwardDialog::editStart(this, *m_desk))
            edit([&](Campaign& edited) { edited.start = *start; });
    });
    auto* column = new QVBoxLayout;
    column->addWidget(plainLabel(tr("The table"), "heading"));
    column->addLayout(form);
    column->addSpacing(4);
    column->addWidget(plainLabel(m_words->accessibleName(), "heading"));
    column->addWidget(m_words, 1);
    return column;
}

QLayout* CampaignForm::makeOptions() {
    auto* column = new QVBoxLayout;
    for (RowList* list : {m_settings, m_packs}) {
        makeBare(*list);
        list->toggleOnClick();
        column->addWidget(plainLabel(list->accessibleName(), "heading"));
        column->addWidget(list, list == m_settings ? 3 : 2);
    }
    column->addWidget(m_packFaults);
    connect(m_packs, &RowList::rowToggled, this, [this](int row) {
        edit([&](Campaign& edited) {
            edited.packs = m_desk->packs().forGame(m_game->game(), edited.packs, edited.published);
            toggle(edited.packs, m_choosable.at(static_cast<std::size_t>(row)).id);
            // Homebrew has the last word.
            std::ranges::stable_partition(edited.packs,
                                          [this](const std::string& id) { return m_desk->packs().isShipped(id); });
        });
    });
    connect(m_settings, &RowList::rowToggled, this, [this](int row) {
        const Entry& setting = *rulebook().list(Kind::Setting).at(static_cast<std::size_t>(row));
        edit([&](Campaign& edited) { advanceSetting(edited, setting); });
    });
    return column;
}

QLayout* CampaignForm::makeBans() {
    QLineEdit* search = searchField("ban-search", tr("Search races, classes, feats, spells, items"));
    m_bans->searchFrom(*search);
    m_bans->setEmptyText(tr("Nothing has this name."));
    connect(m_bans, &CardView::cardActivated, this,
            [this](const QString& key) { edit([&](Campaign& edited) { toggle(edited.banned, key.toStdString()); }); });
    auto* column = new QVBoxLayout;
    column->addWidget(plainLabel(tr("Tick what is banned"), "heading"));
    column->addWidget(search);
    column->addWidget(m_bans, 1);
    return column;
}

void CampaignForm::edit(const std::function<void(Campaign&)>& change) {
    if (m_isRefreshing) return;
    Campaign edited = campaign();
    change(edited);
    m_desk->document().edit(std::move(edited));
}

void CampaignForm::refresh() {
    if (!isVisible()) return;
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    presentFields();
    presentOptions();
    presentBans();
}

void CampaignForm::presentFields() {
    // Setting a field to what it holds would move its cursor.
    const auto set = [](QSpinBox* field, int value) {
        if (field->value() != value) field->setValue(value);
    };
    if (m_name->text() != qs(campaign().name)) m_name->setText(qs(campaign().name));
    if (m_words->toPlainText() != qs(campaign().rulesInWords)) m_words->setPlainText(qs(campaign().rulesInWords));
    m_game->setGame(rulebook().game());
    set(m_day, campaign().day + 1);
    set(m_allowed, campaign().levelAllowed);
    set(m_cap, campaign().levelCap);
    set(m_startLevel, std::max(1, campaign().start.level));
    m_advancement->setCurrentIndex(static_cast<int>(campaign().advancement));
    m_awardsOnly->setChecked(campaign().awardsOnly);
    Award extras = campaign().start;
    extras.level = 0;
    const QString given = CampaignWords::award(extras, rulebook());
    constexpr qsizetype longest = 26;
    m_startExtras->setText(extras == Award{} ? tr("Add gold or items…")
                                             : asCaption(given.size() > longest ? given.left(longest) + "…" : given));
}

void CampaignForm::presentOptions() {
    QList<Row> rows;
    QStringList faults;
    m_choosable = m_desk->packs().choosable(campaign().packs, campaign().published);
    for (const Entry* setting : rulebook().list(Kind::Setting)) {
        const int value = settingValue(campaign(), *setting);
        rows.append({.title = qs(setting->name),
                     .subtitle = qs(setting->summary()),
                     .trailing = setting->defaultValue > 0 ? QString("×%1").arg(value) : QString(),
                     .mark = value != setting->defaultValue ? Mark::Ticked : Mark::Unticked});
    }
    m_settings->setRows(std::exchange(rows, {}));
    for (const PackManifest& pack : m_choosable) {
        const bool isUsed = std::ranges::count(campaign().packs, pack.id) > 0;
        const bool reachesPlayers = m_desk->packs().isShipped(pack.id) ||
                                    std::ranges::count(campaign().published, pack.id, &PublishedPack::id) > 0;
        rows.append({.title = qs(pack.name),
                     .trailing = isUsed && !reachesPlayers ? tr("publish it under Homebrew") : qs(pack.version),
                     .mark = isUsed ? Mark::Ticked : Mark::Unticked});
        if (isUsed) faults << m_desk->packs().mistakeIn(pack.id);
    }
    m_packs->setRows(std::move(rows));
    m_packFaults->setText(joinedNonEmpty(faults, "\n"));
    m_packFaults->setVisible(!m_packFaults->text().isEmpty());
}

void CampaignForm::presentBans() {
    const std::pair sources(rulebook(), campaign().banned);
    if (std::exchange(m_listed, sources) == sources) return;
    QList<Card> banned;
    QList<Card> allowed;
    for (const Entry* entry : bannable(rulebook())) {
        const bool isBanned = campaign().bans(*entry);
        QStringList aliases;
        for (const std::string& alias : entry->aliases) aliases << qs(alias);
        const QString kind = FormWords::kind(entry->kind);
        (isBanned ? banned : allowed)
            .append({.key = qs(referenceTo(*entry)),
                     .title = qs(entry->name),
                     .trailing = entry->kind == Kind::Archetype ? qs(entry->parent->name) : kind,
                     .state = isBanned ? Card::State::Taken : Card::State::Untaken,
                     .group = isBanned ? tr("Banned") : tr("Allowed"),
                     .keywords = (aliases << qs(entry->key) << kind).join(' ')});
    }
    m_bans->setCards(banned + allowed);
}

}  // namespace sheetwright::gui
