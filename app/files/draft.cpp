#include "files/draft.h"

#include <QDir>
#include <QSettings>
#include <QUuid>

#include "files/data_folder.h"
#include "files/storage.h"

namespace sheetwright {

Draft::Draft(FileKind kind) : Draft(kind, dataPath("drafts/" + QUuid::createUuid().toString(QUuid::Id128))) {}

Draft::Draft(FileKind kind, const QString& stem) : m_kind(kind), m_stem(stem), m_lock(stem + ".lock") {
    m_lock.setStaleLockTime(0);
}

Draft::~Draft() {
    // An exception that ends the program is a crash like any other.
    if (std::uncaught_exceptions() == 0) discard();
}

std::vector<std::unique_ptr<Draft>> Draft::abandoned(FileKind kind) {
    std::vector<std::unique_ptr<Draft>> drafts;
    const QDir folder(dataPath("drafts/"));
    for (const QFileInfo& file : folder.entryInfoList({"*." + suffixOf(kind)}, QDir::Files, QDir::Time)) {
        std::unique_ptr<Draft> draft(new Draft(kind, folder.filePath(file.baseName())));
        // What a lock file says may be cut short or out of date. The system lets it be removed only if its program has
        // ended.
        draft->m_lock.removeStaleLockFile();
        if (draft->m_lock.tryLock(0)) drafts.push_back(std::move(draft));
    }
    return drafts;
}

QString Draft::file() const { return m_stem + "." + suffixOf(m_kind); }

void Draft::prepare(const Origin& origin) {
    if (!m_lock.isLocked()) m_lock.tryLock(0);
    QSettings note(m_stem + ".ini", QSettings::IniFormat);
    note.setValue("path", origin.path);
    note.setValue("fingerprint", origin.fingerprint);
    note.sync();
    makePrivate(note.fileName());
    makePrivate(m_lock.fileName());
}

void Draft::write(const Character& character, const Origin& origin) {
    prepare(origin);
    saveCharacter(file(), character);
    makePrivate(file());
}

void Draft::write(const Campaign& campaign, const Origin& origin) {
    prepare(origin);
    saveCampaign(file(), campaign);
    makePrivate(file());
}

QString Draft::setAside() {
    QFile damaged(file());
    if (!damaged.rename(dataPath("damaged/" + QFileInfo(file()).fileName()))) {
        keep();
        throw FileError(file(), damaged.errorString());
    }
    discard();
    return damaged.fileName();
}

Origin Draft::origin() const {
    const QSettings note(m_stem + ".ini", QSettings::IniFormat);
    return {note.value("path").toString(), note.value("fingerprint").toByteArray()};
}

void Draft::discard() {
    if (!m_lock.isLocked()) return;
    QFile::remove(file());
    QFile::remove(m_stem + ".ini");
    m_lock.unlock();
}

}  // namespace sheetwright
