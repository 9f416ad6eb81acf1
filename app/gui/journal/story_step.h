#pragma once

#include "gui/journal/story_form.h"

namespace sheetwright::gui {

/// The story as a step of building.
class StoryStep : public Page {
    Q_DECLARE_TR_FUNCTIONS(StoryStep)

public:
    explicit StoryStep(Document& document);

    void reveal(const std::string& path) override { m_form->reveal(path); }

protected:
    /// The form is a page too, and follows the character by itself.
    void refresh() override {}

private:
    StoryForm* m_form;
};

}  // namespace sheetwright::gui
