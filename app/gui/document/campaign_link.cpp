#include "gui/document/campaign_link.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

#include "files/storage.h"
#include "sheetwright/campaign/house_rules.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

/// Someone else chose the id, so it is no key as it stands.
QString settingFor(const Campaign& campaign) {
    const QByteArray name = QByteArray::fromStdString(campaign.id.empty() ? campaign.name : campaign.id);
    return "campaign-files/" + QString::fromLatin1(QCryptographicHash::hash(name, QCryptographicHash::Sha1).toHex());
}

}  // namespace

CampaignLink::CampaignLink(Document& document) : m_document(&document) {
    const auto lookIfMoved = [this] {
        const Campaign& copy = m_document->character().campaign;
        if (m_lookedFor != qs(copy.id + "\n" + copy.name) + m_document->path()) look();
    };
    connect(m_document, &Document::changed, this, lookIfMoved);
    connect(m_document, &Document::placed, this, lookIfMoved);
    connect(&m_watch, &FileWatch::changed, this, &CampaignLink::look);
}

void CampaignLink::remember(const Campaign& campaign, const QString& path) {
    QSettings().setValue(settingFor(campaign), QFileInfo(path).absoluteFilePath());
}

void CampaignLink::forget() {
    QSettings().remove(settingFor(m_document->character().campaign));
    look();
}

void CampaignLink::look() {
    const Campaign& copy = m_document->character().campaign;
    m_lookedFor = qs(copy.id + "\n" + copy.name) + m_document->path();
    m_campaign.reset();
    m_trouble.clear();
    const bool isMember = !copy.id.empty() || !copy.name.empty();
    const QString known = isMember ? QSettings().value(settingFor(copy)).toString() : QString();
    QStringList folders;
    QStringList files{known};
    for (const QString& neighbour : {known, isMember ? m_document->path() : QString()}) {
        if (neighbour.isEmpty()) continue;
        const QDir folder = QFileInfo(neighbour).dir();
        folders << folder.path();
        for (const QFileInfo& file : folder.entryInfoList({"*campaign*.json"}, QDir::Files))
            files << file.absoluteFilePath();
    }
    files.removeAll(QString());
    files.removeDuplicates();
    QString newest;
    for (const QString& file : std::as_const(files)) {
        try {
            Campaign found = loadCampaign(file);
            if (!isSameCampaign(found, copy) || (m_campaign && found.revision <= m_campaign->revision)) continue;
            m_campaign = std::move(found);
            newest = file;
        } catch (const FileError& error) {
            if (file == known)
                m_trouble =
                    tr("The campaign's file is missing or cannot be read: %1. Your sheet keeps the rules that it has.")
                        .arg(Wording::error(error));
        }
    }
    m_hasLostItsFile = !m_trouble.isEmpty();
    if (m_campaign && m_campaign->revision < copy.revision) {
        m_campaign.reset();
        if (m_trouble.isEmpty())
            m_trouble = tr("%1 is an older version of the campaign than your sheet has, so it is not used.")
                            .arg(QFileInfo(newest).fileName());
    } else if (m_campaign) {
        m_trouble.clear();
        if (newest != known) remember(copy, newest);
    }
    m_watch.follow(folders + files);
    if (m_campaign) m_document->followPacks(m_campaign->published);
    Q_EMIT changed();
}

}  // namespace sheetwright::gui
