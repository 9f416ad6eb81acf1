#include "files/storage.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>
#include <QUuid>
#include <filesystem>

#include "files/file_kind.h"
#include "files/pdf_attachments.h"
#include "sheetwright/json/format_error.h"
#include "wording/wording.h"

namespace sheetwright {
namespace {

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
    if (size > mostFileBytes)
        throw FileError(path, QCoreApplication::translate("Storage", "larger than %1 MiB").arg(mostFileBytes >> 20));
}

QByteArray readBytes(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) throw FileError(path, file.errorString());
    refuseIfTooLarge(path, file.size());
    QByteArray bytes = file.read(file.isSequential() ? mostFileBytes : file.size());
    if (file.error() != QFile::NoError) throw FileError(path, file.errorString());
    return bytes;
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
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        throw FileError(path, QCoreApplication::translate("Storage", "this is a folder or a device, not a file"));
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) throw FileError(path, file.errorString());
    // On a full disk commit() alone can report success and leave a cut file; flush() does not. Qt has no words for a
    // write that ends early, so the cause is the system's.
    if (file.write(bytes) != bytes.size() || !file.flush()) throw FileError(path, qt_error_string());
    if (!file.commit()) throw FileError(path, file.errorString());
}

QString shippedPath(const QString& name) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" SHEETWRIGHT_DATA "/" + name);
}

bool isPdf(const QString& path) { return kindOf(path) == FileKind::Pdf; }

bool isSameFile(const QString& first, const QString& second) {
    const auto resolved = [](const QFileInfo& file) {
        return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    };
    return !first.isEmpty() && !second.isEmpty() && resolved(QFileInfo(first)) == resolved(QFileInfo(second));
}

QStringList entriesOf(const QString& folder) {
    // To QDir, a folder that may not be read is empty.
    const QDir directory(folder);
    QStringList paths;
    try {
        for (const auto& entry : std::filesystem::directory_iterator(directory.filesystemPath()))
            paths << directory.filePath(QFileInfo(entry.path()).fileName());
    } catch (const std::filesystem::filesystem_error& error) {
        throw FileError(folder, QString::fromLocal8Bit(error.code().message()));
    }
    paths.sort();
    return paths;
}

std::string idInFile(const QString& path) {
    try {
        return kindOf(path) == FileKind::Campaign ? loadCampaign(path).id : loadCharacter(path).id;
    } catch (const FileError&) {
        return {};
    }
}

bool holdsCharacter(const QString& path) {
    try {
        loadCharacter(path);
        return true;
    } catch (const FileError&) {
        return false;
    }
}

bool fileHasComments(const QString& path) {
    try {
        return hasComments(readText(path));
    } catch (const FileError&) {
        return false;
    }
}

Character asNewCharacter(Character character) {
    character.id = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    return character;
}

std::vector<Character> loadCharacters(const QString& path) {
    const FileKind kind = kindOf(path);
    if (kind == FileKind::Foreign)
        throw FileError(path,
                        QCoreApplication::translate("Storage", "a character of another program; import it first"));
    std::vector<Character> characters;
    for (const std::string& text : kind == FileKind::Pdf ? attachedSheets(path, static_cast<std::size_t>(mostFileBytes))
                                                         : std::vector{readText(path)})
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
