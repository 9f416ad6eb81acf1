#include "gui/manual/manual_page.h"

#include <QDesktopServices>
#include <QDir>
#include <QScrollBar>

#include "files/storage.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/widgets.h"
#include "gui/manual/manual_text.h"

namespace sheetwright::gui {

ManualPage::ManualPage()
    : m_contents(named(new QListWidget, "manual-contents", tr("Contents"))),
      m_text(named(new QTextBrowser, "manual-text", tr("Manual"))) {
    for (const auto& [file, title] : {std::pair{"docs/players.md", tr("Players")},
                                      {"docs/dms.md", tr("DMs")},
                                      {"docs/moving.md", tr("Moving in and out")},
                                      {"docs/homebrew.md", tr("Homebrew")},
                                      {"docs/rules.md", tr("Rules")},
                                      {"docs/installing.md", tr("Installing")},
                                      {"docs/files.md", tr("Files")},
                                      {"docs/command-line.md", tr("Command line")},
                                      {"docs/packs.md", tr("Writing packs")},
                                      {"CHANGELOG.md", tr("What is new")},
                                      {"README.md", tr("About Sheetwright")}}) {
        auto* item = new QListWidgetItem(title, m_contents);
        item->setData(Qt::UserRole, shippedPath(QString("manual/") + file));
        item->setSizeHint({0, 2 * fontMetrics().height()});
    }
    makeBare(*m_contents);
    makeBare(*m_text);
    m_text->setOpenLinks(false);
    QWidget* contents = panel(sideBySide({m_contents}));
    contents->setFixedWidth(220);
    QHBoxLayout* layout = sideBySide({contents, panel(sideBySide({m_text}))});
    layout->setContentsMargins(gap, gap, gap, 0);
    layout->setSpacing(gap);
    setLayout(layout);
    setFocusProxy(m_text);

    connect(m_text, &QTextBrowser::anchorClicked, this, &ManualPage::follow);
    connect(m_contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr) turnTo(item->data(Qt::UserRole).toString());
    });
    m_contents->setCurrentRow(0);
}

/// The text has the theme's colours in it.
void ManualPage::changeEvent(QEvent* event) {
    if (event->type() != QEvent::PaletteChange || m_file.isEmpty()) return;
    const int position = m_text->verticalScrollBar()->value();
    turnTo(m_file);
    m_text->verticalScrollBar()->setValue(position);
}

void ManualPage::follow(const QUrl& link) {
    const QUrl target = QUrl::fromLocalFile(m_file).resolved(link);
    if (target.isLocalFile() && target.path().endsWith(".md")) {
        turnTo(target.toLocalFile(), target.fragment());
    } else {
        QDesktopServices::openUrl(target);
    }
}

void ManualPage::turnTo(const QString& file, const QString& heading) {
    if (!attempt(this, tr("This page of the manual could not be opened."), [&] { setManualText(*m_text, file); }))
        return;
    m_file = file;
    const QSignalBlocker quiet(m_contents);
    m_contents->setCurrentRow(-1);
    for (int row = 0; row < m_contents->count(); ++row) {
        if (m_contents->item(row)->data(Qt::UserRole) == file) m_contents->setCurrentRow(row);
    }
    m_contents->viewport()->update();
    m_text->verticalScrollBar()->setValue(0);
    if (!heading.isEmpty()) m_text->scrollToAnchor(heading);
}

}  // namespace sheetwright::gui
