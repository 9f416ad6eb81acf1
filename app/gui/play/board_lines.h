#pragma once

// The lines of the list of actions.

#include "gui/kit/pips.h"
#include "gui/kit/widgets.h"
#include "gui/play/action_face.h"
#include "sheetwright/play/creatures.h"

namespace sheetwright::gui {

class NameButton;
class PinButton;

/// A line with a rule above it, and a name that opens an explanation.
class BoardLine : public QWidget {
public:
    static int usualHeight();

protected:
    BoardLine();
    void paintEvent(QPaintEvent* event) override;
    void setWords(const QString& name, const QList<ActionFace::Remark>& remarks);
    [[nodiscard]] QAbstractButton& nameButton() const;
    [[nodiscard]] QHBoxLayout& line() const { return *m_line; }

private:
    NameButton* m_name;
    QHBoxLayout* m_line;
};

class ActionLine : public BoardLine {
    Q_DECLARE_TR_FUNCTIONS(ActionLine)

public:
    explicit ActionLine(PlayTable& table);

    void present(const ActionRow& row);

private:
    void presentAmount();

    PlayTable* m_table;
    ActionRow m_row;
    PinButton* m_pin;
    Pips* m_pips;
    QSpinBox* m_amount = nullptr;  ///< Few actions have one.
    ControlStrip* m_controls;
};

class AllyLine : public BoardLine {
    Q_DECLARE_TR_FUNCTIONS(AllyLine)

public:
    AllyLine(PlayTable& table, std::function<void()> toggle);

    void present(const CreatureRow& ally, bool isOpen);

private:
    void sendTyped(bool heals);

    PlayTable* m_table;
    std::function<void()> m_toggle;
    CreatureRow m_ally;
    QLineEdit* m_amount;
    ControlStrip* m_controls;
};

}  // namespace sheetwright::gui
