#pragma once

#include <QComboBox>

#include "sheetwright/character/character.h"

namespace sheetwright::gui {

/// No campaign, a recent one, or any campaign file.
class CampaignField : public QWidget {
    Q_OBJECT

public:
    CampaignField();

    /// Reads the files again, and signals nothing. The choice stays while its file can be read.
    void refresh();
    [[nodiscard]] std::optional<Campaign> campaign() const;
    void choose(const QString& path);

Q_SIGNALS:
    void changed();

private:
    void follow(int index);
    void chooseFile();

    QComboBox* m_box;
    std::map<QString, Campaign> m_campaigns;  ///< By path.
    QString m_chosenPath;
};

}  // namespace sheetwright::gui
