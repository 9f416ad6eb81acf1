#include "gui/window/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileOpenEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QTabBar>
#include <QTextEdit>
#include <QToolButton>

#include "files/file_kind.h"
#include "files/storage.h"
#include "gui/desk/desk.h"
#include "gui/desk/reference_page.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/tab_order.h"
#include "gui/kit/top_bar.h"
#include "gui/kit/widgets.h"
#include "gui/manual/manual_page.h"
#include "gui/start/start_page.h"
#include "gui/window/finder.h"
#include "wording/wording.h"

namespace sheetwright::gui {

namespace {

/// A plain QTabWidget repaints all that it holds whenever a label deep inside it changes.
class SteadyTabs : public QTabWidget {
protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::LayoutRequest) return QTabWidget::event(event);
        const std::pair needs(minimumSizeHint(), tabBar()->sizeHint());
        return std::exchange(m_needs, needs) == needs || QTabWidget::event(event);
    }

private:
    std::pair<QSize, QSize> m_needs;
};

/// Those of a menu and its submenus that can be run now.
QList<QAction*> commandsIn(const QWidget& menu) {
    QList<QAction*> commands;
    for (QAction* action : menu.actions()) {
        if (const auto* submenu = action->menu<QMenu*>()) {
            commands += commandsIn(*submenu);
        } else if (!action->isSeparator() && action->isEnabled() && action->objectName() != "search") {
            commands << action;
        }
    }
    return commands;
}

bool carriesFiles(const QDropEvent& drag) { return std::ranges::any_of(drag.mimeData()->urls(), &QUrl::isLocalFile); }

/// A line, or a box of text and its viewport.
bool takesText(const QWidget& widget) {
    const auto isBox = [](const QWidget* candidate) {
        return qobject_cast<const QTextEdit*>(candidate) != nullptr ||
               qobject_cast<const QPlainTextEdit*>(candidate) != nullptr;
    };
    return qobject_cast<const QLineEdit*>(&widget) != nullptr || isBox(&widget) || isBox(widget.parentWidget());
}

}  // namespace

MainWindow::MainWindow(PackLibrary& packs)
    : m_packs(&packs), m_tabs(named(new SteadyTabs, "characters", tr("Open characters"))) {
    m_tabs->setElideMode(Qt::ElideRight);
    setCentralWidget(m_tabs);
    setAcceptDrops(true);
    QApplication::instance()->installEventFilter(this);
    // For its first picture Qt looks through its plugins, which need not hold up the window.
    constexpr int afterTheFirstPaint = 200;
    QTimer::singleShot(afterTheFirstPaint, this, [this] { setWindowIcon(programIcon()); });
    statusBar();
    m_starters = makeMenus();
    addTab(new QWidget, tr("Start"));

    constexpr QSize roomForTheFrame(16, 40);
    resize(QSize(1366, 800).boundedTo(screen()->availableSize() - roomForTheFrame));
    restoreGeometry(QSettings().value("geometry").toByteArray());
    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int index) {
        if (index == 0) startPage();
        // The desk has just saved its homebrew, if that is where the user comes from.
        if (Editor* editor = currentEditor()) editor->document().followPacks();
        refresh();
    });

    refresh();
}

MainWindow::~MainWindow() {
    QApplication::instance()->removeEventFilter(this);
    m_tabs->disconnect(this);
}

Editor* MainWindow::editorAt(int index) const { return qobject_cast<Editor*>(m_tabs->widget(index)); }

Editor* MainWindow::currentEditor() const { return editorAt(m_tabs->currentIndex()); }

void MainWindow::say(const QString& text) {
    constexpr int milliseconds = 10'000;
    if (!text.isEmpty()) statusBar()->showMessage(text, milliseconds);
}

void MainWindow::refresh() {
    for (int index = 0; index < m_tabs->count(); ++index) {
        if (editorAt(index) == nullptr) continue;
        const Document& document = editorAt(index)->document();
        const QString title =
            asCaption(Wording::name(document.character()).left(40)) + (document.modified() ? " •" : "");
        if (m_tabs->tabText(index) != title) m_tabs->setTabText(index, title);
    }
    Document* document = currentEditor() != nullptr ? &currentEditor()->document() : nullptr;
    const auto* atDesk = qobject_cast<Desk*>(m_tabs->currentWidget());
    QUndoStack* steps = atDesk != nullptr ? atDesk->undoStack() : nullptr;
    if (steps != nullptr) m_undo.addStack(steps);
    m_undo.setActiveStack(document != nullptr ? &document->undoStack() : steps);
    for (QAction* action : std::as_const(m_editorCommands)) action->setEnabled(document != nullptr);
    for (QAction* action : std::as_const(m_saveCommands)) action->setEnabled(document != nullptr || atDesk != nullptr);
    setWindowTitle(document != nullptr
                       ? Wording::name(document->character()).replace("[*]", "[*][*]") + "[*] – Sheetwright"
                       : "Sheetwright[*]");
    setWindowModified(document != nullptr && document->modified());
}

void MainWindow::addTab(QWidget* page, const QString& title) {
    const int index = m_tabs->addTab(page, title);
    if (index > 0) {
        auto* close = named(new QToolButton, "close-tab", tr("Close"));
        close->setText("×");
        setRole(*close, "bare");
        close->setFocusPolicy(Qt::NoFocus);
        connect(close, &QToolButton::clicked, page,
                [this, page] { QTimer::singleShot(0, this, [this, page] { closeTab(m_tabs->indexOf(page)); }); });
        m_tabs->tabBar()->setTabButton(index, QTabBar::RightSide, close);
    }
    m_tabs->setCurrentIndex(index);
    page->setFocus();
    refresh();
}

