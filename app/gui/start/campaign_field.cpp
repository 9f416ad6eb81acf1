#include "gui/start/campaign_field.h"

#include <QFileInfo>

#include "files/storage.h"
#include "gui/document/campaign_link.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/widgets.h"
#include "gui/start/recent_files.h"
#include "wording/wording.h"

namespace sheetwright::gui {

CampaignField::CampaignField() : m_box(choiceField("start-campaign", tr("Campaign"))) {
    m_box->setMinimumContentsLength(9);
    setLayout(sideBySide({plainLabel(tr("Campaign"), "small"), m_box}));
    layout()->setContentsMargins({});
    connect(m_box, &QComboBox::activated, this, &CampaignField::follow);
}

void CampaignField::refresh() {
    m_campaigns.clear();
    m_box->clear();
    m_box->addItem(tr("None"), QString());
    const QStringList paths = RecentFiles::campaigns().paths() << RecentFiles::deskCampaign();
    for (const QString& path : paths) {
        if (path.isEmpty() || m_campaigns.contains(path)) continue;
        try {
            const Campaign& loaded = m_campaigns.emplace(path, loadCampaign(path)).first->second;
            m_box->addItem(loaded.name.empty() ? QFileInfo(path).fileName() : qs(loaded.name), path);
        } catch (const FileError&) {
            // It is offered again once it can be read.
            continue;
        }
    }
    m_box->addItem(tr("Choose a file…"));
    if (!m_campaigns.contains(m_chosenPath)) m_chosenPath.clear();
    m_box->setCurrentIndex(m_chosenPath.isEmpty() ? 0 : m_box->findData(m_chosenPath));
}

std::optional<Campaign> CampaignField::campaign() const {
    const auto found = m_campaigns.find(m_chosenPath);
    return found != m_campaigns.end() ? std::optional(found->second) : std::nullopt;
}

void CampaignField::follow(int index) {
    if (index == m_box->count() - 1) {
        chooseFile();
    } else {
        m_chosenPath = m_box->itemData(index).toString();
    }
    refresh();
    if (const auto chosen = campaign()) CampaignLink::remember(*chosen, m_chosenPath);
    Q_EMIT changed();
}

void CampaignField::chooseFile() {
    const QStringList files = askForFiles(this, tr("Join a Campaign"), tr("Campaigns (*.json)"));
    if (files.isEmpty()) return;
    if (attempt(this, tr("The campaign could not be opened."), [&] { loadCampaign(files.front()); }))
        choose(files.front());
}

void CampaignField::choose(const QString& path) {
    m_chosenPath = path;
    RecentFiles::campaigns().remember(m_chosenPath);
}

}  // namespace sheetwright::gui
