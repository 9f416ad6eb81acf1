#pragma once

#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "gui/document/document.h"

namespace sheetwright::gui {

class CardView;

/// The sets of prepared spells that the player keeps for different days.
class SpellSetsPanel : public QFrame {
    Q_OBJECT

public:
    explicit SpellSetsPanel(Document& document);

    void present();

private:
    [[nodiscard]] std::optional<std::size_t> currentSet() const;
    void presentButtons();
    void save();
    void prepare();
    void toggleRenaming(bool begins);
    void remove();

    Document* m_document;
    CardView* m_sets;
    QPushButton* m_prepare;
    QPushButton* m_rename;  ///< Checked while the field holds a new name for the current set.
    QPushButton* m_delete;
    QLabel* m_skipped;
    QLineEdit* m_name;
    QPushButton* m_save;
};

}  // namespace sheetwright::gui