Document& MainWindow::adopt(const Character& character, Origin origin) {
    auto* editor = new Editor(std::make_unique<Document>(*m_packs, character, std::move(origin)),
                              barCommands({"sheet", "search", "undo", "redo", "save"}));
    addTab(editor, {});
    editor->goToWhatIsNext();
    Document& document = editor->document();
    m_undo.addStack(&document.undoStack());
    connect(&document.undoStack(), &QUndoStack::indexChanged, m_tabs, [this] { refresh(); });
    connect(&document.undoStack(), &QUndoStack::cleanChanged, m_tabs, [this] { refresh(); });
    connect(&document, &Document::fileChanged, m_tabs, [this] { refresh(); });
    connect(&document, &Document::remark, this, &MainWindow::say);
    refresh();
    reportPackFaults();
    return document;
}

StartPage& MainWindow::startPage() {
    if (m_start != nullptr) return *m_start;
    QWidget* tab = m_tabs->widget(0);
    auto* layout = new QVBoxLayout(tab);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new TopBar("Sheetwright", barCommands({"search"})));
    layout->addWidget(m_start = new StartPage(*m_packs, m_starters), 1);
    tab->setFocusProxy(m_start);
    connect(m_start, &StartPage::open, this, &MainWindow::open);
    connect(m_start, &StartPage::made, this, &MainWindow::openMade);
    connect(m_start, &StartPage::openExample, this, [this](const QString& path) {
        attempt(this, tr("The character could not be opened."), [&] { openAsCopy(loadCharacter(path)); });
    });
    // So that it is filled, and can take the focus, before the next event.
    m_start->show();
    if (m_tabs->currentWidget() == tab) m_start->setFocus();
    return *m_start;
}

Desk& MainWindow::desk() {
    auto* page = m_tabs->findChild<Desk*>();
    if (page == nullptr) {
        addTab(page = new Desk(*m_packs, barCommands({"search", "undo", "redo", "save"})), tr("DM's desk"));
        connect(page, &Desk::modeChanged, m_tabs, [this] { refresh(); });
        connect(&page->model(), &DeskModel::remark, this, &MainWindow::say);
    }
    m_tabs->setCurrentWidget(page);
    return *page;
}

Evaluation MainWindow::reader() {
    if (currentEditor() != nullptr) return currentEditor()->document().evaluation();
    auto* atDesk = qobject_cast<Desk*>(m_tabs->currentWidget());
    return atDesk != nullptr ? atDesk->model().evaluate({}) : m_packs->evaluate({});
}

void MainWindow::showReference(const QString& rule) {
    Evaluation values = reader();
    auto* page = m_tabs->findChild<ReferencePage*>("reference-tab");
    if (page == nullptr) addTab(page = named(new ReferencePage, "reference-tab", tr("Rules")), tr("Rules"));
    page->present(std::move(values));
    m_tabs->setCurrentWidget(page);
    page->setFocus();
    if (!rule.isEmpty()) page->turnTo(rule);
}

void MainWindow::showManual() {
    auto* page = m_tabs->findChild<ManualPage*>();
    if (page == nullptr) addTab(page = new ManualPage, tr("Manual"));
    m_tabs->setCurrentWidget(page);
}

void MainWindow::showFinder() {
    if (m_finder == nullptr) {
        m_finder = new Finder(this);
        connect(m_finder, &Finder::ruleWanted, this, &MainWindow::showReference);
    }
    m_finder->present(reader(), commandsIn(*menuBar()));
}

bool MainWindow::mayClose(int index) {
    if (auto* page = qobject_cast<Desk*>(m_tabs->widget(index))) return page->mayLeave();
    Editor* editor = editorAt(index);
    if (editor == nullptr) return true;
    editor->document().lookAtFile();
    if (!editor->document().modified()) return true;
    m_tabs->setCurrentWidget(editor);
    const int answer = ask(this, QMessageBox::Question, tr("Unsaved Changes"),
                           tr("Save the changes to %1?").arg(Wording::name(editor->document().character())),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(*editor, false));
}

void MainWindow::closeTab(int index) {
    if (index > 0 && mayClose(index)) delete m_tabs->widget(index);
}

bool MainWindow::focusNextPrevChild(bool next) { return passFocusOn(*this, next); }

void MainWindow::closeEvent(QCloseEvent* event) {
    for (int index = 0; index < m_tabs->count(); ++index) {
        if (mayClose(index)) continue;
        event->ignore();
        return;
    }
    QSettings().setValue("geometry", saveGeometry());
}

/// A text field would take a dropped file's path as text, so the drag is passed on to what lies behind it.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    // This is how the Finder of macOS hands over a file.
    if (const auto* request = type == QEvent::FileOpen ? dynamic_cast<QFileOpenEvent*>(event) : nullptr) {
        open(request->file());
        return true;
    }
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) return false;
    const auto* drag = dynamic_cast<QDropEvent*>(event);
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (drag == nullptr || widget == nullptr || widget->window() != this) return false;
    if (!takesText(*widget) || !carriesFiles(*drag)) return false;
    event->ignore();
    return true;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (carriesFiles(*event)) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) paths << url.toLocalFile();
    }
    // The desk takes what it can judge. Another program's character must be imported first.
    auto* page = qobject_cast<Desk*>(m_tabs->currentWidget());
    QStringList forTheDesk;
    paths.removeIf([&](const QString& path) {
        if (page == nullptr || kindOf(path) == FileKind::Foreign) return false;
        forTheDesk << path;
        return true;
    });
    if (page != nullptr) page->add(forTheDesk);
    for (const QString& path : std::as_const(paths)) open(path);
}

}  // namespace sheetwright::gui
