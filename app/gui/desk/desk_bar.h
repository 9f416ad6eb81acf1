#pragma once

#include <QMenu>

#include "gui/kit/top_bar.h"
#include "sheetwright/character/character.h"

namespace sheetwright::gui {

enum class DeskMode : std::uint8_t { Party, Fight, Downtime, Campaign, Homebrew, Rules, Screen };
inline constexpr std::size_t deskModeCount = 7;

/// The desk's bar: the campaign with a menu of the others, and the modes.
class DeskBar : public TopBar {
    Q_OBJECT

public:
    explicit DeskBar(const QList<QAction*>& commands);

    [[nodiscard]] QMenu& campaignMenu() const { return *m_campaign->menu(); }
    void present(const Campaign& campaign, bool isModified, int characters);
    void setMode(DeskMode mode) { checkMode(static_cast<int>(mode)); }
    [[nodiscard]] QSize minimumSizeHint() const override { return {760, height()}; }

Q_SIGNALS:
    void modeChosen(sheetwright::gui::DeskMode mode);

private:
    QToolButton* m_campaign;
    ElidedLabel* m_summary;
};

}  // namespace sheetwright::gui
