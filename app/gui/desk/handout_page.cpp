#include "gui/desk/handout_page.h"

#include "files/saving.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/entry_text.h"
#include "print/pdf.h"

namespace sheetwright::gui {

void exportHandout(QWidget* parent, const Handout& handout) {
    const QString path =
        askForTarget(parent, HandoutPage::tr("Export a PDF"), handout.title, "pdf", HandoutPage::tr("PDF (*.pdf)"));
    if (!path.isEmpty())
        attempt(parent, HandoutPage::tr("The PDF was not written."),
                [&] { saveExport(path, renderPdf(handout, localPaper())); });
}

HandoutPage::HandoutPage(const char* name, std::function<Handout()> make)
    : m_make(std::move(make)), m_view(named(new RichText, name, tr("Handout"))) {
    QPushButton* pdf = iconButton("printer", tr("Export PDF…"), "export-handout");
    pdf->setAutoDefault(false);
    m_tools = sideBySide({nullptr, pdf});
    m_view->document()->setDocumentMargin(gap + 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_tools);
    layout->addWidget(m_view);
    connect(pdf, &QPushButton::clicked, this, [this] { exportHandout(this, m_make()); });
}

void HandoutPage::refresh() {
    if (!isVisible()) return;
    const Handout handout = m_make();
    const QString html = EntryText::handout(handout);
    m_view->present("<h2>" + handout.title.toHtmlEscaped() + "</h2>" +
                        (html.isEmpty() ? paragraphOf("muted", tr("Add characters under Party first.")) : html),
                    true);
}

NewcomerPage::NewcomerPage(std::function<Evaluation()> reader)
    : HandoutPage("newcomer", [this] { return handout(); }),
      m_reader(std::move(reader)),
      m_race(choiceField("handout-race", tr("Race"))),
      m_class(choiceField("handout-class", tr("Class"))),
      m_archetype(choiceField("handout-archetype", tr("Archetype"))) {
    tools().insertLayout(0, sideBySide({m_race, m_class, m_archetype}), 3);
    const Evaluation first = m_reader();
    const ClassLine ofClass = first.sheet().classes.empty() ? ClassLine{} : first.sheet().classes.front();
    for (const auto& [box, entry] :
         {std::pair{m_race, first.sheet().race}, {m_class, ofClass.entry}, {m_archetype, ofClass.archetype}}) {
        if (entry != nullptr) offer(*box, EntryText::namesAndIds({entry}));
        connect(box, &QComboBox::activated, this, &NewcomerPage::refresh);
    }
}

void NewcomerPage::refresh() {
    if (!isVisible()) return;
    const Evaluation reader = m_reader();
    const auto offerKind = [&](QComboBox& box, Kind kind, const QString& none) {
        Entries entries = reader.rulebook().list(kind);
        std::erase_if(entries, [&](const Entry* entry) {
            return reader.character().campaign.bans(*entry) ||
                   (kind == Kind::Archetype && entry->parent->id != chosenId(*m_class));
        });
        offer(box, QList<std::pair<QString, QString>>{{none, {}}} + EntryText::namesAndIds(entries));
        box.setEnabled(!entries.empty());
    };
    offerKind(*m_race, Kind::Race, tr("Choose a race"));
    offerKind(*m_class, Kind::Class, tr("Choose a class"));
    offerKind(*m_archetype, Kind::Archetype, tr("Choose an archetype"));
    HandoutPage::refresh();
}

Handout NewcomerPage::handout() const {
    const Evaluation reader = m_reader();
    Entries chosen{reader.rulebook().find(Kind::Race, chosenId(*m_race)),
                   reader.rulebook().find(Kind::Class, chosenId(*m_class)),
                   reader.rulebook().find(Kind::Archetype, chosenId(*m_archetype))};
    std::erase(chosen, nullptr);
    return Handouts::newcomer(reader, chosen);
}

}  // namespace sheetwright::gui
