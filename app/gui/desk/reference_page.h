#pragma once

#include <QTimer>

#include "gui/desk/desk_model.h"
#include "gui/desk/table_roller.h"
#include "gui/kit/card_view.h"
#include "gui/kit/rich_text.h"
#include "gui/kit/rule_index.h"
#include "gui/kit/widgets.h"
#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright::gui {

/// One search over everything in the packs.
class ReferencePage : public QWidget {
    Q_OBJECT

public:
    /// At a desk, the DM can also rule on an entry, and put it on the screen.
    explicit ReferencePage(DeskModel* desk = nullptr);

    /// Shows the rules of this character's packs, with its values.
    void present(Evaluation reader);
    /// By a reference such as "spell:fireball".
    void turnTo(const QString& reference);

private:
    QLayout* makeTools();
    [[nodiscard]] const Entry* shownEntry() const;
    void print(const QString& title, const QStringList& references);
    void editRuling();
    void fillFurther();
    void finishFilling();
    void applyScope();
    void list(const QList<Card>& made);
    void showEntry(const QString& reference);

    DeskModel* m_desk;
    std::optional<Evaluation> m_reader;
    QString m_shown;
    std::optional<RuleCards> m_cards;
    QTimer m_filling;  ///< It runs while only the first cards are listed.
    QLineEdit* m_search;
    QComboBox* m_scope;
    CardView* m_list;
    RichText* m_text;
    TableRoller* m_roller;
    QPushButton* m_pin = nullptr;
    QPushButton* m_onScreen = nullptr;
};

}  // namespace sheetwright::gui
