#pragma once

#include <QObject>

#include "files/draft.h"
#include "gui/kit/file_watch.h"

namespace sheetwright::gui {

/// The campaign at the desk and its file, which is remembered and followed. It starts as the book's rules.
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

    /// Goes on with the file of last time. If that does not open, the rules last read from it stay in use.
    void resume();
    void clear();
    void edit(Campaign campaign);
    /// Takes unsaved work that belongs to a file.
    void recover(Campaign campaign, Origin origin);

    // These throw FileError.
    void open(const QString& path);
    /// Refuses a target that has changed since it was seen.
    void saveAs(const Origin& target);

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
    Draft m_draft{FileKind::Campaign};
    FileWatch m_watch;
};

}  // namespace sheetwright::gui
