#pragma once

#include "gui/kit/card_view.h"
#include "gui/kit/rich_text.h"
#include "gui/kit/widgets.h"
#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright::gui {

/// One search over everything in the packs.
class ReferencePage : public QWidget {
    Q_OBJECT

public:
    ReferencePage();

    /// Shows the rules of this character's packs, with its values.
    void present(Evaluation reader);
    /// By a reference such as "spell:fireball".
    void turnTo(const QString& reference);

private:
    void applyScope();
    void showEntry(const QString& reference);

    std::optional<Evaluation> m_reader;
    QList<Card> m_cards;
    QLineEdit* m_search;
    QComboBox* m_scope;
    CardView* m_list;
    RichText* m_text;
};

}  // namespace sheetwright::gui
