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
      m_previewPrinter(QPrinter::HighResolution),
      m_preview(named(new QPrintPreviewWidget(&m_previewPrinter), "print-preview", tr("Preview"))),
      m_paper(choiceField("paper", tr("Paper"))),
      m_layout(choiceField("layout", tr("Layout"))),
      m_pencil(tickField("pencil", tr("For pencil"))),
      m_fillable(tickField("fillable", tr("Fillable fields"))),
      m_attach(tickField("attach", tr("Attach the sheet file"), true)) {
    m_previewPrinter.setOutputFormat(QPrinter::PdfFormat);
    m_previewPrinter.setPageSize(QPageSize(usualPaper()));
    m_paper->addItems({"A4", "Letter"});
    m_paper->setCurrentIndex(usualPaper() == QPageSize::Letter ? 1 : 0);
    m_layout->addItems({tr("Full sheet"), tr("One-page summary"), tr("Spell cards"), tr("Blank sheet")});
    auto* column = new QVBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_layout, m_paper, plainLabel(tr("Sections"), "heading")})
        column->addWidget(widget);
    for (const QString& caption : {tr("Features"), tr("Spells"), tr("Inventory"), tr("Companions"),
                                   tr("Portrait and story"), tr("The story's notes")}) {
        column->addWidget(
            m_parts.emplace_back(tickField(qPrintable(QString("part-%1").arg(m_parts.size())), caption, true)));
    }
    QPushButton* pdf = button(tr("E&xport PDF…"), "export-pdf", true);
    QPushButton* paper = iconButton("printer", tr("&Print…"), "print");
    for (QWidget* widget : std::initializer_list<QWidget*>{
             plainLabel(tr("Options"), "heading"), m_pencil,
             plainLabel(tr("Leaves hit points, coins and quantities empty."), "muted"), m_fillable,
             plainLabel(tr("What is typed into them is read back from the PDF."), "muted"), m_attach,
             plainLabel(tr("Sheetwright can then open the PDF. What is not printed stays out of it."), "muted")}) {
        column->addWidget(widget);
    }
    column->addStretch();
    auto* choices = new QVBoxLayout;
    choices->addWidget(scrolling(column), 1);
    choices->addWidget(makeZoom());
    choices->addLayout(sideBySide({paper, pdf}));
    QFrame* side = panel(choices);
    side->setFixedWidth(290);
    setFocusProxy(m_layout);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    layout->addWidget(side);
    layout->addWidget(m_preview, 1);
    m_preview->setZoomMode(QPrintPreviewWidget::FitInView);
    for (QCheckBox* box : side->findChildren<QCheckBox*>())
        connect(box, &QCheckBox::toggled, this, &PrintScreen::refresh);
    for (QComboBox* box : {m_paper, m_layout})
        connect(box, &QComboBox::currentIndexChanged, this, &PrintScreen::refresh);
    connect(m_preview, &QPrintPreviewWidget::paintRequested, this, &PrintScreen::paint);
    connect(paper, &QPushButton::clicked, this, &PrintScreen::print);
    connect(pdf, &QPushButton::clicked, this, [this] {
        const QString done = exportWith(options(), this->document().evaluation(), this->document().path(), this);
        if (done.isEmpty()) return;
        rememberPaper();
        Q_EMIT this->document().remark(done);
    });
}

QWidget* PrintScreen::makeZoom() {
    auto* zoom = new ChipRow("zoom", tr("Zoom"), ChipRow::Choosing::One);
    zoom->setItems({{.key = "whole-page", .face = {.text = tr("Whole page"), .icon = "magnify-minus"}},
                    {.key = "page-width", .face = {.text = tr("Page width"), .icon = "magnify-plus"}}});
    connect(zoom, &ChipRow::clicked, this, [this](const QString& key) {
        m_preview->setZoomMode(key == "whole-page" ? QPrintPreviewWidget::FitInView : QPrintPreviewWidget::FitToWidth);
    });
    return zoom;
}

void PrintScreen::rememberPaper() const { QSettings().setValue("print/letter", options().paper == QPageSize::Letter); }

PrintOptions PrintScreen::options() const {
    PrintOptions chosen{.paper = m_paper->currentIndex() == 1 ? QPageSize::Letter : QPageSize::A4,
                        .layout = static_cast<PrintLayout>(m_layout->currentIndex()),
                        .pencil = m_pencil->isChecked(),
                        .fillable = m_fillable->isChecked(),
                        .attach = m_attach->isChecked()};
    for (qsizetype part = 0; part < m_parts.size(); ++part) {
        if (!m_parts[part]->isChecked()) chosen.omitted.insert(static_cast<PrintPart>(part));
    }
    return chosen;
}

void PrintScreen::refresh() {
    for (QCheckBox* box : std::as_const(m_parts)) box->setEnabled(options().layout == PrintLayout::Full);
    m_previewPrinter.setPageSize(QPageSize(options().paper));
    m_preview->updatePreview();
}

std::vector<Evaluation> PrintScreen::subjectOf(const Evaluation& character, const PrintOptions& options) {
    return {options.layout == PrintLayout::Blank ? Evaluation(character.rulebook(), {}) : character};
}

bool PrintScreen::paint(QPrinter* printer) {
    printer->setFullPage(true);
    return attempt(this, tr("The sheet was not printed."), [&] {
        if (!printer->outputFileName().isEmpty()) refuseAsExportTarget(printer->outputFileName());
        printSheets(*printer, subjectOf(document().evaluation(), options()), options());
        if (printer->printerState() == QPrinter::Error) throw PrintError();
    });
}

void PrintScreen::print() {
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageSize(QPageSize(options().paper));
    QPrintDialog dialog(&printer, this);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() == QDialog::Accepted && paint(&printer)) rememberPaper();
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
