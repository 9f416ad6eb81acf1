#include "gui/transfer/import_report.h"

#include <QScreen>

#include "gui/kit/line_list.h"
#include "gui/kit/widgets.h"
#include "wording/transfers.h"

namespace sheetwright::gui {
namespace {

QFrame* reportColumn(const char* name, const QString& title, QList<Line> lines, const QString& ifEmpty) {
    auto* list = new LineList(name, title);
    if (lines.isEmpty()) lines.append({.title = ifEmpty, .icon = "check-circle", .tone = Tone::Good});
    list->setLines(std::move(lines));
    auto* layout = new QVBoxLayout;
    layout->addWidget(plainLabel(title, "heading"));
    layout->addWidget(list->scrolled(), 1);
    return panel(layout);
}

}  // namespace

ImportReport::ImportReport(const exchange::Imported& imported, QWidget* parent) : QDialog(parent) {
    setObjectName("import-report");
    setWindowTitle(tr("Imported"));
    QList<Line> came;
    QList<Line> guessed;
    QList<Line> missing;
    for (const Fact& fact : TransferWords::cameOver(imported))
        came.append({.title = fact.caption, .detail = fact.text, .icon = "check-circle", .tone = Tone::Good});
    for (const exchange::ImportNote& note : imported.notes) {
        const Fact fact = TransferWords::note(note);
        if (note.isGuess())
            guessed.append({.title = fact.caption, .detail = fact.text, .icon = "help-circle", .tone = Tone::Open});
        if (note.isMissing())
            missing.append({.title = fact.caption, .detail = fact.text, .icon = "gift", .tone = Tone::Accent});
    }
    const QStringList todos = TransferWords::leftToDo(imported.character);
    if (!todos.isEmpty()) guessed.append(Line::heading(tr("Left to do, under Build")));
    for (const QString& todo : todos) guessed.append({.title = todo, .icon = "alert-circle", .tone = Tone::Open});

    auto* columns = new QHBoxLayout;
    columns->setSpacing(gap);
    columns->addWidget(reportColumn("came-over", tr("Came over"), came, {}), 1);
    columns->addWidget(reportColumn("guessed", tr("Guessed"), guessed, tr("Nothing had to be guessed.")), 1);
    columns->addWidget(reportColumn("missing", tr("Not in our books"), missing, tr("We have all of it.")), 1);

    QPushButton* keep = button(tr("Keep as a Standard Character"), "keep-standard");
    QPushButton* convert = button(tr("Convert to the Companion…"), "convert", true);
    convert->setDefault(true);
    convert->setEnabled(!imported.character.sheet().classes.empty());
    QLabel* title = plainLabel(TransferWords::heading(imported), "title");
    title->setMinimumWidth(1);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(gap);
    layout->addWidget(title);
    if (imported.isOf2024)
        layout->addWidget(named(plainLabel(TransferWords::about2024(imported), "notice"), "rules-2024", {}));
    layout->addLayout(columns, 1);
    QHBoxLayout* footer =
        sideBySide({plainLabel(tr("Your file is unchanged. Gifts are listed under Journal."), "muted"), keep, convert});
    footer->setStretch(0, 1);
    layout->addLayout(footer);
    connect(keep, &QPushButton::clicked, this, &QDialog::reject);
    connect(convert, &QPushButton::clicked, this, &QDialog::accept);
    resize(QSize(1100, 660).boundedTo(screen()->availableSize()));
}

}  // namespace sheetwright::gui
