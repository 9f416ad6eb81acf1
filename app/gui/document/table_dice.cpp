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

std::optional<Faces> askForFaces(QWidget* parent, const Pool& pool) {
    const QString dice = Wording::dice({.count = pool.count, .sides = pool.sides});
    QString prompt = TableDice::promptFor(pool);
    QString typed;
    while (true) {
        bool answered = false;
        typed = QInputDialog::getText(parent, TableDice::tr("Roll"), "<p>" + prompt.toHtmlEscaped(), QLineEdit::Normal,
                                      typed, &answered);
        if (!answered) return std::nullopt;
        if (auto faces = TableDice::facesIn(typed, pool)) return faces;
        prompt = TableDice::tr("Type the face of each die of your %1, with spaces between them.").arg(dice);
    }
}

/// Another screen may have changed the setting since this was last seen.
class DiceChooser : public QComboBox {
protected:
    void showEvent(QShowEvent* event) override {
        setCurrentIndex(TableDice::areReal() ? 1 : 0);
        QComboBox::showEvent(event);
    }
};

}  // namespace

void TableDice::seed(std::uint64_t seed) { programsDice() = seededDice(seed); }

bool TableDice::areReal() { return QSettings().value(typedKey).toInt() == 1; }

void TableDice::setReal(bool real) { QSettings().setValue(typedKey, real ? 1 : 0); }

DiceSource TableDice::source() { return areReal() ? givenFaces() : programsDice(); }

DiceSource TableDice::programsOwn() { return programsDice(); }

QString TableDice::promptFor(const Pool& pool) {
    const QString dice = Wording::dice({.count = pool.count, .sides = pool.sides});
    // The purpose of Hit Dice and of death saves is a stat, whose name is no help.
    const bool isNamed =
        pool.purpose != nullptr && (pool.purpose->kind != Kind::Stat || pool.purpose->id == stats::initiative);
    return isNamed ? tr("Your %1 for %2").arg(dice, qs(pool.purpose->name)) : tr("Your %1").arg(dice);
}

std::optional<Faces> TableDice::facesIn(const QString& text, const Pool& pool) {
    static const QRegularExpression separators("[\\s,;+]+");
    Faces faces;
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts)) faces.push_back(word.toInt());
    const bool fit = std::ranges::all_of(faces, [&](int face) { return face >= 1 && face <= pool.sides; });
    return fit && std::ssize(faces) == pool.count ? std::optional(faces) : std::nullopt;
}

QComboBox* TableDice::chooser() {
    auto* box = named<QComboBox>(new DiceChooser, "dice", tr("Who rolls"));
    box->addItems({tr("Roll for me"), tr("I roll real dice")});
    QObject::connect(box, &QComboBox::activated, [](int index) { setReal(index == 1); });
    return box;
}

CommandResult TableDice::roll(QWidget* parent, const std::function<CommandResult(const DiceSource&)>& apply) {
    if (!areReal()) return apply(programsDice());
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
    const CommandResult result = roll(
        parent, [&](const DiceSource& source) { return apply(character, RollDice{{RollTerm{.dice = dice}}}, source); });
    const auto* applied = std::get_if<Applied>(&result);
    return applied != nullptr ? std::optional(totalOf(std::get<Performed>(applied->events.front()).dice))
                              : std::nullopt;
}

}  // namespace sheetwright::gui
