#include "files/storage.h"

#include <QCoreApplication>
#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>

#include "sheetwright/format_error.h"

namespace sheetwright {
namespace {

constexpr qint64 mostMebibytes = 16;
constexpr qint64 mostBytes = mostMebibytes << 20;

}  // namespace

std::string readText(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) throw FileError(path, file.errorString());
    if (file.size() > mostBytes)
        throw FileError(path, QCoreApplication::translate("Storage", "larger than %1 MiB").arg(mostMebibytes));
    const QByteArray bytes = file.read(file.isSequential() ? mostBytes : file.size());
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

Character loadCharacter(const QString& path) {
    try {
        return readSheet(readText(path));
    } catch (const FormatError& error) {
        throw FileError(path, QString::fromUtf8(error.what()));
    }
}

void saveCharacter(const QString& path, const Character& character) {
    saveBytes(path, QByteArray::fromStdString(writeSheet(character)));
}

}  // namespace sheetwright
