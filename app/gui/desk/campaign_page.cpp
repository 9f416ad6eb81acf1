#include "gui/desk/campaign_page.h"

#include <QFileInfo>
#include <QGridLayout>

#include "files/storage.h"
#include "gui/document/file_dialogs.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/entry_text.h"
#include "sheetwright/campaign/house_rules.h"

namespace sheetwright::gui {
namespace {

constexpr std::array bannableKinds{Kind::Race, Kind::Class, Kind::Archetype, Kind::Background,
                                   Kind::Feat, Kind::Spell, Kind::MagicItem};

template <typename T>
void toggle(std::vector<T>& list, const T& value) {
    if (std::erase(list, value) == 0) list.push_back(value);
}

}  // namespace

CampaignPage::CampaignPage(PackLibrary& packs, CampaignDocument& document)
    : m_library(&packs),
      m_document(&document),
      m_name(named(new QLineEdit, "campaign-name", tr("Name of the campaign"))),
      m_cap(numberField("level-cap", tr("Level cap"), 1, maxLevel)),
      m_file(plainLabel({}, "muted")),
      m_packs(named(new RowList, "packs", tr("Rule packs"))),
      m_settings(named(new RowList, "settings", tr("Settings"))),
      m_kind(choiceField("ban-kind", tr("What to ban"))),
      m_search(searchField("ban-search", tr("Search"))),
      m_bans(named(new RowList(false), "bans", tr("Banned"))) {
    m_name->setPlaceholderText(m_name->accessibleName());
    m_cap->setPrefix(tr("Level cap "));
    m_kind->addItems({tr("Races"), tr("Classes"), tr("Archetypes"), tr("Backgrounds"), tr("Feats"), tr("Spells"),
                      tr("Magic items")});
    QPushButton* newButton = button(tr("New"), "new-campaign");
    QPushButton* restoreButton = button(tr("Earlier saves…"), "restore-campaign");
    QPushButton* openButton = button(tr("Open…"), "open-campaign");
    QPushButton* saveButton = button(tr("Save…"), "save-campaign", true);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 8, 0, 0);
    grid->addLayout(sideBySide({m_name, m_cap, newButton, openButton, restoreButton, saveButton}), 0, 0, 1, 2);
    grid->addWidget(m_file, 1, 0, 1, 2);
    grid->addWidget(plainLabel(m_packs->accessibleName(), "heading"), 2, 0);
    grid->addWidget(m_packs, 3, 0);
    grid->addWidget(plainLabel(m_settings->accessibleName(), "heading"), 4, 0);
    grid->addWidget(m_settings, 5, 0);
    grid->addLayout(sideBySide({plainLabel(m_bans->accessibleName(), "heading"), m_kind, m_search}), 2, 1);
    grid->addWidget(m_bans, 3, 1, 3, 1);
    grid->setRowStretch(3, 1);
    grid->setRowStretch(5, 2);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);

    connect(m_name, &QLineEdit::textEdited, this,
            [this](const QString& name) { edit([&](Campaign& edited) { edited.name = name.toStdString(); }); });
    connect(m_cap, &QSpinBox::valueChanged, this,
            [this](int cap) { edit([&](Campaign& edited) { edited.levelCap = cap; }); });
    connect(m_packs, &RowList::rowToggled, this, &CampaignPage::togglePack);
    connect(m_settings, &RowList::rowToggled, this, &CampaignPage::toggleSetting);
    connect(m_bans, &RowList::rowToggled, this, &CampaignPage::toggleBan);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &CampaignPage::listBans);
    connect(m_search, &QLineEdit::textChanged, this, &CampaignPage::listBans);
    connect(m_document, &CampaignDocument::changed, this, &CampaignPage::refresh);
    connect(newButton, &QPushButton::clicked, this, [this] {
        if (mayClose()) m_document->clear();
    });
    connect(restoreButton, &QPushButton::clicked, this, &CampaignPage::restoreEarlierSave);
    connect(saveButton, &QPushButton::clicked, this, &CampaignPage::save);
    connect(openButton, &QPushButton::clicked, this, [this] {
        const QStringList files =
            mayClose() ? askForFiles(this, tr("Open a Campaign"), tr("Campaigns (*.json)")) : QStringList();
        if (!files.isEmpty()) open(files.front());
    });
    refresh();
}

void CampaignPage::edit(const std::function<void(Campaign&)>& change) {
    Campaign edited = campaign();
    change(edited);
    m_document->edit(std::move(edited));
}

