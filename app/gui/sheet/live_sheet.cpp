#include "gui/sheet/live_sheet.h"

#include <QVBoxLayout>

#include "gui/kit/popover.h"
#include "sheetwright/play/uses.h"
#include "wording/wording.h"

namespace sheetwright::gui {

LiveSheet::LiveSheet(Document& document)
    : Page(document),
      m_text(document.evaluation()),
      m_tabs(named(new QTabBar, "sheet-tabs", tr("Parts of the sheet"))),
      m_view(named(new RichText, "sheet", tr("Live sheet"))) {
    for (const QString& title : {tr("Overview"), tr("Features"), tr("Spells"), tr("Gear"), tr("Allies")})
        m_tabs->addTab(title);
    m_tabs->setDrawBase(false);
    m_view->setTabChangesFocus(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_tabs, m_view}) layout->addWidget(widget);
    setFixedWidth(360);
    setFocusProxy(m_view);
    connect(m_tabs, &QTabBar::currentChanged, this, &LiveSheet::refresh);
    connect(m_view, &QTextBrowser::anchorClicked, this, &LiveSheet::follow, Qt::QueuedConnection);
}

void LiveSheet::refresh() {
    constexpr std::array otherTabs{&SheetText::features, &SheetText::spells, &SheetText::gear, &SheetText::companions};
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
    showPopover(*m_view, document().evaluation(), m_text.explanation(target));
}

}  // namespace sheetwright::gui
