#include "gui/desk/desk.h"

#include "files/storage.h"
#include "gui/desk/campaign_page.h"
#include "gui/desk/handout_page.h"
#include "gui/desk/part_pages.h"
#include "gui/desk/party_downtime_page.h"
#include "gui/desk/party_page.h"
#include "gui/desk/reference_page.h"
#include "gui/desk/screen_page.h"
#include "gui/document/file_dialogs.h"
#include "gui/fight/fight_page.h"
#include "gui/homebrew/homebrew_page.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/widgets.h"
#include "wording/campaigns.h"

namespace sheetwright::gui {

Desk::Desk(PackLibrary& packs, const QList<QAction*>& commands)
    : m_model(packs, this),
      m_bar(new DeskBar(commands)),
      m_notice(new Notice("campaign-notice")),
      m_stack(new PageStack) {
    QHBoxLayout* body = sideBySide({m_stack});
    body->setContentsMargins(gap, gap, gap, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addWidget(m_notice);
    layout->addLayout(body, 1);
    connect(m_bar, &DeskBar::modeChosen, this, &Desk::goTo);
    connect(&m_bar->campaignMenu(), &QMenu::aboutToShow, this, &Desk::fillCampaignMenu);
    connect(&m_model, &DeskModel::partyChanged, this, &Desk::refresh);
    connect(&m_model.document(), &CampaignDocument::changed, this, &Desk::refresh);
    goTo(DeskMode::Party);
    refresh();
}

// The pages still write to the model as they go.
Desk::~Desk() { delete m_stack; }

QWidget* Desk::makePage(DeskMode mode) {
    switch (mode) {
        case DeskMode::Campaign: return new CampaignPage(m_model);
        case DeskMode::Screen: {
            auto* parts = new PartPages(tr("Screen"));
            auto* overview = new HandoutPage("overview", [this] { return Handouts::party(m_model.characters()); });
            parts->addPart("part-screen", tr("DM screen"), new ScreenPage(m_model));
            parts->addPart("part-overview", tr("The party's page"), overview);
            connect(&m_model, &DeskModel::partyChanged, overview, &HandoutPage::refresh);
            return parts;
        }
        case DeskMode::Homebrew: return new HomebrewPage(m_model);
        case DeskMode::Rules: return new ReferencePage(&m_model);
        case DeskMode::Fight: return new FightPage(m_model);
        case DeskMode::Downtime: return new PartyDowntimePage(m_model);
        case DeskMode::Party: break;
    }
    return new PartyPage(m_model);
}

void Desk::goTo(DeskMode mode) {
    QWidget*& page = m_pages.at(static_cast<std::size_t>(mode));
    if (page == nullptr) m_stack->addWidget(page = makePage(mode));
    // It may have changes that this page should go by.
    if (HomebrewPage* editor = homebrewPage()) editor->document().save();
    if (auto* rules = qobject_cast<ReferencePage*>(page)) rules->present(m_model.evaluate({}));
    if (mode == DeskMode::Fight) remarkOnMissingMonsters();
    m_bar->setMode(mode);
    m_stack->setCurrentWidget(page);
    m_stack->updateGeometry();
    setFocusProxy(page);
    page->setFocus();
    Q_EMIT modeChanged();
}

HomebrewPage* Desk::homebrewPage() const {
    return qobject_cast<HomebrewPage*>(m_pages.at(static_cast<std::size_t>(DeskMode::Homebrew)));
}

void Desk::remarkOnMissingMonsters() {
    PackLibrary& packs = m_model.packs();
    packs.withMonsters(m_model.campaign());
    for (const std::string& id : m_model.campaign().packs) {
        if (const QString mistake = packs.mistakeIn(id); !mistake.isEmpty())
            Q_EMIT m_model.remark(tr("Your own monsters are missing until this mistake is mended: %1").arg(mistake));
    }
}

void Desk::save(bool askForName) {
    HomebrewPage* editor = homebrewPage();
    if (editor != m_stack->currentWidget() || askForName || m_model.document().modified()) {
        m_model.save(askForName);
    } else if (editor->document().save()) {
        Q_EMIT m_model.remark(tr("Your homebrew is saved as you go. Publish gives it to your players."));
    }
}

bool Desk::mayLeave() { return (homebrewPage() == nullptr || homebrewPage()->mayLeave()) && m_model.mayLeave(); }

QUndoStack* Desk::undoStack() const {
    if (HomebrewPage* editor = homebrewPage(); editor != nullptr && editor == m_stack->currentWidget())
        return &editor->document().undoStack();
    auto* fight = qobject_cast<FightPage*>(m_stack->currentWidget());
    return fight != nullptr ? &fight->document().undoStack() : nullptr;
}

void Desk::refresh() {
    CampaignDocument& document = m_model.document();
    m_bar->present(m_model.campaign(), document.modified(), static_cast<int>(m_model.characters().size()));
    const auto load = [this] {
        const QString path = m_model.table().path;
        if (m_model.mayLeave())
            attempt(this, tr("The campaign could not be opened."), [&] { m_model.document().open(path); });
    };
    QList<RowAction> actions;
    if (document.hasLostItsFile()) actions.append({tr("Write it again"), [this] { m_model.save(false); }});
    if (document.isOutdated() || document.isFileOlder()) actions.append({tr("Load that version"), load});
    m_notice->present(document.trouble(), actions);
}

void Desk::fillCampaignMenu() {
    QMenu& menu = m_bar->campaignMenu();
    menu.clear();
    for (const Table& table : Tables::all()) {
        const bool isHere = table.path == m_model.table().path;
        const QString name = CampaignWords::name(isHere ? m_model.campaign() : table.lastRead);
        const QString text = asCaption(joinedNonEmpty({name, QFileInfo(table.path).fileName()}));
        QAction* action = menu.addAction(text, this, [this, table, isHere] {
            if (!isHere) turnTo(table);
        });
        action->setCheckable(true);
        action->setChecked(isHere);
    }
    menu.addSeparator();
    menu.addAction(tr("New Campaign"), this, [this] {
        turnTo({});
        goTo(DeskMode::Campaign);
    });
    menu.addAction(tr("Open a Campaign…"), this,
                   [this] { add(askForFiles(this, tr("Open a Campaign"), tr("Campaigns (*.json)")).mid(0, 1)); });
    menu.addAction(tr("Take This One off the Desk…"), this, &Desk::forgetCampaign);
}

void Desk::turnTo(Table table) {
    if (m_model.mayLeave()) m_model.turnTo(std::move(table));
}

void Desk::forgetCampaign() {
    const QString question = tr("Take %1 and its party off the desk? No file is deleted, and your approvals are kept.")
                                 .arg(CampaignWords::name(m_model.campaign()));
    if (ask(this, QMessageBox::Question, tr("Your campaigns"), question, QMessageBox::Yes | QMessageBox::Cancel) !=
            QMessageBox::Yes ||
        !m_model.mayLeave())
        return;
    Tables::forget(m_model.table().path);
    m_model.turnTo(Tables::all().front());
}

void Desk::openCampaign(const QString& path) {
    if (!m_model.mayLeave()) return;
    const QString failure = tr("The campaign could not be opened.");
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const auto turnToFile = [&](const Campaign& campaign) {
        // A party that had no campaign yet stays for its first.
        const Table fresh = m_model.table().path.isEmpty() ? m_model.table() : Table{};
        Table table = Tables::of(absolute, campaign).value_or(fresh);
        if (table.path != absolute && (!table.path.isEmpty() || m_model.table().path.isEmpty()))
            Tables::forget(table.path);
        table.path = absolute;
        m_model.turnTo(std::move(table));
    };
    attempt(this, failure, [&] {
        try {
            turnToFile(loadCampaign(path));
        } catch (const FileError& error) {
            const QString earlier =
                FileDialogs::offerEarlierSave(this, {FileKind::Campaign, path}, failure, Wording::error(error));
            if (earlier.isEmpty()) return;
            turnToFile(loadCampaign(earlier));
            m_model.document().recover(loadCampaign(earlier), {absolute, {}});
        }
    });
}

void Desk::recover(const Draft& draft) {
    const Campaign unsaved = loadCampaign(draft.file());
    const QString path = draft.origin().path;
    if (path != m_model.table().path) m_model.turnTo(Tables::of(path, unsaved).value_or(Table{.path = path}));
    m_model.document().recover(unsaved, draft.origin());
    goTo(DeskMode::Campaign);
}

void Desk::add(const QStringList& paths) {
    for (const QString& path : paths) {
        if (kindOf(path) == FileKind::Campaign) {
            openCampaign(path);
        } else if (kindOf(path) == FileKind::Pack) {
            goTo(DeskMode::Homebrew);
            homebrewPage()->install(path);
        } else {
            m_model.add({path});
        }
    }
}

}  // namespace sheetwright::gui
