#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "files/draft.h"

namespace sheetwright::gui {

/// The questions about files that sheets and campaigns share.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    /// Asks first if a save would replace comments, or another program's change to the file that was opened. Returns
    /// the target as the user has agreed to replace it.
    static std::optional<Origin> confirmTarget(QWidget* parent, const QString& path, const Origin& opened);
    /// Lets the user pick an earlier save, other than one of the `current` text. Empty if there is none, or cancelled.
    static QString chooseEarlierSave(QWidget* parent, const BackupOwner& owner, const std::string& current);
    /// Shows why a file does not open, and offers its earlier saves. Returns the chosen one's file, or nothing.
    static QString offerEarlierSave(QWidget* parent, const BackupOwner& owner, const QString& title,
                                    const QString& error);
    /// Whether the draft can be read. If not, it is set aside, and the user is told where.
    static bool isSound(QWidget* parent, Draft& draft);
};

}  // namespace sheetwright::gui
