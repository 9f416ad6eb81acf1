#include "gui/sheet/live_sheet.h"

#include <QVBoxLayout>

#include "sheetwright/play/uses.h"
#include "wording/wording.h"

namespace sheetwright::gui {

LiveSheet::LiveSheet(Document& document)
    : Page(document),
      m_text(document.evaluation()),
      m_name(plainLabel({}, "title")),
      m_identity(plainLabel({}, "muted")),
      m_tabs(named(new QTabBar, "sheet-tabs", tr("Parts of the sheet"))),
      m_view(named(new RichText, "sheet", tr("Live sheet"))),
      m_explanation(named(new RichText, "explanation", tr("Explanation"))) {
    for (const QString& title : {tr("Overview"), tr("Features"), tr("Spells"), tr("Gear"), tr("Allies")})
        m_tabs->addTab(title);
    m_tabs->setDrawBase(false);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_view->setTabChangesFocus(false);
    // A plain widget as the popup closes on Esc and on a click outside. A text view would swallow the click.
    auto* popup = new QVBoxLayout(new QWidget(this, Qt::Popup));
    popup->setContentsMargins({});
    popup->addWidget(m_explanation);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_name, m_identity, m_tabs, m_view})
        layout->addWidget(widget);
    setMinimumWidth(340);
    setFocusProxy(m_view);
    connect(m_tabs, &QTabBar::currentChanged, this, &LiveSheet::refresh);
    connect(m_view, &QTextBrowser::anchorClicked, this, &LiveSheet::follow, Qt::QueuedConnection);
}

void LiveSheet::refresh() {
    constexpr std::array otherTabs{&SheetText::features, &SheetText::spells, &SheetText::gear, &SheetText::companions};
    m_name->setText(Wording::name(document().character()));
    m_identity->setText(Wording::identity(document().sheet()));
    m_text = SheetText(document().evaluation());
    const int tab = m_tabs->currentIndex();
    m_view->presentParts(
        tab == 0 ? m_text.overview() : QStringList{(m_text.*otherTabs.at(static_cast<std::size_t>(tab) - 1))()},
        std::exchange(m_shownTab, tab) == tab);
}

void LiveSheet::follow(const QUrl& link) {
    const int target = link.toString().toInt();
    if (const SwitchLine* line = m_text.switchAt(target)) {
        document().send(tr("Switch %1").arg(qs(line->entry->name)), SetSwitch{line->entry->key, !line->on});
        return;
    }
    constexpr int width = 320;
    constexpr int tallest = 420;
    m_explanation->present(m_text.explanation(target), false);
    m_explanation->document()->setTextWidth(width - 2);
    QWidget* popup = m_explanation->window();
    popup->setFixedSize(width, std::min(tallest, static_cast<int>(m_explanation->document()->size().height()) + 6));
    const int top = std::clamp(m_view->cursorRect().bottom() + 4, 0, std::max(0, m_view->height() - popup->height()));
    popup->move(m_view->mapToGlobal(QPoint((m_view->width() - width) / 2, top)));
    popup->show();
    m_explanation->setFocus();
}

}  // namespace sheetwright::gui
