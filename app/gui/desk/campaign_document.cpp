#include "gui/desk/campaign_document.h"

#include <QFileInfo>
#include <QSettings>
#include <QUuid>

#include "files/storage.h"
#include "sheetwright/json/format_error.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

Campaign withPacks(Campaign campaign) {
    if (campaign.packs.empty()) campaign.packs = Character().packs;
    return campaign;
}

Campaign rememberedRules() {
    try {
        return readCampaign(QSettings().value("campaign-rules").toString().toStdString());
    } catch (const FormatError&) {
        return {};
    }
}

}  // namespace

CampaignDocument::CampaignDocument() : m_campaign(withPacks({})), m_saved(m_campaign) {
    connect(&m_watch, &FileWatch::changed, this, &CampaignDocument::lookAtFile);
}

QString CampaignDocument::trouble() const {
    if (!m_fileError.isEmpty()) {
        const QString instead = m_campaign == withPacks({})
                                    ? tr("The party is checked by the book's rules alone.")
                                    : tr("The party is still checked by the rules under Campaign.");
        return tr("The campaign's file is missing or cannot be read: %1.").arg(m_fileError) + " " + instead;
    }
    if (m_isOutdated)
        return tr("Another program has changed the campaign's file. Saving will ask before replacing it.");
    return m_draftError;
}

void CampaignDocument::resume() {
    const QString path = QSettings().value("campaign").toString();
    if (path.isEmpty()) return;
    m_campaign = m_saved = withPacks(rememberedRules());
    m_origin = {path, {}};
    m_watch.follow({path});
    lookAtFile();
}

void CampaignDocument::clear() { takeSaved({}, {}); }

void CampaignDocument::edit(Campaign campaign) {
    m_campaign = withPacks(std::move(campaign));
    announce();
}

void CampaignDocument::recover(Campaign campaign, Origin origin) {
    takeSaved({}, std::move(origin));
    // The file's own rules are read first, since they tell what is unsaved.
    const Origin edited = m_origin;
    lookAtFile();
    m_origin = edited;
    m_campaign = withPacks(std::move(campaign));
    lookAtFile();
}

void CampaignDocument::open(const QString& path) {
    Origin seen{QFileInfo(path).absoluteFilePath(), fingerprintOf(path)};
    takeSaved(loadCampaign(path), std::move(seen));
}

void CampaignDocument::saveAs(const Origin& target) {
    Campaign campaign = m_campaign;
    if (campaign.id.empty()) campaign.id = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    LockedFile file(target);
    file.save(campaign);
    takeSaved(std::move(campaign), file.origin());
}

void CampaignDocument::takeSaved(Campaign campaign, Origin origin) {
    m_campaign = m_saved = withPacks(std::move(campaign));
    m_origin = std::move(origin);
    m_fileError.clear();
    m_isOutdated = false;
    m_watch.follow({m_origin.path});
    QSettings settings;
    settings.setValue("campaign", m_origin.path);
    settings.setValue("campaign-rules", qs(writeCampaign(m_saved)));
    announce();
}

void CampaignDocument::lookAtFile() {
    m_fileError.clear();
    m_isOutdated = false;
    try {
        if (m_origin.path.isEmpty()) {
            announce();
        } else if (modified()) {
            m_saved = withPacks(loadCampaign(m_origin.path));
            m_isOutdated = fingerprintOf(m_origin.path) != m_origin.fingerprint;
            announce();
        } else {
            open(m_origin.path);
        }
    } catch (const FileError& error) {
        m_fileError = Wording::error(error);
        announce();
    }
}

void CampaignDocument::announce() {
    m_draftError.clear();
    try {
        if (modified()) {
            m_draft.write(m_campaign, m_origin);
        } else {
            m_draft.discard();
        }
    } catch (const FileError& error) {
        m_draftError = tr("Unsaved work could not be put aside: %1").arg(Wording::error(error));
    }
    Q_EMIT changed();
}

}  // namespace sheetwright::gui
