#pragma once

#include "files/pack_library.h"
#include "gui/desk/campaign_document.h"
#include "gui/kit/row_list.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

/// Edits the campaign file: packs, level cap, settings and bans.
class CampaignPage : public QWidget {
    Q_OBJECT

public:
    CampaignPage(PackLibrary& packs, CampaignDocument& document);

    void open(const QString& path);
    /// Asks about unsaved changes. False if the user cancels.
    bool mayClose();

private:
    bool save();
    void restoreEarlierSave();
    void refresh();
    void listBans();
    void edit(const std::function<void(Campaign&)>& change);
    void togglePack(int row);
    void toggleSetting(int row);
    void toggleBan(int row);
    [[nodiscard]] const Rulebook& rulebook() const { return m_library->rulebook(campaign().packs); }
    [[nodiscard]] const Campaign& campaign() const { return m_document->campaign(); }

    PackLibrary* m_library;
    CampaignDocument* m_document;
    std::vector<PackManifest> m_choosable;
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
