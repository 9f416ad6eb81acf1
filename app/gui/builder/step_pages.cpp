#include "gui/builder/step_pages.h"

#include "gui/builder/abilities_page.h"
#include "gui/builder/decision_page.h"
#include "gui/builder/review_page.h"
#include "gui/gear/starting_gear_page.h"
#include "gui/journal/story_step.h"

namespace sheetwright::gui {

Page* makeStepPage(Document& document, Step step) {
    switch (step) {
        case Step::Abilities: return new AbilitiesPage(document);

        case Step::Equipment: return new StartingGearPage(document);

        case Step::Details: return new StoryStep(document);

        case Step::Review: return new ReviewPage(document);

        default: return new DecisionPage(document, step);
    }
}

}  // namespace sheetwright::gui
