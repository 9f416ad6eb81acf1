#include "gui/document/table_dice.h"

#include <QApplication>
#include <QInputDialog>
#include <QRandomGenerator>
#include <QSettings>

#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

struct Cancelled : std::exception {};

constexpr const char* typedKey = "typed-dice";

DieSource& programsDice() {
    static DieSource dice = seededDice(QRandomGenerator::global()->generate64());
    return dice;
}

}  // namespace

void TableDice::seed(std::uint64_t seed) { programsDice() = seededDice(seed); }

QComboBox* TableDice::chooser() {
    QComboBox* box = named(new QComboBox, "dice", tr("Who rolls"));
    box->addItems({tr("Roll for me"), tr("I roll real dice")});
    box->setCurrentIndex(QSettings().value(typedKey).toInt());
    QObject::connect(box, &QComboBox::activated, [box](int index) {
        QSettings().setValue(typedKey, index);
        for (QComboBox* twin : box->window()->findChildren<QComboBox*>("dice")) twin->setCurrentIndex(index);
    });
    return box;
}

QString TableDice::withDice(QWidget* parent, const std::function<void(const DieSource&)>& action) {
    const DieSource typed = [parent](int sides, const Entry* purpose) {
        const QString prompt = purpose != nullptr ? tr("Your d%1 for %2").arg(QString::number(sides), qs(purpose->name))
                                                  : tr("Your d%1").arg(sides);
        bool answered = false;
        const int face =
            QInputDialog::getInt(parent, tr("Roll"), "<p>" + prompt.toHtmlEscaped(), 1, 1, sides, 1, &answered);
        if (!answered) throw Cancelled();
        return face;
    };
    try {
        action(QSettings().value(typedKey).toInt() == 1 ? typed : programsDice());
        return {};
    } catch (const Refused& refused) {
        return Wording::refusal(refused);
    } catch (const Cancelled&) {
        return tr("Cancelled; nothing has changed.");
    }
}

}  // namespace sheetwright::gui
