#include "gui/manual/manual_text.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

#include "files/storage.h"
#include "gui/kit/theme.h"

namespace sheetwright::gui {
namespace {

QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

void styleHeading(const QTextBlock& block) {
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    QTextCharFormat letters;
    letters.setFontFamilies(Theme::titleFont().families());
    letters.setForeground(Theme::current().accent);
    letters.setAnchor(true);
    letters.setAnchorNames({anchorOf(block.text())});
    cursor.mergeCharFormat(letters);
    QTextBlockFormat room;
    room.setTopMargin(18);
    room.setBottomMargin(6);
    cursor.mergeBlockFormat(room);
}

/// Qt would draw a picture at its full size, without smoothing, and a link in the system's blue.
void styleRun(QTextDocument& document, const QTextLayout::FormatRange& run, int start, const QDir& folder) {
    QTextCursor cursor(&document);
    cursor.setPosition(start + run.start);
    cursor.setPosition(start + run.start + run.length, QTextCursor::KeepAnchor);
    if (run.format.isImageFormat()) {
        constexpr qreal widest = 720;
        const QString name = run.format.toImageFormat().name();
        const QImage picture(folder.filePath(name));
        const qreal width = std::min<qreal>(widest, picture.width());
        const int pixels = qRound(width * qobject_cast<QWidget*>(document.parent())->devicePixelRatio());
        document.addResource(QTextDocument::ImageResource, name,
                             picture.scaledToWidth(pixels, Qt::SmoothTransformation));
        QTextImageFormat format;
        format.setWidth(width);
        cursor.mergeCharFormat(format);
    } else if (!run.format.anchorHref().isEmpty()) {
        QTextCharFormat link;
        link.setForeground(Theme::current().accent);
        link.setFontUnderline(true);
        cursor.mergeCharFormat(link);
    }
}

void styleTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(Theme::current().line);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    table.setFormat(format);
}

}  // namespace

void setManualText(QTextBrowser& view, const QString& file) {
    const QString markdown = QString::fromStdString(readText(file));
    auto* document = new QTextDocument(&view);
    document->setUndoRedoEnabled(false);
    document->setDefaultFont(view.font());
    document->setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    document->setDocumentMargin(16);
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0) styleHeading(block);
        for (const QTextLayout::FormatRange& run : block.textFormats())
            styleRun(*document, run, block.position(), QFileInfo(file).dir());
    }
    for (QTextFrame* frame : document->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) styleTable(*table);
    }
    QTextDocument* before = view.document();
    const bool isOurs = before->parent() == &view;
    view.setDocument(document);
    if (isOurs) before->deleteLater();
}

}  // namespace sheetwright::gui
