#pragma once

#include "gui/document/campaign_link.h"
#include "gui/kit/notice.h"

namespace sheetwright::gui {

/// Tells a player what the DM has changed, answered and given, and takes it on a click.
class CampaignNotices : public QWidget {
    Q_OBJECT

public:
    explicit CampaignNotices(Document& document);

    [[nodiscard]] CampaignLink& link() { return m_link; }

Q_SIGNALS:
    /// The new version has brought something that Review shows.
    void reviewWanted();

private:
    void compareHomebrew();
    void refresh();
    void catchUp(bool takesAwards);

    Document* m_document;
    CampaignLink m_link;
    QString m_homebrewNews;
    Notice* m_news;
    Notice* m_awards;
};

}  // namespace sheetwright::gui
