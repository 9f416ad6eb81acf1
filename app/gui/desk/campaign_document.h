#pragma once

#include <QObject>

#include "files/draft.h"
#include "gui/kit/file_watch.h"

namespace sheetwright::gui {

/// The campaign at the desk and its file, which is followed. It starts as the book's rules.
class CampaignDocument : public QObject {
    Q_OBJECT

public:
    CampaignDocument();

    [[nodiscard]] const Campaign& campaign() const { return m_campaign; }
    [[nodiscard]] const Origin& origin() const { return m_origin; }
    [[nodiscard]] bool modified() const { return m_campaign != m_saved; }
    /// Why the rules in use may not be the file's, or are not safe. Empty if all is well.
    [[nodiscard]] QString trouble() const;
    /// Whether the file has another version, which was not taken since there are unsaved changes.
    [[nodiscard]] bool isOutdated() const { return m_isOutdated; }
    /// Whether the file is missing, damaged, or older than the version last read, which is then still in use.
    [[nodiscard]] bool hasLostItsFile() const { return !m_fileError.isEmpty() || m_isFileOlder; }
    [[nodiscard]] bool isFileOlder() const { return m_isFileOlder; }
    [[nodiscard]] const Campaign& lastRead() const { return m_saved; }

    /// Goes on with a file, or with an empty path begins a campaign without one.
    void resume(const QString& path, Campaign lastRead);
    void edit(Campaign campaign);
    /// Takes unsaved work that belongs to the present file, as that was seen then.
    void recover(Campaign campaign, Origin origin);

    // These throw FileError.
    void open(const QString& path);
    /// Refuses a target that has changed since it was seen.
    void saveAs(const Origin& target);
    /// Changes the file at once, as it is now, and the campaign in use. Unsaved edits stay unsaved.
    void amend(const std::function<void(Campaign&)>& change);

Q_SIGNALS:
    void changed();

private:
    void takeSaved(Campaign campaign, Origin origin);
    void lookAtFile();
    void announce();

    Campaign m_campaign;
    Campaign m_saved;
    Origin m_origin;
    QString m_fileError;
    QString m_draftError;
    bool m_isOutdated = false;
    bool m_isFileOlder = false;
    Draft m_draft{FileKind::Campaign};
    FileWatch m_watch;
};

}  // namespace sheetwright::gui
