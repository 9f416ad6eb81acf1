#include "gui/main_window.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>
#include <QStatusBar>
#include <QUuid>

#include "files/storage.h"
#include "gui/widgets.h"
#include "print/pdf.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

constexpr int messageMilliseconds = 10'000;

QString sheetFilter() { return MainWindow::tr("Character sheets (*.sheet.json)"); }

int ask(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& text,
        QMessageBox::StandardButtons buttons) {
    QMessageBox box(icon, title, text, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    return box.exec();
}

}  // namespace

MainWindow::MainWindow(PackLibrary& packs)
    : m_packs(&packs), m_tabs(named(new QTabWidget, "characters", tr("Open characters"))) {
    m_tabs->setTabsClosable(true);
    m_tabs->setTabBarAutoHide(true);
    setCentralWidget(m_tabs);
    statusBar();
    makeMenus();
    resize(1280, 720);
    restoreGeometry(QSettings().value("geometry").toByteArray());
    connect(m_tabs, &QTabWidget::currentChanged, this, &MainWindow::refresh);
    connect(m_tabs, &QTabWidget::tabCloseRequested, this, &MainWindow::closeTab);
    refresh();
}

MainWindow::~MainWindow() { m_tabs->disconnect(this); }

Editor* MainWindow::editorAt(int index) const { return qobject_cast<Editor*>(m_tabs->widget(index)); }

Editor* MainWindow::currentEditor() const { return editorAt(m_tabs->currentIndex()); }

void MainWindow::refresh() {
    for (int index = 0; index < m_tabs->count(); ++index) {
        const Document& document = editorAt(index)->document();
        m_tabs->setTabText(
            index, Wording::name(document.character()).left(40).replace('&', "&&") + (document.modified() ? " •" : ""));
    }
    Document* document = currentEditor() != nullptr ? &currentEditor()->document() : nullptr;
    m_undo.setActiveStack(document != nullptr ? &document->undoStack() : nullptr);
    for (QAction* action : std::as_const(m_editorCommands)) action->setEnabled(document != nullptr);
    setWindowTitle(document != nullptr
                       ? Wording::name(document->character()).replace("[*]", "[*][*]") + "[*] – Sheetwright"
                       : "Sheetwright[*]");
    setWindowModified(document != nullptr && document->modified());
}

void MainWindow::adopt(Character character, const QString& path) {
    auto* editor = new Editor(std::make_unique<Document>(m_packs->evaluate(std::move(character)), path));
    Document& document = editor->document();
    m_undo.addStack(&document.undoStack());
    connect(&document.undoStack(), &QUndoStack::indexChanged, m_tabs, [this] { refresh(); });
    connect(&document.undoStack(), &QUndoStack::cleanChanged, m_tabs, [this] { refresh(); });
    connect(&document, &Document::remark, this,
            [this](const QString& text) { statusBar()->showMessage(text, messageMilliseconds); });
    m_tabs->setCurrentIndex(m_tabs->addTab(editor, {}));
    refresh();
}

bool MainWindow::attempt(const QString& title, const std::function<void()>& operation) {
    try {
        operation();
        return true;
    } catch (const std::runtime_error& error) {
        ask(this, QMessageBox::Warning, title, title + "\n\n" + QString::fromUtf8(error.what()), QMessageBox::Ok);
        return false;
    }
}

void MainWindow::newCharacter() {
    Character character;
    character.id = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    attempt(tr("The rules could not be loaded."), [&] { adopt(character, {}); });
}

void MainWindow::open(const QString& path) {
    for (int index = 0; index < m_tabs->count(); ++index) {
        const QString& other = editorAt(index)->document().path();
        if (other.isEmpty() || QFileInfo(other) != QFileInfo(path)) continue;
        m_tabs->setCurrentIndex(index);
        return;
    }
    attempt(tr("The character could not be opened."),
            [&] { adopt(loadCharacter(path), QFileInfo(path).absoluteFilePath()); });
}

void MainWindow::askToOpen() {
    const QStringList paths =
        QFileDialog::getOpenFileNames(this, tr("Open a Character"), QSettings().value("folder").toString(),
                                      sheetFilter() + ";;" + tr("All files (*)"));
    for (const QString& path : paths) open(path);
}

QString MainWindow::askForTarget(const Document& document, const QString& title, const QString& suffix,
                                 const QStringList& filters, QString* chosenFilter) {
    static const QRegularExpression unsafe(R"([\\/:*?"<>|\x00-\x1f])");
    const QString folder =
        document.path().isEmpty() ? QSettings().value("folder").toString() : QFileInfo(document.path()).path();
    QFileDialog dialog(this, title, folder);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(Wording::name(document.character()).replace(unsafe, " ").left(80) + "." + suffix);
    if (dialog.exec() != QDialog::Accepted) return {};
    if (chosenFilter != nullptr) *chosenFilter = dialog.selectedNameFilter();
    const QString path = dialog.selectedFiles().value(0);
    QSettings().setValue("folder", QFileInfo(path).path());
    return path;
}

bool MainWindow::save(Editor& editor, bool askForName) {
    Document& document = editor.document();
    const QString path = askForName || document.path().isEmpty()
                             ? askForTarget(document, tr("Save the Character"), "sheet.json", {sheetFilter()})
                             : document.path();
    if (path.isEmpty() || !attempt(tr("The character was not saved."), [&] { document.saveAs(path); })) return false;
    statusBar()->showMessage(tr("Saved %1").arg(path), messageMilliseconds);
    return true;
}

void MainWindow::exportPdf(Editor& editor) {
    const QString letter = tr("PDF on Letter paper (*.pdf)");
    QStringList filters{tr("PDF on A4 paper (*.pdf)")};
    filters.insert(localPaper() == QPageSize::Letter ? 0 : 1, letter);
    QString filter;
    const QString path = askForTarget(editor.document(), tr("Export a PDF"), "pdf", filters, &filter);
    if (path.isEmpty()) return;
    Character atRest = editor.document().character();
    atRest.state.switchedOn.clear();
    const auto write = [&] {
        saveBytes(path, renderPdf({m_packs->evaluate(atRest)}, filter == letter ? QPageSize::Letter : QPageSize::A4));
    };
    if (attempt(tr("The PDF was not written."), write))
        statusBar()->showMessage(tr("Exported %1").arg(path), messageMilliseconds);
}

bool MainWindow::mayDiscard(Editor& editor) {
    if (!editor.document().modified()) return true;
    m_tabs->setCurrentWidget(&editor);
    const int answer = ask(this, QMessageBox::Question, tr("Unsaved Changes"),
                           tr("Save the changes to %1?").arg(Wording::name(editor.document().character())),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(editor, false));
}

bool MainWindow::closeTab(int index) {
    Editor* editor = editorAt(index);
    if (!mayDiscard(*editor)) return false;
    m_tabs->removeTab(index);
    editor->deleteLater();
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    for (int index = 0; index < m_tabs->count(); ++index) {
        if (mayDiscard(*editorAt(index))) continue;
        event->ignore();
        return;
    }
    QSettings().setValue("geometry", saveGeometry());
}

}  // namespace sheetwright::gui
