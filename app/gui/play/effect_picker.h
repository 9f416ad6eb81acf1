#pragma once

#include <QDialog>

#include "gui/kit/card_view.h"
#include "gui/kit/chip.h"
#include "gui/kit/widgets.h"
#include "sheetwright/play/turns.h"

namespace sheetwright::gui {

/// Finds a condition, or a spell or boon that someone else has laid on the character.
class EffectPicker : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(EffectPicker)

public:
    EffectPicker(Evaluation character, QWidget* parent);

    /// The name of what was picked, and the command that lays it on.
    [[nodiscard]] std::optional<std::pair<QString, Command>> picked() const;

private:
    [[nodiscard]] QList<Card> cards() const;
    [[nodiscard]] const EffectOffer* offerOf(const QString& key) const;
    void presentStrengths(const QString& key);

    Evaluation m_character;
    std::vector<EffectOffer> m_offers;
    CardView* m_list;
    QLabel* m_caption;
    ChipRow* m_strengths;
};

}  // namespace sheetwright::gui
