#include <QDirIterator>
#include <QListWidget>
#include <QTextBlock>
#include <QTextBrowser>

#include "files/storage.h"
#include "gui/manual/manual_text.h"
#include "gui/window_driver.h"

namespace sheetwright::test {
namespace {

/// The pictures and links on a page of the manual, and the anchors of its headings.
struct PageLinks {
    QStringList targets;
    QStringList anchors;
};

PageLinks linksOn(const QString& file) {
    QTextBrowser view;
    gui::setManualText(view, file);
    PageLinks found;
    for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& run : block.textFormats()) {
            found.anchors += run.format.anchorNames();
            found.targets << (run.format.isImageFormat() ? run.format.toImageFormat().name() : run.format.anchorHref());
        }
    }
    found.targets.removeAll(QString());
    return found;
}

TEST(Manual, EveryLinkAndPictureLeadsSomewhere) {
    QMap<QString, PageLinks> pages;
    for (QDirIterator files(shippedPath("manual"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString file = files.next();
        pages[file] = linksOn(file);
    }
    ASSERT_GT(pages.size(), 10);
    for (const QString& file : pages.keys()) {
        for (const QString& link : pages.value(file).targets) {
            const QUrl target = QUrl::fromLocalFile(file).resolved(link);
            if (!target.isLocalFile()) continue;
            const bool isThere = target.hasFragment()
                                     ? pages.value(target.toLocalFile()).anchors.contains(target.fragment())
                                     : QFileInfo::exists(target.toLocalFile());
            EXPECT_TRUE(isThere) << file.toStdString() << ": " << link.toStdString();
        }
    }
}

TEST_F(Window, HelpOpensTheManualAndItsLinksTurnThePage) {
    command("manual");
    auto& text = visible<QTextBrowser>("manual-text");
    auto& contents = visible<QListWidget>("manual-contents");
    EXPECT_TRUE(text.toPlainText().contains("Ctrl+M"));
    expectToFit("manual");

    Q_EMIT text.anchorClicked(QUrl("files.md#where-things-are-kept"));
    EXPECT_TRUE(contents.currentItem()->data(Qt::UserRole).toString().endsWith("docs/files.md"));
    EXPECT_TRUE(text.toPlainText().contains("ledger.json"));
    EXPECT_GT(text.cursorForPosition({50, 50}).position(), text.toPlainText().size() / 2);

    contents.setCurrentRow(1);
    expectToFit("manual-dms");
}

}  // namespace
}  // namespace sheetwright::test