void CampaignPage::open(const QString& path) {
    const QString failure = tr("The campaign could not be opened.");
    attempt(this, failure, [&] {
        try {
            m_document->open(path);
        } catch (const FileError& error) {
            const QString earlier =
                FileDialogs::offerEarlierSave(this, {FileKind::Campaign, path}, failure, Wording::error(error));
            if (!earlier.isEmpty())
                m_document->recover(loadCampaign(earlier), {QFileInfo(path).absoluteFilePath(), {}});
        }
    });
}

bool CampaignPage::save() {
    const QString present = m_document->origin().path;
    const QString newName = m_name->text().isEmpty() ? "table" : m_name->text();
    const QString path = askForTarget(this, tr("Save the Campaign"), present.isEmpty() ? newName : QString(),
                                      "campaign.json", tr("Campaigns (*.campaign.json)"), present);
    if (path.isEmpty()) return false;
    const std::optional<Origin> target = FileDialogs::confirmTarget(this, path, m_document->origin());
    return target && attempt(this, tr("The campaign was not saved."), [&] { m_document->saveAs(*target); });
}

void CampaignPage::restoreEarlierSave() {
    // Unlike a sheet, a campaign has no undo.
    if (!mayClose()) return;
    const QString earlier = FileDialogs::chooseEarlierSave(
        this, {FileKind::Campaign, m_document->origin().path, campaign().id}, writeCampaign(campaign()));
    if (!earlier.isEmpty())
        attempt(this, tr("The campaign could not be opened."), [&] { m_document->edit(loadCampaign(earlier)); });
}

bool CampaignPage::mayClose() {
    if (!m_document->modified()) return true;
    const int answer = ask(this, QMessageBox::Question, tr("Unsaved Changes"), tr("Save the changes to the campaign?"),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void CampaignPage::togglePack(int row) {
    edit([&](Campaign& edited) { toggle(edited.packs, m_choosable.at(static_cast<std::size_t>(row)).id); });
}

void CampaignPage::toggleSetting(int row) {
    const Entry& setting = *rulebook().list(Kind::Setting).at(static_cast<std::size_t>(row));
    edit([&](Campaign& edited) { advanceSetting(edited, setting); });
}

void CampaignPage::toggleBan(int row) {
    const Entry& entry = *m_bannable.at(static_cast<std::size_t>(row));
    edit([&](Campaign& edited) { toggle(edited.banned, referenceTo(entry.kind, entry.id)); });
}

void CampaignPage::refresh() {
    const QSignalBlocker quiet(m_cap);
    if (m_name->text() != qs(campaign().name)) m_name->setText(qs(campaign().name));
    m_cap->setValue(campaign().levelCap);
    QList<Row> rows;
    m_choosable = m_library->choosable(campaign().packs);
    for (const PackManifest& pack : m_choosable)
        rows.append({.title = qs(pack.name),
                     .subtitle = qs(pack.id + " " + pack.version),
                     .mark = std::ranges::count(campaign().packs, pack.id) > 0 ? Mark::Ticked : Mark::Unticked});
    m_packs->setRows(std::exchange(rows, {}));
    for (const Entry* setting : rulebook().list(Kind::Setting)) {
        rows.append(
            {.title = qs(setting->name),
             .subtitle = qs(setting->summary()),
             .trailing = setting->defaultValue > 0 ? QString("×%1").arg(settingValue(campaign(), *setting)) : QString(),
             .mark = settingValue(campaign(), *setting) != setting->defaultValue ? Mark::Ticked : Mark::Unticked});
    }
    m_settings->setRows(std::move(rows));
    QStringList notes{
        tr("The party is checked by these rules. Hand the saved file to your players; they use it with Character ▸ "
           "Join Campaign.")};
    if (m_document->modified()) notes << tr("There are unsaved changes.");
    m_file->setText((notes + m_library->takeFaults()).join(' '));
    listBans();
}

void CampaignPage::listBans() {
    m_bannable = rulebook().list(bannableKinds.at(static_cast<std::size_t>(m_kind->currentIndex())));
    std::erase_if(m_bannable, [search = folded(m_search->text())](const Entry* entry) {
        return !EntryText::matches(*entry, search);
    });
    QList<Row> rows;
    for (const Entry* entry : m_bannable)
        rows.append({.title = qs(entry->name),
                     .trailing = campaign().bans(*entry) ? tr("banned") : QString(),
                     .mark = campaign().bans(*entry) ? Mark::Ticked : Mark::Unticked});
    m_bans->setRows(std::move(rows));
}

}  // namespace sheetwright::gui
