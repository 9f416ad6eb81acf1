#pragma once

#include "files/pack_library.h"
#include "gui/kit/row_list.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

/// Edits the campaign file: packs, level cap, settings and bans.
class CampaignPage : public QWidget {
    Q_OBJECT

public:
    explicit CampaignPage(PackLibrary& packs);

    /// None until a file is opened or something is set.
    [[nodiscard]] std::optional<Campaign> campaign() const;
    void open(const QString& path);
    /// Asks about unsaved changes. False if the user cancels.
    bool mayClose();

Q_SIGNALS:
    void changed();

private:
    bool save();
    void refresh();
    void listBans();
    void edit(const std::function<void()>& change);
    void togglePack(int row);
    void toggleSetting(int row);
    void toggleBan(int row);
    [[nodiscard]] const Rulebook& rulebook() const { return m_library->rulebook(m_campaign.packs); }

    PackLibrary* m_library;
    Campaign m_campaign;
    Campaign m_saved;
    QString m_path;
    std::vector<PackManifest> m_installed;
    std::vector<const Entry*> m_bannable;
    QLineEdit* m_name;
    QSpinBox* m_cap;
    QLabel* m_file;
    RowList* m_packs;
    RowList* m_settings;
    QComboBox* m_kind;
    QLineEdit* m_search;
    RowList* m_bans;
};

}  // namespace sheetwright::gui
