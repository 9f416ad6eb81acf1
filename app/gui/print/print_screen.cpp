#include "gui/print/print_screen.h"

#include <QPrintDialog>
#include <QSettings>

#include "files/saving.h"
#include "gui/kit/chip.h"
#include "gui/kit/dialogs.h"

namespace sheetwright::gui {
namespace {

QPageSize::PageSizeId usualPaper() {
    const bool isLetter = QSettings().value("print/letter", localPaper() == QPageSize::Letter).toBool();
    return isLetter ? QPageSize::Letter : QPageSize::A4;
}

}  // namespace

PrintScreen::PrintScreen(Document& document)
    : Page(document),
      m_preview(new PagePreview),
      m_cards(new CardPicker),
      m_sections(new QWidget),
      m_paper(choiceField("paper", tr("Paper"))),
      m_layout(choiceField("layout", tr("Layout"))),
      m_pencil(tickField("pencil", tr("For pencil"))),
      m_fillable(tickField("fillable", tr("Fillable fields"))),
      m_attach(tickField("attach", tr("Attach the sheet file"), true)) {
    m_paper->addItems({"A4", "Letter"});
    m_paper->setCurrentIndex(usualPaper() == QPageSize::Letter ? 1 : 0);
    m_layout->addItems(
        {tr("Full sheet"), tr("Compact: one leaf"), tr("One-page summary"), tr("Cards"), tr("Blank sheet")});
    auto* sections = new QVBoxLayout(m_sections);
    sections->setContentsMargins({});
    sections->addWidget(plainLabel(tr("Sections"), "heading"));
    for (const QString& caption : {tr("Features"), tr("Spells"), tr("Inventory"), tr("Companions"),
                                   tr("Portrait and story"), tr("The story's notes")}) {
        sections->addWidget(
            m_parts.emplace_back(tickField(qPrintable(QString("part-%1").arg(m_parts.size())), caption, true)));
    }
    auto* column = new QVBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{
             m_layout, m_paper, m_sections, m_cards, plainLabel(tr("Options"), "heading"), m_pencil,
             plainLabel(tr("Leaves hit points, coins and tick boxes empty."), "muted"), m_fillable,
             plainLabel(tr("What is typed into them is read back from the PDF."), "muted"), m_attach,
             plainLabel(tr("Sheetwright can then open the PDF. What is not printed stays out of it."), "muted")}) {
        column->addWidget(widget, widget == m_cards ? 1 : 0);
    }
    column->addStretch();
    QPushButton* pdf = button(tr("E&xport PDF…"), "export-pdf", true);
    QPushButton* paper = iconButton("printer", tr("&Print…"), "print");
    auto* choices = new QVBoxLayout;
    choices->addWidget(scrolling(column), 1);
    choices->addLayout(sideBySide({paper, pdf}));
    QFrame* side = panel(choices);
    side->setFixedWidth(290);
    setFocusProxy(m_layout);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    layout->addWidget(side);
    layout->addWidget(m_preview, 1);
    for (QCheckBox* box : side->findChildren<QCheckBox*>())
        connect(box, &QCheckBox::toggled, this, &PrintScreen::showPages);
    connect(m_paper, &QComboBox::currentIndexChanged, this, &PrintScreen::showPages);
    connect(m_layout, &QComboBox::currentIndexChanged, this, &PrintScreen::refresh);
    connect(m_cards, &CardPicker::chosenChanged, this, &PrintScreen::showPages);
    connect(paper, &QPushButton::clicked, this, &PrintScreen::print);
    connect(pdf, &QPushButton::clicked, this, [this] {
        const QString done = exportWith(options(), this->document().evaluation(), this->document().path(), this);
        if (done.isEmpty()) return;
        rememberPaper();
        Q_EMIT this->document().remark(done);
    });
}

void PrintScreen::rememberPaper() const { QSettings().setValue("print/letter", options().paper == QPageSize::Letter); }

PrintOptions PrintScreen::options() const {
    PrintOptions chosen{.paper = m_paper->currentIndex() == 1 ? QPageSize::Letter : QPageSize::A4,
                        .layout = static_cast<PrintLayout>(m_layout->currentIndex()),
                        .cards = m_cards->chosen(),
                        .pencil = m_pencil->isChecked(),
                        .fillable = m_fillable->isChecked(),
                        .attach = m_attach->isChecked()};
    for (qsizetype part = 0; part < m_parts.size(); ++part) {
        if (!m_parts[part]->isChecked()) chosen.omitted.insert(static_cast<PrintPart>(part));
    }
    return chosen;
}

void PrintScreen::refresh() {
    const PrintLayout layout = options().layout;
    m_sections->setVisible(layout != PrintLayout::Cards && layout != PrintLayout::Blank);
    m_cards->setVisible(layout == PrintLayout::Cards);
    m_pencil->setEnabled(m_sections->isVisibleTo(this));
    m_fillable->setEnabled(layout != PrintLayout::Cards);
    if (layout == PrintLayout::Cards) m_cards->showCardsOf(document().evaluation());
    showPages();
}

void PrintScreen::showPages() {
    const PrintOptions chosen = options();
    m_preview->showPages({subjectOf(document().evaluation(), chosen), chosen}, chosen.layout != PrintLayout::Cards);
}

std::vector<Evaluation> PrintScreen::subjectOf(const Evaluation& character, const PrintOptions& options) {
    return {options.layout == PrintLayout::Blank ? Evaluation(character.rulebook(), {}) : character};
}

bool PrintScreen::printOn(QPrinter& printer) {
    PrintOptions chosen = options();
    const QPageSize::PageSizeId paper = printer.pageLayout().pageSize().id();
    // Any other paper has these pages scaled to it.
    if (paper == QPageSize::A4 || paper == QPageSize::Letter) chosen.paper = paper;
    printer.setFullPage(true);
    return attempt(this, tr("The sheet was not printed."), [&] {
        if (!printer.outputFileName().isEmpty()) refuseAsExportTarget(printer.outputFileName());
        // Some of Windows' printers leave the copies to the program.
        const int copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount();
        Printout(subjectOf(document().evaluation(), chosen), chosen).printOn(printer, nullptr, copies);
        if (printer.printerState() == QPrinter::Error) throw PrintError();
    });
}

void PrintScreen::print() {
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageSize(QPageSize(options().paper));
    QPrintDialog dialog(&printer, this);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() == QDialog::Accepted && printOn(printer)) rememberPaper();
}

QString PrintScreen::exportPdf(const Evaluation& character, const QString& sheetPath, QWidget* parent) {
    return exportWith({.paper = usualPaper()}, character, sheetPath, parent);
}

QString PrintScreen::exportWith(const PrintOptions& options, const Evaluation& character, const QString& sheetPath,
                                QWidget* parent) {
    const QString path = askForTarget(parent, tr("Export a PDF"), Wording::name(character.character()), "pdf",
                                      tr("PDF (*.pdf)"), sheetPath);
    const auto subject = subjectOf(character, options);
    if (path.isEmpty() ||
        !attempt(parent, tr("The PDF was not written."), [&] { saveExport(path, renderPdf(subject, options)); }))
        return {};
    if (const QString warning = fontWarning(subject); !warning.isEmpty())
        ask(parent, QMessageBox::Warning, tr("Missing Characters"), warning);
    return tr("Exported %1").arg(path);
}

}  // namespace sheetwright::gui
