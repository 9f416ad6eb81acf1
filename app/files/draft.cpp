#include "files/draft.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>
#include <QUuid>

#include "files/storage.h"

namespace sheetwright {

QByteArray fingerprintOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return !path.isEmpty() && file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result().toHex()
                                                                                    : QByteArray();
}

Draft::Draft() : Draft(dataPath("drafts/" + QUuid::createUuid().toString(QUuid::Id128))) {}

Draft::Draft(const QString& stem) : m_stem(stem), m_lock(stem + ".lock") { m_lock.setStaleLockTime(0); }

Draft::~Draft() { discard(); }

std::vector<std::unique_ptr<Draft>> Draft::abandoned() {
    std::vector<std::unique_ptr<Draft>> drafts;
    for (const QFileInfo& file : QDir(dataPath("drafts/")).entryInfoList({"*.sheet.json"}, QDir::Files, QDir::Time)) {
        std::unique_ptr<Draft> draft(new Draft(file.dir().filePath(file.baseName())));
        if (draft->m_lock.tryLock(0)) drafts.push_back(std::move(draft));
    }
    return drafts;
}

void Draft::write(const Character& character, const Origin& origin) {
    if (!m_lock.isLocked()) m_lock.tryLock(0);
    {
        QSettings note(m_stem + ".ini", QSettings::IniFormat);
        note.setValue("path", origin.path);
        note.setValue("fingerprint", origin.fingerprint);
    }
    saveCharacter(m_stem + ".sheet.json", character);
}

Character Draft::character() const { return loadCharacter(m_stem + ".sheet.json"); }

Origin Draft::origin() const {
    const QSettings note(m_stem + ".ini", QSettings::IniFormat);
    return {note.value("path").toString(), note.value("fingerprint").toByteArray()};
}

void Draft::discard() {
    if (!m_lock.isLocked() || m_stem.isEmpty()) return;
    QFile::remove(m_stem + ".sheet.json");
    QFile::remove(m_stem + ".ini");
    m_lock.unlock();
}

}  // namespace sheetwright
