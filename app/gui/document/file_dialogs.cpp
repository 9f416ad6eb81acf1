#include "gui/document/file_dialogs.h"

#include <QFileInfo>
#include <QInputDialog>

#include "files/data_folder.h"
#include "files/storage.h"
#include "gui/kit/dialogs.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

struct Version {
    QString name;
    std::string text;
};

/// Throws FileError.
Version versionIn(const QString& file) {
    if (kindOf(file) == FileKind::Campaign) {
        const Campaign campaign = loadCampaign(file);
        return {qs(campaign.name).simplified(), writeCampaign(campaign)};
    }
    const Character character = loadCharacter(file);
    return {Wording::name(character), writeSheet(character)};
}

struct EarlierSaves {
    QStringList labels;
    QStringList files;
};

EarlierSaves earlierSavesOf(const BackupOwner& owner, const std::string& current) {
    EarlierSaves saves;
    for (const Backup& backup : backupsOf(owner)) {
        try {
            const Version version = versionIn(backup.file);
            if (version.text == current) continue;
            const QString when =
                QString("%1. %2 %3")
                    .arg(saves.labels.size() + 1)
                    .arg(QLocale().toString(backup.saved.date(), QLocale::LongFormat), backup.saved.time().toString());
            saves.labels << joinedNonEmpty({when, version.name.left(40)});
            saves.files << backup.file;
        } catch (const FileError& error) {
            // A damaged file is kept too before it is replaced, but there is nothing to restore from it.
            qInfo("not offered: %s", error.what());
        }
    }
    return saves;
}

QString chooseAmong(QWidget* parent, const EarlierSaves& saves) {
    bool answered = false;
    const QString label =
        QInputDialog::getItem(parent, FileDialogs::tr("Earlier Saves"),
                              FileDialogs::tr("Restore the version saved on:"), saves.labels, 0, false, &answered);
    return answered ? saves.files.at(saves.labels.indexOf(label)) : QString();
}

}  // namespace

std::optional<Origin> FileDialogs::confirmTarget(QWidget* parent, const QString& path, const Origin& opened) {
    Origin target{path, fingerprintOf(path)};
    const auto agrees = [&](const QString& title, const QString& question, QMessageBox::StandardButton yes) {
        return ask(parent, QMessageBox::Warning, title, question, yes | QMessageBox::Cancel) == yes;
    };
    const bool isChanged =
        QFileInfo::exists(path) && isSameFile(path, opened.path) && target.fingerprint != opened.fingerprint;
    if (isChanged && !agrees(tr("Changed on Disk"),
                             tr("%1 has been changed by another program. Replace that version with this one? It stays "
                                "among the earlier saves.")
                                 .arg(path),
                             QMessageBox::Yes))
        return std::nullopt;
    if (fileHasComments(path) &&
        !agrees(tr("Comments"),
                tr("%1 has comments, which saving drops. A copy with them is kept for good in %2. Save all the same?")
                    .arg(path, dataPath("backups")),
                QMessageBox::Save))
        return std::nullopt;
    return target;
}

QString FileDialogs::chooseEarlierSave(QWidget* parent, const BackupOwner& owner, const std::string& current) {
    const EarlierSaves saves = earlierSavesOf(owner, current);
    if (!saves.files.isEmpty()) return chooseAmong(parent, saves);
    ask(parent, QMessageBox::Information, tr("Earlier Saves"),
        tr("There are none yet. Each save keeps the version before it."));
    return {};
}

QString FileDialogs::offerEarlierSave(QWidget* parent, const BackupOwner& owner, const QString& title,
                                      const QString& error) {
    qWarning("%s", qUtf8Printable(error));
    const QString text = title + "\n\n" + error;
    const EarlierSaves saves = earlierSavesOf(owner, {});
    if (saves.files.isEmpty()) {
        ask(parent, QMessageBox::Warning, title, text);
        return {};
    }
    const int answer = ask(parent, QMessageBox::Question, title, text + "\n\n" + tr("Open one of its earlier saves?"),
                           QMessageBox::Yes | QMessageBox::Cancel);
    return answer == QMessageBox::Yes ? chooseAmong(parent, saves) : QString();
}

bool FileDialogs::isSound(QWidget* parent, Draft& draft) {
    const QString title = tr("Unsaved work could not be recovered.");
    try {
        versionIn(draft.file());
        return true;
    } catch (const FileError& error) {
        attempt(parent, title, [&] {
            const QString moved = tr("The damaged file is now %1.").arg(draft.setAside());
            ask(parent, QMessageBox::Warning, title, QStringList{title, Wording::error(error), moved}.join("\n\n"));
        });
        return false;
    }
}

}  // namespace sheetwright::gui
