#include "gui/play/dice_field.h"

#include <QKeyEvent>

#include "gui/document/table_dice.h"

namespace sheetwright::gui {
namespace {

/// Enter gives the faces, and does not also accept the dialog that the field may be in.
class FacesEdit : public QLineEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        QLineEdit::keyPressEvent(event);
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) event->accept();
    }
};

}  // namespace

DiceField::DiceField()
    : m_prompt(plainLabel({})), m_faces(named<QLineEdit>(new FacesEdit, "faces", tr("The faces of your dice"))) {
    m_prompt->setObjectName("dice-prompt");
    m_prompt->setWordWrap(true);
    QPushButton* rollForMe = button(tr("Roll for me"), "roll-for-me");
    rollForMe->setAutoDefault(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_prompt);
    layout->addLayout(sideBySide({m_faces, rollForMe}));
    hide();
    connect(m_faces, &QLineEdit::returnPressed, this, &DiceField::take);
    connect(rollForMe, &QPushButton::clicked, this,
            [this] { Q_EMIT given(TableDice::programsOwn()(m_pool).value_or(Faces{})); });
}

void DiceField::askFor(const std::optional<Pool>& pool) {
    setVisible(pool.has_value());
    if (!pool) return;
    m_pool = *pool;
    m_prompt->setText(TableDice::promptFor(m_pool));
    m_faces->setPlaceholderText(tr("%n face(s), then Enter", nullptr, m_pool.count));
    m_faces->clear();
    m_faces->setFocus();
}

void DiceField::take() {
    if (const auto faces = TableDice::facesIn(m_faces->text(), m_pool)) {
        Q_EMIT given(*faces);
        return;
    }
    m_prompt->setText(
        tr("It takes %n number(s) from 1 to %1, with spaces between.", nullptr, m_pool.count).arg(m_pool.sides));
    m_faces->selectAll();
}

}  // namespace sheetwright::gui
