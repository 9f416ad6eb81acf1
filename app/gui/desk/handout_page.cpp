#include "gui/desk/handout_page.h"

#include "files/saving.h"
#include "gui/document/table_dice.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/entry_text.h"
#include "print/pdf.h"
#include "sheetwright/play/rolls.h"

namespace sheetwright::gui {

HandoutPage::HandoutPage(Party& party, const char* name, std::function<Handout()> make)
    : m_party(&party), m_make(std::move(make)), m_view(named(new RichText, name, tr("Handout"))) {
    QPushButton* pdf = button(tr("Export PDF…"), "export-handout");
    m_tools = sideBySide({nullptr, pdf});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addLayout(m_tools);
    layout->addWidget(m_view);
    connect(m_party, &Party::changed, this, [this] {
        if (isVisible()) refresh();
    });
    connect(pdf, &QPushButton::clicked, this, [this] {
        const Handout handout = m_make();
        const QString path = askForTarget(this, tr("Export a PDF"), handout.title, "pdf", tr("PDF (*.pdf)"));
        if (!path.isEmpty())
            attempt(this, tr("The PDF was not written."), [&] { saveExport(path, renderPdf(handout, localPaper())); });
    });
}

void HandoutPage::refresh() {
    const QString html = EntryText::handout(m_make());
    m_view->present(html.isEmpty() ? "<p class=muted>" + tr("Add characters under Party check first.") + "</p>" : html,
                    true);
}

void HandoutPage::addDamageRolls() {
    QSpinBox* feet = numberField("fall-feet", tr("Feet fallen"), 0, 9990);
    feet->setSingleStep(10);
    feet->setValue(30);
    feet->setSuffix(tr(" ft"));
    QComboBox* hazard = choiceField("hazard", tr("Improvised damage"));
    hazard->setMinimumContentsLength(28);
    const Entry* table = m_party->evaluate({}).rulebook().find(Kind::Table, "improvised-damage");
    const TableFacts hazards = table != nullptr ? table->table().value_or(TableFacts{}) : TableFacts{};
    for (const TableRow& row : hazards.rows) hazard->addItem(Wording::dice(row.dice) + ": " + qs(row.text));
    QPushButton* fall = button(tr("Roll the fall"), "roll-fall");
    QPushButton* improvise = button(tr("Roll the damage"), "roll-hazard");
    improvise->setEnabled(table != nullptr);
    QLabel* result = plainLabel({}, "heading");
    result->setObjectName("damage-rolled");
    m_tools->insertLayout(0, sideBySide({feet, fall, hazard, improvise, result}));
    const auto show = [this, result](Dice dice) {
        if (const auto total = TableDice::total(this, m_party->evaluate({}), dice))
            result->setText(tr("%1: %2 damage").arg(Wording::dice(dice)).arg(*total));
    };
    connect(fall, &QPushButton::clicked, this,
            [this, feet, show] { show(fallingDamage(m_party->evaluate({}), feet->value())); });
    connect(improvise, &QPushButton::clicked, this,
            [hazard, hazards, show] { show(hazards.rows.at(static_cast<std::size_t>(hazard->currentIndex())).dice); });
}

}  // namespace sheetwright::gui
