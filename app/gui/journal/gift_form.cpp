#include "gui/journal/gift_form.h"

#include "wording/wording.h"

namespace sheetwright::gui {

GiftForm::GiftForm(Document& document)
    : Page(document), m_fields(new GiftFields(iconButton("gift", tr("Give"), "give", true))) {
    auto* column = new QVBoxLayout;
    column->addWidget(plainLabel(tr("A new gift"), "heading"));
    column->addWidget(m_fields);
    setLayout(sideBySide({panel(column)}));
    layout()->setContentsMargins({});
    setFocusProxy(m_fields);
    connect(m_fields, &GiftFields::entered, this, [this, &document](const GiveGift& gift) {
        const bool isTaken = document.send(tr("Give %1").arg(qs(gift.label)), gift);
        m_fields->finish(isTaken);
        if (isTaken) Q_EMIT given();
    });
}

void GiftForm::refresh() { m_fields->present(document().evaluation()); }

}  // namespace sheetwright::gui
