#include "gui/desk/party.h"

#include <QDir>
#include <QElapsedTimer>

#include "files/storage.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

/// A sheet file rather than a PDF, and then the newest.
bool isWorseSource(const Checked& first, const Checked& second) {
    const auto rank = [](const Checked& checked) {
        return std::pair(!isPdf(checked.file), QFileInfo(checked.file).lastModified());
    };
    return rank(first) < rank(second);
}

QList<Member> withCopies(QList<Checked> sameCharacter) {
    const auto best = std::ranges::max_element(sameCharacter, isWorseSource);
    QList<Member> members{Member{*best}};
    sameCharacter.erase(best);
    for (const Checked& copy : std::as_const(sameCharacter)) {
        const bool differs = copiesDiffer(copy, members.front());
        members.front().differs = members.front().differs || differs;
        members << Member{copy, members.front().file, differs};
    }
    return members;
}

QList<Member> membersOf(QList<Checked> results) {
    std::ranges::stable_partition(results, std::not_fn(&Checked::passedOver));
    QList<QList<Checked>> groups;
    std::map<std::string, qsizetype> groupOfId;
    for (const Checked& checked : std::as_const(results)) {
        const std::string id = checked.evaluation ? checked.evaluation->character().id : std::string();
        const qsizetype group = id.empty() ? groups.size() : groupOfId.try_emplace(id, groups.size()).first->second;
        if (group == groups.size()) groups.emplace_back();
        groups[group] << checked;
    }
    QList<Member> members;
    for (const QList<Checked>& group : std::as_const(groups)) members += withCopies(group);
    return members;
}

}  // namespace

Party::Party(PackLibrary& packs) : m_packs(&packs) {
    connect(&m_reader, &QTimer::timeout, this, &Party::readSome);
    connect(&m_watch, &FileWatch::changed, this, &Party::restart);
}

void Party::add(const QStringList& paths) {
    for (const QString& path : paths) m_sources << QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    m_sources.removeDuplicates();
    restart();
}

void Party::remove(const QString& file) {
    if (m_sources.removeAll(file) == 0) m_sources.removeAll(QFileInfo(file).path());
    restart();
}

void Party::setCampaign(Campaign campaign) {
    m_campaign = std::move(campaign);
    restart();
}

Evaluation Party::evaluate(Character character) const {
    return m_packs->evaluate(inCampaign(std::move(character), m_campaign));
}

std::vector<Evaluation> Party::characters() const {
    std::vector<Evaluation> readable;
    for (const Member& member : m_members) {
        if (member.evaluation && member.copyOf.isEmpty()) readable.push_back(*member.evaluation);
    }
    return readable;
}

void Party::addFolder(const QString& folder) {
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

void Party::restart() {
    m_files.clear();
    m_fresh.clear();
    for (const QString& source : std::as_const(m_sources)) {
        if (QFileInfo(source).isDir()) {
            addFolder(source);
        } else {
            m_files << source;
        }
    }
    // The system allows only so many; a folder's own watch still sees files that are replaced.
    constexpr qsizetype mostWatched = 500;
    m_watch.follow((m_sources + m_files).mid(0, mostWatched));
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
    for (const QString& file : m_files.mid(m_next))
        m_fresh.append({.file = file, .error = tr("the check was cancelled"), .passedOver = true});
    m_members = membersOf(std::exchange(m_fresh, {}));
    Q_EMIT progressed(0, 0);
    Q_EMIT changed();
}

}  // namespace sheetwright::gui
