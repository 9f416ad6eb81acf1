#include "files/data_folder.h"

#include <QDir>
#include <QStandardPaths>

#include "files/storage.h"

namespace sheetwright {

QString dataFolder() { return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sheetwright/"; }

QString dataPath(const QString& name) {
    QString path = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    QStringList folders = ("sheetwright/" + name).split('/');
    const QString file = folders.takeLast();
    for (const QString& folder : std::as_const(folders)) {
        path += "/" + folder;
        if (QDir().mkpath(path)) QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    return path + "/" + file;
}

void makePrivate(const QString& file) { QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner); }

void savePrivately(const QString& file, const QByteArray& bytes) {
    saveBytes(file, bytes);
    makePrivate(file);
}

}  // namespace sheetwright
