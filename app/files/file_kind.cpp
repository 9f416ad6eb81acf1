#include "files/file_kind.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

#include "files/storage.h"

namespace sheetwright {
namespace {

constexpr qint64 headBytes = 1024;

/// Empty for what is not a plain file, since a look into a pipe would use up its content.
QString beginningOf(const QString& path, qint64 most) {
    QFile file(path);
    const QFileInfo info(path);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly)) return {};
    const QByteArray bytes = file.read(std::min(most, info.size()));
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
}

bool beginsAsJson(const QString& text) {
    static const QRegularExpression opening(R"(^\s*(\[\s*)?(\{|//|/\*))");
    return text.contains(opening);
}

FileKind kindByFormat(const QString& text) {
    static const QString pattern = R"(["“”]format["“”]\s*:\s*["“”]\s*sheetwright-%1\s*["“”])";
    static const QRegularExpression sheet(pattern.arg("sheet"), QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression campaign(pattern.arg("campaign"), QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression pack(pattern.arg("pack"), QRegularExpression::CaseInsensitiveOption);
    // A sheet may hold a campaign, and that a pack, but never the other way round.
    if (text.contains(sheet)) return FileKind::Sheet;
    if (text.contains(campaign)) return FileKind::Campaign;
    if (text.contains(pack)) return FileKind::Pack;
    // Keys that D&D Beyond or Foundry write, and that none of our files has.
    static const QRegularExpression foreign(
        R"re("(baseHitPoints|overrideStats|readonlyUrl|prototypeToken)"\s*:|"type"\s*:\s*"(character|npc)")re");
    return text.contains(foreign) ? FileKind::Foreign : FileKind::Other;
}

FileKind kindByName(const QString& name) {
    // Such as the "._Orla.sheet.json" that macOS puts beside a file.
    if (name.startsWith('.')) return FileKind::Other;
    if (name.endsWith(".pdf")) return FileKind::Pdf;
    if (name.endsWith(".dnd5e")) return FileKind::Foreign;
    if (!name.endsWith(".json")) return FileKind::Other;
    if (name.endsWith(".pack.json")) return FileKind::Pack;
    if (name.contains(".sheet.") || name.contains(".sheet ")) return FileKind::Sheet;
    return name.contains(".campaign.") || name.contains(".campaign ") ? FileKind::Campaign : FileKind::Other;
}

}  // namespace

FileKind kindOf(const QString& path) {
    const QString head = beginningOf(path, headBytes);
    if (beginsAsJson(head)) {
        if (kindByFormat(head) == FileKind::Sheet) return FileKind::Sheet;
        const FileKind kind = kindByFormat(beginningOf(path, mostFileBytes));
        if (kind != FileKind::Other) return kind;
    } else if (head.contains("%PDF-")) {
        return FileKind::Pdf;
    } else if (head.trimmed().startsWith('<') && head.contains("<character")) {
        return FileKind::Foreign;
    }
    return kindByName(QFileInfo(path).fileName().toLower());
}

QString suffixOf(FileKind kind) {
    if (kind == FileKind::Pack) return "pack.json";
    return kind == FileKind::Campaign ? "campaign.json" : "sheet.json";
}

bool looksLikeJson(const QString& path) { return beginsAsJson(beginningOf(path, headBytes)); }

}  // namespace sheetwright
