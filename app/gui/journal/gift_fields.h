#pragma once

#include <QCoreApplication>

#include "gui/kit/widgets.h"
#include "sheetwright/building/gifts.h"

namespace sheetwright::gui {

/// The fields of a gift, and its button.
class GiftFields : public QWidget {
    Q_OBJECT

public:
    explicit GiftFields(QPushButton* confirm);

    /// Offers what can be given to this character.
    void present(const Evaluation& character);
    /// Empties the words once the gift is taken, or else leads to the name that it lacks.
    void finish(bool wasTaken);

Q_SIGNALS:
    void entered(const sheetwright::GiveGift& gift);

private:
    [[nodiscard]] GiftKind kind() const { return static_cast<GiftKind>(m_kind->currentIndex()); }
    void offerSubjects();
    void enter();

    std::optional<Evaluation> m_character;
    QComboBox* m_kind;
    QComboBox* m_subject;
    QSpinBox* m_amount;
    QLineEdit* m_label;
    QLineEdit* m_note;
};

}  // namespace sheetwright::gui
