#pragma once

#include <QFrame>

#include "gui/kit/elided_label.h"
#include "gui/kit/meter.h"
#include "gui/kit/tile.h"
#include "gui/kit/widgets.h"
#include "gui/play/controls.h"
#include "gui/play/play_table.h"

namespace sheetwright::gui {

/// Hit points, the numbers that a fight asks for most, what lies on the character, and the rests.
class VitalsPanel : public QFrame {
    Q_OBJECT

public:
    explicit VitalsPanel(PlayTable& table);

    void present(const std::vector<ActionRow>& rows);
    /// In a narrow window the field has a line of its own.
    void setNarrow(bool narrow);

Q_SIGNALS:
    void restWanted(bool isLong);

private:
    QWidget* makeEntry();
    void takeTyped();
    /// Sends the command that the typed number makes.
    void sendTyped(const QString& title, const std::function<Command(int)>& commandFor);
    void offerMore(QWidget& anchor);
    void presentHitPoints();
    [[nodiscard]] Controls effectControls();
    void pickEffect();

    PlayTable* m_table;
    QLabel* m_hitPoints;
    ElidedLabel* m_maximum;
    QLabel* m_temporary;
    QLineEdit* m_amount;
    QWidget* m_entry;
    Meter* m_meter;
    Tile* m_armor;
    Tile* m_initiative;
    Tile* m_speed;
    ControlStrip* m_effects;
    QWidget* m_rests;
    QPushButton* m_shortRest;
    QHBoxLayout* m_firstLine;
    QHBoxLayout* m_narrowLine;
    QHBoxLayout* m_lastLine;
    std::optional<ActionRow> m_initiativeRow;
};

}  // namespace sheetwright::gui
