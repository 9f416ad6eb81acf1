#include "files/data_folder.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

#include "files/storage.h"

namespace sheetwright {

namespace {

QString dataRoot() {
    const QString home = qEnvironmentVariable(homeVariable);
    return home.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
                          : QDir(home).absolutePath();
}

}  // namespace

void placeSettings() {
    QCoreApplication::setOrganizationName("sheetwright");
    QCoreApplication::setApplicationName("sheetwright");
    if (qEnvironmentVariableIsEmpty(homeVariable)) return;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, dataRoot() + "/settings");
}

QString dataFolder() { return dataRoot() + "/sheetwright/"; }

QString dataPath(const QString& name) {
    QString path = dataRoot();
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
