#include "gui/kit/popover.h"

#include <QScreen>

#include "gui/kit/entry_text.h"
#include "gui/kit/rich_text.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {
namespace {

constexpr int popoverWidth = 340;
constexpr int tallestPopover = 420;

/// Under a small control, and under the pointer or the caret in a large one.
QRect clickedArea(const QWidget& anchor) {
    const QRect whole(anchor.mapToGlobal(QPoint()), anchor.size());
    if (whole.height() < 80) return whole;
    return {whole.contains(QCursor::pos()) ? QCursor::pos() : whole.center(), QSize(1, 8)};
}

void fitAndPlace(QFrame& popover, RichText& text, const QRect& clicked) {
    constexpr int frameAndBar = 14;
    text.document()->setTextWidth(popoverWidth - frameAndBar);
    const int height = std::min(tallestPopover, static_cast<int>(text.document()->size().height()) + 6);
    const QRect screen = popover.screen()->availableGeometry();
    const bool fitsBelow = clicked.bottom() + 4 + height <= screen.bottom();
    const int top = fitsBelow ? clicked.bottom() + 4 : std::max(screen.top(), clicked.top() - 4 - height);
    const int left = std::max(screen.left(), std::min(clicked.left(), screen.right() - popoverWidth));
    popover.setGeometry(left, top, popoverWidth, height);
}

}  // namespace

void showPopover(QWidget& anchor, const Evaluation& character, const QString& html) {
    // A frame, since a scroll area that is itself the popup swallows the click that should close it.
    auto* popover = named(new QFrame(anchor.window(), Qt::Popup), "popover", EntryText::tr("Explanation"));
    setRole(*popover, "popover");
    popover->setAttribute(Qt::WA_DeleteOnClose);
    auto* text = named(new RichText, "explanation", EntryText::tr("Explanation"));
    makeBare(*text);
    text->setTabChangesFocus(false);
    auto* layout = new QVBoxLayout(popover);
    layout->setContentsMargins(1, 1, 1, 1);
    layout->addWidget(text);
    const auto present = [popover, text, clicked = clickedArea(anchor)](const QString& content) {
        text->present(content, false);
        fitAndPlace(*popover, *text, clicked);
    };
    const auto follow = [character, present](const QUrl& link) {
        if (const Entry* entry = EntryText::linked(character.rulebook(), link))
            present(EntryText::rule(character, *entry));
    };
    QObject::connect(text, &QTextBrowser::anchorClicked, popover, follow, Qt::QueuedConnection);
    present(html);
    popover->show();
    text->setFocus();
}

void showTerms(QWidget& anchor, const Evaluation& character, const QString& name, const Number& number) {
    showPopover(anchor, character, EntryText::terms(name, number));
}

void showRule(QWidget& anchor, const Evaluation& character, const Entry& entry) {
    showPopover(anchor, character, EntryText::rule(character, entry));
}

}  // namespace sheetwright::gui
