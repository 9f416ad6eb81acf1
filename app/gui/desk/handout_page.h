#pragma once

#include "gui/kit/rich_text.h"
#include "gui/kit/widgets.h"
#include "wording/handouts.h"

namespace sheetwright::gui {

/// Asks for a file, and writes the handout there as a PDF.
void exportHandout(QWidget* parent, const Handout& handout);

/// A handout on screen, with its PDF.
class HandoutPage : public QWidget {
    Q_OBJECT

public:
    HandoutPage(const char* name, std::function<Handout()> make);

    /// The row over the page, which ends with the button for the PDF.
    [[nodiscard]] QHBoxLayout& tools() const { return *m_tools; }
    /// Only while it is seen.
    virtual void refresh();

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    std::function<Handout()> m_make;
    RichText* m_view;
    QHBoxLayout* m_tools;
};

/// The campaign's rules, and what the book changes for a race, a class and an archetype.
class NewcomerPage : public HandoutPage {
    Q_OBJECT

public:
    /// The reader's own race and first class are chosen at first.
    explicit NewcomerPage(std::function<Evaluation()> reader);

    void refresh() override;

private:
    [[nodiscard]] Handout handout() const;

    std::function<Evaluation()> m_reader;
    QComboBox* m_race;
    QComboBox* m_class;
    QComboBox* m_archetype;
};

}  // namespace sheetwright::gui
