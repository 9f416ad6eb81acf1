#include "files/ledger.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFile>
#include <QJsonDocument>

#include "files/data_folder.h"
#include "files/file_lock.h"
#include "files/storage.h"
#include "sheetwright/json/format_error.h"
#include "wording/wording.h"

namespace sheetwright {
namespace {

constexpr const char* formatName = "sheetwright-ledger";

/// A sheet written by hand may have no id.
QString keyOf(const Character& character) {
    return QString::fromStdString(character.id.empty() ? "name:" + character.name : character.id);
}

/// Another mistake in the same place is another problem. An item stays the same one when those before it go.
QString keyOf(const Character& character, const Problem& problem) {
    QStringList place = qs(problem.path).split('/');
    if (const std::size_t index = place.value(2).toULongLong();
        place.value(1) == "inventory" && !character.inventory.at(index).id.empty())
        place[2] = qs(character.inventory[index].id);
    return QStringList{qs(idOf(problem.code)), place.join('/'),
                       qs(problem.subjectId.empty() ? problem.subject : problem.subjectId),
                       QString::number(problem.reason.actual)}
        .join(' ');
}

QString goodCopyOf(const QString& path) { return path + ".copy"; }

QJsonObject readLedger(const QString& path) {
    const QJsonObject root = QJsonDocument::fromJson(QByteArray::fromStdString(readText(path))).object();
    if (root["format"] != formatName || root["version"] != 1 || !root["sheets"].isObject())
        throw FileError(path, QCoreApplication::translate("Storage", "not a ledger that this version can read"));
    return root["sheets"].toObject();
}

}  // namespace

Ledger::Ledger(QString path) : m_path(std::move(path)) {
    load();
    // For one that has no copy yet; an existing one is not replaced.
    makePrivate(m_path);
    QFile::copy(m_path, goodCopyOf(m_path));
}

bool Ledger::hasGoodCopy(const QString& path) {
    try {
        readLedger(goodCopyOf(path));
        return true;
    } catch (const FileError&) {
        return false;
    }
}

QString Ledger::setAside(const QString& path) {
    const FileLock lock(path);
    QFile damaged(path);
    if (!damaged.rename(dataPath(QString("damaged/ledger-%1.json").arg(QDateTime::currentMSecsSinceEpoch()))))
        throw FileError(path, damaged.errorString());
    if (hasGoodCopy(path)) savePrivately(path, readBytes(goodCopyOf(path)));
    return damaged.fileName();
}

void Ledger::load() {
    if (QFile::exists(m_path)) m_sheets = readLedger(m_path);
}

QJsonObject Ledger::record(const Character& character) const { return m_sheets[keyOf(character)].toObject(); }

void Ledger::store(const Character& character, const QString& key, const QJsonValue& value) {
    QJsonObject entry = record(character);
    entry[key] = value;
    QJsonObject sheets = m_sheets;
    sheets[keyOf(character)] = entry;
    const QByteArray bytes =
        QJsonDocument(QJsonObject{{"format", formatName}, {"version", 1}, {"sheets", sheets}}).toJson();
    refuseIfTooLarge(m_path, bytes.size());
    savePrivately(goodCopyOf(m_path), bytes);
    savePrivately(m_path, bytes);
    m_sheets = sheets;
}

std::optional<Approval> Ledger::approval(const Character& character) const {
    const QJsonObject approved = record(character).value("approved").toObject();
    if (approved.isEmpty()) return std::nullopt;
    try {
        return Approval{readSheet(approved["sheet"].toString().toStdString()),
                        QDate::fromString(approved["date"].toString(), Qt::ISODate)};
    } catch (const FormatError& error) {
        throw FileError(m_path, Wording::error(error));
    }
}

void Ledger::approve(const Character& character) {
    const FileLock lock(m_path);
    load();
    Character plain = character;
    plain.portrait.clear();
    store(character, "approved",
          QJsonObject{{"date", QDate::currentDate().toString(Qt::ISODate)},
                      {"sheet", QString::fromStdString(writeSheet(plain))}});
}

std::optional<QString> Ledger::waiver(const Character& character, const Problem& problem) const {
    const QJsonValue note = record(character).value("waived").toObject().value(keyOf(character, problem));
    return note.isString() ? std::optional(note.toString()) : std::nullopt;
}

void Ledger::waive(const Character& character, const Problem& problem, const std::optional<QString>& note) {
    const FileLock lock(m_path);
    load();
    QJsonObject waived = record(character).value("waived").toObject();
    waived.insert(keyOf(character, problem), note ? QJsonValue(*note) : QJsonValue(QJsonValue::Undefined));
    store(character, "waived", waived);
}

}  // namespace sheetwright
