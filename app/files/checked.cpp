#include "files/checked.h"

#include <QCoreApplication>
#include <QFileInfo>

#include "files/file_kind.h"
#include "files/opened.h"
#include "files/storage.h"
#include "sheetwright/campaign/excerpt.h"
#include "wording/wording.h"

namespace sheetwright {
namespace {

/// Empty for what may hold a character.
QString reasonToPassOver(const QString& file) {
    const QFileInfo entry(file);
    // Whether it is a sheet cannot be told, so opening it gives the cause.
    if (entry.isFile() && !entry.isReadable() && file.endsWith(".json", Qt::CaseInsensitive)) return {};
    if (entry.isDir()) return QCoreApplication::translate("Storage", "a folder within the folder");
    switch (kindOf(file)) {
        case FileKind::Campaign: return QCoreApplication::translate("Storage", "a campaign");
        case FileKind::Pack: return QCoreApplication::translate("Storage", "a rule pack");
        case FileKind::Foreign: return QCoreApplication::translate("Storage", "a character of another program");
        case FileKind::Other: return QCoreApplication::translate("Storage", "not a character sheet");
        default: return {};
    }
}

}  // namespace

QList<Checked> checkFile(const QString& file, bool inFolder, const std::function<Evaluation(Character)>& evaluate) {
    if (const QString reason = inFolder ? reasonToPassOver(file) : QString(); !reason.isEmpty())
        return {{.file = file, .error = reason, .passedOver = true}};
    QList<Checked> results;
    try {
        for (const Opened& opened : openCharacters(file, evaluate))
            results.append({.file = file,
                            .evaluation = opened.evaluation,
                            .ownRules = opened.ownRules,
                            .unread = opened.warnings,
                            .pages = opened.pages});
    } catch (const ForeignPdf& error) {
        const QString reason = QCoreApplication::translate("Storage", "a PDF that carries no character");
        results.append({.file = file, .error = inFolder ? reason : Wording::error(error), .passedOver = inFolder});
    } catch (const std::runtime_error& error) {
        results.append({.file = file, .error = Wording::error(error)});
    }
    return results;
}

std::optional<Version> Checked::version() const {
    if (!evaluation) return std::nullopt;
    return Version{.judged = *evaluation, .ownRules = ownRules, .pages = pages};
}

bool copiesDiffer(const Checked& first, const Checked& second) {
    const auto earlier = first.version();
    const auto later = second.version();
    if (!earlier || !later || first.pages == Pages::Differ) return true;
    const Character& one = earlier->judged.character();
    const Character& other = later->judged.character();
    if (first.pages == Pages::None && second.pages == Pages::None) return one != other;
    const auto mayBeLeftOut = [&](const Finding& found) {
        if (found.type == Finding::Type::Item) return lacksEquipment(one) || lacksEquipment(other);
        if (found.type == Finding::Type::Pages) return !found.isUnexplained();
        // Prepared spells and companions go with their section.
        return found.type == Finding::Type::Choice && found.level == 0 && found.why != Finding::Why::PastChanged &&
               found.from.empty() != found.to.empty();
    };
    return !std::ranges::all_of(audit(*earlier, *later), mayBeLeftOut);
}

}  // namespace sheetwright
