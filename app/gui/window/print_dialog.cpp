#include "gui/window/print_dialog.h"

#include <QPrintDialog>
#include <QSettings>

#include "files/saving.h"
#include "gui/kit/dialogs.h"

namespace sheetwright::gui {

PrintDialog::PrintDialog(Evaluation character, QString sheetPath, QWidget* parent)
    : QDialog(parent),
      m_character(std::move(character)),
      m_sheetPath(std::move(sheetPath)),
      m_previewPrinter(QPrinter::HighResolution),
      m_preview(named(new QPrintPreviewWidget(&m_previewPrinter), "print-preview", tr("Preview"))),
      m_paper(choiceField("paper", tr("Paper"))),
      m_layout(choiceField("layout", tr("Layout"))),
      m_pencil(tickField("pencil", tr("For pencil"))),
      m_fillable(tickField("fillable", tr("Fillable fields"))),
      m_attach(tickField("attach", tr("Attach the sheet file"))) {
    setWindowTitle(tr("Print or Export"));
    resize(parent->window()->size() * 0.9);
    const PrintOptions options = remembered();
    m_previewPrinter.setOutputFormat(QPrinter::PdfFormat);
    m_previewPrinter.setPageSize(QPageSize(options.paper));
    m_paper->addItems({"A4", "Letter"});
    m_paper->setCurrentIndex(options.paper == QPageSize::Letter ? 1 : 0);
    m_layout->addItems({tr("Full sheet"), tr("One-page summary"), tr("Spell cards"), tr("Blank sheet")});
    m_layout->setCurrentIndex(static_cast<int>(options.layout));
    m_pencil->setChecked(options.pencil);
    m_fillable->setChecked(options.fillable);
    m_attach->setChecked(options.attach);
    auto* side = new QWidget;
    side->setFixedWidth(250);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    for (QWidget* widget : std::initializer_list<QWidget*>{m_layout, m_paper, plainLabel(tr("Sections"), "heading")})
        column->addWidget(widget);
    for (const QString& caption :
         {tr("Features"), tr("Spells"), tr("Inventory"), tr("Companions"), tr("Portrait and story"), tr("Notes")}) {
        const auto part = static_cast<PrintPart>(m_parts.size());
        column->addWidget(m_parts.emplace_back(
            tickField(qPrintable(QString("part-%1").arg(m_parts.size())), caption, !options.omitted.contains(part))));
    }
    QPushButton* pdf = button(tr("&Export PDF…"), "export-pdf", true);
    QPushButton* paper = button(tr("&Print…"), "print");
    for (QWidget* widget : std::initializer_list<QWidget*>{
             plainLabel(tr("Options"), "heading"), m_pencil,
             plainLabel(tr("Leaves hit points, coins and quantities empty."), "muted"), m_fillable,
             plainLabel(tr("What is typed into the fields is not read back."), "muted"), m_attach,
             plainLabel(tr("Sheetwright can then open the PDF. Story and notes that are not printed stay out of it."),
                        "muted")}) {
        column->addWidget(widget);
    }
    column->addStretch();
    column->addLayout(sideBySide({paper, pdf}));
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(side);
    layout->addWidget(m_preview, 1);
    m_preview->setZoomMode(QPrintPreviewWidget::FitToWidth);
    for (QCheckBox* box : side->findChildren<QCheckBox*>())
        connect(box, &QCheckBox::toggled, this, &PrintDialog::remember);
    for (QComboBox* box : {m_paper, m_layout})
        connect(box, &QComboBox::currentIndexChanged, this, &PrintDialog::remember);
    for (QCheckBox* box : std::as_const(m_parts)) box->setEnabled(options.layout == PrintLayout::Full);
    connect(m_preview, &QPrintPreviewWidget::paintRequested, this, &PrintDialog::paint);
    connect(paper, &QPushButton::clicked, this, &PrintDialog::print);
    connect(pdf, &QPushButton::clicked, this, [this] {
        if (!exportPdf(m_character, m_sheetPath, this).isEmpty()) accept();
    });
}

PrintOptions PrintDialog::remembered() {
    const QSettings settings;
    PrintOptions options{.paper = settings.value("print/letter", localPaper() == QPageSize::Letter).toBool()
                                      ? QPageSize::Letter
                                      : QPageSize::A4,
                         .layout = static_cast<PrintLayout>(std::clamp(settings.value("print/layout").toInt(), 0,
                                                                       static_cast<int>(PrintLayout::Blank))),
                         .pencil = settings.value("print/pencil").toBool(),
                         .fillable = settings.value("print/fillable").toBool(),
                         .attach = settings.value("print/attach", true).toBool()};
    for (const QString& part : settings.value("print/omitted").toStringList())
        options.omitted.insert(static_cast<PrintPart>(part.toInt()));
    return options;
}

void PrintDialog::remember() {
    QStringList omitted;
    for (qsizetype part = 0; part < m_parts.size(); ++part) {
        m_parts[part]->setEnabled(m_layout->currentIndex() == 0);
        if (!m_parts[part]->isChecked()) omitted << QString::number(part);
    }
    QSettings settings;
    settings.setValue("print/letter", m_paper->currentIndex() == 1);
    settings.setValue("print/layout", m_layout->currentIndex());
    settings.setValue("print/pencil", m_pencil->isChecked());
    settings.setValue("print/fillable", m_fillable->isChecked());
    settings.setValue("print/attach", m_attach->isChecked());
    settings.setValue("print/omitted", omitted);
    m_previewPrinter.setPageSize(QPageSize(remembered().paper));
    m_preview->updatePreview();
}

std::vector<Evaluation> PrintDialog::subjectOf(const Evaluation& character, const PrintOptions& options) {
    return {options.layout == PrintLayout::Blank ? Evaluation(character.rulebook(), {}) : character};
}

void PrintDialog::paint(QPrinter* printer) const {
    const PrintOptions options = remembered();
    printer->setFullPage(true);
    printSheets(*printer, subjectOf(m_character, options), options);
}

void PrintDialog::print() {
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageSize(QPageSize(remembered().paper));
    QPrintDialog dialog(&printer, this);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted) return;
    paint(&printer);
    accept();
}

QString PrintDialog::exportPdf(const Evaluation& character, const QString& sheetPath, QWidget* parent) {
    PrintOptions options = remembered();
    // From the menu, what is wanted is the sheet, whatever was last printed.
    if (dynamic_cast<PrintDialog*>(parent) == nullptr) options.layout = PrintLayout::Full;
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
