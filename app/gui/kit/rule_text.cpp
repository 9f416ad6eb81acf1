#include "gui/kit/rule_text.h"

#include "gui/kit/entry_text.h"
#include "gui/kit/popover.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

RuleText::RuleText(const QString& name, const QString& accessibleName) {
    named(this, name, accessibleName);
    // Tab goes through the links, and on from the last.
    setTabChangesFocus(false);
    const auto follow = [this](const QUrl& link) {
        if (!m_character) return;
        if (const Entry* entry = EntryText::linked(m_character->rulebook(), link))
            showRule(*this, *m_character, *entry);
    };
    connect(this, &QTextBrowser::anchorClicked, this, follow, Qt::QueuedConnection);
}

void RuleText::presentFor(const Evaluation& character, const QString& html, bool keepPosition) {
    m_character = character;
    present(EntryText::withLegend(html), keepPosition);
}

}  // namespace sheetwright::gui
