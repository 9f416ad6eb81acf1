#pragma once

#include "gui/document/page.h"
#include "gui/gear/choice_panel.h"
#include "gui/gear/kit_form.h"
#include "gui/gear/load_bar.h"
#include "gui/kit/tile.h"

namespace sheetwright::gui {

/// The class's and background's kit, or rolled gold in its place; and any companion that is to be chosen.
class StartingGearPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(StartingGearPage)

public:
    explicit StartingGearPage(Document& document);
    void reveal(const std::string& path) override;
    /// A character who has nothing takes the kit that is shown.
    void finishStep() override;

protected:
    void refresh() override;

private:
    QLayout* makeOutcome();
    QWidget* makeGold();
    void presentParts();
    void presentKit();
    void presentOutcome();
    void explain(Tile& tile, std::string_view stat);
    bool mayReplace(const QString& title, const QString& question);
    void takeKit();
    void takeGold();

    StartingKit m_kit;
    QString m_builtFor;
    std::optional<Evaluation> m_outfitted;
    ChipRow* m_parts;
    QWidget* m_gear;
    QScrollArea* m_lines;
    KitForm* m_form = nullptr;
    Tile* m_armorClass;
    Tile* m_speed;
    Tile* m_purse;
    LoadBar* m_load;
    QLabel* m_caution;
    QLabel* m_attacks;
    QLabel* m_taken;
    QPushButton* m_takeKit;
    QLabel* m_wealth;
    QSpinBox* m_gold;
    QWidget* m_goldPanel = nullptr;
    ChoicePanel* m_choice;
    QFrame* m_choicePanel = nullptr;
};

}  // namespace sheetwright::gui
