#pragma once

#include <QPlainTextEdit>

#include "gui/desk/desk_model.h"
#include "gui/kit/card_view.h"
#include "gui/kit/game_field.h"
#include "gui/kit/row_list.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

/// The rules of the table: levels, what new characters get, house rules, packs, settings and bans.
class CampaignForm : public QWidget {
    Q_OBJECT

public:
    explicit CampaignForm(DeskModel& desk);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    QLayout* makeTable();
    QLayout* makeOptions();
    QLayout* makeBans();
    void edit(const std::function<void(Campaign&)>& change);
    [[nodiscard]] const Campaign& campaign() const { return m_desk->campaign(); }
    [[nodiscard]] const Rulebook& rulebook() const {
        return m_desk->packs().rulebook(campaign().packs, campaign().published);
    }
    void refresh();
    void presentFields();
    void presentOptions();
    void presentBans();

    DeskModel* m_desk;
    bool m_isRefreshing = false;
    QLineEdit* m_name;
    GameField* m_game;
    QSpinBox* m_day;
    QComboBox* m_advancement;
    QSpinBox* m_allowed;
    QSpinBox* m_cap;
    QCheckBox* m_awardsOnly;
    QSpinBox* m_startLevel;
    QPushButton* m_startExtras;
    QPlainTextEdit* m_words;
    RowList* m_packs;
    QLabel* m_packFaults;
    RowList* m_settings;
    CardView* m_bans;
    std::vector<PackManifest> m_choosable;
    /// What the list of bans was last made from.
    std::optional<std::pair<Rulebook, std::vector<std::string>>> m_listed;
};

}  // namespace sheetwright::gui
