#include "gui/desk/screen_page.h"

#include "gui/desk/handout_page.h"
#include "gui/document/table_dice.h"
#include "sheetwright/play/rolls.h"

namespace sheetwright::gui {

ScreenPage::ScreenPage(DeskModel& desk) : PartPages(tr("Screen")), m_desk(&desk) {
    auto* screen = new HandoutPage(
        "screen", [this] { return Handouts::screen(m_desk->evaluate({}).rulebook(), m_desk->characters()); });
    auto* overview = new HandoutPage("overview", [this] { return Handouts::party(m_desk->characters()); });
    screen->tools().insertLayout(0, makeDamageRolls());
    addPart("part-screen", tr("DM screen"), screen);
    addPart("part-overview", tr("The party's page"), overview);
    for (const HandoutPage* page : {screen, overview})
        connect(m_desk, &DeskModel::partyChanged, page, &HandoutPage::refresh);
}

QLayout* ScreenPage::makeDamageRolls() {
    QSpinBox* feet = numberField("fall-feet", tr("Feet fallen"), 0, 9990);
    feet->setSingleStep(10);
    feet->setValue(30);
    feet->setSuffix(tr(" ft"));
    QComboBox* hazard = choiceField("hazard", tr("Improvised damage"));
    hazard->setMinimumContentsLength(28);
    const Entry* table = m_desk->evaluate({}).rulebook().find(Kind::Table, "improvised-damage");
    const TableFacts hazards = table != nullptr ? table->table().value_or(TableFacts{}) : TableFacts{};
    for (const TableRow& row : hazards.rows) hazard->addItem(Wording::dice(row.dice) + ": " + qs(row.text));
    QPushButton* fall = button(tr("Roll the fall"), "roll-fall");
    QPushButton* improvise = button(tr("Roll the damage"), "roll-hazard");
    improvise->setEnabled(table != nullptr);
    QLabel* result = plainLabel({}, "heading");
    result->setObjectName("damage-rolled");
    const auto show = [this, result](Dice dice) {
        if (const auto total = TableDice::total(this, m_desk->evaluate({}), dice))
            result->setText(tr("%1: %2 damage").arg(Wording::dice(dice)).arg(*total));
    };
    connect(fall, &QPushButton::clicked, this,
            [this, feet, show] { show(fallingDamage(m_desk->evaluate({}), feet->value())); });
    connect(improvise, &QPushButton::clicked, this,
            [hazard, hazards, show] { show(hazards.rows.at(static_cast<std::size_t>(hazard->currentIndex())).dice); });
    return sideBySide({feet, fall, hazard, improvise, result});
}

}  // namespace sheetwright::gui
