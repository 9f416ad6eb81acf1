#pragma once

#include "gui/document/document.h"

namespace sheetwright::gui {

/// Follows the DM's file of a character's campaign. A sheet names no path, so the file is one that the player has
/// opened, or one of the same campaign beside that or beside the sheet. Of those, the newest counts.
class CampaignLink : public QObject {
    Q_OBJECT

public:
    explicit CampaignLink(Document& document);

    static void remember(const Campaign& campaign, const QString& path);

    /// Nothing if there is no file, or only one that is older than the sheet's copy.
    [[nodiscard]] const std::optional<Campaign>& campaign() const { return m_campaign; }
    /// Names a file that is missing, damaged or older. Empty if all is well.
    [[nodiscard]] const QString& trouble() const { return m_trouble; }
    [[nodiscard]] bool hasLostItsFile() const { return m_hasLostItsFile; }
    void look();
    /// So that a missing file is no longer named.
    void forget();

Q_SIGNALS:
    void changed();

private:
    Document* m_document;
    QString m_lookedFor;
    std::optional<Campaign> m_campaign;
    QString m_trouble;
    bool m_hasLostItsFile = false;
    FileWatch m_watch;
};

}  // namespace sheetwright::gui
