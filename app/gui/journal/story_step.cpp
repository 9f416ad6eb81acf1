#include "gui/journal/story_step.h"

namespace sheetwright::gui {

StoryStep::StoryStep(Document& document) : Page(document), m_form(new StoryForm(document)) {
    QHBoxLayout* header = sideBySide(
        {plainLabel(tr("Story"), "title"), plainLabel(tr("Who this character is. None of it is required."), "muted")});
    header->setSpacing(gap);
    header->setStretch(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(header);
    layout->addWidget(m_form, 1);
    setFocusProxy(m_form);
}

}  // namespace sheetwright::gui
