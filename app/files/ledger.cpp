#include "files/ledger.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include "files/data_folder.h"
#include "files/file_lock.h"
#include "files/storage.h"
#include "sheetwright/json/format_error.h"
#include "wording/wording.h"

namespace sheetwright {
namespace {

constexpr const char* formatName = "sheetwright-ledger";

constexpr qsizetype mostEarlierSheets = 20;

QString goodCopyOf(const QString& path) { return path + ".copy"; }

QJsonObject readLedger(const QString& path) {
    const QJsonObject root = QJsonDocument::fromJson(QByteArray::fromStdString(readText(path))).object();
    if (root["format"] != formatName || root["version"] != 1 || !root["sheets"].isObject())
        throw FileError(path, QCoreApplication::translate("Storage", "not a ledger that this version can read"));
    return root;
}

/// Earlier sheets are seldom read, and would soon fill the file.
QJsonObject packed(QJsonObject approval) {
    approval["packed_sheet"] = QString::fromLatin1(qCompress(approval.take("sheet").toString().toUtf8()).toBase64());
    return approval;
}

QJsonObject unpackedApproval(QJsonObject approval) {
    const QByteArray bytes = QByteArray::fromBase64(approval.take("packed_sheet").toString().toLatin1());
    approval["sheet"] = QString::fromUtf8(qUncompress(bytes));
    return approval;
}

void setApproval(QJsonObject& record, QJsonObject approval) {
    QJsonArray earlier = record["earlier"].toArray();
    if (record["approved"].isObject()) earlier.prepend(packed(record["approved"].toObject()));
    if (earlier.size() > mostEarlierSheets) {
        QJsonObject oldest = earlier[mostEarlierSheets].toObject();
        oldest.remove("packed_sheet");
        earlier[mostEarlierSheets] = oldest;
    }
    approval["date"] = QDate::currentDate().toString(Qt::ISODate);
    record["approved"] = approval;
    record["earlier"] = earlier;
    record.remove("accepted");
}

template <typename Read>
auto readPart(const QString& path, const QJsonValue& text, Read read) {
    try {
        return read(text.toString().toStdString());
    } catch (const FormatError& error) {
        throw FileError(path, Wording::error(error));
    }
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
    m_root = QFile::exists(m_path) ? readLedger(m_path)
                                   : QJsonObject{{"format", formatName}, {"version", 1}, {"sheets", QJsonObject()}};
}

QJsonObject Ledger::record(const std::string& sheet) const { return m_root["sheets"][qs(sheet)].toObject(); }

void Ledger::change(const QString& part, const std::string& key, const std::function<void(QJsonObject&)>& edit) {
    const FileLock lock(m_path);
    load();
    QJsonObject root = m_root;
    QJsonObject records = root[part].toObject();
    QJsonObject entry = records[qs(key)].toObject();
    edit(entry);
    records[qs(key)] = entry;
    root[part] = records;
    const QByteArray bytes = QJsonDocument(root).toJson();
    refuseIfTooLarge(m_path, bytes.size());
    savePrivately(goodCopyOf(m_path), bytes);
    savePrivately(m_path, bytes);
    m_root = root;
}

std::optional<Approval> Ledger::approval(const std::string& sheet) const {
    const QJsonObject approved = record(sheet).value("approved").toObject();
    if (approved.isEmpty()) return std::nullopt;
    return Approval{.character = readPart(m_path, approved["sheet"], readSheet),
                    .date = QDate::fromString(approved["date"].toString(), Qt::ISODate),
                    .hasOwnRules = approved["own_rules"].toBool(),
                    .isFromPdf = approved["from_pdf"].toBool()};
}

void Ledger::approve(const Version& version, const QStringList& changes) {
    Character file = version.judged.character();
    file.portrait.clear();
    file.notes.clear();
    if (version.ownRules) {
        file.campaign = *version.ownRules;
        file.packs = version.ownRules->packs;
    }
    change("sheets", sheetKeyOf(file), [&](QJsonObject& entry) {
        setApproval(entry, {{"sheet", qs(writeSheet(file))},
                            {"level", version.judged.sheet().level},
                            {"changes", QJsonArray::fromStringList(changes)},
                            {"own_rules", version.ownRules.has_value()},
                            {"from_pdf", version.pages != Pages::None}});
    });
}

QList<PastApproval> Ledger::history(const std::string& sheet) const {
    const QJsonObject entry = record(sheet);
    QJsonArray approvals = entry["earlier"].toArray();
    if (entry["approved"].isObject()) approvals.prepend(entry["approved"]);
    QList<PastApproval> lines;
    for (const QJsonValueConstRef stored : std::as_const(approvals)) {
        const QJsonValue approval = stored;
        lines.append({.date = QDate::fromString(approval["date"].toString(), Qt::ISODate),
                      .level = approval["level"].toInt(),
                      .changes = approval["changes"].toVariant().toStringList(),
                      .hasSheet = approval["sheet"].isString() || approval["packed_sheet"].isString()});
    }
    return lines;
}

void Ledger::approveAgain(const std::string& sheet, qsizetype place) {
    change("sheets", sheet, [&](QJsonObject& entry) {
        QJsonObject earlier = entry["earlier"].toArray().at(place - 1).toObject();
        earlier.remove("changes");
        if (earlier.contains("packed_sheet")) setApproval(entry, unpackedApproval(earlier));
    });
}

std::set<std::string> Ledger::accepted(const std::string& sheet) const {
    std::set<std::string> keys;
    for (const QString& key : record(sheet).value("accepted").toVariant().toStringList())
        keys.insert(key.toStdString());
    return keys;
}

void Ledger::setAccepted(const std::string& sheet, const std::set<std::string>& keys) {
    QJsonArray list;
    for (const std::string& key : keys) list.append(qs(key));
    change("sheets", sheet, [&](QJsonObject& entry) { entry["accepted"] = list; });
}

Answers Ledger::answers(const std::string& sheet) const {
    const QJsonObject entry = record(sheet);
    Answers answers = entry.contains("answers") ? readPart(m_path, entry["answers"], readAnswers) : Answers{};
    const QJsonObject waived = entry["waived"].toObject();
    for (const QString& key : waived.keys()) answers.waivers[key.toStdString()] = waived[key].toString().toStdString();
    return answers;
}

void Ledger::setAnswers(const std::string& sheet, const Answers& answers) {
    QJsonObject waived;
    for (const auto& [key, reason] : answers.waivers) waived[qs(key)] = qs(reason);
    // The first release has given waivers a place of their own.
    Answers others = answers;
    others.waivers.clear();
    change("sheets", sheet, [&](QJsonObject& entry) {
        entry["waived"] = waived;
        entry["answers"] = qs(writeAnswers(others));
        entry["sent"] = false;
    });
}

bool Ledger::hasUnsentAnswers(const std::string& sheet) const {
    const QJsonObject entry = record(sheet);
    return entry.contains("waived") && !entry["sent"].toBool();
}

void Ledger::markAnswersSent(const std::string& sheet) {
    change("sheets", sheet, [](QJsonObject& entry) { entry["sent"] = true; });
}

QString Ledger::notes(const std::string& sheet) const { return record(sheet).value("notes").toString(); }

void Ledger::setNotes(const std::string& sheet, const QString& notes) {
    change("sheets", sheet, [&](QJsonObject& entry) { entry["notes"] = notes; });
}

std::optional<Possession> Ledger::secret(const std::string& campaignId, const std::string& itemId) const {
    const QJsonValue text = m_root["secrets"][qs(campaignId)][qs(itemId)];
    if (!text.isString()) return std::nullopt;
    return readPart(m_path, text, readPossession);
}

void Ledger::keepSecret(const std::string& campaignId, const Possession& truth) {
    change("secrets", campaignId, [&](QJsonObject& secrets) { secrets[qs(truth.id)] = qs(writePossession(truth)); });
}

}  // namespace sheetwright
