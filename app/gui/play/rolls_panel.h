#pragma once

#include <QFrame>

#include "gui/play/card_offers.h"
#include "gui/play/dice_field.h"

namespace sheetwright::gui {

/// One card of the log.
class RollCard : public QFrame {
public:
    RollCard();

    void setText(const CardText& text, bool isUndone = false);
    /// Draws it as the one that is waiting for the player.
    void setOpen(bool open);
    [[nodiscard]] QVBoxLayout& body() const { return *m_body; }
    [[nodiscard]] QHBoxLayout& header() const { return *m_header; }

private:
    QLabel* m_title;
    QLabel* m_figure;
    QLabel* m_verdict;
    QLabel* m_lines;
    QHBoxLayout* m_header;
    QVBoxLayout* m_body;
};

/// The latest card with all that it offers, the earlier ones, and a line for any dice.
class RollsPanel : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(RollsPanel)

public:
    explicit RollsPanel(PlayTable& table);

    void refresh();

private:
    void presentCard();
    void presentModes();
    void keep(const CardText& text);
    void rollTyped();

    PlayTable* m_table;
    RollCard* m_card;
    QPushButton* m_undo;
    DiceField* m_dice;
    QList<std::pair<QLabel*, ControlStrip*>> m_offers;
    QLabel* m_hint;
    QVBoxLayout* m_log;
    QScrollArea* m_scroll;
    QLineEdit* m_typed;
    ControlStrip* m_modes;
};

}  // namespace sheetwright::gui
