#include "gui/desk/party_files.h"

#include <QDir>
#include <QElapsedTimer>

#include "files/storage.h"
#include "wording/wording.h"

namespace sheetwright::gui {

PartyFiles::PartyFiles(Evaluate evaluate) : m_evaluate(std::move(evaluate)) {
    connect(&m_reader, &QTimer::timeout, this, &PartyFiles::readSome);
    connect(&m_watch, &FileWatch::changed, this, &PartyFiles::restart);
}

void PartyFiles::read(QStringList sources) {
    m_sources = std::move(sources);
    restart();
}

void PartyFiles::addFolder(const QString& folder) {
    try {
        const QStringList entries = entriesOf(folder);
        if (entries.isEmpty()) m_fresh.append({.file = folder, .error = tr("an empty folder"), .passedOver = true});
        for (const QString& entry : entries) {
            if (!m_sources.contains(entry)) m_files << entry;
        }
    } catch (const FileError& error) {
        m_fresh.append({.file = folder, .error = Wording::error(error)});
    }
}

void PartyFiles::restart() {
    m_files.clear();
    m_fresh.clear();
    for (const QString& source : std::as_const(m_sources)) {
        if (QFileInfo(source).isDir()) {
            addFolder(source);
        } else if (QFileInfo::exists(source)) {
            m_files << source;
        } else {
            m_fresh.append({.file = source, .error = tr("it is not there"), .passedOver = true});
        }
    }
    // The system allows only so many; a folder's own watch still sees files that are replaced.
    constexpr qsizetype mostWatched = 500;
    m_watch.follow((m_sources + m_files).mid(0, mostWatched));
    m_next = 0;
    m_reader.start(0);
}

void PartyFiles::readSome() {
    constexpr int sliceMilliseconds = 25;
    QElapsedTimer slice;
    for (slice.start(); m_next < m_files.size() && slice.elapsed() < sliceMilliseconds; ++m_next)
        m_fresh += checkFile(m_files[m_next], !m_sources.contains(m_files[m_next]), m_evaluate);
    Q_EMIT progressed(static_cast<int>(m_next), static_cast<int>(m_files.size()));
    if (m_next == m_files.size()) cancel();
}

void PartyFiles::cancel() {
    if (!m_reader.isActive()) return;
    m_reader.stop();
    for (const QString& file : m_files.mid(m_next))
        m_fresh.append({.file = file, .error = tr("the check was cancelled"), .passedOver = true});
    Q_EMIT progressed(0, 0);
    Q_EMIT finished(std::exchange(m_fresh, {}));
}

}  // namespace sheetwright::gui
