#include "files/pack_saving.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include "files/data_folder.h"
#include "files/pack_folders.h"
#include "files/storage.h"
#include "sheetwright/homebrew/pack_draft.h"
#include "wording/wording.h"

namespace sheetwright {

PackFiles readPackFolder(const QString& folder) {
    PackFiles files;
    const QDir directory(folder);
    for (const QString& path : contentsOfPack(folder).files)
        files.push_back({.name = directory.relativeFilePath(path).toStdString(), .text = readText(path)});
    std::ranges::sort(files, {}, &PackFile::name);
    return files;
}

void savePackFolder(const QString& folder, const PackFiles& before, const PackFiles& after) {
    for (const PackFile& file : after) {
        if (std::ranges::count(before, file) > 0) continue;
        const QString path = folder + "/" + qs(file.name);
        QDir().mkpath(QFileInfo(path).path());
        saveBytes(path, QByteArray::fromStdString(file.text));
    }
    for (const PackFile& file : before) {
        if (std::ranges::count(after, file.name, &PackFile::name) > 0) continue;
        QFile gone(folder + "/" + qs(file.name));
        if (gone.exists() && !gone.remove()) throw FileError(gone.fileName(), gone.errorString());
    }
}

QString newPackFolder(const std::string& id) {
    // The prefix keeps clear of the names that Windows reserves, such as "con".
    const QString stem = dataPath("packs/pack-" + qs(homebrew::idFromName(id, "new")));
    QString folder = stem;
    for (int number = 2; QFileInfo::exists(folder); ++number) folder = stem + "-" + QString::number(number);
    return folder;
}

void keepPackVersion(const QString& folder, const PackFiles& files, BackupSeries series) {
    QJsonObject texts;
    for (const PackFile& file : files) texts[qs(file.name)] = qs(file.text);
    if (!files.empty())
        keepBackup({FileKind::Pack, folder}, series, QJsonDocument(QJsonObject{{"files", texts}}).toJson(),
                   QDateTime::currentDateTime());
}

QList<Backup> packVersionsOf(const QString& folder) { return backupsOf({FileKind::Pack, folder}); }

PackFiles readPackVersion(const QString& file) {
    const QJsonObject texts = QJsonDocument::fromJson(readBytes(file)).object().value("files").toObject();
    if (!texts.contains(manifestName))
        throw FileError(file, QCoreApplication::translate("Storage", "this version is damaged"));
    PackFiles files;
    for (const QString& name : texts.keys())
        files.push_back({.name = name.toStdString(), .text = texts[name].toString().toStdString()});
    std::ranges::sort(files, {}, &PackFile::name);
    return files;
}

}  // namespace sheetwright
