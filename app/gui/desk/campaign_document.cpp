#include "gui/desk/campaign_document.h"

#include <QFileInfo>

#include "files/storage.h"
#include "sheetwright/campaign/house_rules.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

Campaign withPacks(Campaign campaign) {
    if (campaign.packs.empty()) campaign.packs = Character().packs;
    return campaign;
}

bool isOlder(const Campaign& one, const Campaign& other) { return one.id == other.id && one.revision < other.revision; }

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
    if (m_isFileOlder)
        return tr("%1 is an older version of the campaign than the desk has seen, so it may lack awards and answers. "
                  "The newer one stays in use.")
            .arg(QFileInfo(m_origin.path).fileName());
    if (m_isOutdated)
        return tr("Another program has changed the campaign's file. Saving will ask before replacing it.");
    return m_draftError;
}

void CampaignDocument::resume(const QString& path, Campaign lastRead) {
    m_campaign = m_saved = withPacks(std::move(lastRead));
    m_origin = {path, {}};
    m_watch.follow({path});
    lookAtFile();
}

void CampaignDocument::edit(Campaign campaign) {
    m_campaign = withPacks(std::move(campaign));
    announce();
}

void CampaignDocument::recover(Campaign campaign, Origin origin) {
    // The file's own rules have been read, and tell what is unsaved.
    m_origin = std::move(origin);
    m_campaign = withPacks(std::move(campaign));
    lookAtFile();
}

void CampaignDocument::open(const QString& path) {
    Origin seen{QFileInfo(path).absoluteFilePath(), fingerprintOf(path)};
    takeSaved(loadCampaign(path), std::move(seen));
}

void CampaignDocument::saveAs(const Origin& target) {
    Campaign campaign = revised(m_campaign, m_saved.revision);
    // What was given or answered in the meantime is no part of the edits.
    campaign.awards = m_saved.awards.size() >= campaign.awards.size() ? m_saved.awards : campaign.awards;
    LockedFile file(target);
    file.save(campaign);
    takeSaved(std::move(campaign), file.origin());
}

void CampaignDocument::amend(const std::function<void(Campaign&)>& change) {
    LockedFile file(m_origin.path);
    const Campaign onDisk = withPacks(loadCampaign(m_origin.path));
    if (isOlder(onDisk, m_saved)) throw FileError(m_origin.path, tr("this is an older version of the campaign"));
    Campaign amended = revised(onDisk, m_saved.revision);
    // An award is of today, also if the day has not been saved.
    if (m_campaign.day != m_saved.day) amended.day = m_campaign.day;
    change(amended);
    file.save(amended);
    Campaign edited = modified() ? m_campaign : amended;
    edited.id = amended.id;
    edited.revision = amended.revision;
    edited.awards = amended.awards;
    edited.answers = amended.answers;
    edited.rulings = amended.rulings;
    edited.day = amended.day;
    for (const PublishedPack& pack : amended.published) {
        const bool wasInUse =
            std::ranges::count(onDisk.packs, pack.id) > 0 && std::ranges::count(onDisk.published, pack) > 0;
        if (!wasInUse && std::ranges::count(amended.packs, pack.id) > 0) publish(edited, pack);
    }
    edited.published = amended.published;
    const bool hasSeenAll = onDisk == m_saved && !m_isOutdated;
    m_saved = std::move(amended);
    m_campaign = std::move(edited);
    if (hasSeenAll || !modified()) m_origin = file.origin();
    announce();
}

void CampaignDocument::takeSaved(Campaign campaign, Origin origin) {
    m_campaign = m_saved = withPacks(std::move(campaign));
    m_origin = std::move(origin);
    m_fileError.clear();
    m_isOutdated = false;
    m_isFileOlder = false;
    m_watch.follow({m_origin.path});
    announce();
}

void CampaignDocument::lookAtFile() {
    m_fileError.clear();
    m_isOutdated = false;
    m_isFileOlder = false;
    try {
        if (!m_origin.path.isEmpty()) {
            const QByteArray fingerprint = fingerprintOf(m_origin.path);
            Campaign onDisk = withPacks(loadCampaign(m_origin.path));
            m_isFileOlder = isOlder(onDisk, m_saved);
            if (!m_isFileOlder && !modified()) {
                m_campaign = onDisk;
                m_origin.fingerprint = fingerprint;
            }
            if (!m_isFileOlder) m_saved = std::move(onDisk);
            m_isOutdated = !m_isFileOlder && fingerprint != m_origin.fingerprint;
        }
    } catch (const FileError& error) {
        m_fileError = Wording::error(error);
    }
    announce();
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
