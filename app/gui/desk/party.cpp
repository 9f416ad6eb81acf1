#include "gui/desk/party.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include "files/storage.h"

namespace sheetwright::gui {

Party::Party(PackLibrary& packs) : m_packs(&packs) {
    // A program that syncs a folder writes in bursts.
    constexpr int settlingMilliseconds = 200;
    m_settling.setSingleShot(true);
    m_settling.setInterval(settlingMilliseconds);
    connect(&m_settling, &QTimer::timeout, this, &Party::restart);
    connect(&m_reader, &QTimer::timeout, this, &Party::readSome);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
}

void Party::add(const QStringList& paths) {
    for (const QString& path : paths) m_sources << QFileInfo(path).absoluteFilePath();
    m_sources.removeDuplicates();
    restart();
}

void Party::remove(const QString& file) {
    if (m_sources.removeAll(file) == 0) m_sources.removeAll(QFileInfo(file).path());
    restart();
}

void Party::setCampaign(std::optional<Campaign> campaign) {
    m_campaign = std::move(campaign);
    restart();
}

Evaluation Party::evaluate(Character character) const {
    return m_packs->evaluate(m_campaign ? inCampaign(std::move(character), *m_campaign) : std::move(character));
}

std::vector<Evaluation> Party::characters() const {
    std::vector<Evaluation> readable;
    for (const Checked& member : m_members) {
        if (member.evaluation) readable.push_back(*member.evaluation);
    }
    return readable;
}

void Party::restart() {
    m_files.clear();
    for (const QString& source : std::as_const(m_sources))
        m_files += QFileInfo(source).isDir() ? sheetFilesIn(source) : QStringList{source};
    m_files.removeDuplicates();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    // The system allows only so many; a folder's own watch still sees files that are replaced.
    constexpr qsizetype mostWatched = 500;
    if (!m_sources.isEmpty()) m_watcher.addPaths((m_sources + m_files).mid(0, mostWatched));
    m_fresh.clear();
    m_next = 0;
    m_reader.start(0);
}

void Party::readSome() {
    constexpr int sliceMilliseconds = 25;
    QElapsedTimer slice;
    for (slice.start(); m_next < m_files.size() && slice.elapsed() < sliceMilliseconds; ++m_next)
        m_fresh +=
            checkFile(m_files[m_next], !m_sources.contains(m_files[m_next]), std::bind_front(&Party::evaluate, this));
    Q_EMIT progressed(static_cast<int>(m_next), static_cast<int>(m_files.size()));
    if (m_next == m_files.size()) cancel();
}

void Party::cancel() {
    if (!m_reader.isActive()) return;
    m_reader.stop();
    m_members = std::exchange(m_fresh, {});
    Q_EMIT progressed(0, 0);
    Q_EMIT changed();
}

}  // namespace sheetwright::gui
