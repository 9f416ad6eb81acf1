#include "gui/document/table_dice.h"

#include <QApplication>
#include <QInputDialog>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QSettings>

#include "gui/kit/widgets.h"
#include "sheetwright/play/rolls.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

constexpr const char* typedKey = "typed-dice";

DiceSource& programsDice() {
    static DiceSource dice = seededDice(QRandomGenerator::global()->generate64());
    return dice;
}

/// Nothing unless the text is one face for each die.
std::optional<Faces> facesIn(const QString& text, const Pool& pool) {
    static const QRegularExpression separators("[\\s,;+]+");
    Faces faces;
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts)) faces.push_back(word.toInt());
    const bool fit = std::ranges::all_of(faces, [&](int face) { return face >= 1 && face <= pool.sides; });
    return fit && std::ssize(faces) == pool.count ? std::optional(faces) : std::nullopt;
}

std::optional<Faces> askForFaces(QWidget* parent, const Pool& pool) {
    const QString dice = Wording::dice({.count = pool.count, .sides = pool.sides});
    QString prompt = pool.purpose != nullptr ? TableDice::tr("Your %1 for %2").arg(dice, qs(pool.purpose->name))
                                             : TableDice::tr("Your %1").arg(dice);
    QString typed;
    while (true) {
        bool answered = false;
        typed = QInputDialog::getText(parent, TableDice::tr("Roll"), "<p>" + prompt.toHtmlEscaped(), QLineEdit::Normal,
                                      typed, &answered);
        if (!answered) return std::nullopt;
        if (auto faces = facesIn(typed, pool)) return faces;
        prompt = TableDice::tr("Type the face of each die of your %1, with spaces between them.").arg(dice);
    }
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

CommandResult TableDice::roll(QWidget* parent, const std::function<CommandResult(const DiceSource&)>& apply) {
    if (QSettings().value(typedKey).toInt() != 1) return apply(programsDice());
    Faces given;
    while (true) {
        CommandResult result = apply(givenFaces(given));
        const auto* wanted = std::get_if<NeedsDice>(&result);
        const std::optional<Faces> faces = wanted != nullptr ? askForFaces(parent, wanted->pool) : std::nullopt;
        if (!faces) return result;
        given.insert(given.end(), faces->begin(), faces->end());
    }
}

std::optional<int> TableDice::total(QWidget* parent, const Evaluation& character, Dice dice) {
    const CommandResult result =
        roll(parent, [&](const DiceSource& source) { return apply(character, RollDice{{.dice = dice}}, source); });
    const auto* applied = std::get_if<Applied>(&result);
    return applied != nullptr ? std::optional(std::get<DiceRolled>(applied->events.front()).total) : std::nullopt;
}

}  // namespace sheetwright::gui
