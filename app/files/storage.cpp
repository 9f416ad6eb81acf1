#include "files/storage.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QSaveFile>
#include <QStandardPaths>
#include <QStringDecoder>
#include <QUuid>

#include "files/pdf_attachments.h"
#include "sheetwright/json/format_error.h"
#include "wording/wording.h"

namespace sheetwright {
namespace {

constexpr qint64 mostMebibytes = 16;
constexpr qint64 mostBytes = mostMebibytes << 20;

template <typename Read>
auto readAs(const QString& path, Read read) {
    try {
        return read();
    } catch (const FormatError& error) {
        throw FileError(path, Wording::error(error));
    }
}

/// What has outgrown a limit must not replace the last file that opens.
template <typename Read>
void saveIfReadable(const QString& path, const std::string& text, Read read) {
    refuseIfTooLarge(path, std::ssize(text));
    readAs(path, [&] { return read(text); });
    saveBytes(path, QByteArray::fromStdString(text));
}

}  // namespace

void refuseIfTooLarge(const QString& path, qint64 size) {
    if (size > mostBytes)
        throw FileError(path, QCoreApplication::translate("Storage", "larger than %1 MiB").arg(mostMebibytes));
}

QByteArray readBytes(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) throw FileError(path, file.errorString());
    refuseIfTooLarge(path, file.size());
    return file.read(file.isSequential() ? mostBytes : file.size());
}

std::string readText(const QString& path) {
    const QByteArray bytes = readBytes(path);
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decode(bytes);
    if (decode.hasError())
        throw FileError(path, QCoreApplication::translate("Storage", "not UTF-8 or UTF-16 text; save it as UTF-8"));
    return text.toStdString();
}

void saveBytes(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // On a full disk commit() alone can report success and leave a cut file; flush() does not.
    if (!(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())) {
        throw FileError(path, file.errorString());
    }
}

QString shippedPath(const QString& name) {
    // Kept, since the packs load before the window's application exists.
    static const QString programFolder = QCoreApplication::applicationDirPath();
    return QDir::cleanPath(programFolder + "/../share/sheetwright/" + name);
}

QString dataPath(const QString& name) {
    QString path = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sheetwright/" + name;
    QDir().mkpath(QFileInfo(path).path());
    return path;
}

bool isPdf(const QString& path) { return path.endsWith(".pdf", Qt::CaseInsensitive); }

QStringList sheetFilesIn(const QString& folder) {
    const QDir directory(folder);
    QStringList files = directory.entryList({"*.sheet.json", "*.pdf"}, QDir::Files, QDir::Name);
    for (QString& name : files) name = directory.filePath(name);
    return files;
}

Character asNewCharacter(Character character) {
    character.id = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    return character;
}

std::vector<Character> loadCharacters(const QString& path) {
    std::vector<Character> characters;
    for (const std::string& text :
         isPdf(path) ? attachedSheets(path, static_cast<std::size_t>(mostBytes)) : std::vector{readText(path)})
        characters.push_back(readAs(path, [&] { return readSheet(text); }));
    return characters;
}

Character loadCharacter(const QString& path) {
    std::vector<Character> characters = loadCharacters(path);
    if (characters.size() > 1)
        throw FileError(path,
                        QCoreApplication::translate("Storage", "it holds several characters, and this needs just one"));
    return std::move(characters.front());
}

Campaign loadCampaign(const QString& path) {
    return readAs(path, [&] { return readCampaign(readText(path)); });
}

void saveCampaign(const QString& path, const Campaign& campaign) {
    saveIfReadable(path, writeCampaign(campaign), readCampaign);
}

void saveCharacter(const QString& path, const Character& character) {
    saveIfReadable(path, writeSheet(character), readSheet);
}

}  // namespace sheetwright
