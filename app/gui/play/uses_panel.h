#pragma once

#include <QFrame>

#include "gui/kit/elided_label.h"
#include "gui/kit/pips.h"
#include "gui/kit/widgets.h"
#include "gui/play/play_table.h"

namespace sheetwright::gui {

/// Slots, limited uses, ammunition and Hit Dice. A click on a dot spends one or gives it back.
class UsesPanel : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(UsesPanel)

public:
    explicit UsesPanel(PlayTable& table);

    void refresh();
    /// As tall as its lines, so that the rolls have the rest.
    [[nodiscard]] QSize sizeHint() const override;

private:
    struct Count {
        QString key;
        QString name;
        int left = 0;
        int most = 0;
        Command spend;
        Command regain;
        QString tip{};
    };
    struct Line {
        QWidget* whole = nullptr;
        ElidedLabel* name = nullptr;
        Pips* pips = nullptr;
    };

    [[nodiscard]] std::vector<Count> counts() const;
    void addLine();
    void offerConversions();

    PlayTable* m_table;
    std::vector<Count> m_counts;
    QList<Line> m_lines;
    QVBoxLayout* m_column;
    QPushButton* m_convert;
    QLabel* m_hitDice;
    QScrollArea* m_scroll;
};

}  // namespace sheetwright::gui
